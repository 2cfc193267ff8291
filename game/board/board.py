"""The board as it is when a battle begins: all that both sides know of the map."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cached_property

from game.board.grid import Corner, Grid
from game.board.places import NOWHERE, Place, PlaceSet, union
from game.board.terrain import Environment, Terrain
from game.labels import with_label


class Barrier(StrEnum):
    """What can stand on the edge between two squares."""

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
    """A building's squares, none of them solid. The wall all round it is implied, and is not among the edges."""

    squares: tuple[Place, ...]
    ruined: bool = False
    strength: int = 3
    defence: int | None = None
    """In place of the usual figure, ruined or not."""
    never_bombed: bool = False
    fortress_of: str | None = None
    """The side whose defenders here may stay instead of retreating, and have +1 in assaults."""


@dataclass(frozen=True)
class Hatch:
    """A way between two levels (H1)."""

    letter: str
    top: Place
    bottom: Place


@dataclass(frozen=True)
class Stairs:
    """A flight of stairs between two levels (E2)."""

    name: str
    top: Place
    bottom: Place


@dataclass(frozen=True)
class Contour:
    """Squares of a hill that lie `height` above the street (E7). Where two overlap, the higher counts."""

    squares: tuple[Place, ...]
    height: int


@dataclass(frozen=True)
class Mouth:
    """An opening of a conduit, and the square in front of it (C1)."""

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
class Named:
    """Something on the board that has an id, and may have a label for players."""

    name: str
    label: str = field(default="", kw_only=True)
    """The name as the map spells it."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", with_label(self.name, self.label))


@dataclass(frozen=True)
class Objective(Named):
    """Squares that the sides fight to control (V1)."""

    squares: tuple[Place, ...]
    primary: bool = False
    bonus: int = 0
    """Points for its controller in the next part."""
    held_by: str | None = None
    """The side that controls it at the start."""
    points: int = 0
    """Victory points for its controller at the end of each turn."""
    final_points: int = 0
    """Victory points for its controller when the last turn ends."""
    scored_by: str | None = None
    """The only side that it pays victory points to."""
    group: str | None = None
    """Objectives of one group pay their points once, to a side that controls them all."""
    command: int = 0
    """Command points a turn, under `command`."""
    summit: bool = False
    """Its controller's shells are more accurate, under `heights`."""


@dataclass(frozen=True)
class Zone(Named):
    """Squares on which a side may deploy (R4)."""

    squares: tuple[Place, ...]
    needs: str | None = None
    """An objective of the part before. Without one, this is a main zone."""
    vehicles: bool = False
    """Whether vehicles may use its sewer squares."""
    side: str | None = None
    """The side that a main zone belongs to, where there is no choice."""


class SlopeKind(StrEnum):
    """The kinds of slope."""

    WADI = "wadi"
    ESCARPMENT = "escarpment"


@dataclass(frozen=True)
class Slope:
    """An edge that costs more to cross, under `steppe`. A wadi has no high side: it is in reading order."""

    low: Place
    high: Place
    slant: SlopeKind


@dataclass(frozen=True)
class Arrival(Named):
    """Where reinforcements come in: `units` on `turn`, or with no turn, any that the side buys."""

    side: str
    squares: tuple[Place, ...]
    turn: int | None = None
    units: tuple[str, ...] = ()
    """Their kinds."""
    ferry: bool = False
    surcharge: int = 0
    """Command points for bringing a bought unit in here."""
    division: str | None = None
    """The division whose units come in here, under `divisions`. None for either."""
    marks: tuple[tuple[str, ...], ...] = field(default=(), kw_only=True)
    """The marks of each of `units`, or empty if none has any."""


@dataclass(frozen=True)
class Division(Named):
    """One of the two parts of an army, under `divisions`."""

    side: str
    squares: tuple[Place, ...]
    """Its sector, on every level. Its units deploy where that meets their side's zone."""


@dataclass(frozen=True)
class Board:
    """A map's levels, terrain and fixtures."""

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
    slopes: tuple[Slope, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    landings: tuple[Place, ...] = ()
    """None, or the two ends of a ferry."""
    repainted: tuple[Place, ...] = ()
    """In a `Ground`'s board, the squares whose terrain is no longer the one that their tiles show."""
    heights: tuple[int, ...] = ()
    """Each level's height, or none at all on a board without storeys. Storeys come just before their street."""
    stairs: tuple[Stairs, ...] = ()
    contours: tuple[Contour, ...] = ()
    divisions: tuple[Division, ...] = ()

    @property
    def primary(self) -> Objective | None:
        return next((objective for objective in self.objectives if objective.primary), None)

    @property
    def main_zones(self) -> tuple[Zone, ...]:
        return tuple(zone for zone in self.zones if zone.needs is None)

    def labelled(self, name: str) -> str:
        """Return a bare id of a place, objective, zone or arrival with its label. Other text is returned as it is."""
        return self._labelled_names.get(name) or self.grid.labelled(name)

    @cached_property
    def _labelled_names(self) -> dict[str, str]:
        return {each.name: each.name for each in (*self.divisions, *self.arrivals, *self.zones, *self.objectives)}

    def is_sewer(self, place: Place) -> bool:
        return self.environments[self.grid.level(place)] is Environment.SEWER

    def height_of(self, level: int) -> int:
        """Return 1 or more for a level upstairs, and 0 for any other."""
        return self.heights[level] if self.heights else 0

    def street_of(self, level: int) -> int:
        """Return the level that a storey stands on. Any other level is its own street."""
        while self.height_of(level):
            level += 1
        return level

    @cached_property
    def streets(self) -> tuple[int, ...]:
        """The levels that are not upstairs, sewers included, from the top down."""
        return tuple(level for level in range(len(self.grid.levels)) if not self.height_of(level))

    @cached_property
    def stacks(self) -> tuple[range, ...]:
        """For each level, the levels of its street and of that street's storeys, from the top down."""
        streets = [self.street_of(level) for level in range(len(self.grid.levels))]
        return tuple(range(streets.index(street), street + 1) for street in streets)

    @cached_property
    def upstairs(self) -> PlaceSet:
        """Every square of the levels that have a height."""
        return union(self.grid.whole_level(level) for level, height in enumerate(self.heights) if height)

    def on_the_street(self, square: Place) -> Place:
        """Return the square of the street below one upstairs, or else the place itself."""
        level = self.grid.level(square)
        return square + (self.street_of(level) - level) * self.grid.area

    def stacked(self, places: PlaceSet) -> PlaceSet:
        """Return these places, with the squares above and below them from the street to its highest storey."""
        if not self.heights:
            return places
        area = self.grid.area
        for stack in self._tall_stacks:
            plan = NOWHERE
            for level in stack:
                plan |= places >> level * area
            if plan := plan & (1 << area) - 1:
                for level in stack:
                    places |= plan << level * area
        return places

    @cached_property
    def _tall_stacks(self) -> frozenset[range]:
        return frozenset(stack for stack in self.stacks if len(stack) > 1)

    def __hash__(self) -> int:
        return self._fingerprint

    @cached_property
    def _fingerprint(self) -> int:
        # Boards key the caches of links and sight. Numbers alone go in, so that it holds in another process too.
        counts = (len(value) for each in fields(self) if isinstance(value := getattr(self, each.name), tuple))
        return hash((*counts, *map(len, self.painted)))
