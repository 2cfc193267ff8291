"""Playing games for the record, between named players and with given armies."""

import multiprocessing
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.ai.reasons import without_reasons
from game.ai.roster import find_player
from game.api import Game
from game.arena.contest import rare_collections
from game.content.sides import Side
from game.rules.actions import DONE, Action, Verb
from game.rules.components.battle import Phase
from tools.benchmarks.balance.records import Battle, append, record_of

VETERAN = "veteran"


class Entrant(NamedTuple):
    """Who plays a side, and with what."""

    player: str = VETERAN
    items: tuple[str, ...] = ()
    """Its army. With none, the player buys its own."""


class Fixture(NamedTuple):
    """A game to be played. Both sides roll for hatches, as the computer's levels do."""

    scenario: str
    seed: int
    entrants: dict[Side, Entrant]
    parts: int | None = None


def against_presets(scenario: str, seed: int, side: Side, challenger: Entrant, parts: int | None = 1) -> Fixture:
    return Fixture(scenario, seed, {side: challenger, side.enemy: Entrant()}, parts)


def play(fixture: Fixture) -> list[Battle]:
    """Return the record of each part of a game."""
    players = {side: entrant.player for side, entrant in fixture.entrants.items()}
    game: Game | None = Game.new(fixture.scenario, seed=fixture.seed, solo=Side)
    battles: list[Battle] = []
    while game and len(battles) != fixture.parts:
        _play_part(game, fixture)
        battles.append(record_of(game.record().parts[-1], fixture.scenario, fixture.seed, game.part, players))
        game = game.next_part()
    return battles


def _play_part(game: Game, fixture: Fixture) -> None:
    rng = Random(f"{fixture.seed}/{game.part}")
    with without_reasons(), rare_collections():
        while side := game.to_act:
            player, items = fixture.entrants[side]
            view = game.view(side)
            if items and view.phase is Phase.RECRUIT:
                for action in (*(Action(Verb.BUY, target=item) for item in items), DONE):
                    game.play(action)
            else:
                game.play(find_player(player)(view, rng))


def play_all(fixtures: Sequence[Fixture], file: Path, jobs: int) -> list[Battle]:
    """Play the games, and add each to the file as it ends, so that a run that is stopped loses nothing."""
    played: list[Battle] = []
    for battles in _results(fixtures, jobs):
        append(file, battles)
        played += battles
    return played


def _results(fixtures: Sequence[Fixture], jobs: int) -> Iterator[list[Battle]]:
    if jobs == 1:
        yield from map(play, fixtures)
    else:
        with multiprocessing.Pool(jobs) as pool:
            yield from pool.imap(play, fixtures)
