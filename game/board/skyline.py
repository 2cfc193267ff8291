"""How high everything stands, and lines of sight between storeys and hills (E3, E7)."""

from collections import defaultdict
from typing import NamedTuple

from game.board.board import Barrier
from game.board.layout import Layout
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, first, has, just, members, set_of
from game.board.tracing import LevelTracer, Ray, course, gets_through

_NOTHING = -1


class _Column(NamedTuple):
    """What stands on one square of the plan."""

    top: int
    """The elevation of its highest storey or solid square. A ground floor has that of the street."""
    surface: int
    """The elevation of its highest ground, roof or balcony."""
    highest: Place


class Skyline:
    """The elevations of a board with storeys or contours, and the lines that depend on them."""

    def __init__(self, layout: Layout, tracer: LevelTracer) -> None:
        self._layout, self._tracer = layout, tracer
        board, grid = layout.board, layout.grid
        self._street = [board.on_the_street(square) for square in range(grid.squares)]
        self._hill: dict[Place, int] = {
            square: contour.height
            for contour in sorted(board.contours, key=lambda contour: contour.height)
            for square in contour.squares
        }
        self.elevation = [
            self._hill.get(street, 0) + board.height_of(grid.level(square))
            for square, street in enumerate(self._street)
        ]
        """For each square, its level's height plus that of any hill under it."""
        self._columns = Memo(self._column)
        self._hills_above = Memo(self._squares_under_hills)
        self._free_walls: dict[tuple[Place, Place], list[tuple[Place, Place]]] = defaultdict(list)
        """By their edge on the plan, the barriers that are no part of a building."""
        for a, b in layout.barriers:
            if a not in layout.building_at and b not in layout.building_at:
                self._free_walls[self._street[a], self._street[b]].append((a, b))

    def trace(self, origin: Place, to: Place) -> Ray:
        """Follow a line between two squares of a street and its storeys. Only a level line has squares between."""
        if self._follows_one_floor(origin, to):
            between, blocked_at = self._tracer.trace(origin, to, (origin, to))
            hills = between & self._hills_above[self._layout.grid.level(origin), self.elevation[origin]]
            return between, first(hills) if hills and blocked_at is None else blocked_at
        return self._through_the_air(*self._lower_first(origin, to))

    def foot(self, origin: Place, to: Place) -> PlaceSet:
        """Return the square next to the lower end of a sloping line, which alone gives a sight penalty."""
        if self.elevation[origin] == self.elevation[to] or self._follows_one_floor(origin, to):
            return NOWHERE
        low, high = self._lower_first(origin, to)
        strides = course(self._layout.grid, low, high)
        return just(low + strides[0][0]) if len(strides) > 1 else NOWHERE

    def is_on_a_hill(self, square: Place) -> bool:
        return self._street[square] in self._hill

    def _lower_first(self, a: Place, b: Place) -> tuple[Place, Place]:
        # Ties go by place, so that a line is traced the same way from either end.
        return (a, b) if (self.elevation[a], -a) < (self.elevation[b], -b) else (b, a)

    def _follows_one_floor(self, a: Place, b: Place) -> bool:
        """Return whether both ends are on one level and off the hills, or in one building, so that L1-L4 apply."""
        street, building_at = self._street, self._layout.building_at
        if a - street[a] != b - street[b]:
            return False
        on_a_hill = self.is_on_a_hill(a) or self.is_on_a_hill(b)
        return not on_a_hill or building_at.get(a, _NOTHING) == building_at.get(b)

    def _through_the_air(self, low: Place, high: Place) -> Ray:
        for end, other in ((high, low), (low, high)):
            if not self._gets_out(end, other):
                return NOWHERE, end
        if self._meets_a_floor(low, high):
            return NOWHERE, low
        start, finish = self._street[low], self._street[high]

        def passes(a: Place, b: Place) -> bool:
            return (b == finish or not self._stands_in_the_way(b, low, high)) and not self._walled(a, b, low, high)

        here, crossed = start, []
        for stride in course(self._layout.grid, low, high):
            if not gets_through(here, stride, passes):
                return NOWHERE, self._columns[here + stride[0]].highest
            here += stride[0]
            crossed.append(here + low - start)
        if self.elevation[low] != self.elevation[high]:
            return NOWHERE, None
        return set_of(square for square in crossed[:-1] if self.elevation[square] == self.elevation[low]), None

    def _gets_out(self, end: Place, other: Place) -> bool:
        """Return whether a line leaves the building at one end, which takes an opening on that very square (L2)."""
        building_at = self._layout.building_at
        if end not in building_at:
            return True
        strides = course(self._layout.grid, end, other)
        if not strides or building_at.get(end + strides[0][0]) == building_at[end]:
            return False
        return gets_through(end, strides[0], self._tracer.passage((end,)))

    def _meets_a_floor(self, low: Place, high: Place) -> bool:
        """Return whether a line would have to rise through a floor at its lower end."""
        layout = self._layout
        if low in layout.building_at:  # Next door's upper storey is behind its own floor.
            return layout.grid.level(low) != layout.grid.level(high) and layout.grid.distance(low, high) == 1
        return any(self.elevation[floor] <= self.elevation[high] for floor in members(layout.floors_above(low)))

    def _stands_in_the_way(self, square: Place, low: Place, high: Place) -> bool:
        top, surface, _ = self._columns[square]
        bottom, summit = self.elevation[low], self.elevation[high]
        if top >= summit or (surface >= summit and surface > bottom):
            return True
        is_lower_obstacle = top >= bottom or surface > max(bottom, self._hill.get(square, 0))
        return is_lower_obstacle and self._layout.grid.distance(square, low) == 1

    def _walled(self, a: Place, b: Place, low: Place, high: Place) -> bool:
        """Return whether a free-standing wall on that edge of the plan stops the line, as a solid square would."""
        for edge in self._free_walls.get((a, b) if a < b else (b, a), ()):
            if (low in edge or high in edge) and self._layout.barriers[edge] is not Barrier.WALL:
                continue
            if low in edge or max(self.elevation[side] for side in edge) >= self.elevation[high]:
                return True
        return False

    def _column(self, street: Place) -> _Column:
        layout = self._layout
        squares = [square for square in members(layout.board.stacked(just(street))) if not has(layout.air, square)]
        filled = layout.indoors | layout.opaque
        top, surface = (
            max((self.elevation[square] for square in squares if has(filled, square) is solid), default=_NOTHING)
            for solid in (True, False)
        )
        return _Column(top, surface, squares[0])

    def _squares_under_hills(self, key: tuple[int, int]) -> PlaceSet:
        """Return the squares of a level at which a hill rises above an elevation."""
        level, elevation = key
        hills = set_of(square for square, height in self._hill.items() if height > elevation)
        return self._layout.board.stacked(hills) & self._layout.grid.whole_level(level)
