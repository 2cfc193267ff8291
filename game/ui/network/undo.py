"""Undo by consent: the dialogs of the player who asks and of the one who answers."""

from functools import partial

from game.content.sides import Side
from game.match import NetworkMatch
from game.text import say
from game.ui.kit import Button, Child, Label, Modal, Panel, Widget, theme
from game.ui.network.navigation import NetworkNavigator

_LOCKED_SECONDS = 1.0
_MOST_LINES = 6


class AskUndoDialog(Modal):
    """Shows what would be taken back, before the opponent is asked."""

    def __init__(self, flow: NetworkNavigator) -> None:
        super().__init__(flow.window)
        self._flow = flow

    def build(self) -> Widget:
        match, name = self._flow.match, self._flow.opponent
        ask = Button(
            say("network.undo.ask"),
            self._ask,
            skin=theme.PRIMARY,
            default=True,
            enabled=match.can_ask_undo,
            why_disabled=say("disabled.nothing_to_ask"),
            id="ask",
        )
        return self.framed(
            say("network.undo.ask_title"),
            Label(say("network.undo.ask_text", name=name)),
            _taken_back(match, match.side),
            buttons=[Button(say("ui.cancel"), self.close), ask],
        )

    def _ask(self) -> None:
        self.close()
        self._flow.match.ask_undo()
        self._flow.update()


class AnswerUndoDialog(Modal):
    """The opponent's request to undo. It opens unasked, so it has no default and ignores input for a moment."""

    def __init__(self, flow: NetworkNavigator) -> None:
        super().__init__(flow.window)
        self._flow = flow
        self._locked_for = _LOCKED_SECONDS

    def intercept(self, key: str | None) -> bool:  # noqa: ARG002
        if self._locked_for > 0:
            self._locked_for = _LOCKED_SECONDS
        return self._locked_for > 0

    def tick(self, seconds: float) -> bool:
        if self._locked_for > 0:
            self._locked_for -= seconds
            if self._locked_for <= 0:
                self.refresh()
        return self._locked_for > 0

    def build(self) -> Widget:
        match, unlocked = self._flow.match, self._locked_for <= 0
        buttons = [
            Button(
                say(f"network.undo.{name}"),
                action,
                enabled=unlocked,
                why_disabled=say("disabled.locked"),
                min_width=90,
                id=name,
            )
            for name, action in (
                ("later", self.close),
                ("decline", partial(self._answer, allow=False)),
                ("allow", partial(self._answer, allow=True)),
            )
        ]
        return self.framed(
            say("network.undo.asks", name=self._flow.opponent),
            Label(say("network.undo.answer_text")),
            _taken_back(match, match.side.enemy),
            buttons=buttons,
        )

    def _answer(self, *, allow: bool) -> None:
        self.close()
        self._flow.match.answer_undo(allow=allow)
        self._flow.update()


def _taken_back(match: NetworkMatch, asker: Side) -> Widget:
    """Return a list of all that this screen has seen happen, from the asker's last action on."""
    steps = match.steps()
    first = max((number for number, step in enumerate(steps) if step.side is asker), default=len(steps))
    events = [event for step in steps[first:] for event in step.events]
    lines: list[Child] = [Label(str(event), theme.SMALL) for event in events[:_MOST_LINES]]
    if len(events) > _MOST_LINES:
        lines.append(Label(say("network.undo.more", count=len(events) - _MOST_LINES), theme.NOTE))
    if answers := sum(step.side is not asker for step in steps[first:]):
        whose = "theirs" if asker is match.side else "yours"
        lines.append(Label(say(f"network.undo.{whose}", count=answers), theme.STRONG, colour=theme.BRASS))
    return Panel(*lines or [Label(say("network.undo.unseen"), theme.SMALL)], look=theme.WELL, gap=4)
