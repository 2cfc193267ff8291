"""Leads one lesson from its first prompt to its summing-up."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.lessons.course import Lesson
from game.lessons.match import LessonMatch
from game.text import say
from game.ui.kit import Action
from game.ui.screens.rules import RulesScreen
from game.ui.tutorial.menus import LessonMenu, SummingUp
from game.ui.tutorial.screen import LessonScreen

if TYPE_CHECKING:
    from game.ui.app import App


class Classroom:
    """The lesson screen's `Host`."""

    def __init__(self, app: "App", lesson: Lesson) -> None:
        self.app, self.window, self.lesson = app, app.window, lesson

    def begin(self) -> None:
        self.window.show(LessonScreen(self, LessonMatch(self.lesson)))

    def leave(self) -> None:
        self.app.show_menu()
        self.app.show_tutorial()

    def go_to_campaign(self) -> None:
        self.app.show_menu()
        self.app.set_up_campaign()

    def commands(self) -> Mapping[str, Action]:
        return {"menu": self.open_menu, "rules": self.open_rules}

    def open_menu(self) -> None:
        self.window.push(LessonMenu(self))

    def open_rules(self, code: str | None = None) -> None:
        self.window.push(RulesScreen(self.window, code, veiled=not self.lesson.is_for_part_two))

    def finished(self) -> None:
        try:
            self.app.progress.record(self.lesson)
        except OSError as error:
            self.window.toast(say("tutorial.not_recorded", cause=error.strerror, path=error.filename), warning=True)
        self.window.sounds.play("victory")
        self.window.push(SummingUp(self))
