"""The components of what else is on the board: lights, objectives, buildings, the detonator, wrecks and smoke."""

from game.board.grid import Corner
from game.board.places import Place
from game.content.sides import Side
from game.rules.registry import PUBLIC, component


@component("light", visible=PUBLIC)
class Light:
    """A lamp that still burns."""

    corner: Corner


@component("flare", visible=PUBLIC)
class Flare:
    corner: Corner


@component("smoke", visible=PUBLIC)
class Smoke:
    corner: Corner


@component("control", visible=PUBLIC)
class Control:
    objective: int
    """An index into `Board.objectives`."""
    side: Side | None = None


@component("structure", visible=PUBLIC)
class Structure:
    building: int
    """An index into `Board.buildings`."""
    strength: int
    bombed: bool = False
    """Ruined since the map was drawn."""


@component("wreck", visible=PUBLIC)
class Wreck:
    square: Place
