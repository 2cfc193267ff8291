"""The chat: a panel over the corner of whichever screen of the game is on show."""

from collections.abc import Mapping
from functools import partial

from game.match import LONGEST_CHAT_LINE, ChatLine, ConnectionState, GuestMatch
from game.text import say
from game.ui.kit import (
    Anchor,
    Button,
    Callback,
    Child,
    Clickable,
    Icon,
    Label,
    Modal,
    Panel,
    Row,
    Scroll,
    Span,
    Stack,
    TextField,
    Widget,
    theme,
)
from game.ui.network.navigation import NetworkNavigator
from game.ui.network.status_bar import BAR_HEIGHT

_CLEAR = theme.flat("#00000000")
_INVISIBLE = theme.Skin(None, _CLEAR, _CLEAR)


class ChatScreen(Modal):
    """The chat panel, over a game that goes on. It takes the keyboard, and a click outside closes it."""

    dims = False

    def __init__(self, flow: NetworkNavigator) -> None:
        super().__init__(flow.window)
        self._flow, self._conversation = flow, flow.conversation

    def commands(self) -> Mapping[str, Callback]:
        return {"menu": self.close, "chat": self.close}

    def entered(self) -> None:
        self._conversation.unread = 0
        self.window.screens[0].refresh()
        self.focus("line")

    def intercept(self, key: str | None) -> bool:
        if key and not self.tree.focused:
            self.focus("line")
        return False

    def tick(self, seconds: float) -> bool:
        return self.window.screens[0].tick(seconds)

    def build(self) -> Widget:
        conversation = self._conversation
        rows = [self._row(line) for line in self._flow.match.chat] or [Label(say("network.chat.empty"), theme.NOTE)]
        field = TextField(
            conversation.draft,
            partial(setattr, conversation, "draft"),
            placeholder=say("network.chat.placeholder"),
            limit=LONGEST_CHAT_LINE,
            id="line",
            grow=1,
        )
        panel = Panel(
            Row(
                Label(say("network.chat.title"), theme.CAPTION, grow=1),
                Button("", self.close, icon="close", skin=theme.QUIET, pad=4, id="close"),
            ),
            Scroll(*rows, gap=2, follow=True, id="lines", grow=1),
            self._connection_note(),
            Row(field, Button(say("network.chat.send"), self._send, default=True, pad=(12, 6), id="send")),
            look=theme.DIALOG,
            width=340,
            height=min(380, self.room[1] * self.window.metrics.text * 0.6),
        )
        outside = Clickable(None, self.close, skin=_INVISIBLE, id="outside")
        outside.focusable = False
        return Stack(outside, Anchor(panel, "end", "end", pad=(6, BAR_HEIGHT * self.window.metrics.text + 4)))

    def _connection_note(self) -> Child:
        match = self._flow.match
        if not isinstance(match, GuestMatch) or match.state is ConnectionState.CONNECTED:
            return None
        return Label(
            say(f"network.chat.{'offline' if match.state is ConnectionState.CONNECTING else 'ended'}"), theme.NOTE
        )

    def _row(self, line: ChatLine) -> Widget:
        name = Span(f"{self._flow.player_name(line.side)}  ", theme.STRONG.inked(theme.SIDE_COLOURS[line.side]))
        words = Label([name, Span(self._conversation.words(line), theme.BODY)], grow=1)
        if self._conversation.place_of(line) is None or not self._flow.shows_board:
            return Stack(words, pad=2)
        row = Row(words, Icon("flag", 14, theme.BRASS))
        return Clickable(row, partial(self._find, line), skin=theme.QUIET, pad=2, tip=say("network.chat.find"))

    def _find(self, line: ChatLine) -> None:
        self.close()
        self._flow.show_mark(line)

    def _send(self) -> None:
        self._conversation.send_draft()
        self._flow.update()
        self.focus("line")
