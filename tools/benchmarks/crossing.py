"""The Crossing between computer players: `python -m tools.benchmarks.crossing`.

It gives the balance, how much each side has to decide, and how often each rule and route is used. To measure an
optional rule that the map does not have, add it: `--rules ferry rubble_roll`.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from statistics import NormalDist, fmean, stdev

from game import Game
from game.ai import conscript, elite, veteran
from game.ai.reasons import without_reasons
from game.arena.summary import score_of
from game.board.board import Board
from game.board.places import has
from game.content.sides import Side
from game.features.victory.scoring.rules import victory_points
from game.rules.actions import Verb
from game.rules.events import combat, flow, movement
from game.rules.events.event import Event, FeatureEvent
from tools.benchmarks.sections import Figure, at_least_one, margin

LEVELS = {"conscript": conscript.decide, "veteran": veteran.decide, "elite": elite.decide}
FAIR = (0.44, 0.56)
OPENING_TURNS = (1, 2, 3)
USES = {
    ("rubble_roll", "stands"): "rubble rolls that heap nothing",
    ("rubble_roll", "heaped"): "rubble rolls that heap",
    ("rubble_roll", "shrugged"): "hits stopped by a heap",
    ("ferry", "crosses"): "ferry crossings",
    ("initiative_pool", "won"): "initiatives bought",
    ("standing_orders", "merciless_assault"): "merciless assaults",
    ("standing_orders", "desperate_defenders"): "turns of desperate defence",
    ("standing_orders", "seize_the_initiative"): "initiatives seized",
}


@dataclass
class Tally:
    """The counts of one game."""

    turns: int = 0
    soviet_lead: int = 0
    per_turn: Counter[tuple[str, Side, int]] = field(default_factory=Counter)
    uses: Counter[str] = field(default_factory=Counter)


def play(seed: int, level: str, rules: Sequence[str]) -> Tally:
    game, rng, tally = Game.new("crossing", seed=seed, solo=Side, rules=rules), Random(seed), Tally()
    world = game.state.world
    while side := game.to_act:
        choice = LEVELS[level](game.view(side), rng)
        if choice.action.verb != Verb.DONE:
            tally.per_turn["decisions", side, tally.turns] += 1
        tally.per_turn["orders", side, tally.turns] += choice.action.verb == Verb.ORDER
        for event in game.play(choice):
            tally.turns += isinstance(event, flow.TurnBegan)
            tally.uses.update(uses_in(event, world.board))
    tally.soviet_lead = victory_points(world, Side.SOVIET) - victory_points(world, Side.GERMAN)
    return tally


def uses_in(event: Event, board: Board) -> Iterator[str]:
    def where(square: str) -> str | None:
        place = board.grid.place_named(square)
        return "in the drain" if board.is_sewer(place) else "upstairs" if has(board.upstairs, place) else None

    if isinstance(event, FeatureEvent) and (event.rule, event.what) in USES:
        yield USES[event.rule, event.what]
    elif isinstance(event, FeatureEvent) and event.rule == "scoring":
        yield from [f"{event.side} points for {event.what}"] * event.count
    elif isinstance(event, movement.Moved):
        yield from {f"{event.unit.side} moves {part}" for leg in event.route if (part := where(leg.to))}
    elif isinstance(event, combat.Fired | combat.Assaulted) and (part := where(event.square)):
        yield f"shots and assaults {part}"


def mean(name: str, sample: Sequence[float]) -> Figure:
    middle, reach = fmean(sample), margin(sample)
    return Figure(name, middle, middle - reach, middle + reach, len(sample), form=".1f")


def report(games: Sequence[Tally]) -> Iterator[object]:
    leads = [game.soviet_lead for game in games]
    yield Figure.of("The Soviets' score", score_of([(lead > 0) + (lead == 0) / 2 for lead in leads]), FAIR)
    yield mean("Their lead in points", leads)
    if len(set(leads)) > 1:
        yield f"Leads spread normally about that would score {1 - NormalDist(fmean(leads), stdev(leads)).cdf(0):.0%}."
    yield f"\n{'Per turn':<20}" + "".join(f"{f'turn {turn}':>8}" for turn in OPENING_TURNS) + f"{'all':>8}"
    for what in ("orders", "decisions"):
        for side in Side:
            spans = [*([turn] for turn in OPENING_TURNS), range(1, games[0].turns + 1)]
            means = (fmean(game.per_turn[what, side, turn] for game in games for turn in span) for span in spans)
            yield f"{f'{side} {what}':<20}" + "".join(f"{each:>8.1f}" for each in means)
    yield f"\n{'Use':<36}{'a game':>8}{'of games':>10}"
    for use in sorted({use for game in games for use in game.uses}):
        counts = [game.uses[use] for game in games]
        yield f"{use:<36}{fmean(counts):>8.1f}{fmean(map(bool, counts)):>10.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description="A decision is any action but `done`. Ctrl+C shows the figures so far."
    )
    parser.add_argument("--games", type=at_least_one, default=100)
    parser.add_argument("--seed", type=int, default=82_000, help="of the first game; each further one has the next")
    parser.add_argument("--level", choices=LEVELS, default="veteran", help="of both players")
    parser.add_argument("--rules", nargs="+", default=(), help="further optional rules")
    options, games = parser.parse_args(), []
    with suppress(KeyboardInterrupt), without_reasons():
        for seed in range(options.seed, options.seed + options.games):
            games.append(play(seed, options.level, options.rules))
    if games:
        print(*report(games), sep="\n")


if __name__ == "__main__":
    main()
