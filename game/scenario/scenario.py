"""One part of a campaign, or a battle by itself."""

from dataclasses import dataclass, field
from typing import Literal

from game.board.board import Board
from game.board.grid import Direction
from game.board.places import Place
from game.content.sides import Side
from game.scenario.scenery import Scenery


@dataclass(frozen=True)
class Terms:
    """The map's properties: what both sides know of how the battle is fought."""

    title: str = ""
    briefing: str = ""
    turns: int = 6
    turn: int = 1
    initiative: Side | None = None
    cards: int = 4
    budget: int | None = None
    max_heavy: int | None = None
    win_from: int | None = None
    rules: tuple[str, ...] = ()


@dataclass(frozen=True)
class StartingUnit:
    id: str
    side: Side
    kind: str
    place: Place
    """A submerged position if the unit starts under water."""
    order: int | Literal["bluff"] | None = None
    concealed: bool = False
    suppressed: int = 0
    reduced: bool = False
    grenades: int = 0
    face: Direction = Direction.NORTH
    stars: int | None = None
    """None for as many as its kind has."""


@dataclass(frozen=True)
class Scenario:
    board: Board
    terms: Terms = field(default_factory=Terms)
    units: tuple[StartingUnit, ...] = ()
    scenery: Scenery = field(default_factory=Scenery)
    next: "Scenario | None" = None
