"""The menu that Esc opens, at any moment of a game."""

from collections.abc import Mapping
from functools import partial

from game.text import say
from game.ui.kit import Answer, Button, Callback, Dialog, GridLayout, Label, Modal, Widget, confirm, theme
from game.ui.navigation import GameNavigator


class GameMenu(Modal):
    def __init__(self, flow: GameNavigator) -> None:
        super().__init__(flow.window)
        self._flow = flow

    def commands(self) -> Mapping[str, Callback]:
        return {**self._flow.commands(), "menu": self.close}

    def build(self) -> Widget:
        flow = self._flow

        def entry(name: str, action: Callback, *, enabled: bool = True) -> Widget:
            return Button(say(f"ui.menu.{name}"), action, enabled=enabled, pad=(14, 9), id=name)

        entries = GridLayout(
            entry("save", flow.ask_to_save),
            entry("briefing", flow.open_briefing),
            entry("rules", flow.open_rules),
            entry("settings", flow.app.show_settings),
            entry("concede", self._ask_concede, enabled=bool(flow.match.sides) and flow.match.result is None),
            entry("restart", self._ask_restart),
            entry("main_menu", flow.app.show_menu),
            entry("quit", flow.app.quit),
            cell=150,
        )
        resume = Button(say("ui.menu.resume"), self.close, skin=theme.PRIMARY, default=True, pad=(14, 10))
        turns = Button(say("saves.turns.title"), flow.open_turn_starts, icon="undo", pad=(14, 9), id="turns")
        parts = [resume, entries, turns if flow.autosaver else None, self._saving_note()]
        return self.framed(say("ui.menu.title"), *parts, width=400)

    def _saving_note(self) -> Widget:
        autosaver = self._flow.autosaver
        if autosaver and autosaver.problem:
            return Label(autosaver.problem, theme.SMALL, colour=theme.DANGER)
        return Label(say("saves.status.saving" if autosaver else "saves.status.not_saving"), theme.NOTE, align="centre")

    def _ask_concede(self) -> None:
        sides = self._flow.match.sides
        answers = [
            Answer(
                say(f"ui.menu.concede_as.{side}" if len(sides) > 1 else "ui.menu.concede"),
                partial(self._flow.concede, side),
                theme.GRAVE,
            )
            for side in sides
        ]
        title, text = say("ui.menu.concede_title"), say("ui.menu.concede_text")
        self.window.push(Dialog(self.window, title, text, Answer(say("ui.cancel")), *answers))

    def _ask_restart(self) -> None:
        title, text = say("ui.menu.restart_title"), say("saves.restart.text")
        if (autosaver := self._flow.autosaver) and autosaver.latest and not autosaver.problem:
            text += " " + say("saves.restart.kept")
        confirm(self.window, title, text, say("ui.menu.restart"), self._flow.restart, grave=True)
