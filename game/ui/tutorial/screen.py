"""The battle screen, with a lesson's prompt on it and pointers to what that speaks of."""

from collections.abc import Iterator, Mapping

from game.commands import USUAL_KEYS
from game.lessons.match import LessonMatch
from game.lessons.script import Prompt
from game.rules.actions import Action
from game.text import say
from game.ui.battle import BattleScreen
from game.ui.battle.board.graphics import Symbol
from game.ui.battle.board.sprites import Highlights, Sprite
from game.ui.battle.geometry import Point, point_named
from game.ui.battle.info.widgets import is_cramped, small_button
from game.ui.battle.input.controller import InputController
from game.ui.kit import (
    Box,
    Button,
    Callback,
    Child,
    Column,
    CustomPaint,
    Icon,
    Label,
    Meter,
    Row,
    Stack,
    Widget,
    WidgetCanvas,
    Window,
    theme,
)
from game.ui.kit.tree import visible_part
from game.ui.navigation import BattleNavigator

_POINTER = "#ffffff"
_BUTTON_RING = theme.PlateStyle("#00000000", "#00000000", _POINTER, radius=7, edge_width=3)
_SOUTH = 90
_ROOM_FOR_A_STRIP = 1100
STRIP_HEIGHT = 92
_INK, _TASK_INK, _FAINT_INK = "#201a10", "#7a1a10", "#5a4c30"
_TEXT = theme.BODY._replace(size=15.5, colour=_INK)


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

    def marked_points(self) -> list[Point]:
        units = self.view.units
        names = (units[name].square if name in units else name for name in self.prompt.marks)
        return [point_named(self.camera.grid, name) for name in names if name]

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
        return STRIP_HEIGHT if super().room[0] >= _ROOM_FOR_A_STRIP else 0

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
        elif not self._summed_up:
            self._summed_up = True
            self.flow.finished()

    def _strip(self) -> Widget | None:
        return strip(self, self.prompt) if self.headroom else None

    def _look_at_the_marks(self) -> None:
        for point in self.marked_points()[:1]:
            self.camera.reveal(point)

    def _ring_the_button(self, canvas: WidgetCanvas, _box: Box) -> None:
        button = self.tree.find(self.prompt.button) if self.prompt.button and self.controller else None
        if button and not (box := visible_part(button)).empty:
            canvas.plate(box.inset(-canvas.metrics.px(3)), _BUTTON_RING)


def _ring(point: Point) -> Iterator[Sprite]:
    """Yield a ring that is edged in black, so that it shows on any ground."""
    yield Sprite(Symbol("ring", theme.INK), point, _width(point) * 1.06)
    yield Sprite(Symbol("ring", _POINTER), point, _width(point))


def _arrowhead(point: Point) -> Sprite:
    return Sprite(Symbol("head", _POINTER), point.shifted(0, -_width(point) / 2 - 0.2), 0.5, angle=_SOUTH)


def _width(point: Point) -> float:
    """Return a ring's width. One on a corner is smaller, to keep off the counters round it."""
    return 1.2 if point.x % 1 else 1.0


def strip(screen: LessonScreen, prompt: Prompt) -> Widget:
    """Return a prompt as a strip across the window."""
    lesson, prompts = screen.lesson_match.lesson, screen.lesson_match.script.prompts
    heading = Column(
        Label(say("tutorial.lesson", number=lesson.number), theme.CAPTION.inked(_FAINT_INK)),
        Label(lesson.title, theme.HEADING._replace(size=18, colour=_INK)),
        Meter(((prompts.index(prompt) + 1) / len(prompts), theme.SIDE_COLOURS["soviet"]), thickness=5),
        gap=3,
        min_width=190,
        width=190,
    )
    ways_out = (
        small_button(say("tutorial.restart"), screen.restart, id="restart"),
        small_button(say("tutorial.contents.name"), screen.leave, id="leave"),
    )
    return Row(
        heading,
        Column(*_words(screen, prompt, _TEXT), gap=3, grow=1, width=300),
        _next_button(screen, prompt),
        Column(*ways_out, gap=4),
        gap=14,
        pad=(16, 5),
        look=theme.PAPER._replace(radius=0, shadow=0),
        height=STRIP_HEIGHT,
    )


def panel(screen: LessonScreen, prompt: Prompt) -> Widget:
    """Return a prompt as a panel beside the board, for a window that is too narrow for the strip."""
    words = _words(screen, prompt, theme.SMALL.inked(_INK))
    return Column(*words, _next_button(screen, prompt), gap=4, pad=(9, 6), look=theme.PAPER, id="lesson.panel")


def task_of(screen: LessonScreen, prompt: Prompt) -> str:
    return _said(screen, prompt, "task") if prompt.do else say("tutorial.read_on", **_names(screen))


def _words(screen: LessonScreen, prompt: Prompt, style: theme.Style) -> list[Child]:
    text = Label(_said(screen, prompt, "text"), style, id="lesson.text")
    if not prompt.do:
        return [text]
    task = Label(task_of(screen, prompt), style._replace(face="bold", colour=_TASK_INK), grow=1, id="lesson.task")
    return [text, Row(Icon("play" if screen.controller else "tick", 14, _TASK_INK), task, gap=6)]


def _next_button(screen: LessonScreen, prompt: Prompt) -> Child:
    if prompt.do:
        return None
    key = screen.window.key_for("confirm")
    return Button(say("tutorial.next"), screen.read_on, hint=key, skin=theme.GRAVE, min_width=120, id="next")


def _said(screen: LessonScreen, prompt: Prompt, part: str) -> str:
    return screen.lesson_match.lesson.say(f"{prompt.name}.{part}", **_names(screen))


def _names(screen: LessonScreen) -> dict[str, str]:
    """Return the fields for a prompt's words: the keys as they are bound, and the End button's label as it fits."""
    keys = {command: screen.window.key_for(command) for command in USUAL_KEYS}
    ends = {phase: "short" if is_cramped(screen) else phase for phase in ("orders", "supply")}
    return keys | {f"end_{phase}": say(f"battle.buttons.end.{words}") for phase, words in ends.items()}
