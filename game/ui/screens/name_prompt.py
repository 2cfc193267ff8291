"""Asks what to call something that is being saved."""

from collections.abc import Callable

from game.text import say
from game.ui.kit import Button, Label, Modal, TextField, Widget, Window, theme

_LONGEST_NAME = 60


class NamePrompt(Modal):
    """`save` returns what went wrong, if anything, and then the prompt stays open."""

    def __init__(
        self, window: Window, title: str, name: str, save: Callable[[str], str | None], taken: Callable[[str], bool]
    ) -> None:
        super().__init__(window)
        self._title, self._name, self._save, self._taken = title, name[:_LONGEST_NAME], save, taken
        self._problem: str | None = None

    def entered(self) -> None:
        self.focus("name")

    def build(self) -> Widget:
        name = self._name.strip()
        replacing = bool(name) and self._taken(name)
        note = self._problem or (say("ui.saving.replaces") if replacing else "")
        verb = say("ui.saving.replace" if replacing else "ui.saving.save")
        return self.framed(
            self._title,
            TextField(self._name, self._rename, placeholder=say("ui.saving.name"), limit=_LONGEST_NAME, id="name"),
            Label(note, theme.SMALL, colour=theme.DANGER) if note else None,
            buttons=[
                Button(say("ui.cancel"), self.close),
                Button(verb, self._accept, skin=theme.PRIMARY, default=True, enabled=bool(name), min_width=90),
            ],
        )

    def _rename(self, name: str) -> None:
        self._name, self._problem = name, None

    def _accept(self) -> None:
        self._problem = self._save(self._name.strip())
        if not self._problem:
            self.close()
