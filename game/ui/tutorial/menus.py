"""What opens over a lesson: its menu, and at the end what was learned."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.text import say
from game.ui.kit import Action, Button, Grid, Icon, Label, Modal, Row, Widget, theme

if TYPE_CHECKING:
    from game.ui.tutorial.classroom import Classroom


class _OverALesson(Modal):
    def __init__(self, classroom: "Classroom") -> None:
        super().__init__(classroom.window)
        self.classroom = classroom


class LessonMenu(_OverALesson):
    def build(self) -> Widget:
        classroom = self.classroom
        entries: dict[str, Action] = {
            "tutorial.restart": classroom.begin,
            "tutorial.leave": classroom.leave,
            "ui.menu.rules": classroom.open_rules,
            "ui.menu.settings": classroom.app.show_settings,
            "ui.menu.main_menu": classroom.app.show_menu,
            "ui.menu.quit": self.window.close,
        }
        buttons = Grid(*(Button(say(key), action, pad=(14, 9)) for key, action in entries.items()), cell=150)
        resume = Button(say("ui.menu.resume"), self.close, skin=theme.PRIMARY, default=True, pad=(14, 10))
        return self.framed(classroom.lesson.title, resume, buttons, width=400)


class SummingUp(_OverALesson):
    def commands(self) -> Mapping[str, Action]:
        return {"menu": self.classroom.leave}

    def build(self) -> Widget:
        classroom = self.classroom
        lesson, following = classroom.lesson, classroom.lesson.following
        learned = [
            Row(Icon("tick", 15, theme.GOOD), Label(line, grow=1), gap=10, align="start")
            for line in lesson.say("learned").splitlines()
        ]
        ways: dict[str, Action] = {"contents.name": classroom.leave}
        if following is None or following.is_for_part_two:
            ways["campaign"] = classroom.go_to_campaign
        if following:
            ways["next_lesson"] = partial(classroom.app.teach, following)
        *others, (onward, go_on) = ways.items()
        buttons = [Button(say(f"tutorial.{key}"), action) for key, action in others]
        buttons.append(Button(say(f"tutorial.{onward}"), go_on, skin=theme.PRIMARY, default=True, id="onward"))
        outlook = following and say("tutorial.coming", title=following.title, about=following.say("about"))
        return self.framed(
            say("tutorial.complete", number=lesson.number, title=lesson.title),
            Label(say("tutorial.learned"), theme.CAPTION),
            *learned,
            Label(outlook or say("tutorial.all_done"), colour=theme.DIM),
            buttons=buttons,
            width=560,
        )
