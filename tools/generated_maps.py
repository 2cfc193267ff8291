"""Checks generated maps and plays each to its end: `python -m tools.generated_maps [--seeds 200] [--size 21x14]`."""

import argparse
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from game.board.board import Board
from game.match import LocalMatch, Players
from game.tiled import check_map
from game.workshop.generator import generate, write_battle


def play_out(path: Path, seed: int, who: str) -> LocalMatch:
    match = LocalMatch.new(path, Players(who, who), seed=seed)
    while match.result is None:
        match.play_computer()
    return match


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="how many, from 1")
    parser.add_argument("--size", default="21x14")
    parser.add_argument("--player", default="random", help="who plays both sides")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    winners, boards, seconds = Counter[str](), list[Board](), list[float]()
    with TemporaryDirectory() as folder:
        for seed in range(1, options.seeds + 1):
            start = time.process_time()
            path = write_battle(generate(seed, (width, height)), Path(folder) / "map.tmx")
            seconds.append(time.process_time() - start)
            if faults := check_map(path).faults:
                raise SystemExit(f"Seed {seed}: {faults[0]}")
            match = play_out(path, seed, options.player)
            winners[str((match.result and match.result.winner) or "drawn")] += 1
            boards.append(match.view().board)
    print(f"{options.seeds} maps had no faults and were played to the end: {dict(winners)}")
    for level, name in enumerate(boards[0].grid.levels):
        plans = {board.painted[level * width * height : (level + 1) * width * height] for board in boards}
        print(f"Different {name} levels: {len(plans)}")
    print(f"Seconds to generate: {sum(seconds) / len(seconds):.2f} on average, {max(seconds):.2f} at most")


if __name__ == "__main__":
    main()
