"""A lesson's prompt as a strip or a panel, and the ring round the control that it speaks of."""

from typing import Protocol

from game.commands import USUAL_KEYS
from game.lessons.match import LessonMatch
from game.lessons.script import Prompt
from game.text import say
from game.ui.battle.info.widgets import small_button
from game.ui.kit import Button, Callback, Child, Column, Icon, Label, Meter, Row, Widget, WidgetCanvas, Window, theme
from game.ui.kit.tree import visible_part

POINTER = "#ffffff"
ROOM_FOR_A_STRIP = 1100
STRIP_HEIGHT = 92
_BUTTON_RING = theme.PlateStyle("#00000000", "#00000000", POINTER, radius=7, edge_width=3)
_INK, _TASK_INK, _FAINT_INK = "#201a10", "#7a1a10", "#5a4c30"
_TEXT = theme.BODY._replace(size=15.5, colour=_INK)


class PromptScreen(Protocol):
    """A screen on which a lesson is given: the battle, or the army builder."""

    window: Window
    lesson_match: LessonMatch
    restart: Callback
    leave: Callback

    @property
    def awaits_player(self) -> bool: ...
    @property
    def has_short_labels(self) -> bool: ...
    def read_on(self) -> None: ...


def ring_control(canvas: WidgetCanvas, control: Widget | None) -> None:
    if control and not (box := visible_part(control)).empty:
        canvas.plate(box.inset(-canvas.metrics.px(3)), _BUTTON_RING)


def strip(screen: PromptScreen, prompt: Prompt) -> Widget:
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


def panel(screen: PromptScreen, prompt: Prompt) -> Widget:
    """Return a prompt as a panel beside the board, for a window that is too narrow for the strip."""
    words = _words(screen, prompt, theme.SMALL.inked(_INK))
    return Column(*words, _next_button(screen, prompt), gap=4, pad=(9, 6), look=theme.PAPER, id="lesson.panel")


def task_of(screen: PromptScreen, prompt: Prompt) -> str:
    return _said(screen, prompt, "task") if prompt.do else say("tutorial.read_on", **_names(screen))


def _words(screen: PromptScreen, prompt: Prompt, style: theme.Style) -> list[Child]:
    text = Label(_said(screen, prompt, "text"), style, id="lesson.text")
    if not prompt.do:
        return [text]
    task = Label(task_of(screen, prompt), style._replace(face="bold", colour=_TASK_INK), grow=1, id="lesson.task")
    return [text, Row(Icon("play" if screen.awaits_player else "tick", 14, _TASK_INK), task, gap=6)]


def _next_button(screen: PromptScreen, prompt: Prompt) -> Child:
    if prompt.do:
        return None
    key = screen.window.key_for("confirm")
    return Button(say("tutorial.next"), screen.read_on, hint=key, skin=theme.GRAVE, min_width=120, id="next")


def _said(screen: PromptScreen, prompt: Prompt, part: str) -> str:
    return screen.lesson_match.lesson.say(f"{prompt.name}.{part}", **_names(screen))


def _names(screen: PromptScreen) -> dict[str, str]:
    """Return the fields for a prompt's words: the keys as they are bound, and the End button's label as it fits."""
    keys = {command: screen.window.key_for(command) for command in USUAL_KEYS}
    ends = {phase: "short" if screen.has_short_labels else phase for phase in ("orders", "supply")}
    return keys | {f"end_{phase}": say(f"battle.buttons.end.{words}") for phase, words in ends.items()}
