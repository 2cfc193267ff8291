"""The legal actions, as a sequence that writes an action out only when it is asked for."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple, overload

from game.board.grid import Grid
from game.board.places import PlaceSet, members, size
from game.rules.actions import Action, Verb


class Spread(NamedTuple):
    """One action aimed at each of many places, or at the given corners of each."""

    template: Action
    places: PlaceSet
    grid: Grid
    quarters: tuple[str, ...] = ("",)

    def aimed_at(self, name: str) -> Action:
        if self.template.verb is Verb.CARD:
            return self.template._replace(on=(name,))
        verb, unit, _, *rest = self.template
        return Action._make((verb, unit, name, *rest))


Listing = Iterable[Action | Spread]


class ActionList(Sequence[Action]):
    def __init__(self, listing: Listing = ()) -> None:
        self._entries = list(listing)
        sizes = [size(entry.places) * len(entry.quarters) if type(entry) is Spread else 1 for entry in self._entries]
        self._starts = list(accumulate(sizes, initial=0))
        self._length = self._starts.pop()

    def where(self, *verbs: Verb, unit: str | None = None, target: str | None = None) -> "ActionList":
        """Those with one of these verbs, if any are given. `target` picks among names of units, items and cards."""
        return ActionList(
            entry
            for entry in self._entries
            for action in [entry.template if isinstance(entry, Spread) else entry]
            if (not verbs or action.verb in verbs) and unit in (None, action.unit) and target in (None, action.target)
        )

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Action]:
        for entry in self._entries:
            if isinstance(entry, Spread):
                for name in map(entry.grid.name, members(entry.places)):
                    yield from (entry.aimed_at(name + quarter) for quarter in entry.quarters)
            else:
                yield entry

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        if isinstance(index, slice):
            return list(self)[index]
        index = range(self._length)[index]
        position = bisect_right(self._starts, index) - 1
        entry = self._entries[position]
        if isinstance(entry, Action):
            return entry
        nth, quarter = divmod(index - self._starts[position], len(entry.quarters))
        return entry.aimed_at(entry.grid.name(next(islice(members(entry.places), nth, None))) + entry.quarters[quarter])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{self._length} actions>"
