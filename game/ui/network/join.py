"""Joining: taking an invitation, or going back to a game that was joined before, and waiting for its host."""

from functools import partial

from game.match import ConnectionState, GuestMatch, JoinedGame, JoinedGames, NetworkError, read_invitation
from game.painting.sprites import sprite
from game.saves import SaveError
from game.text import say
from game.ui.kit import (
    Anchor,
    Button,
    Child,
    Clickable,
    Column,
    Divider,
    ImageView,
    Label,
    Modal,
    Panel,
    Row,
    Scroll,
    TextField,
    Widget,
    confirm,
    theme,
)
from game.ui.navigation import AppNavigator
from game.ui.network.name_field import NameField, form_row
from game.ui.network.wake_up import WakeUp
from game.ui.screens.page import Page, main_button

_LONGEST_INVITATION = 400


class JoinScreen(Page):
    """The screen that takes an invitation and a name, and lists the games to go back to."""

    shade = 0.4

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app.window)
        self._app, self._name, self._joined = app, NameField(app.window), JoinedGames(app.folder)
        self._games: list[JoinedGame] = []
        self._text = self._problem = ""

    def entered(self) -> None:
        self._games = self._joined.unfinished()

    def intercept(self, key: str | None) -> bool:
        """Paste an invitation into its own field wherever the focus is, so that it cannot become a name."""
        if key not in ("Ctrl+V", "Shift+Insert"):
            return False
        text, focused = self.window.clipboard, self.tree.focused
        if focused and focused.id == "name" and "://" not in text:
            return False
        self._paste(text)
        return True

    def build(self) -> Widget:
        hint = say("network.join.placeholder")
        field = TextField(self._text, self._type, placeholder=hint, limit=_LONGEST_INVITATION, grow=1, id="invitation")
        paste = Button(say("network.join.paste"), lambda: self._paste(self.window.clipboard), id="paste")
        earlier: list[Child] = [Divider(), Label(say("network.join.earlier"), theme.CAPTION)] if self._games else []
        content = Scroll(
            Label(say("network.join.about"), theme.PROSE),
            self._name.widget(),
            form_row(say("network.join.invitation"), field, paste),
            self._validation_label(),
            *earlier,
            *map(self._game_row, self._games),
            gap=10,
            id="joining",
        )
        body = Anchor(Panel(content, look=theme.GLASS, pad=(22, 18)), x="stretch")
        join = main_button(say("network.join.button"), lambda: self._join(self._text))
        return self.framed(say("network.join.title"), body, buttons=[*self.back(), join], width=820)

    def _validation_label(self) -> Child:
        """Return the line that says what is wrong with the invitation, or where it leads."""
        if self._problem:
            return Label(self._problem, colour=theme.DANGER)
        try:
            return Label(say("network.join.sound", address=read_invitation(self._text).address), colour=theme.GOOD)
        except NetworkError:
            return None

    def _game_row(self, game: JoinedGame) -> Widget:
        opponent = game.opponent or say(f"network.unnamed.{game.side.enemy}")
        about = say("network.join.game", name=opponent, address=game.invitation.address, time=game.time)
        title = Label(game.title or say("ui.untitled"), theme.HEADING._replace(size=18))
        words = Row(ImageView(sprite(f"insignia_{game.side}"), 30), Column(title, Label(about, theme.NOTE), gap=2))
        verb = say("network.join.forget")
        forget = partial(self._forget, game)
        ask = partial(confirm, self.window, verb, say("network.join.forget_text"), verb, forget, grave=True)
        return Row(
            Clickable(words, partial(self._join, str(game.invitation)), pad=(12, 8), grow=1, id="rejoin"),
            Button("", ask, icon="close", tip=verb, id="forget"),
        )

    def _type(self, text: str) -> None:
        self._text, self._problem = text, ""

    def _paste(self, text: str) -> None:
        try:
            self._type(str(read_invitation(text)))
        except NetworkError as error:
            self._problem = str(error)

    def _join(self, text: str) -> None:
        try:
            invitation = read_invitation(text)
        except NetworkError as error:
            self._problem = str(error)
        else:
            self._name.accept()
            self._app.join(str(invitation))

    def _forget(self, game: JoinedGame) -> None:
        try:
            self._joined.forget(game)
        except SaveError as error:
            self.window.toast(str(error), warning=True)
        self.entered()


class ConnectingDialog(Modal):
    """Waits for the host to send the game, and then plays it. Closing it before that hangs up."""

    def __init__(self, app: AppNavigator, match: GuestMatch) -> None:
        super().__init__(app.window)
        self._app, self._match = app, match
        self._wake_up = WakeUp(self._poll)
        match.wake_with(self._wake_up)

    def removed(self) -> None:
        self._wake_up.cancel()
        if not self._match.has_game:
            self._match.close()

    def build(self) -> Widget:
        match = self._match
        if match.state is ConnectionState.FAILED:
            ok = Button(say("ui.ok"), self.close, skin=theme.PRIMARY, default=True, min_width=90)
            return self.framed(say("network.join.failed"), Label(match.why), buttons=[ok])
        return self.framed(
            say("network.join.connecting"),
            Label(match.why or say("network.join.calling", address=match.address)),
            Label(say("network.join.patience"), theme.NOTE) if match.why else None,
            buttons=[Button(say("ui.cancel"), self.close, id="cancel")],
        )

    def _poll(self) -> None:
        self._match.poll()
        self.refresh()
        if self._match.has_game:
            self._app.play(self._match)
