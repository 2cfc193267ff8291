"""A view on its way to the worker process, without what the worker has had already.

The board and the history are most of a view, and hardly change from one decision to the next.
"""

from typing import NamedTuple

from game.content.sides import Side
from game.rules.chain import Chain
from game.rules.events.event import Event
from game.rules.setting import Setting
from game.rules.views.view import View
from game.rules.world import Snapshot


class Parcel(NamedTuple):
    side: Side | None
    known: Snapshot
    setting: Setting | None
    """None if it is that of this side's last view."""
    events: tuple[Event, ...]
    follows_on: bool
    """Whether the events add to those of this side's last view."""


class Parcels:
    """One for each end. Every parcel that is packed must be unpacked, in order."""

    def __init__(self) -> None:
        self._last: dict[Side | None, View] = {}

    def pack(self, view: View) -> Parcel:
        last, self._last[view.side] = self._last.get(view.side), view
        events, sent = tuple(view.events), tuple(last.events) if last else ()
        follows_on = last is not None and events[: len(sent)] == sent
        setting = None if last and last.setting is view.setting else view.setting
        return Parcel(view.side, view.world.snapshot(), setting, events[len(sent) if follows_on else 0 :], follows_on)

    def unpack(self, parcel: Parcel) -> View:
        side, known, setting, events, follows_on = parcel
        history = self._last[side].history.plus(events) if follows_on else Chain(events)
        self._last[side] = View(side, setting or self._last[side].setting, known, history)
        return self._last[side]
