"""The screens of a game that differ over a network, besides the battle, and the invitation."""

from functools import partial

from game.match import AuditOutcome, GuestMatch, HostedMatch
from game.text import say
from game.ui.kit import Button, Callback, Child, Icon, Label, Modal, Panel, Row, Widget, Window, confirm, theme
from game.ui.network.navigation import NetworkNavigator
from game.ui.screens.army.waiting import WaitingScreen
from game.ui.screens.game_menu import GameMenu
from game.ui.screens.interval import IntervalScreen
from game.ui.screens.page import main_button
from game.ui.screens.result import ResultScreen

_AUDIT_SIGNS = {
    AuditOutcome.PASSED: ("tick", theme.GOOD),
    AuditOutcome.INCOMPLETE: ("warning", theme.BRASS),
    AuditOutcome.FAILED: ("warning", theme.DANGER),
}


class InvitationDialog(Modal):
    """The host's invitation, with a button that copies it."""

    def __init__(self, window: Window, match: HostedMatch) -> None:
        super().__init__(window)
        self._match, self._copied = match, False

    def intercept(self, key: str | None) -> bool:
        if key == "Ctrl+C":
            self._copy()
        return key == "Ctrl+C"

    def build(self) -> Widget:
        match, copied = self._match, self._copied
        has_joined = match.side.enemy in match.connected
        address, port, _ = match.endpoint
        copy = Button(
            say("network.invitation.copied" if copied else "network.invitation.copy"),
            self._copy,
            icon="tick" if copied else None,
            skin=theme.PLAIN if copied else theme.PRIMARY,
            default=not copied,
            id="copy",
        )
        skin = theme.PRIMARY if copied else theme.PLAIN
        return self.framed(
            say("network.invitation.title"),
            Label(say("network.invitation.text")),
            Panel(Label(match.invitation, theme.Style("mono", 12.5), id="invitation"), look=theme.WELL),
            Label(say("network.invitation.listening", address=address, port=port), theme.NOTE),
            Label(
                say("network.invitation.joined" if has_joined else "network.invitation.awaited"),
                theme.STRONG,
                colour=theme.GOOD if has_joined else theme.DIM,
            ),
            buttons=[copy, Button(say("network.invitation.close"), self.close, skin=skin, default=copied, id="close")],
            width=560,
        )

    def _copy(self) -> None:
        self.window.clipboard, self._copied = self._match.invitation, True


class NetworkMenu(GameMenu):
    """The Esc menu of a network game. It has no restart, and leaving says how to come back."""

    def __init__(self, flow: NetworkNavigator) -> None:
        super().__init__(flow)
        self._network = flow
        self._role = "host" if isinstance(flow.match, HostedMatch) else "guest"

    def entries(self) -> dict[str, Callback]:
        flow, entries = self._network, super().entries()
        del entries["restart"]
        if self._role == "host":
            entries = {"invitation": flow.open_invitation, **entries}
        else:
            del entries["save"]
        return entries | {name: partial(ask_to_leave, flow, name, entries[name]) for name in ("main_menu", "quit")}

    def footer(self) -> list[Child]:
        note = Label(say(f"network.menu.{self._role}"), theme.NOTE, align="centre")
        return [self.saving_note() if self._role == "host" else None, note]


def ask_to_leave(flow: NetworkNavigator, button: str, leave: Callback) -> None:
    """Say that the game is kept and how to come back to it, unless it is finished."""
    match = flow.match
    if match.is_finished:
        leave()
        return
    if isinstance(match, GuestMatch):
        text = "guest_unsent" if match.to_act is match.side and match.is_waiting else "guest"
    else:
        text = "host_at_the_end" if match.result and not match.in_interval else "host"
    words = say(f"network.leave.{text}", name=flow.opponent)
    confirm(flow.window, say("network.leave.title"), words, say(f"ui.menu.{button}"), leave)


class NetworkWaitingScreen(WaitingScreen):
    """The wait for the opponent's army. The flow ends it, so it need not poll."""

    def tick(self, seconds: float) -> bool:  # noqa: ARG002
        return False


class NetworkResultScreen(ResultScreen):
    """A result with no rematch, and at the end of a guest's game with the check of the dice."""

    def __init__(self, flow: NetworkNavigator) -> None:
        super().__init__(flow)
        self._network = flow

    def rematch_button(self) -> Child:
        return None

    def leave(self) -> None:
        ask_to_leave(self._network, "main_menu", super().leave)

    def show_interval(self) -> None:
        self.window.push(NetworkIntervalScreen(self._network))

    def remark(self) -> Child:
        match = self._network.match
        if not isinstance(match, GuestMatch) or match.in_interval:
            return None
        icon, colour = _AUDIT_SIGNS[match.audit.outcome] if match.audit else ("ring", theme.DIM)
        words = Label(match.audit.text if match.audit else say("network.result.awaiting_record"), grow=1, id="audit")
        return Panel(Row(Icon(icon, 16, colour), words), title=say("network.result.audit"), gap=4)


class NetworkIntervalScreen(IntervalScreen):
    """The screen between two parts, which waits until both players are ready."""

    def __init__(self, flow: NetworkNavigator) -> None:
        super().__init__(flow)
        self._network = flow

    def onward_button(self) -> Widget:
        match = self._network.match
        is_ready = match.side in match.ready
        words = say("network.interval.waiting" if is_ready else "network.interval.ready")
        why_not = say("disabled.already_ready") if is_ready else None
        return main_button(words, self.flow.next_part, why_disabled=why_not, tip=say("network.interval.tip"))
