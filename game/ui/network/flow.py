"""Leads a network match from screen to screen, and keeps every screen in step with the other player."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.sides import Side
from game.match import ChatLine, ConnectionState, GuestMatch, HostedMatch, NetworkMatch, RequestRefused
from game.rules.actions import DONE
from game.rules.components.battle import Phase
from game.text import say
from game.ui.battle import ReplayScreen
from game.ui.flow import Flow
from game.ui.kit import Callback, Screen, Widget
from game.ui.navigation import AppNavigator
from game.ui.network.battle import NetworkBattleScreen
from game.ui.network.chat import ChatScreen
from game.ui.network.conversation import Conversation
from game.ui.network.screens import InvitationDialog, NetworkMenu, NetworkResultScreen, NetworkWaitingScreen
from game.ui.network.status_bar import status_bar
from game.ui.network.undo import AnswerUndoDialog
from game.ui.network.wake_up import WakeUp
from game.ui.screens.army.builder import ArmyBuilder
from game.ui.screens.briefing import BriefingScreen
from game.ui.screens.rules import RulesScreen
from game.ui.screens.settings import SettingsScreen

_PERSISTENT_SCREENS = (ChatScreen, InvitationDialog, ReplayScreen, RulesScreen, SettingsScreen)
"""These stay open when the game moves on beneath them. Anything else may ask about what is no longer so."""


class _ShownState(NamedTuple):
    """The match as it was last shown, to tell what is news."""

    revision: int
    part: int
    log_length: int
    to_act: Side | None
    connected: tuple[Side, ...]
    undo_asked_by: Side | None
    has_failed: bool

    @classmethod
    def of(cls, match: NetworkMatch) -> "_ShownState":
        has_failed = isinstance(match, GuestMatch) and match.state is ConnectionState.FAILED
        game = match.part.number, len(match.log()), match.to_act
        return cls(match.revision, *game, match.connected, match.undo_asked_by, has_failed)


class NetworkFlow(Flow):
    """The `Flow` of a network game, and its `NetworkNavigator`. Nothing else polls the match."""

    match: NetworkMatch

    def __init__(self, app: AppNavigator, match: NetworkMatch) -> None:
        super().__init__(app, match)
        if not match.has_name:
            match.set_name(self.window.settings.player_name)
        self.conversation = Conversation(match)
        self._shown = _ShownState.of(match)._replace(revision=-1, undo_asked_by=None, has_failed=False)
        self._has_begun = False
        self._wake_up = WakeUp(self.poll)
        match.wake_with(self._wake_up)

    @property
    def opponent(self) -> str:
        return self.player_name(self.match.side.enemy)

    @property
    def shows_board(self) -> bool:
        return self._battle is not None

    def player_name(self, side: Side) -> str:
        return self.match.names.get(side) or say(f"network.unnamed.{side}")

    def status_bar(self) -> Widget:
        return status_bar(self)

    def close(self) -> None:
        self._wake_up.cancel()
        super().close()

    # From stage to stage

    def begin(self) -> None:
        """Show the briefing if this side has yet to act in this part, and otherwise go on from where it stands."""
        match, terms = self.match, self.match.view().terms
        has_acted = any(entry.side is match.side for entry in match.log())
        if (terms.recruiters or self._has_briefing(match.side)) and not has_acted and match.result is None:
            self._show(BriefingScreen(self, self.proceed))
        else:
            self.proceed()
        if not self._has_begun and isinstance(match, HostedMatch) and match.side.enemy not in match.names:
            self.open_invitation()
        self._has_begun = True

    def proceed(self) -> None:
        match = self.match
        if match.to_act is None:
            self._show(NetworkResultScreen(self))
            self.keep_result()
        elif match.view().phase is not Phase.RECRUIT:
            self._show(NetworkBattleScreen(self))
        elif self._has_recruited or (match.to_act is match.side and match.is_waiting):
            self._show(NetworkWaitingScreen(self, match.to_act))
        else:
            self._show(ArmyBuilder(self, match.side))

    def concede(self, side: Side) -> None:
        self.window.show(self.window.screens[0])
        self.match.concede(side)
        self.update()

    def next_part(self) -> None:
        self.match.next_part()
        self.update()

    def rejoin(self) -> None:
        assert isinstance(self.match, GuestMatch)
        self.app.join(self.match.invitation)

    # Over the stage

    def commands(self) -> Mapping[str, Callback]:
        commands = {**super().commands(), "chat": self.open_chat}
        return commands if self.autosaver else commands | {"save": lambda: self.window.toast(say("network.menu.guest"))}

    def open_menu(self) -> None:
        self.window.push(NetworkMenu(self))

    def open_chat(self) -> None:
        if isinstance(self.window.top, NetworkMenu):
            self.window.top.close()
        self.window.push(ChatScreen(self))

    def open_invitation(self) -> None:
        assert isinstance(self.match, HostedMatch)
        self.window.push(InvitationDialog(self.window, self.match))

    def open_undo_request(self) -> None:
        self.window.push(AnswerUndoDialog(self))

    def show_mark(self, line: ChatLine) -> None:
        """Go back to the battle, and bring a marked place into view."""
        if (battle := self._battle) and (place := self.conversation.place_of(line)) is not None:
            self.window.show(battle)
            self.conversation.unread = max(0, self.conversation.unread - 1)
            self.conversation.put_on_board(line)
            battle.point_out(battle.camera.grid.name(place))

    # Keeping in step

    def poll(self) -> None:
        """Take in what has come over the network."""
        while True:
            try:
                self.match.poll()
                break
            except RequestRefused as refusal:
                self.window.sounds.play("refuse")
                self.window.toast(str(refusal), warning=True)
                if battle := self._battle:
                    battle.session.assist = None
        for notice in self.match.take_notices():
            self.window.toast(notice, warning=True)
        self.update()

    def update(self) -> None:
        if self._shown.revision == self.match.revision:
            return
        before, self._shown = self._shown, _ShownState.of(self.match)
        self._update_bottom_screen(before)
        self._update_undo_request(before)
        self._announce(before)
        self._announce_chat()
        for screen in self.window.screens:
            screen.refresh()

    def _update_bottom_screen(self, before: _ShownState) -> None:
        """Replace the bottom screen if the game has left it behind."""
        match, stage = self.match, self.window.screens[0]
        is_recruiting = match.view().phase is Phase.RECRUIT
        if before.part != match.part.number:
            self.begin()
        elif match.result and not isinstance(stage, NetworkResultScreen):
            # A battle that is in sight shows its last actions first, and then finishes by itself.
            if not (self._battle and all(isinstance(each, ChatScreen) for each in self.window.screens[1:])):
                self.finished()
                self.window.toast(match.result.reason)
        elif isinstance(stage, ArmyBuilder) and is_recruiting and not self._has_recruited:
            stage.send_draft()
        elif (
            isinstance(stage, ArmyBuilder)
            or (isinstance(stage, NetworkWaitingScreen) and not (is_recruiting and match.is_waiting))
            or (isinstance(stage, NetworkBattleScreen) and is_recruiting)
            or (isinstance(stage, NetworkResultScreen) and not match.result)
        ):
            self.proceed()

    def _update_undo_request(self, before: _ShownState) -> None:
        """Announce an undo that was allowed, and open or close the opponent's request for one."""
        now, own = self._shown, self.match.side
        if now.part == before.part and now.log_length < before.log_length and before.undo_asked_by:
            self.window.toast(say("network.undo.allowed" if before.undo_asked_by is own else "network.undo.done"))
            if battle := self._battle:
                battle.skip()
        if now.undo_asked_by is not own.enemy:
            for dialog in [screen for screen in self.window.screens if isinstance(screen, AnswerUndoDialog)]:
                dialog.close()
        elif before.undo_asked_by is not own.enemy:
            self.window.sounds.play("your_move")
            if not isinstance(self.window.top, ChatScreen):  # The status bar says so, and the typing can go on.
                self.open_undo_request()

    def _announce(self, before: _ShownState) -> None:
        """Tell the player that it is their move, that the opponent has come, or that the link has failed."""
        match, now, window = self.match, self._shown, self.window
        if now.to_act is match.side and before.to_act is not match.side:
            window.sounds.play("your_move")
            if self._is_covered:
                window.toast(say("network.your_move"))
        if match.side.enemy in now.connected and match.side.enemy not in before.connected:
            window.sounds.play("chat")
        if now.has_failed and not before.has_failed and isinstance(match, GuestMatch):
            window.toast(match.why, warning=True)

    def _announce_chat(self) -> None:
        lines = self.conversation.take_new_lines()
        if lines:
            self.window.sounds.play("chat")
        if isinstance(self.window.top, ChatScreen):
            self.conversation.unread = 0
        elif lines and self._is_covered:
            self.window.toast(say("network.chat.line", name=self.opponent, text=self.conversation.words(lines[-1])))

    def _show(self, stage: Screen) -> None:
        above = self.window.screens[1:] if self._has_begun else []
        self.window.show(stage, *(screen for screen in above if isinstance(screen, _PERSISTENT_SCREENS)))

    @property
    def _battle(self) -> NetworkBattleScreen | None:
        stage = self.window.screens[0]
        return stage if isinstance(stage, NetworkBattleScreen) else None

    @property
    def _is_covered(self) -> bool:
        """Whether a screen other than the chat lies over the bottom one."""
        return any(not isinstance(screen, ChatScreen) for screen in self.window.screens[1:])

    @property
    def _has_recruited(self) -> bool:
        """Whether this side has finished buying its army. Ask only while recruiting."""
        return any(entry.action == DONE for entry in self.match.log())
