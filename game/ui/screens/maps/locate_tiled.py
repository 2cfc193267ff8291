"""The dialog that asks where Tiled is."""

from game.text import say
from game.ui.kit import Button, Callback, Label, Modal, TextField, Widget, Window, theme
from game.workshop import WorkshopError
from game.workshop.project import remember_tiled

_LONGEST_PATH = 400


class LocateTiledDialog(Modal):
    """Takes a typed or dropped path, remembers it, and then calls `retry`."""

    def __init__(self, window: Window, cause: str, retry: Callback) -> None:
        super().__init__(window)
        self._cause, self._retry = cause, retry
        self._path = self._problem = ""

    def build(self) -> Widget:
        hint = say("workshop.locate.placeholder")
        return self.framed(
            say("workshop.locate.title"),
            Label(f"{self._cause} {say('workshop.locate.how')}"),
            TextField(self._path, self.set_path, placeholder=hint, limit=_LONGEST_PATH, id="tiled_path"),
            Label(self._problem, colour=theme.DANGER) if self._problem else None,
            buttons=[
                Button(say("ui.cancel"), self.close, min_width=90),
                Button(say("workshop.locate.open"), self._accept, skin=theme.PRIMARY, default=True, id="use_tiled"),
            ],
            width=600,
        )

    def set_path(self, path: str) -> None:
        # Enter reaches the field as empty text, and must not wipe the problem that it has just found.
        if path != self._path:
            self._path, self._problem = path, ""
            self.refresh()

    def _accept(self) -> None:
        try:
            if self._path.strip():
                remember_tiled(self._path)
        except WorkshopError as error:
            self._problem = str(error)
        else:
            self.close()
            self._retry()
