"""The strip at the foot of a network game: who is here, what is awaited, the last line of chat, and its button."""

from functools import partial
from typing import NamedTuple

from game.content.sides import Side
from game.match import ConnectionState, GuestMatch, HostedMatch
from game.rules.components.battle import Phase
from game.text import say
from game.ui.battle.info.widgets import SMALL_BOLD, WARNING, with_key
from game.ui.kit import Button, Callback, Child, Clickable, Icon, Label, Row, Span, Stack, Widget, theme
from game.ui.kit.typeset import TextLine, typeset
from game.ui.network.navigation import NetworkNavigator

BAR_HEIGHT = 32
_LOOK = theme.PlateStyle("#17181a", "#0e0f10", radius=0)
_WIDEST_NAME = 110
_WIDTH_FOR_NAMES = 900


class _Notice(NamedTuple):
    """What the player should know just now, and perhaps a button that deals with it."""

    text: str
    colour: str = theme.TEXT
    button: str = ""
    action: Callback | None = None
    detail: str = ""


class _EllipsisLabel(Label):
    """Text that is cut short with an ellipsis where another label would wrap."""

    def measure_widths(self) -> tuple[int, int]:
        return 0, super().measure_widths()[1]

    def lines(self, width: int) -> tuple[TextLine, ...]:
        if len(whole := super().lines(width)) < 2:
            return whole
        first = super().lines(max(1, width - self.line_height))[0]
        text = "".join(run.text for run in first.runs).rstrip()
        return typeset((Span(f"{text}…", self.style),), self.metrics)[:1]


def status_bar(flow: NetworkNavigator, mark_button: Child = None) -> Widget:
    """Return the bar: both players, the most urgent notice, the last line of chat and the buttons."""
    screen, unread = flow.window.screens[0], flow.conversation.unread
    chat = bar_button(
        say("network.chat.unread", count=unread) if unread else say("network.chat.title"),
        flow.open_chat,
        "chat",
        icon="chat",
        lit=bool(unread),
        tip=with_key(screen, say("commands.chat"), "chat"),
    )
    players = [_player(flow, side, named=screen.room[0] > _WIDTH_FOR_NAMES) for side in Side]
    notice = _notice(flow)
    return Row(
        *players,
        *(_notice_widgets(notice) if notice else ()),
        _last_line(flow),
        mark_button,
        chat,
        gap=10,
        pad=(10, 2),
        look=_LOOK,
        height=BAR_HEIGHT,
    )


def bar_button(
    text: str, action: Callback, name: str, *, icon: str | None = None, lit: bool = False, tip: str | None = None
) -> Widget:
    """Return a button that is small enough for the bar."""
    skin = theme.PRIMARY if lit else theme.PLAIN
    return Button(text, action, icon=icon, skin=skin, style=SMALL_BOLD, pad=(10, 5), id=name, tip=tip)


def _player(flow: NetworkNavigator, side: Side, *, named: bool) -> Widget:
    match, name = flow.match, flow.player_name(side)
    is_here = side in match.connected
    state = "connected" if is_here else "away" if match.connected or side is match.side else "unknown"
    label = _EllipsisLabel(name, SMALL_BOLD) if len(name) < 15 else _EllipsisLabel(name, SMALL_BOLD, width=_WIDEST_NAME)
    return Row(
        Icon(side, 13, theme.SIDE_COLOURS[side]),
        label if named else None,
        Icon("dot" if is_here else "ring", 13, theme.GOOD if is_here else theme.FADED),
        gap=4,
        tip=say(f"network.bar.{state}", name=name),
        id=f"player.{side}",
    )


def _notice(flow: NetworkNavigator) -> _Notice | None:
    """Return the most urgent thing that the player should know, if there is one."""
    match, name = flow.match, flow.opponent
    is_over = match.result is not None and not match.in_interval
    if isinstance(match, GuestMatch) and match.state is ConnectionState.FAILED:
        return _Notice(say("network.bar.failed"), theme.DANGER, "rejoin", flow.rejoin, match.why)
    if isinstance(match, GuestMatch) and match.state is ConnectionState.CONNECTING:
        return _Notice(say("network.bar.reconnecting"), WARNING, detail=match.why)
    if match.undo_asked_by is match.side.enemy:
        return _Notice(say("network.undo.asks", name=name), theme.BRASS, "answer", flow.open_undo_request)
    if match.undo_asked_by is match.side:
        return _Notice(say("network.undo.asked", name=name))
    if is_over:
        return None
    if match.side.enemy not in match.connected:
        text = say("network.bar.away", name=name) if match.side.enemy in match.names else say("network.bar.not_joined")
        return _Notice(text, WARNING, "invitation", flow.open_invitation if isinstance(match, HostedMatch) else None)
    if match.ready:
        return _Notice(say(f"network.bar.{'awaited' if match.side in match.ready else 'ready'}", name=name))
    if match.view().phase is Phase.RECRUIT:
        return _Notice(say(f"network.bar.recruiting.{'you' if match.to_act is match.side else 'they'}", name=name))
    return None


def _notice_widgets(notice: _Notice) -> list[Child]:
    words = _EllipsisLabel(notice.text, SMALL_BOLD, colour=notice.colour, tip=notice.detail or notice.text, id="notice")
    if notice.action is None:
        return [words]
    return [words, bar_button(say(f"network.bar.buttons.{notice.button}"), notice.action, notice.button, lit=True)]


def _last_line(flow: NetworkNavigator) -> Widget:
    """Return the latest line of chat. A click finds a mark, or else opens the chat."""
    if not flow.match.chat:
        return Stack(grow=1)
    line, conversation = flow.match.chat[-1], flow.conversation
    text = say("network.chat.line", name=flow.player_name(line.side), text=conversation.words(line))
    words = _EllipsisLabel(text, theme.SMALL, colour=theme.BRASS if conversation.unread else theme.DIM, align="end")
    is_mark = conversation.place_of(line) is not None and flow.shows_board
    action, tip = (partial(flow.show_mark, line), say("network.chat.find")) if is_mark else (flow.open_chat, None)
    return Clickable(words, action, skin=theme.QUIET, pad=(6, 4), grow=1, id="last_line", tip=tip)
