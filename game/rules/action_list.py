"""The legal actions, as a sequence that writes an action out only when it is asked for."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, repeat
from typing import overload

from game.board.grid import Grid
from game.board.places import PlaceSet, members, nth
from game.rules.actions import Action, Verb


class ActionGroup:
    """One action aimed at each of many places, or at the given corners of each."""

    __slots__ = ("grid", "places", "quarters", "size", "template")

    def __init__(self, template: Action, places: PlaceSet, grid: Grid, quarters: tuple[str, ...] = ("",)) -> None:
        self.template = template
        self.places = places
        self.grid = grid
        self.quarters = quarters
        self.size = places.bit_count() * len(quarters)

    def action(self, index: int) -> Action:
        place, quarter = divmod(index, len(self.quarters))
        return self.aimed_at(self.grid.name(nth(self.places, place)) + self.quarters[quarter])

    def aimed_at(self, name: str) -> Action:
        if self.template.verb == Verb.CARD:
            return self.template._replace(on=(name,))
        return Action._make((*self.template[:2], name, *self.template[3:]))


Listing = Iterable[Action | ActionGroup]


class ActionList(Sequence[Action]):
    """A read-only sequence of actions, some of which are held as groups."""

    __slots__ = ("_entries", "_starts")

    def __init__(self, listing: Listing = ()) -> None:
        self._entries = list(listing)
        sizes = map(getattr, self._entries, repeat("size"), repeat(1))
        self._starts: list[int] = list(accumulate(sizes, initial=0))
        """The index of each entry's first action, and last of all the length."""

    def where(self, *verbs: str, unit: str | None = None, target: str | None = None) -> "ActionList":
        """Return those with one of these verbs, if any are given, and with that unit and named target."""
        return ActionList(
            entry
            for entry in self._entries
            for action in [entry.template if isinstance(entry, ActionGroup) else entry]
            if (not verbs or action.verb in verbs) and unit in (None, action.unit) and target in (None, action.target)
        )

    def at_corners_of(self, squares: PlaceSet) -> "ActionList":
        """Return the same actions, less those that are aimed at a corner of any other square."""
        return ActionList(
            ActionGroup(each.template, each.places & squares, each.grid, each.quarters)
            if isinstance(each, ActionGroup) and each.quarters != ("",)
            else each
            for each in self._entries
        )

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[Action]:
        for entry in self._entries:
            if isinstance(entry, ActionGroup):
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
        if not 0 <= index < self._starts[-1]:
            index = range(self._starts[-1])[index]
        position = bisect_right(self._starts, index) - 1
        entry = self._entries[position]
        return entry.action(index - self._starts[position]) if isinstance(entry, ActionGroup) else entry

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self)} actions>"
