"""A prompt's words: a strip across the window or, where that would leave no board, a panel beside it."""

from typing import TYPE_CHECKING

from game.commands import USUAL_KEYS
from game.lessons.script import Prompt
from game.text import say
from game.ui.battle.panels.parts import is_cramped, small_button
from game.ui.kit import Button, Child, Column, Icon, Label, Meter, Row, Widget, theme

if TYPE_CHECKING:
    from game.ui.tutorial.screen import LessonScreen

STRIP_HEIGHT = 92
_INK, _TASK_INK, _FAINT_INK = "#201a10", "#7a1a10", "#5a4c30"
_TEXT = theme.BODY._replace(size=15.5, colour=_INK)


def strip(screen: "LessonScreen", prompt: Prompt) -> Widget:
    lesson, prompts, classroom = screen.lesson_match.lesson, screen.lesson_match.script.prompts, screen.classroom
    heading = Column(
        Label(say("tutorial.lesson", number=lesson.number), theme.CAPTION.inked(_FAINT_INK)),
        Label(lesson.title, theme.HEADING._replace(size=18, colour=_INK)),
        Meter(((prompts.index(prompt) + 1) / len(prompts), theme.SIDE_COLOURS["soviet"]), thickness=5),
        gap=3,
        min_width=190,
        width=190,
    )
    ways_out = (
        small_button(say("tutorial.restart"), classroom.begin, id="restart"),
        small_button(say("tutorial.contents.name"), classroom.leave, id="leave"),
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


def panel(screen: "LessonScreen", prompt: Prompt) -> Widget:
    words = _words(screen, prompt, theme.SMALL.inked(_INK))
    return Column(*words, _next_button(screen, prompt), gap=4, pad=(9, 6), look=theme.PAPER, id="lesson.panel")


def task_of(screen: "LessonScreen", prompt: Prompt) -> str:
    return _said(screen, prompt, "task") if prompt.do else say("tutorial.read_on", **_names(screen))


def _words(screen: "LessonScreen", prompt: Prompt, style: theme.Style) -> list[Child]:
    text = Label(_said(screen, prompt, "text"), style, id="lesson.text")
    if not prompt.do:
        return [text]
    task = Label(task_of(screen, prompt), style._replace(face="bold", colour=_TASK_INK), grow=1, id="lesson.task")
    return [text, Row(Icon("play" if screen.commander else "tick", 14, _TASK_INK), task, gap=6)]


def _next_button(screen: "LessonScreen", prompt: Prompt) -> Child:
    if prompt.do:
        return None
    key = screen.window.key_for("confirm")
    return Button(say("tutorial.next"), screen.read_on, hint=key, skin=theme.GRAVE, min_width=120, id="next")


def _said(screen: "LessonScreen", prompt: Prompt, part: str) -> str:
    return screen.lesson_match.lesson.say(f"{prompt.name}.{part}", **_names(screen))


def _names(screen: "LessonScreen") -> dict[str, str]:
    """Of the keys, which the player may have changed, and of the button that says less where room is short."""
    keys = {command: screen.window.key_for(command) for command in USUAL_KEYS}
    ends = {phase: "short" if is_cramped(screen) else phase for phase in ("orders", "supply")}
    return keys | {f"end_{phase}": say(f"battle.buttons.end.{words}") for phase, words in ends.items()}
