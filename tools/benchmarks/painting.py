"""How long the board takes to paint, and how that grows with its area: `python -m tools.benchmarks.painting`."""

import time
from collections.abc import Callable

from game.board.board import Board
from game.board.ground import ground_of
from game.painting import apply_light, make_light_map, paint_level
from game.scenario.scenery import Scenery
from game.tiled import load_scenario
from tools.benchmarks.enlarge import enlarged


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def paint(board: Board, scenery: Scenery) -> float:
    levels = range(len(board.grid.levels))
    return seconds(lambda: [paint_level(ground_of(board), scenery, level) for level in levels])


def main() -> None:
    scenario = load_scenario("rattenkrieg")
    board, ground = scenario.board, ground_of(scenario.board)
    print(f"Part 1, both levels, reading the art: {paint(board, scenario.scenery):.2f} s")
    print(f"Part 1, both levels, again: {paint(board, scenario.scenery):.2f} s")
    sewer = paint_level(ground, scenario.scenery, 1)
    for label, lamps in (("Lighting the sewer", board.lights), ("Again, with a lamp out", board.lights[1:])):
        print(f"{label}: {seconds(lambda lamps=lamps: apply_light(sewer, make_light_map(ground, 1, lamps))):.2f} s")
    once, nine_times = (min(paint(enlarged(board, times), Scenery()) for _ in range(2)) for times in (1, 9))
    print(f"Nine times the area takes {nine_times / once:.1f} times as long")


if __name__ == "__main__":
    main()
