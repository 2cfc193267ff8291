"""Who stands where, as sets of places. A cache of the units' components, which the world keeps up to date."""

from typing import NamedTuple

from game.board.places import NOWHERE, Place, PlaceSet
from game.content.sides import Side


class Occupant(NamedTuple):
    """What movement and sight need to know of a unit on the board."""

    unit: int
    side: Side
    on_foot: bool
    heavy: bool
    concealed: bool
    suppressed: bool


class Occupancy:
    """The places that each side, and each sort of unit, stands on."""

    __slots__ = ("_places", "at", "concealed", "heavy", "of", "revealed_infantry", "steady_infantry", "vehicles")

    def __init__(self) -> None:
        self._places: dict[int, Place] = {}
        self.at: dict[Place, tuple[Occupant, ...]] = {}
        """A place has several under water, or while one passes a friend."""
        self.of: dict[Side, PlaceSet] = dict.fromkeys(Side, NOWHERE)
        self.vehicles = self.heavy = self.concealed = self.revealed_infantry = self.steady_infantry = NOWHERE

    @property
    def taken(self) -> PlaceSet:
        return self.concealed | self.revealed_infantry | self.vehicles

    def copy(self) -> "Occupancy":
        twin = Occupancy.__new__(Occupancy)
        twin._places, twin.at, twin.of = self._places.copy(), self.at.copy(), self.of.copy()
        twin.vehicles, twin.heavy, twin.concealed = self.vehicles, self.heavy, self.concealed
        twin.revealed_infantry, twin.steady_infantry = self.revealed_infantry, self.steady_infantry
        return twin

    def add(self, occupant: Occupant, place: Place) -> None:
        self._places[occupant.unit] = place
        self.at[place] = (*self.at.get(place, ()), occupant)
        self._mark(occupant, 1 << place)

    def remove(self, unit: int) -> None:
        if unit not in self._places:
            return
        place = self._places.pop(unit)
        occupants = self.at.pop(place)
        for occupant in occupants:
            self._mark(occupant, NOWHERE, vacated=1 << place)
        for occupant in occupants:
            if occupant.unit != unit:
                self.add(occupant, place)

    def move_alone(self, unit: int, to: Place) -> bool:
        """Move a unit from a place of its own to an empty one. Return False if this is not such a step."""
        origin = self._places.get(unit)
        if origin is None or to in self.at or len(self.at[origin]) > 1:
            return False
        self._places[unit] = to
        self.at[to] = occupants = self.at.pop(origin)
        self._mark(occupants[0], 1 << to, vacated=1 << origin)
        return True

    def _mark(self, occupant: Occupant, here: PlaceSet, vacated: PlaceSet = NOWHERE) -> None:
        _, side, on_foot, heavy, concealed, suppressed = occupant
        kept = ~vacated
        self.of[side] = self.of[side] & kept | here
        if not on_foot:
            self.vehicles = self.vehicles & kept | here
        elif concealed:
            self.concealed = self.concealed & kept | here
        else:
            self.revealed_infantry = self.revealed_infantry & kept | here
        if heavy:
            self.heavy = self.heavy & kept | here
        if on_foot and not suppressed:
            self.steady_infantry = self.steady_infantry & kept | here
