"""The engine's speed beside python-chess's, in one process: `python -m tools.benchmarks.engine`."""

import gc
import random
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import median

import chess

from game import Game
from game.content.library import shipped_library
from game.rules.state import GameSetup, GameState
from game.scenario.scenario import Scenario
from game.tiled import load_scenario
from tools.benchmarks.enlarge import enlarged

GAMES = 40
ROUNDS = 5
COPIES = 1000

Job = Callable[[int], int]
"""From a seed, to how many things it did."""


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
    return Game(GameState.begin(GameSetup(scenario, shipped_library(), seed)))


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


def compare(one: Job, other: Job) -> list[tuple[float, float]]:
    """Seconds each, turn about and with new seeds each round, so that no busy spell or cache flatters one side."""
    return [(seconds_each(partial(one, seed)), seconds_each(partial(other, seed))) for seed in range(ROUNDS)]


def ratio(rounds: list[tuple[float, float]]) -> float:
    return median(one / other for one, other in rounds)


def main() -> None:
    usual = load_scenario("rattenkrieg")
    speed = compare(chess_playouts, partial(playouts, usual))
    theirs, ours = (1 / median(times) for times in zip(*speed, strict=True))
    print(f"decisions a second: {ours:,.0f}, against python-chess's {theirs:,.0f}")
    print(f"speed as a share of python-chess's: {ratio(speed):.2f}")
    print(f"the same in the first round, with cold caches: {ratio(speed[:1]):.2f}")
    game, board = mid_game(usual), chess.Board()
    copying = compare(lambda _: copies(game.copy), lambda _: copies(partial(board.copy, stack=False)))
    print(f"cost of copy() over python-chess's: {ratio(copying):.0f}×")
    print(f"bytes kept after {COPIES:,} more copies: {bytes_kept_by_copies(game):,}")
    large = replace(usual, board=enlarged(usual.board, times=10))
    area = compare(lambda seed: playouts(large, ROUNDS + seed), lambda seed: playouts(usual, ROUNDS + seed))
    print(f"cost of a decision on ten times the area: {ratio(area):.2f}×")


if __name__ == "__main__":
    main()
