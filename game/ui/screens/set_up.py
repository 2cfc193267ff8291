"""The screen that sets up a new game."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.content.library import shipped_library
from game.content.sides import Side
from game.match import HUMAN, LEVELS, LocalMatch, Players
from game.painting.sprites import sprite
from game.scenario.scenario import Scenario
from game.text import capital, say
from game.text.names import spaced
from game.tiled import MapError, load_scenario
from game.ui.descriptions import player_name
from game.ui.kit import (
    Anchor,
    Button,
    Child,
    Dialog,
    Divider,
    GridLayout,
    ImageView,
    Label,
    Panel,
    RadioGroup,
    Row,
    Scroll,
    Spacer,
    TextField,
    Toggle,
    Widget,
    theme,
)
from game.ui.navigation import AppNavigator
from game.ui.screens.optional_rules import OptionalRulesScreen, RuleChoice
from game.ui.screens.page import Page, main_button
from game.workshop.battle_details import size_of

_SEED_DIGITS = 12
_LONGEST_NAME = 16  # It shares a line with the prompt.


class SetUpScreen(Page):
    """Asks which battle, who plays each side, and with which options."""

    shade = 0.4

    def __init__(self, app: AppNavigator, source: str, part: int | None = None) -> None:
        """`part` is the index of the one part of a campaign that is to be played alone, if any."""
        super().__init__(app.window)
        self._app, self._source, self._part = app, source, part
        self._players = Players(HUMAN, LEVELS[0])
        self._seed = ""
        try:
            self._scenario: Scenario | None = self.load()
        except MapError:
            self._scenario = None  # The faults are listed when the player tries to start it.
        self._choice = RuleChoice(self._scenario, shipped_library()) if self._scenario else None

    def load(self) -> Scenario:
        """Read what is to be played, as its files now stand. May raise `MapError`."""
        scenario = load_scenario(self._source)
        return scenario if self._part is None else scenario.parts[: self._part + 1][-1].alone()

    def build(self) -> Widget:
        content = Scroll(
            self.heading(),
            Label(say("ui.set_up.who"), theme.CAPTION),
            GridLayout(*map(self._seat, Side), cell=380, gap=12),
            Row(
                self._about_the_players(), Spacer(), Button(say("book.set_up.swap"), self._swap, pad=(11, 5), id="swap")
            ),
            Divider(),
            Label(say("ui.set_up.options"), theme.CAPTION),
            *self._options(),
            gap=10,
            id="set_up",
        )
        body = Anchor(Panel(content, look=theme.GLASS, pad=(22, 18)), x="stretch")
        clash = say("hot_seat.set_up.same_names") if self._names_clash else None
        host = partial(self._app.set_up_hosting, self._source, self._part)
        buttons = [
            *self.back(),
            Button(say("book.set_up.host"), host, tip=say("book.set_up.host_tip"), id="host"),
            main_button(say("ui.set_up.start"), self._start, why_disabled=clash),
        ]
        return self.framed(say("ui.set_up.title"), body, buttons=buttons, width=900)

    def heading(self) -> Widget:
        """Return the title of what is to be played, with a note on its length."""
        title, note = capital(spaced(Path(self._source).stem)), say("ui.set_up.bad_map")
        if scenario := self._scenario:
            terms = scenario.terms
            title = (scenario.later and terms.campaign_title) or terms.title or title
            note = say("book.set_up.campaign", count=len(scenario.parts)) if scenario.later else size_of(scenario)
        return Row(Label(title, theme.HEADING), Label(note, theme.NOTE), gap=14, wrap=True, id="heading")

    @property
    def added_rules(self) -> list[str]:
        return list(self._choice.added) if self._choice else []

    def _seat(self, side: Side) -> Widget:
        who = self._players.of(side)
        players = {name: player_name(name) for name in (HUMAN, *LEVELS)}
        return Panel(
            Row(
                ImageView(sprite(f"insignia_{side}"), 44),
                Label(say(f"ui.set_up.side.{side}"), theme.TITLE._replace(size=26)),
                gap=12,
            ),
            RadioGroup(players, who, partial(self._change_players, side.value), id=side.value),
            self._name_field(side)
            if self._is_hot_seat
            else Label(say(f"ui.players.{who}.text"), theme.NOTE._replace(size=13), height=34),
            pad=14,
            gap=10,
        )

    @property
    def _is_hot_seat(self) -> bool:
        return len(self._players.humans) == len(Side)

    @property
    def _chosen_players(self) -> Players:
        """The players, with names tidied, and without what is left over from a hot-seat game that was not started."""
        players = self._players
        if not self._is_hot_seat:
            return Players(players.soviet, players.german, players.hatch_rolls)
        return replace(players, soviet_name=players.soviet_name.strip(), german_name=players.german_name.strip())

    @property
    def _names_clash(self) -> bool:
        names = self._chosen_players.names.values()
        return len({name.casefold() for name in names}) < len(names)

    def _name_field(self, side: Side) -> Widget:
        field = TextField(
            self._players.names.get(side, ""),
            partial(self._change_players, f"{side}_name"),
            placeholder=say("hot_seat.set_up.no_name"),
            limit=_LONGEST_NAME,
            grow=1,
            id=f"name.{side}",
        )
        return Row(Label(say("hot_seat.set_up.name"), theme.STRONG), field, gap=12, height=34)

    def _about_the_players(self) -> Widget:
        if self._names_clash:
            return Label(say("hot_seat.set_up.same_names"), colour=theme.DANGER)
        if self._chosen_players.open_hands:
            return Label(say("hot_seat.open_hands_tip"), colour=theme.DIM)
        return Label(say(f"ui.set_up.humans_{len(self._players.humans)}"), colour=theme.DIM)

    def _options(self) -> list[Child]:
        hatch_rolls = Toggle(
            say("ui.set_up.hatch_rolls"),
            self._players.hatch_rolls,
            partial(self._change_players, "hatch_rolls"),
            note=say("ui.set_up.hatch_rolls_note"),
            id="hatch_rolls",
        )
        open_hands = Toggle(
            say("hot_seat.open_hands"),
            self._players.open_hands,
            partial(self._change_players, "open_hands"),
            note=say("hot_seat.set_up.open_hands_note"),
            id="open_hands",
        )
        seed = TextField(
            self._seed,
            partial(setattr, self, "_seed"),
            placeholder=say("ui.set_up.any_seed"),
            limit=_SEED_DIGITS,
            allow=str.isdecimal,
            width=140,
            id="seed",
        )
        note = Label(say("ui.set_up.seed_note"), theme.NOTE, grow=1, min_width=200)
        return [
            Row(Label(say("ui.set_up.seed"), theme.STRONG), seed, note, gap=12, pad=(6, 0)),
            open_hands if self._is_hot_seat else hatch_rolls,
            self.optional_rules(),
        ]

    def optional_rules(self) -> Child:
        choice = self._choice
        if choice is None:
            return None
        choose = partial(self.window.push, OptionalRulesScreen(self.window, choice))
        summary = Label(choice.summary, theme.NOTE, grow=1, min_width=200)
        return Row(Button(say("options.screen.button"), choose, id="optional_rules"), summary, gap=12, pad=(6, 0))

    def _change_players(self, name: str, value: Any) -> None:
        self._players = replace(self._players, **{name: value})

    def _swap(self) -> None:
        self._players = self._players.swapped()

    def _start(self) -> None:
        seed = int(self._seed) if self._seed else None
        try:
            match = LocalMatch.new(self.load(), self._chosen_players, seed=seed, rules=self.added_rules)
        except MapError as error:
            self.window.push(Dialog(self.window, say("ui.set_up.bad_map"), str(error)))
        else:
            self._app.play(match)
