"""What is on each square and each edge, once buildings, conduits and damage are laid over the painted terrain."""

from collections.abc import Callable
from functools import cached_property

from game.board.board import Barrier, Board
from game.board.conduits import Conduit, find_conduits
from game.board.grid import STRAIGHT
from game.board.houses import House, houses_of
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, regions, set_of, union
from game.board.terrain import TERRAIN, Environment, Gait, Terrain, TerrainRules

Breaches = frozenset[tuple[Place, Place]]
"""The edges where doors have been blown, each by its two squares in reading order."""


class Layout:
    """The terrain and barriers of a board, by square and as sets of places."""

    def __init__(
        self,
        board: Board,
        collapsed: frozenset[int] = frozenset(),
        bombed: frozenset[int] = frozenset(),
        breaches: Breaches = frozenset(),
    ) -> None:
        self.board = board
        self.grid = board.grid
        self.conduits = find_conduits(board)
        self.houses = houses_of(board)
        """The house of each of `Board.buildings`."""
        self.building_at: dict[Place, int] = {}
        """For each square of a standing building, its index in `Board.buildings`."""
        self.terrain = self._lay_terrain(collapsed, bombed)
        self.barriers = self._raise_barriers(collapsed)
        """By the two squares, in reading order."""
        self.breaches = breaches.intersection(self.barriers)
        self.barriers |= dict.fromkeys(self.breaches, Barrier.DOOR)
        self.squares_of = {
            terrain: set_of(square for square, found in enumerate(self.terrain) if found is terrain)
            for terrain in Terrain
        }
        self.indoors = self.squares_of[Terrain.BUILDING] | self.squares_of[Terrain.RUIN]
        self.air = self.squares_of[Terrain.AIR]
        self.opaque = self._where(lambda rules: rules.blocks_sight)
        self.hiding_places = self._where(lambda rules: rules.hides)
        self.ends_move = self._where(lambda rules: rules.ends_move)
        self.sewers = union(
            self.grid.whole_level(level)
            for level, environment in enumerate(board.environments)
            if environment is Environment.SEWER
        )
        self.unlit = union(
            self.grid.whole_level(level)
            for level, environment in enumerate(board.environments)
            if environment is not Environment.DAYLIGHT
        )
        """The levels that are dark wherever no light falls: the sewers, and any at night (I1)."""
        self.submerged = set_of(self.grid.under(end) for passage in board.passages for end in (passage.a, passage.b))
        self.footing = {gait: self._footing(gait) for gait in Gait}
        """Where each gait may stand."""

    def barrier(self, a: Place, b: Place) -> Barrier | None:
        return self.barriers.get((a, b) if a < b else (b, a))

    def terrain_at(self, place: Place) -> Terrain:
        return self.terrain[self.grid.square(place)]

    def conduit_at(self, place: Place) -> Conduit | None:
        return next((conduit for conduit in self.conduits if has(conduit.squares, place)), None)

    def within(self, place: Place, distance: int) -> PlaceSet:
        """Return the squares at most `distance` away on the plan, on a street and all its storeys (E3)."""
        return self.board.stacked(self.grid.within(place, distance))

    def around(self, places: PlaceSet, distance: int) -> PlaceSet:
        """Return the squares `within` that distance of any of these."""
        return self.board.stacked(self.grid.around(places, distance))

    def floors_above(self, square: Place) -> PlaceSet:
        """Return the floors, roofs and balconies that stand over a square."""
        return self.board.stacked(just(square)) & just(square) - 1 & ~(self.air | self.opaque)

    def grounded(self, squares: PlaceSet) -> PlaceSet:
        """Return these squares, with the street below in place of any whose storey has fallen (E6)."""
        fallen = squares & self.air
        return squares ^ fallen | set_of(map(self.board.on_the_street, members(fallen))) if fallen else squares

    def house_at(self, square: Place) -> House:
        """Return the house of a square of a standing building."""
        return self.houses[self.building_at[square]]

    def same_room(self, a: Place, b: Place) -> bool:
        return a in self._room_at and has(self._room_at[a], b)

    @cached_property
    def rooms(self) -> tuple[PlaceSet, ...]:
        """The parts of buildings that walls, doors and windows enclose (B3)."""
        return tuple(regions(self.indoors, self._open_sides))

    @cached_property
    def lookouts(self) -> PlaceSet:
        """The squares upstairs from which the street might be seen: those outdoors, or at an opening that leads out."""
        openings = (ends for ends, barrier in self.barriers.items() if barrier is not Barrier.WALL)
        outward = set_of(end for ends in openings if set_of(ends) & ~self.indoors for end in ends)
        return (outward | ~self.indoors) & self.board.upstairs & self.footing[Gait.FOOT]

    @cached_property
    def _room_at(self) -> dict[Place, PlaceSet]:
        return {square: room for room in self.rooms for square in members(room)}

    def sides(self, square: Place) -> list[Place]:
        return [side for offset in STRAIGHT if (side := self.grid.shifted(square, offset)) is not None]

    def _open_sides(self, square: Place) -> PlaceSet:
        return set_of(side for side in self.sides(square) if self.barrier(square, side) is None)

    def _where(self, test: Callable[[TerrainRules], bool]) -> PlaceSet:
        return union(self.squares_of[terrain] for terrain, rules in TERRAIN.items() if test(rules))

    def _footing(self, gait: Gait) -> PlaceSet:
        return self._where(lambda rules: gait in rules.admits) | (
            self.submerged if gait is Gait.AMPHIBIOUS else NOWHERE
        )

    def _add_cover(self, squares: PlaceSet) -> None:
        """Turn open squares into cover. For a fresh copy only."""
        terrain = list(self.terrain)
        for square in members(squares):
            terrain[square] = Terrain.COVER
        self.terrain = tuple(terrain)
        self.squares_of = self.squares_of | {
            kind: self.squares_of[kind] ^ squares for kind in (Terrain.OPEN, Terrain.COVER)
        }
        self.hiding_places |= squares

    def _lay_terrain(self, collapsed: frozenset[int], bombed: frozenset[int]) -> tuple[Terrain, ...]:
        terrain = list(self.board.painted)
        for index, building in enumerate(self.board.buildings):
            for square in building.squares:
                terrain[square] = Terrain.RUIN if building.ruined or index in bombed else Terrain.BUILDING
                self.building_at[square] = index
        for square in members(self._fallen(collapsed)):
            terrain[square] = Terrain.AIR if has(self.board.upstairs, square) else Terrain.RUBBLE
            self.building_at.pop(square, None)
        for square in members(union(conduit.squares for conduit in self.conduits)):
            terrain[square] = Terrain.CONDUIT
            self.building_at.pop(square, None)
        return tuple(terrain)

    def _fallen(self, collapsed: frozenset[int]) -> PlaceSet:
        return union(self.houses[index].squares for index in collapsed)

    def _raise_barriers(self, collapsed: frozenset[int]) -> dict[tuple[Place, Place], Barrier]:
        barriers = {
            (min(square, side), max(square, side)): Barrier.WALL
            for square, building in self.building_at.items()
            for side in self.sides(square)
            if self.building_at.get(side) != building and self.terrain[side] is not Terrain.CONDUIT
        }
        fallen = set(members(self._fallen(collapsed)))
        # Doors and windows come last, since they count whether or not a wall is drawn on their edge.
        for edge in sorted(self.board.edges, key=lambda edge: edge.barrier is not Barrier.WALL):
            ends = (edge.a, edge.b)
            if fallen.isdisjoint(ends) or any(end in self.building_at for end in ends):
                barriers[ends] = edge.barrier
        return barriers
