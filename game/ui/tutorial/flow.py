"""Leads one lesson from its first prompt to its summary, with the menus that open over it."""

from collections.abc import Mapping
from functools import partial

from game.lessons.course import Lesson
from game.lessons.match import LessonMatch
from game.rules.components.battle import Phase
from game.text import say
from game.ui.flow import Flow
from game.ui.kit import Button, Callback, GridLayout, Icon, Label, Modal, Row, Widget, theme
from game.ui.navigation import AppNavigator
from game.ui.screens.rules import RulesScreen
from game.ui.tutorial.army import ArmyLessonScreen
from game.ui.tutorial.screen import LessonScreen


class LessonFlow:
    """Starts, restarts and ends a lesson. It implements `BattleNavigator`."""

    def __init__(self, app: AppNavigator, lesson: Lesson) -> None:
        self.app, self.window, self.lesson = app, app.window, lesson

    def begin(self) -> None:
        match = LessonMatch(self.lesson)
        if match.view().phase is Phase.RECRUIT:
            self.window.show(ArmyLessonScreen(_RecruitingFlow(self, match), match, self.begin, self.leave))
        else:
            self.window.show(LessonScreen(self.window, match, self, self.begin, self.leave))

    def leave(self) -> None:
        self.app.show_menu()
        self.app.show_tutorial()

    def go_to_battles(self) -> None:
        self.app.show_menu()
        self.app.show_battles()

    def commands(self) -> Mapping[str, Callback]:
        return {"menu": self.open_menu, "rules": self.open_rules}

    def open_menu(self) -> None:
        self.window.push(LessonMenu(self))

    def open_rules(self, code: str | None = None) -> None:
        self.window.push(RulesScreen(self.window, code, hide_spoilers=not self.lesson.is_for_part_two))

    def finished(self) -> None:
        try:
            self.app.progress.record(self.lesson)
        except OSError as error:
            self.window.toast(say("tutorial.not_recorded", cause=error.strerror, path=error.filename), warning=True)
        self.window.sounds.play("victory")
        self.window.push(LessonSummary(self))


class _RecruitingFlow(Flow):
    """The army builder's navigator in a lesson: it has the lesson's menu, and the lesson ends with the army."""

    def __init__(self, lesson_flow: LessonFlow, match: LessonMatch) -> None:
        super().__init__(lesson_flow.app, match, autosave=False)
        self._lesson_flow = lesson_flow

    def commands(self) -> Mapping[str, Callback]:
        return self._lesson_flow.commands()

    def open_menu(self) -> None:
        self._lesson_flow.open_menu()

    def proceed(self) -> None:
        self._lesson_flow.finished()


class _OverALesson(Modal):
    def __init__(self, flow: LessonFlow) -> None:
        super().__init__(flow.window)
        self.flow = flow


class LessonMenu(_OverALesson):
    """The menu that Esc opens in a lesson."""

    def build(self) -> Widget:
        flow = self.flow
        entries: dict[str, Callback] = {
            "tutorial.restart": flow.begin,
            "tutorial.leave": flow.leave,
            "ui.menu.rules": flow.open_rules,
            "ui.menu.settings": flow.app.show_settings,
            "ui.menu.main_menu": flow.app.show_menu,
            "ui.menu.quit": self.window.close,
        }
        buttons = GridLayout(*(Button(say(key), action, pad=(14, 9)) for key, action in entries.items()), cell=150)
        resume = Button(say("ui.menu.resume"), self.close, skin=theme.PRIMARY, default=True, pad=(14, 10))
        return self.framed(flow.lesson.title, resume, buttons, width=400)


class LessonSummary(_OverALesson):
    """Lists what a lesson taught, and leads on to the next."""

    def commands(self) -> Mapping[str, Callback]:
        return {"menu": self.flow.leave}

    def build(self) -> Widget:
        flow = self.flow
        lesson, following = flow.lesson, flow.lesson.following
        learned = [
            Row(Icon("tick", 15, theme.GOOD), Label(line, grow=1), gap=10, align="start")
            for line in lesson.say("learned").splitlines()
        ]
        ways: dict[str, Callback] = {"contents.name": flow.leave, "battle": flow.go_to_battles}
        if following:
            ways["next_lesson"] = partial(flow.app.start_lesson, following)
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
