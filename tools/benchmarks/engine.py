"""The engine's speed beside python-chess's, in one process: `python -m tools.benchmarks.engine`."""

import gc
import random
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from statistics import median

import chess

from game import Game
from game.content.library import shipped_library
from game.rules.playthrough import Origin, Playthrough
from game.scenario.scenario import Scenario
from game.tiled import load_scenario
from tools.benchmarks.enlarge import enlarged

GAMES = 40
ROUNDS = 5
COPIES = 1000


def chess_playouts(seed: int) -> int:
    rng, plies = random.Random(seed), 0
    for _ in range(GAMES):
        board = chess.Board()
        while board.ply() < 200 and (moves := list(board.legal_moves)):
            board.push(rng.choice(moves))
        plies += board.ply()
    return plies


def playouts(scenario: Scenario, seed: int) -> int:
    rng, decisions = random.Random(seed), 0
    for number in range(GAMES):
        game = new_game(scenario, seed * GAMES + number)
        while game.result is None:
            game.play(rng.choice(game.actions()))
            decisions += 1
    return decisions


def new_game(scenario: Scenario, seed: int) -> Game:
    return Game(Playthrough.begin(Origin(scenario, shipped_library(), seed)))


def mid_game(scenario: Scenario) -> Game:
    game, rng = new_game(scenario, 0), random.Random(0)
    while game.view(None).turn < 3:
        game.play(rng.choice(game.actions()))
    return game


def seconds_each(work: Callable[[], int]) -> float:
    started = time.process_time()
    count = work()
    return (time.process_time() - started) / count


def copies(copy: Callable[[], object]) -> int:
    for _ in range(COPIES):
        copy()
    return COPIES


def bytes_kept_by_copies(game: Game) -> int:
    tracemalloc.start()
    sizes = []
    for _ in range(2):
        copies(game.copy)
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    return sizes[1] - sizes[0]


def main() -> None:
    usual = load_scenario("rattenkrieg")
    large = replace(usual, board=enlarged(usual.board, times=10))
    game, board = mid_game(usual), chess.Board()
    jobs: dict[str, Callable[[int], int]] = {
        "chess": chess_playouts,
        "usual": lambda seed: playouts(usual, seed),
        "large": lambda seed: playouts(large, seed),
        "chess copy": lambda _: copies(lambda: board.copy(stack=False)),
        "copy": lambda _: copies(game.copy),
    }
    # Interleaved, and with new seeds each round, so that neither a busy machine nor a cache flatters one side.
    rounds = [{name: seconds_each(lambda: job(seed)) for name, job in jobs.items()} for seed in range(ROUNDS)]  # noqa: B023

    def ratio(a: str, b: str) -> float:
        return median(times[a] / times[b] for times in rounds)

    def rate(name: str) -> float:
        return 1 / median(times[name] for times in rounds)

    print(f"decisions a second: {rate('usual'):,.0f}, against python-chess's {rate('chess'):,.0f}")
    print(f"speed as a share of python-chess's: {ratio('chess', 'usual'):.2f}")
    print(f"the same in the first round, with cold caches: {rounds[0]['chess'] / rounds[0]['usual']:.2f}")
    print(f"cost of a decision on ten times the area: {ratio('large', 'usual'):.2f}×")
    print(f"cost of copy() over python-chess's: {ratio('copy', 'chess copy'):.0f}×")
    print(f"bytes kept after {COPIES:,} more copies: {bytes_kept_by_copies(game):,}")


if __name__ == "__main__":
    main()
