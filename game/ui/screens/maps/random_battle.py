"""The screen that previews a generated map before it is played."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.scenario.scenario import Scenario
from game.text import say
from game.text.names import spaced
from game.tiled import load_scenario
from game.ui.kit import (
    Button,
    Column,
    Dialog,
    GridLayout,
    Label,
    Panel,
    RadioGroup,
    Row,
    Scroll,
    TextField,
    Widget,
    theme,
)
from game.ui.navigation import AppNavigator
from game.ui.screens.map_preview import MapPreview
from game.ui.screens.page import Page, main_button
from game.workshop import WorkshopError
from game.workshop.generator import USUAL_SIZE, any_seed, generate, write_battle
from game.workshop.library import MapLibrary
from game.workshop.project import generated_project

_SIZES = {"usual": USUAL_SIZE, "large": (31, 20)}
_DIGITS = 12
_TYPING_SECONDS = 0.5
"""A map takes a moment to make, so none is made between one digit and the next."""


class RandomBattleScreen(Page):
    """Shows a generated map, to play, keep or replace."""

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app.window)
        self._app = app
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        self._path = Path(self._scratch.name) / "random.tmx"
        self._typed, self._size = str(any_seed()), "usual"
        self._drawn: tuple[int, tuple[int, int]] | None = None
        self._scenario: Scenario | None = None
        self._wait = 0.0

    @property
    def _wanted(self) -> tuple[int, tuple[int, int]]:
        return int(self._typed or 0), _SIZES[self._size]

    def tick(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._wait <= 0:
            self._draw_map()
        return self._wait > 0

    def removed(self) -> None:
        self._scratch.cleanup()

    def build(self) -> Widget:
        sizes = {name: say(f"workshop.random.{name}") for name in _SIZES}
        number = TextField(self._typed, self._type, limit=_DIGITS, allow=str.isdecimal, width=130, id="number")
        controls = Row(
            Button(say("workshop.random.another"), self._another, id="another"),
            RadioGroup(sizes, self._size, partial(setattr, self, "_size"), id="size"),
            Row(Label(say("workshop.random.number"), theme.STRONG), number),
            gap=18,
            wrap=True,
        )
        body = Panel(Scroll(controls, *self._picture(), gap=12, id="random", grow=1), look=theme.GLASS, pad=(22, 18))
        keep = Button(say("workshop.random.keep"), self._keep, tip=say("workshop.random.keep_tip"), id="keep")
        play = main_button(say("workshop.random.play"), self._play)
        return self.framed(say("ui.home.random"), body, buttons=[*self.back(), keep, play])

    def _picture(self) -> list[Widget]:
        if (scenario := self._scenario) is None:
            return []
        board, brightness = scenario.board, self.window.settings.sewer_brightness
        levels = (
            Column(Label(spaced(name), theme.CAPTION), MapPreview(board, scenario.scenery, level, brightness))
            for level, name in enumerate(board.grid.levels)
        )
        opening = scenario.terms.briefing.partition("\n")[0]
        return [
            Label(scenario.terms.title, theme.HEADING),
            GridLayout(*levels, cell=380, gap=14),
            Label(opening, theme.PROSE),
        ]

    def _draw_map(self) -> None:
        if self._drawn != self._wanted:
            self._drawn = self._wanted
            self._scenario = load_scenario(write_battle(generate(*self._drawn), self._path))
            self.refresh()

    def _type(self, number: str) -> None:
        self._typed, self._wait = number, _TYPING_SECONDS

    def _another(self) -> None:
        self._typed = str(any_seed())

    def _play(self) -> None:
        self._draw_map()
        self._app.set_up(str(self._path))

    def _keep(self) -> None:
        seed, size = self._wanted
        try:
            path = generated_project(MapLibrary().free_folder(say("workshop.random.folder", seed=seed)), seed, size)
        except WorkshopError as error:
            self.window.push(Dialog(self.window, say("workshop.own.not_made"), str(error)))
        else:
            self.window.toast(say("workshop.random.kept", name=path.stem))
