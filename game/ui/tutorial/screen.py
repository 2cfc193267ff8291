"""The battle screen, with a lesson's prompt on it and pointers to what that speaks of."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from game.lessons.match import LessonMatch
from game.lessons.script import Prompt
from game.rules.actions import Action as Move
from game.ui.battle import BattleScreen, Coach
from game.ui.battle.board.pictures import Shape
from game.ui.battle.board.stamps import Marks, Stamp
from game.ui.battle.geometry import Point, point_named
from game.ui.kit import Action, Box, Canvas, Column, Drawing, Stack, Widget, theme
from game.ui.kit.tree import visible_part
from game.ui.tutorial import card

if TYPE_CHECKING:
    from game.ui.tutorial.classroom import Classroom

_POINTER = "#ffffff"
_BUTTON_RING = theme.Look("#00000000", "#00000000", _POINTER, radius=7, edge_width=3)
_SOUTH = 90
_ROOM_FOR_A_STRIP = 1100


class LessonScreen(BattleScreen):
    def __init__(self, classroom: "Classroom", match: LessonMatch) -> None:
        self.classroom, self.lesson_match = classroom, match
        self.prompt: Prompt = match.script.prompts[0]
        """The one on show. It stays until its dice have been seen, since the next tells what they did."""
        self._summed_up = False
        super().__init__(classroom.window, match, classroom, _Tutor(self))
        self._look_at_the_marks()

    @property
    def is_reading(self) -> bool:
        return self.prompt.do is None

    def marked_points(self) -> list[Point]:
        units = self.view.units
        names = (units[name].square if name in units else name for name in self.prompt.marks)
        return [point_named(self.camera.grid, name) for name in names if name]

    def read_on(self) -> None:
        self.lesson_match.read_on()
        self.session.look()
        self._keep_up()

    @property
    def room(self) -> tuple[float, float]:
        """What the strip leaves for the battle."""
        width, height = super().room
        return width, height - self.headroom

    @property
    def headroom(self) -> float:
        return card.STRIP_HEIGHT if super().room[0] >= _ROOM_FOR_A_STRIP else 0

    def build(self) -> Widget:
        strip = self.kept("lesson", self._strip, self.prompt, self.commander is None)
        return Stack(Column(strip, Stack(super().build(), grow=1), gap=0), Drawing(self._ring_the_button))

    def commands(self) -> Mapping[str, Action]:
        reading = dict.fromkeys(("confirm", "cursor_click"), self.read_on) if self.is_reading else {}
        return {**super().commands(), **reading}

    def tick(self, seconds: float) -> bool:
        busy = super().tick(seconds)
        self._keep_up()
        return busy

    def _keep_up(self) -> None:
        match = self.lesson_match
        if self.reel.shot or match.is_waiting or match.result or match.prompt is self.prompt:
            return
        if match.prompt:
            self.prompt = match.prompt
            self._look_at_the_marks()
            self.refresh()
            self.scroll_to("lesson.panel")
        elif not self._summed_up:
            self._summed_up = True
            self.classroom.finished()

    def _strip(self) -> Widget | None:
        return card.strip(self, self.prompt) if self.headroom else None

    def _look_at_the_marks(self) -> None:
        for point in self.marked_points()[:1]:
            self.camera.reveal(point)

    def _ring_the_button(self, canvas: Canvas, _box: Box) -> None:
        button = self.tree.find(self.prompt.button) if self.prompt.button and self.commander else None
        if button and not (box := visible_part(button)).empty:
            canvas.plate(box.inset(-canvas.metrics.px(3)), _BUTTON_RING)


class _Tutor(Coach):
    def __init__(self, screen: LessonScreen) -> None:
        self._screen = screen

    def panel(self) -> Widget | None:
        return card.panel(self._screen, self._screen.prompt) if not self._screen.headroom else None

    def instruction(self) -> str | None:
        screen = self._screen
        return card.task_of(screen, screen.prompt) if screen.is_reading else None

    def marked(self, marks: Marks) -> Marks:
        points = self._screen.marked_points()
        rings = (stamp for point in points for stamp in _ring(point))
        return marks._replace(frames=[*marks.frames, *rings]).plus(over=map(_arrowhead, points))

    def objection(self, action: Move) -> str | None:
        objection = self._screen.lesson_match.objection(action)
        if objection and (commander := self._screen.commander):
            commander.proposal = None
        return objection


def _ring(point: Point) -> Iterator[Stamp]:
    """Edged in black, so that it shows on any ground."""
    yield Stamp(Shape("ring", theme.INK), point, _width(point) * 1.06)
    yield Stamp(Shape("ring", _POINTER), point, _width(point))


def _arrowhead(point: Point) -> Stamp:
    return Stamp(Shape("head", _POINTER), point.shifted(0, -_width(point) / 2 - 0.2), 0.5, angle=_SOUTH)


def _width(point: Point) -> float:
    """A ring on a corner is smaller, to keep off the counters round it."""
    return 1.2 if point.x % 1 else 1.0
