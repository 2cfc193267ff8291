"""Who stands where, as sets of places. A cache of the units' components, which the world keeps up to date."""

from collections.abc import Callable
from operator import and_, or_, xor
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
        self._mark(occupant, or_, 1 << place)

    def remove(self, unit: int) -> None:
        if unit not in self._places:
            return
        place = self._places.pop(unit)
        occupants = self.at.pop(place)
        for occupant in occupants:
            self._mark(occupant, and_, ~(1 << place))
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
        self._mark(occupants[0], xor, 1 << to | 1 << origin)
        return True

    def _mark(self, occupant: Occupant, combine: Callable[[PlaceSet, PlaceSet], PlaceSet], places: PlaceSet) -> None:
        """Combine `places` with each set that this occupant belongs in."""
        _, side, on_foot, heavy, concealed, suppressed = occupant
        self.of[side] = combine(self.of[side], places)
        if not on_foot:
            self.vehicles = combine(self.vehicles, places)
        elif concealed:
            self.concealed = combine(self.concealed, places)
        else:
            self.revealed_infantry = combine(self.revealed_infantry, places)
        if heavy:
            self.heavy = combine(self.heavy, places)
        if on_foot and not suppressed:
            self.steady_infantry = combine(self.steady_infantry, places)
