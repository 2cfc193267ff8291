"""The order track: a row of counters in the order in which they act."""

from functools import partial
from itertools import groupby

from game.painting.sprites import counter
from game.rules.views.order_track import OrderSlot, SlotState, order_track
from game.rules.views.view import View
from game.text import say, sentence
from game.text.names import name_of
from game.ui.battle.board_screen import BoardScreen
from game.ui.battle.info.widgets import SMALL_BOLD, PointingRow, portrait
from game.ui.kit import Anchor, Column, GridLayout, Icon, ImageView, Label, Row, Stack, Widget, theme

_COUNTER, _FIT_BESIDE_TITLE = 20, 9
_NUMBER = SMALL_BOLD._replace(size=10.5, leading=1)


def order_track_panel(screen: BoardScreen) -> Widget | None:
    view = screen.shown_view
    # A run of one side's face-down orders takes one place.
    runs = [list(run) for _, run in groupby(order_track(view), key=lambda slot: (slot.side, slot.unit))]
    chips = [_chip(screen, view, run[0], and_later=len(run) > 1) for run in runs]
    if not chips:
        return None
    title = (
        Stack(Label(say("info.track.title"), theme.CAPTION), pad=(4, 0)) if len(chips) <= _FIT_BESIDE_TITLE else None
    )
    track = GridLayout(*chips, cell=_COUNTER + 2, gap=0, grow=1, id="order_track")
    return Row(title, track, gap=2, pad=(4, 2), look=theme.PANEL)


def _chip(screen: BoardScreen, view: View, slot: OrderSlot, *, and_later: bool) -> Widget:
    unit, is_past = view.units[slot.unit] if slot.unit else None, slot.state in (SlotState.DONE, SlotState.LOST)
    picture = (
        portrait(unit, _COUNTER, opacity=0.35 if is_past else 1)
        if unit
        else ImageView(counter(slot.side, None), _COUNTER, opacity=0.8)
    )
    cross = Anchor(Icon("close", 14, theme.DANGER)) if slot.state is SlotState.LOST else None
    figure = say("info.track.and_later", number=slot.number) if and_later else str(slot.number)
    number = Label(figure, _NUMBER, colour=theme.FADED if is_past else theme.BRASS, align="centre")
    words = {"number": slot.number, "unit": unit.name if unit else "", "side": name_of("armies", slot.side)}
    return PointingRow(
        Column(number, Stack(picture, cross), gap=0),
        lambda: screen.point_out(unit.square) if unit and unit.square else None,
        partial(screen.spotlight_unit, slot.unit),
        pad=1,
        chosen=slot.state is SlotState.NOW,
        tip=sentence("info.track.later" if and_later else f"info.track.{slot.state}", **words),
        id=f"track.{slot.side}.{slot.number}",
    )
