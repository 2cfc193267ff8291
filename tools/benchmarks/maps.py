"""How a map's loading time grows with its area: `python -m tools.benchmarks.maps`."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tiled import check_map, load_scenario
from game.workshop.generator import Recipe, generate, write_battle

SMALL, LARGE = (21, 14), (70, 42)
GOAL = 15
SEEDS = (1, 2, 3)


def seconds_to_load(path: Path) -> float:
    def once() -> float:
        start = time.process_time()
        load_scenario(path)
        return time.process_time() - start

    return min(once() for _ in range(7))


def measure(size: tuple[int, int], folder: Path) -> float:
    """Generated maps, so that buildings and sewers grow with the area too."""
    paths = [write_battle(generate(Recipe(seed, size)), folder / f"{seed}.tmx") for seed in SEEDS]
    seconds = sum(map(seconds_to_load, paths)) / len(paths)
    objects = sum(counts.objects for path in paths if (counts := check_map(path).counts)) // len(paths)
    print(f"{size[0]}x{size[1]}, {objects} objects: {seconds * 1000:.0f} ms")
    return seconds


def main() -> None:
    with TemporaryDirectory() as folder:
        small, large = (measure(size, Path(folder)) for size in (SMALL, LARGE))
    print(f"Ten times the area takes {large / small:.1f} times as long (the goal is at most {GOAL})")


if __name__ == "__main__":
    main()
