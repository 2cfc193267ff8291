"""One part of a campaign, or a battle by itself."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from game.board.board import Board
from game.board.grid import Direction
from game.board.places import Place
from game.content.sides import Side
from game.scenario.scenery import Scenery


class WorkKind(StrEnum):
    """Something that is built, laid or heaped on a square."""

    TRENCH = "trench"
    DUGOUT = "dugout"
    WIRE = "wire"
    MINES = "mines"
    TANK_TRAP = "tank_trap"
    PONTOON = "pontoon"
    HEAP = "heap"


PLACED_AT_SET_UP = (WorkKind.TRENCH, WorkKind.DUGOUT, WorkKind.WIRE, WorkKind.MINES, WorkKind.TANK_TRAP)


class StandingOrder(StrEnum):
    """An advantage that a side has for the whole battle, under `standing_orders`."""

    MERCILESS_ASSAULT = "merciless_assault"
    DESPERATE_DEFENDERS = "desperate_defenders"
    CAMOUFLAGE = "camouflage"
    SEIZE_THE_INITIATIVE = "seize_the_initiative"


@dataclass(frozen=True)
class Bounty:
    """Victory points that a side scores for the enemy's losses."""

    side: Side
    per_step: int = 0
    """For each infantry step or light vehicle."""
    per_heavy: int = 0


@dataclass(frozen=True)
class ScenarioRules:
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
    sets_up_first: Side | None = None
    """None for the side with the initiative."""
    works: tuple[tuple[Side, WorkKind], ...] = ()
    """What each side may place as it deploys, an entry for each piece."""
    bounties: tuple[Bounty, ...] = ()
    light_losses: int | None = None
    heavy_losses: int | None = None
    """In German steps: the two thresholds of `butchers_bill`."""
    standing_orders: tuple[tuple[Side, StandingOrder], ...] = ()
    """Empty for the usual ones."""


@dataclass(frozen=True)
class StartingUnit:
    """A unit that the map places."""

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
    marks: tuple[str, ...] = ()
    """`second_rate` or `unreliable`."""


@dataclass(frozen=True)
class Squad:
    """A unit of a fixed force, which its side deploys without recruiting."""

    side: Side
    kind: str
    grenades: int = 0
    stars: int | None = None
    marks: tuple[str, ...] = ()
    division: str | None = None


@dataclass(frozen=True)
class Scenario:
    """A board, its rules and its forces, and the part that follows it."""

    board: Board
    terms: ScenarioRules = field(default_factory=ScenarioRules)
    units: tuple[StartingUnit, ...] = ()
    scenery: Scenery = field(default_factory=Scenery)
    next: "Scenario | None" = None
    forces: tuple[Squad, ...] = ()
