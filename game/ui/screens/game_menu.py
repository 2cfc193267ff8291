"""The menu that Esc opens, at any moment of a game."""

from collections.abc import Mapping
from functools import partial

from game.content.sides import Side
from game.text import say
from game.ui.kit import Answer, Button, Callback, Child, Dialog, GridLayout, Label, Modal, Widget, confirm, theme
from game.ui.navigation import GameNavigator


class GameMenu(Modal):
    """Saving, the rules, the settings, and the ways out of a game."""

    def __init__(self, flow: GameNavigator) -> None:
        super().__init__(flow.window)
        self._flow = flow

    def commands(self) -> Mapping[str, Callback]:
        return {**self._flow.commands(), "menu": self.close}

    def build(self) -> Widget:
        may_concede = bool(self._flow.match.sides) and self._flow.match.result is None
        why_not = say("disabled.concede_over" if self._flow.match.result else "disabled.concede_watching")
        buttons = [
            Button(
                say(f"ui.menu.{name}"),
                action,
                enabled=may_concede or name != "concede",
                why_disabled=why_not,
                pad=(14, 9),
                id=name,
            )
            for name, action in self.entries().items()
        ]
        resume = Button(say("ui.menu.resume"), self.close, skin=theme.PRIMARY, default=True, pad=(14, 10))
        return self.framed(say("ui.menu.title"), resume, GridLayout(*buttons, cell=150), *self.footer(), width=400)

    def entries(self) -> dict[str, Callback]:
        """Return what each button does, by its name in `ui.menu`."""
        flow = self._flow
        return {
            "save": flow.ask_to_save,
            "briefing": flow.open_briefing,
            "rules": flow.open_rules,
            "settings": flow.app.show_settings,
            "concede": self._ask_concede,
            "restart": self._ask_restart,
            "main_menu": flow.app.show_menu,
            "quit": flow.app.quit,
        }

    def footer(self) -> list[Child]:
        turns = Button(say("saves.turns.title"), self._flow.open_turn_starts, icon="undo", pad=(14, 9), id="turns")
        return [turns if self._flow.autosaver else None, self.saving_note()]

    def saving_note(self) -> Widget:
        autosaver = self._flow.autosaver
        if autosaver and autosaver.problem:
            return Label(autosaver.problem, theme.SMALL, colour=theme.DANGER)
        return Label(say("saves.status.saving" if autosaver else "saves.status.not_saving"), theme.NOTE, align="centre")

    def _ask_concede(self) -> None:
        match = self._flow.match

        def label(side: Side) -> str:
            if not match.hot_seat:
                return say("ui.menu.concede")
            name = match.players.names.get(side)
            return say("ui.menu.concede_as.named", name=name) if name else say(f"ui.menu.concede_as.{side}")

        answers = [Answer(label(side), partial(self._flow.concede, side), theme.GRAVE) for side in match.sides]
        title, text = say("ui.menu.concede_title"), say("ui.menu.concede_text")
        self.window.push(Dialog(self.window, title, text, Answer(say("ui.cancel")), *answers))

    def _ask_restart(self) -> None:
        title, text = say("ui.menu.restart_title"), say("saves.restart.text")
        if (autosaver := self._flow.autosaver) and autosaver.latest and not autosaver.problem:
            text += " " + say("saves.restart.kept")
        confirm(self.window, title, text, say("ui.menu.restart"), self._flow.restart, grave=True)
