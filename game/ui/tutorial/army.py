"""The army builder, with a lesson's prompt above it."""

from collections.abc import Mapping

from game.content.sides import Side
from game.lessons.match import LessonMatch
from game.lessons.script import Prompt
from game.rules.actions import read_action
from game.rules.army import Army
from game.text import say
from game.ui.kit import Box, Callback, Column, CustomPaint, Stack, Widget, WidgetCanvas
from game.ui.navigation import GameNavigator
from game.ui.screens.army.builder import ArmyBuilder
from game.ui.tutorial.prompt import ROOM_FOR_A_STRIP, STRIP_HEIGHT, panel, ring_control, strip


class ArmyLessonScreen(ArmyBuilder):
    """An army builder that sells only what each prompt asks for, until the last leaves the player free."""

    awaits_player = True
    has_short_labels = False

    def __init__(self, flow: GameNavigator, match: LessonMatch, restart: Callback, leave: Callback) -> None:
        self.lesson_match, self.restart, self.leave = match, restart, leave
        self.prompt: Prompt = match.script.prompts[0]
        super().__init__(flow, Side.SOVIET)

    def read_on(self) -> None:
        self.lesson_match.read_on()
        self._keep_up()

    @property
    def headroom(self) -> float:
        return STRIP_HEIGHT

    def build(self) -> Widget:
        prompt = (strip if self.room[0] >= ROOM_FOR_A_STRIP else panel)(self, self.prompt)
        return Stack(Column(prompt, Stack(super().build(), grow=1), gap=0), CustomPaint(self._ring_the_button))

    def commands(self) -> Mapping[str, Callback]:
        reading = {} if self.prompt.do else {"confirm": self.read_on}
        return {**super().commands(), **reading}

    @property
    def _is_free(self) -> bool:
        return self.prompt is self.lesson_match.script.prompts[-1]

    @property
    def _wanted_item(self) -> str | None:
        return read_action(self.prompt.do).target if self.prompt.do else None

    def _change(self, army: Army) -> None:
        if self._is_free or army.items == (*self.army.items, self._wanted_item):
            super()._change(army)
            self._keep_up()
        else:
            self._object()

    def _ask_done(self) -> None:
        if self._is_free:
            super()._ask_done()
        else:
            self._object()

    def _object(self) -> None:
        self.window.toast(say("tutorial.astray.buying" if self.prompt.do else "tutorial.astray.reading"), warning=True)

    def _keep_up(self) -> None:
        if not self._is_free and (prompt := self.lesson_match.prompt):
            self.prompt = prompt
            self.window.toasts = []
            self.refresh()

    def _open(self, tab: str) -> None:
        super()._open(tab)
        if self.prompt.button:
            self.refresh()
            self.scroll_to(self.prompt.button)

    def _ring_the_button(self, canvas: WidgetCanvas, _box: Box) -> None:
        """Ring the prompt's control or, while that is on another tab, the tab."""
        control = self.tree.find(self.prompt.button) if self.prompt.button else None
        if control is None and (item := self._wanted_item):
            control = self.tree.find(f"tab.{self.army.catalogue[item].category}")
        ring_control(canvas, control)
