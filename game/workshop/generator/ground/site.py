"""Puts a town over its sewers, joins them with hatches, and names what is worth fighting for."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.board.board import Board
from game.board.grid import column_letters
from game.board.places import Place
from game.painting.cells import widened
from game.text import say
from game.tiled import preview_map
from game.workshop.draft import Draft, Level, write_battle
from game.workshop.generator.ground.brush import Brush, FailedAttempt, spread_out
from game.workshop.generator.ground.districts import District, build_town
from game.workshop.generator.ground.sewer_works import add_sewer_works
from game.workshop.generator.ground.tunnels import dig_sewers

_SQUARES_A_HATCH = 45
_HATCHES_APART = 4
_FEWEST_HATCHES = 3
_MISSION_FAULTS = ("no_forces", "no_objectives")
"""What the checker says of any map that has no battle on it yet."""


class Landmark(NamedTuple):
    """A named square that a mission may make its goal."""

    name: str
    place: Place


@dataclass(frozen=True)
class Site:
    """A district's ground. Missions are laid on copies of its draft, so one site serves any number of battles."""

    district: District
    seed: int
    name: str
    draft: Draft
    board: Board
    landmarks: tuple[Landmark, ...]


def draw_site(
    district: District, seed: int, size: tuple[int, int], rng: Random, progress: Callable[[float], object]
) -> Site:
    """Make one attempt at a site. Raises `FailedAttempt` if the checker finds any fault in it."""
    town = build_town(district, size, rng)
    if len(town.floors) == 1:
        raise FailedAttempt
    sewer = Brush(Level(say("generator.levels.sewer"), values={"environment": "sewer"}), town.drained, rng)
    sewer.level.floor = dict.fromkeys(town.area.cells, "solid_earth")
    dig_sewers(sewer)
    add_sewer_works(sewer, progress)
    _place_hatches(town.street, sewer)
    brushes = [*town.floors, sewer]
    draft = Draft(*size, [brush.level for brush in brushes])
    board = _compile(draft)
    first = rng.choice(_words(f"generator.districts.{district}.places"))
    name = f"{first} {rng.choice(_words(f'generator.districts.{district}.suffixes'))}"
    return Site(district, seed, name, draft, board, tuple(_name_landmarks(brushes, board, rng)))


def _place_hatches(street: Brush, sewer: Brush) -> None:
    beside_a_spot = widened(spot.cell for spot in street.spots)
    cells = spread_out(street.vacant(set(sewer.vacant(sewer.board)) - beside_a_spot), _HATCHES_APART)
    if len(cells) < _FEWEST_HATCHES:
        raise FailedAttempt
    for number, cell in enumerate(sorted(cells[: street.width * street.height // _SQUARES_A_HATCH])):
        street.level.mark("hatch", cell, column_letters(number).upper())
        sewer.level.mark("hatchway", cell, column_letters(number).upper())


def _compile(draft: Draft) -> Board:
    with TemporaryDirectory() as folder:
        report, scenario = preview_map(write_battle(draft, Path(folder) / "site.tmx"))
    if scenario is None or any(fault.code not in _MISSION_FAULTS for fault in report.faults):
        raise FailedAttempt
    return scenario.board


def _name_landmarks(brushes: list[Brush], board: Board, rng: Random) -> Iterator[Landmark]:
    """Give each spot one of its kind's names, with a number once they have all been used."""
    uses = Counter[str]()
    for level, brush in enumerate(brushes):
        for kind, cell in brush.spots:
            names = _words(f"generator.landmarks.{kind}")
            name = min(rng.sample(names, len(names)), key=uses.__getitem__)
            uses[name] += 1
            yield Landmark(name if uses[name] == 1 else f"{name} {uses[name]}", board.grid.place(level, *cell))


def _words(key: str) -> list[str]:
    return say(key).split(", ")
