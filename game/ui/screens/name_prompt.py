"""Asks what to call something that is being saved."""

from collections.abc import Callable

from game.text import say
from game.ui.kit import Button, Label, Modal, TextField, Widget, Window, theme

_LONGEST_NAME = 60


class NamePrompt(Modal):
    """Asks for a name, or takes the `suggestion`. If `save` returns a problem, it stays open to show it."""

    def __init__(
        self,
        window: Window,
        title: str,
        suggestion: str,
        save: Callable[[str], str | None],
        taken: Callable[[str], bool],
    ) -> None:
        super().__init__(window)
        self._title, self._suggestion, self._save, self._taken = title, suggestion[:_LONGEST_NAME], save, taken
        self._typed = ""
        self._problem: str | None = None

    def entered(self) -> None:
        self.focus("name")

    def build(self) -> Widget:
        name, hint = self._name, self._suggestion or say("ui.saving.name")
        replacing = bool(name) and self._taken(name)
        note = self._problem or (say("ui.saving.replaces") if replacing else "")
        verb = say("ui.saving.replace" if replacing else "ui.saving.save")
        return self.framed(
            self._title,
            TextField(self._typed, self._rename, placeholder=hint, limit=_LONGEST_NAME, id="name"),
            Label(note, theme.SMALL, colour=theme.DANGER) if note else None,
            buttons=[
                Button(say("ui.cancel"), self.close),
                Button(
                    verb,
                    self._accept,
                    skin=theme.PRIMARY,
                    default=True,
                    enabled=bool(name),
                    why_disabled=say("disabled.no_name"),
                    min_width=90,
                ),
            ],
        )

    @property
    def _name(self) -> str:
        return self._typed.strip() or self._suggestion

    def _rename(self, name: str) -> None:
        self._typed, self._problem = name, None

    def _accept(self) -> None:
        self._problem = self._save(self._name)
        if not self._problem:
            self.close()
