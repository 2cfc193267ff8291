"""The components of what else is on the board: lights, objectives, buildings, wrecks and smoke."""

from game.board.grid import Corner
from game.board.places import Place
from game.board.terrain import Terrain
from game.content.sides import Side
from game.rules.registry import PUBLIC, component


@component("light", visible=PUBLIC)
class Light:
    """A lamp that still burns."""

    corner: Corner


@component("flare", visible=PUBLIC)
class Flare:
    """A light that lasts until the turn ends."""

    corner: Corner


@component("floodlit", visible=PUBLIC)
class Floodlit:
    """The squares that events have lit without a lamp. It is the battle's."""

    squares: tuple[Place, ...] = ()


@component("repainted", visible=PUBLIC)
class Repainted:
    """The squares to which events have given another terrain. It is the battle's."""

    squares: tuple[tuple[Place, Terrain], ...] = ()


@component("smoke", visible=PUBLIC)
class Smoke:
    """A cloud over the squares at a corner."""

    corner: Corner


@component("control", visible=PUBLIC)
class Control:
    """The side that controls an objective."""

    objective: int
    """An index into `Board.objectives`."""
    side: Side | None = None


@component("structure", visible=PUBLIC)
class Structure:
    """The condition of a building."""

    building: int
    """An index into `Board.buildings`."""
    strength: int
    bombed: bool = False
    """Ruined since the map was drawn."""


@component("wreck", visible=PUBLIC)
class Wreck:
    """A destroyed vehicle, which gives cover."""

    square: Place


@component("breach", visible=PUBLIC)
class Breach:
    """A door blown in the wall between two squares; `a` comes first in reading order."""

    a: Place
    b: Place
