"""The army builder's tab of saved armies."""

from collections.abc import Callable
from functools import partial

from game.rules.army import Army
from game.saves import SaveError
from game.saves.armies import ArmyStore
from game.text import say
from game.ui.kit import Button, Child, Label, Panel, Row, Widget, Window, confirm, theme
from game.ui.screens.army.cards import army_card
from game.ui.screens.name_prompt import NamePrompt


class SavedArmies:
    """Lists, saves and deletes armies. `terms` is any army for this battle: it gives the side and the limits."""

    def __init__(self, window: Window, store: ArmyStore, terms: Army) -> None:
        self._window, self._store, self._terms = window, store, terms
        self._read_store()

    def cards(self, current: Army, take: Callable[[Army], None]) -> list[Child]:
        rows: list[Child] = [Row(self._card(name, current, take), self._delete_button(name)) for name in self._armies]
        return rows or [Label(say("ui.army.none_saved"))]

    def ask_name(self, army: Army) -> None:
        self._window.push(NamePrompt(self._window, say("ui.army.save"), "", partial(self._save, army), self._taken))

    def _read_store(self) -> None:
        self._armies: dict[str, Army | SaveError] = {}
        for name in self._store.names(self._terms.side):
            try:
                self._armies[name] = self._store.load(name, self._terms)
            except SaveError as error:
                self._armies[name] = error

    def _card(self, name: str, current: Army, take: Callable[[Army], None]) -> Widget:
        army = self._armies[name]
        if isinstance(army, SaveError):
            return Panel(Label(name, theme.STRONG), Label(str(army), theme.SMALL, colour=theme.DANGER), grow=1)
        card = army_card(name, army, current, partial(take, army), key=f"army.{name}")
        card.grow = 1
        return card

    def _delete_button(self, name: str) -> Widget:
        verb, question = say("ui.saving.delete"), say("ui.saving.delete_question", name=name)
        ask = partial(confirm, self._window, verb, question, verb, partial(self._delete, name), grave=True)
        return Button("", ask, icon="close", tip=verb, id=f"delete.{name}")

    def _taken(self, name: str) -> bool:
        return name.casefold() in map(str.casefold, self._armies)

    def _save(self, army: Army, name: str) -> str | None:
        try:
            self._store.save(name, army)
        except SaveError as error:
            return str(error)
        self._read_store()
        self._window.toast(say("ui.saving.saved", name=name))
        return None

    def _delete(self, name: str) -> None:
        try:
            self._store.delete(self._terms.side, name)
        except SaveError as error:
            self._window.toast(str(error), warning=True)
        self._read_store()
