"""The list of lessons, with those that are done ticked."""

from functools import partial

from game.lessons.course import Lesson, all_lessons
from game.text import say
from game.ui.kit import Anchor, Clickable, Column, GridLayout, Icon, Label, Row, Scroll, Widget, theme
from game.ui.navigation import AppNavigator
from game.ui.screens.page import Page, main_button


class LessonListScreen(Page):
    """A tile for each lesson."""

    backdrop = "briefing_sewer"

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app.window)
        self._app = app

    def build(self) -> Widget:
        lessons, done, due = all_lessons(), self._app.progress.done(), self._app.progress.first_undone()
        tiles = GridLayout(*(self._tile(lesson, lesson in done, lesson == due) for lesson in lessons), cell=380, gap=12)
        onward = (
            main_button(say("tutorial.contents.begin", number=due.number), partial(self._app.start_lesson, due))
            if due
            else main_button(say("tutorial.battle"), self._app.show_battles)
        )
        return self.framed(
            say("tutorial.title"),
            Anchor(Scroll(Label(say("tutorial.contents.about"), theme.PROSE), tiles, gap=16), "stretch"),
            buttons=[*self.back(), onward],
            aside=Label(say("tutorial.contents.progress", done=len(done), lessons=len(lessons)), theme.NOTE),
            width=940,
        )

    def _tile(self, lesson: Lesson, done: bool, due: bool) -> Widget:
        tick = Row(Icon("tick", 15, theme.GOOD), Label(say("tutorial.contents.done"), theme.STRONG), gap=5)
        heading = Row(Label(lesson.title, theme.HEADING, grow=1), tick if done else None)
        number = Label(str(lesson.number), theme.TITLE._replace(size=44), colour=theme.BRASS)
        content = Row(number, Column(heading, Label(lesson.say("about"), colour=theme.DIM), gap=4, grow=1), gap=18)
        start = partial(self._app.start_lesson, lesson)
        return Clickable(content, start, skin=theme.TILE, chosen=due, pad=(20, 20), id=f"lesson.{lesson.name}")
