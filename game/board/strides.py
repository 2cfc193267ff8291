"""Taking one link from a whole set of places at once, by shifting the set."""

from collections.abc import Mapping

from game.board.places import EVERYWHERE, NOWHERE, Place, PlaceSet, members


class Strides:
    """Links grouped by the number that they add to a place: one for east, a row's length for south, and so on."""

    __slots__ = ("_back", "_exits", "_forward", "_unlearned")

    def __init__(self, exits: Mapping[Place, PlaceSet]) -> None:
        self._exits = exits
        self._unlearned = EVERYWHERE
        self._forward: dict[int, PlaceSet] = {}
        """By each such number, the places that have a link which adds it."""
        self._back: dict[int, PlaceSet] = {}
        """The same for links that subtract it."""

    def beyond(self, places: PlaceSet) -> PlaceSet:
        """Return where one link leads from any of these."""
        if places.bit_count() == 1:
            return self._exits[places.bit_length() - 1]
        if places & self._unlearned:
            self._learn(places & self._unlearned)
        reached = NOWHERE
        for stride, origins in self._forward.items():
            reached |= (places & origins) << stride
        for stride, origins in self._back.items():
            reached |= (places & origins) >> stride
        return reached

    def _learn(self, places: PlaceSet) -> None:
        for place in members(places):
            for to in members(self._exits[place]):
                origins, stride = self._forward if to > place else self._back, abs(to - place)
                origins[stride] = origins.get(stride, NOWHERE) | 1 << place
        self._unlearned &= ~places
