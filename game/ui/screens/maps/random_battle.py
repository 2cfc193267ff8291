"""The screen that previews a generated map before it is played."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from game.content.sides import Side
from game.scenario.scenario import Scenario
from game.text import say
from game.text.names import name_of, spaced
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
from game.workshop.generator import USUAL_SIZE, District, Mission, Recipe, any_seed, generate, write_battle
from game.workshop.library import MapLibrary
from game.workshop.project import generated_project

_Choice = TypeVar("_Choice", Mission, District, Side)

_SIZES = {"usual": USUAL_SIZE, "large": (27, 18)}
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
        self._mission: Mission | None = None
        self._district: District | None = None
        self._attacker: Side | None = None
        self._drawn: Recipe | None = None
        self._scenario: Scenario | None = None
        self._wait = 0.0

    @property
    def _wanted(self) -> Recipe:
        return Recipe(int(self._typed or 0), _SIZES[self._size], self._mission, self._district, self._attacker)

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
        missions = {each: say(f"generator.missions.{each}.name") for each in Mission}
        districts = {each: say(f"generator.districts.{each}.name") for each in District}
        sides = {side: name_of("sides", side) for side in Side}
        controls = Row(
            self._choice("mission", missions),
            self._choice("district", districts),
            RadioGroup(sizes, self._size, partial(setattr, self, "_size"), id="size"),
            Row(Label(say("workshop.random.number"), theme.STRONG), number),
            self._mission is not Mission.MEETING and self._choice("attacker", sides),
            gap=18,
            wrap=True,
        )
        body = Panel(Scroll(controls, *self._picture(), gap=12, id="random", grow=1), look=theme.GLASS, pad=(22, 18))
        another = Button(say("workshop.random.another"), self._another, id="another")
        keep = Button(say("workshop.random.keep"), self._keep, tip=say("workshop.random.keep_tip"), id="keep")
        play = main_button(say("workshop.random.play"), self._play)
        return self.framed(say("ui.home.random"), body, buttons=[*self.back(), another, keep, play])

    def _choice(self, name: str, labels: Mapping[_Choice, str]) -> Widget:
        """Return the buttons that set one thing in the recipe, or leave it to chance."""
        options: dict[_Choice | None, str] = {None: say("workshop.random.any")}
        options.update(labels.items())
        group = RadioGroup(options, getattr(self, f"_{name}"), partial(setattr, self, f"_{name}"), id=name)
        return Row(Label(say(f"workshop.random.{name}"), theme.STRONG), group)

    def _picture(self) -> list[Widget]:
        if (scenario := self._scenario) is None:
            return []
        board, brightness = scenario.board, self.window.settings.sewer_brightness
        levels = (
            Column(
                Label(spaced(board.grid.levels[level]), theme.CAPTION),
                MapPreview(board, scenario.scenery, level, brightness, script=scenario.terms.script),
            )
            for level in board.streets
        )
        words = Column(Label(scenario.terms.title, theme.HEADING), Label(scenario.terms.summary, theme.PROSE), gap=8)
        return [GridLayout(words, *levels, cell=300, gap=14)]

    def _draw_map(self) -> None:
        if self._drawn != self._wanted:
            self._drawn = self._wanted
            self._scenario = load_scenario(write_battle(generate(self._drawn), self._path))
            self.refresh()

    def _type(self, number: str) -> None:
        self._typed, self._wait = number, _TYPING_SECONDS

    def _another(self) -> None:
        self._typed = str(any_seed())

    def _play(self) -> None:
        self._draw_map()
        self._app.set_up(str(self._path))

    def _keep(self) -> None:
        recipe = self._wanted
        try:
            path = generated_project(MapLibrary().free_folder(say("workshop.random.folder", seed=recipe.seed)), recipe)
        except WorkshopError as error:
            self.window.push(Dialog(self.window, say("workshop.own.not_made"), str(error)))
        else:
            self.window.toast(say("workshop.random.kept", name=path.stem))
