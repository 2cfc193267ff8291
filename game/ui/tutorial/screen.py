"""The battle screen, with a lesson's prompt on it and pointers to what that speaks of."""

from collections.abc import Iterator, Mapping

from game.board.places import Place
from game.lessons.match import LessonMatch
from game.lessons.script import Prompt
from game.rules.actions import Action
from game.ui.battle import BattleScreen
from game.ui.battle.board.graphics import Symbol
from game.ui.battle.board.pieces import pose_at
from game.ui.battle.board.sprites import Highlights, Sprite
from game.ui.battle.geometry import Point
from game.ui.battle.info.widgets import is_cramped
from game.ui.battle.input.controller import InputController
from game.ui.kit import (
    Box,
    Callback,
    Child,
    Column,
    CustomPaint,
    Stack,
    Widget,
    WidgetCanvas,
    Window,
    theme,
)
from game.ui.navigation import BattleNavigator
from game.ui.tutorial.prompt import POINTER, ROOM_FOR_A_STRIP, STRIP_HEIGHT, panel, ring_control, strip, task_of

_SOUTH = 90


class LessonScreen(BattleScreen):
    """A battle that shows a lesson's prompts, and refuses actions that stray from them."""

    saves_clicks = False

    def __init__(
        self, window: Window, match: LessonMatch, flow: BattleNavigator, restart: Callback, leave: Callback
    ) -> None:
        self.lesson_match, self.restart, self.leave = match, restart, leave
        self.prompt: Prompt = match.script.prompts[0]
        """The one on show. It stays until its dice have been seen, since the next tells what they did."""
        self._summed_up = False
        super().__init__(window, match, flow)
        self._look_at_the_marks()

    @property
    def is_reading(self) -> bool:
        return self.prompt.do is None

    @property
    def awaits_player(self) -> bool:
        return self.controller is not None

    @property
    def has_short_labels(self) -> bool:
        return is_cramped(self)

    def marked_points(self) -> list[Point]:
        units = self.view.units
        names = (units[name].square if name in units else name for name in self.prompt.marks)
        return [pose_at(self.scene, name).at for name in names if name]

    def attended_squares(self) -> list[Place]:
        marked = (self.camera.grid.place_named(name) for name in self.prompt.marks if name not in self.view.units)
        return [*super().attended_squares(), *marked]

    def read_on(self) -> None:
        self.lesson_match.read_on()
        self.session.reload_view()
        self._keep_up()

    @property
    def room(self) -> tuple[float, float]:
        """The room that the prompt's strip leaves for the battle."""
        width, height = super().room
        return width, height - self.headroom

    @property
    def headroom(self) -> float:
        return STRIP_HEIGHT if super().room[0] >= ROOM_FOR_A_STRIP else 0

    def build(self) -> Widget:
        strip = self.cached("lesson", self._strip, self.prompt, self.controller is None)
        return Stack(Column(strip, Stack(super().build(), grow=1), gap=0), CustomPaint(self._ring_the_button))

    def commands(self) -> Mapping[str, Callback]:
        reading = dict.fromkeys(("confirm", "cursor_click"), self.read_on) if self.is_reading else {}
        return {**super().commands(), **reading}

    def tick(self, seconds: float) -> bool:
        busy = super().tick(seconds)
        self._keep_up()
        return busy

    def details(self) -> list[Child]:
        return [None if self.headroom else panel(self, self.prompt), *super().details()]

    def instruction(self) -> str | None:
        return task_of(self, self.prompt) if self.is_reading else None

    def steady_highlights(self, controller: InputController) -> Highlights:
        highlights, points = super().steady_highlights(controller), self.marked_points()
        rings = (sprite for point in points for sprite in _ring(point))
        return highlights._replace(frames=[*highlights.frames, *rings]).plus(over=map(_arrowhead, points))

    def objection(self, action: Action) -> str | None:
        objection = self.lesson_match.objection(action)
        if objection and self.controller:
            self.controller.proposal = None
        return objection

    def _keep_up(self) -> None:
        match = self.lesson_match
        if self.animations.current or match.is_waiting or match.result or match.prompt is self.prompt:
            return
        if match.prompt:
            self.prompt = match.prompt
            self._look_at_the_marks()
            self.refresh()
            self.scroll_to("lesson.panel")
            if self.prompt.button:
                self.scroll_to(self.prompt.button)
        elif not self._summed_up:
            self._summed_up = True
            self.flow.finished()

    def _strip(self) -> Widget | None:
        return strip(self, self.prompt) if self.headroom else None

    def _look_at_the_marks(self) -> None:
        for point in self.marked_points()[:1]:
            self.reveal(point)

    def _ring_the_button(self, canvas: WidgetCanvas, _box: Box) -> None:
        if self.prompt.button and self.controller:
            ring_control(canvas, self.tree.find(self.prompt.button))


def _ring(point: Point) -> Iterator[Sprite]:
    """Yield a ring that is edged in black, so that it shows on any ground."""
    yield Sprite(Symbol("ring", theme.INK), point, _width(point) * 1.06)
    yield Sprite(Symbol("ring", POINTER), point, _width(point))


def _arrowhead(point: Point) -> Sprite:
    return Sprite(Symbol("head", POINTER), point.shifted(0, -_width(point) / 2 - 0.2), 0.5, angle=_SOUTH)


def _width(point: Point) -> float:
    """Return a ring's width. One on a corner or an inset is smaller, to keep off what is round it."""
    return {0.5: 1.2, 0: 1.0}.get(point.x % 1, 0.8)
