"""The title screen."""

from collections.abc import Mapping
from functools import partial

from game.lessons.course import all_lessons
from game.saves import SaveInfo
from game.text import say
from game.ui.kit import (
    Anchor,
    Box,
    Callback,
    Clickable,
    Column,
    CustomPaint,
    Divider,
    GridLayout,
    Label,
    Screen,
    Scroll,
    Stack,
    Widget,
    WidgetCanvas,
    theme,
)
from game.ui.navigation import CAMPAIGN, AppNavigator
from game.ui.screens.page import Backdrop
from game.ui.screens.saves import battle_title, describe, when

_ENTRY = theme.QUIET._replace(hover=theme.flat("#e8b85a24", theme.OLD_BRASS, 4))


class TitleScreen(Screen):
    """The main menu."""

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app.window)
        self._app = app
        self._latest: SaveInfo | None = None
        self._lessons_done, self._newcomer, self._has_results = 0, False, False

    def entered(self) -> None:
        self._latest = self._app.latest_game()
        self._lessons_done = len(self._app.progress.done())
        self._has_results = not self._app.results.is_empty
        self._newcomer = not (self._lessons_done or self._latest or self._app.folder.autosaves())

    def commands(self) -> Mapping[str, Callback]:
        return {"rules": self._app.show_rules}

    def build(self) -> Widget:
        app, short = self._app, self.room[1] < 600
        has_next_step = bool(self._latest or self._newcomer)
        games = [
            self._continue(self._latest) if self._latest else None,
            self._tutorial() if self._newcomer else None,
            self._entry("battles", app.show_battles, say("ui.home.battles_note"), first=not has_next_step),
            self._entry("campaign", partial(app.set_up, CAMPAIGN), say("ui.home.campaign_note")),
            self._entry("random", app.show_random_battle, say("ui.home.random_note")),
            None if self._newcomer else self._tutorial(),
        ]
        others = {
            "host": app.show_hosting,
            "join": app.show_joining,
            "own_maps": app.show_own_maps,
            "load": app.show_saves,
            "replays": app.show_replays,
            **({"results": app.show_results} if self._has_results else {}),
            "rules": app.show_rules,
            "settings": app.show_settings,
            "credits": app.show_credits,
            "quit": app.quit,
        }
        rest = GridLayout(
            *(self._entry(name, action) for name, action in others.items()),
            cell=110 if short else 170,
            gap=0,
        )
        name = Column(
            Label(say("ui.title"), theme.BANNER._replace(size=50 if short else 60)),
            Label(say("ui.home.subtitle"), theme.PROSE._replace(size=20)),
            gap=0,
            pad=(14, 0),
        )
        menu = Scroll(*games, Stack(Divider(theme.OLD_BRASS), pad=(14, 6)), rest, gap=2, width=390)
        column = Column(name, Anchor(menu, "start", "stretch"), gap=10 if self.room[1] < 700 else 26)
        return Stack(
            Backdrop("title", 0.5 if short else 0),
            CustomPaint(_shade_the_left),
            Anchor(column, "start", pad=(24, 12) if short else (56, 12)),
        )

    def _continue(self, latest: SaveInfo) -> Widget:
        note = (
            say("ui.home.damaged")
            if latest.summary.problem
            else battle_title(latest) + "\n" + say("ui.home.continue_note", what=describe(latest), when=when(latest))
        )
        return self._entry("continue", partial(self._app.load, latest.path), note, first=True)

    def _tutorial(self) -> Widget:
        progress = say("tutorial.home.progress", done=self._lessons_done, lessons=len(all_lessons()))
        note = say("tutorial.home.new") if self._newcomer else progress
        return self._entry("tutorial", self._app.show_tutorial, note, first=self._newcomer)

    def _entry(self, name: str, action: Callback, note: str | None = None, *, first: bool = False) -> Widget:
        style = theme.HEADING._replace(size=26 if note else 20, colour=theme.BRASS if first else theme.TEXT)
        words = Column(
            Label(say(f"ui.home.{name}"), style), Label(note, theme.NOTE._replace(size=13)) if note else None, gap=0
        )
        return Clickable(words, action, skin=_ENTRY, pad=(14, 5 if note else 3), default=first, id=name)


def _shade_the_left(canvas: WidgetCanvas, box: Box) -> None:
    canvas.fade(box._replace(width=min(box.width, canvas.metrics.text_px(760))), "#08090ab0", "#08090a00")
