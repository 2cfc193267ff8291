"""The components of what else is on the board: lights, objectives, buildings, the detonator, wrecks and smoke."""

from dataclasses import dataclass

from game.board.grid import Corner
from game.board.places import Place
from game.content.sides import Side


@dataclass(frozen=True, slots=True)
class Light:
    """A lamp that still burns."""

    corner: Corner


@dataclass(frozen=True, slots=True)
class Flare:
    corner: Corner


@dataclass(frozen=True, slots=True)
class Smoke:
    corner: Corner


@dataclass(frozen=True, slots=True)
class Control:
    objective: int
    """An index into `Board.objectives`."""
    side: Side | None = None


@dataclass(frozen=True, slots=True)
class Structure:
    building: int
    """An index into `Board.buildings`."""
    strength: int
    bombed: bool = False
    """Ruined since the map was drawn."""


@dataclass(frozen=True, slots=True)
class Detonator:
    square: Place


@dataclass(frozen=True, slots=True)
class Wreck:
    square: Place
