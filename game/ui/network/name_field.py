"""The field for the player's name, on the screens that host and join."""

from game.match import LONGEST_NAME
from game.text import say
from game.ui.kit import Label, Row, TextField, Widget, Window, theme

LABEL_WIDTH = 120


class NameField:
    """The field for the player's name, filled in with the last one used."""

    def __init__(self, window: Window) -> None:
        self._window, self._typed = window, window.settings.player_name

    def widget(self) -> Widget:
        hint = say("network.name.placeholder")
        field = TextField(self._typed, self._type, placeholder=hint, limit=LONGEST_NAME, width=260, id="name")
        return form_row(say("network.name.label"), field)

    def accept(self) -> str:
        """Remember the name for the next time, and return it."""
        self._window.change_settings(player_name=self._typed.strip())
        return self._typed.strip()

    def _type(self, name: str) -> None:
        self._typed = name


def form_row(label: str, *controls: Widget) -> Widget:
    """Return a form's row: a label of the common width, and its controls."""
    return Row(Label(label, theme.STRONG, min_width=LABEL_WIDTH), *controls, gap=12)
