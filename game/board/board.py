"""The board as it is when a battle begins: all that both sides know of the map."""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property

from game.board.grid import Corner, Grid
from game.board.places import Place
from game.board.terrain import Environment, Terrain


class Barrier(StrEnum):
    WALL = "wall"
    DOOR = "door"
    WINDOW = "window"


@dataclass(frozen=True)
class Edge:
    """What stands between two straight neighbours; `a` comes first in reading order."""

    a: Place
    b: Place
    barrier: Barrier


@dataclass(frozen=True)
class Building:
    """Its squares include no solid ones. The wall all round it is implied, and is not among the board's edges."""

    squares: tuple[Place, ...]
    ruined: bool = False
    strength: int = 3


@dataclass(frozen=True)
class Hatch:
    letter: str
    top: Place
    bottom: Place


@dataclass(frozen=True)
class Mouth:
    square: Place
    front: Place
    overflow: bool = False
    entry: str | None = None
    """The zone whose reserves may come in here."""


@dataclass(frozen=True)
class Passage:
    """An aquatic passage, by its two accesses."""

    a: Place
    b: Place


@dataclass(frozen=True)
class Objective:
    name: str
    squares: tuple[Place, ...]
    primary: bool = False
    bonus: int = 0
    """Points for its controller in the next part."""


@dataclass(frozen=True)
class Zone:
    name: str
    squares: tuple[Place, ...]
    needs: str | None = None
    """An objective of the part before. Without one, this is a main zone."""
    vehicles: bool = False
    """Whether vehicles may use its sewer squares."""


@dataclass(frozen=True)
class Board:
    grid: Grid
    environments: tuple[Environment, ...]
    painted: tuple[Terrain, ...]
    """Each square's terrain as drawn. `Ground.terrain` has buildings, conduits and damage laid over it."""
    edges: tuple[Edge, ...] = ()
    buildings: tuple[Building, ...] = ()
    hatches: tuple[Hatch, ...] = ()
    mouths: tuple[Mouth, ...] = ()
    passages: tuple[Passage, ...] = ()
    lights: tuple[Corner, ...] = ()
    objectives: tuple[Objective, ...] = ()
    zones: tuple[Zone, ...] = ()
    detonator: Place | None = None

    @property
    def primary(self) -> Objective | None:
        return next((objective for objective in self.objectives if objective.primary), None)

    @property
    def main_zones(self) -> tuple[Zone, ...]:
        return tuple(zone for zone in self.zones if zone.needs is None)

    def is_sewer(self, place: Place) -> bool:
        return self.environments[self.grid.level(place)] is Environment.SEWER

    def __hash__(self) -> int:
        return self._fingerprint

    @cached_property
    def _fingerprint(self) -> int:
        # Boards key the caches of links and sight. Numbers alone go in, so that it holds in another process too.
        counts = (len(value) for field in fields(self) if isinstance(value := getattr(self, field.name), tuple))
        return hash((*counts, *map(len, self.painted)))
