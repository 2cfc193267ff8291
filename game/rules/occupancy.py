"""Who stands where, as sets of places. A cache of the units' components, which the world keeps up to date."""

from typing import NamedTuple

from game.board.places import NOWHERE, Place, PlaceSet
from game.content.kinds import UnitClass
from game.content.sides import Side


class Occupant(NamedTuple):
    unit: int
    place: Place
    side: Side
    unit_class: UnitClass
    concealed: bool
    suppressed: bool


class Occupancy:
    __slots__ = ("_by_unit", "at", "concealed", "heavy", "of", "revealed_infantry", "steady_infantry", "vehicles")

    def __init__(self) -> None:
        self._by_unit: dict[int, Occupant] = {}
        self.at: dict[Place, tuple[Occupant, ...]] = {}
        """A place has several under water, or while one passes a friend."""
        self.of: dict[Side, PlaceSet] = dict.fromkeys(Side, NOWHERE)
        self.vehicles = self.heavy = self.concealed = self.revealed_infantry = self.steady_infantry = NOWHERE

    @property
    def taken(self) -> PlaceSet:
        return self.of[Side.SOVIET] | self.of[Side.GERMAN]

    def copy(self) -> "Occupancy":
        twin = Occupancy.__new__(Occupancy)
        twin._by_unit, twin.at, twin.of = self._by_unit.copy(), self.at.copy(), self.of.copy()
        twin.vehicles, twin.heavy, twin.concealed = self.vehicles, self.heavy, self.concealed
        twin.revealed_infantry, twin.steady_infantry = self.revealed_infantry, self.steady_infantry
        return twin

    def add(self, occupant: Occupant) -> None:
        self._by_unit[occupant.unit] = occupant
        self.at[occupant.place] = (*self.at.get(occupant.place, ()), occupant)
        here = 1 << occupant.place
        self.of[occupant.side] |= here
        if occupant.unit_class is not UnitClass.INFANTRY:
            self.vehicles |= here
            self.heavy |= here if occupant.unit_class is UnitClass.HEAVY else NOWHERE
            return
        if occupant.concealed:
            self.concealed |= here
        else:
            self.revealed_infantry |= here
        if not occupant.suppressed:
            self.steady_infantry |= here

    def remove(self, unit: int) -> None:
        leaver = self._by_unit.pop(unit, None)
        if leaver is None:
            return
        elsewhere = ~(1 << leaver.place)
        self.of[leaver.side] &= elsewhere
        self.vehicles &= elsewhere
        self.heavy &= elsewhere
        self.concealed &= elsewhere
        self.revealed_infantry &= elsewhere
        self.steady_infantry &= elsewhere
        for other in self.at.pop(leaver.place):
            if other is not leaver:
                self.add(other)
