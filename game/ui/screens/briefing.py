"""The briefing screen: the story, the terms and the ground, before a battle."""

from collections.abc import Mapping
from functools import partial

from game.board.board import Objective
from game.content.sides import Side
from game.painting.sprites import sprite
from game.rules.views.insight import budget_of, zones_in_play
from game.text import say
from game.text.names import listed, name_of, spaced
from game.ui.descriptions import by_worth, first_flag, objective_name
from game.ui.hooks import FURTHER_TERMS, GOALS, PRIZES, VICTORY_TERMS, GoalLine
from game.ui.kit import (
    Callback,
    Child,
    Column,
    Divider,
    GridLayout,
    ImageView,
    Label,
    Panel,
    RadioGroup,
    Row,
    Scroll,
    Spacer,
    Widget,
    theme,
)
from game.ui.navigation import GameNavigator
from game.ui.screens.map_preview import MapPreview
from game.ui.screens.optional_rules import rule_names
from game.ui.screens.page import GamePage, main_button

_FEW_OBJECTIVES = 6
"""With more, or with goals, the terms have a page of their own beside the story."""
_WIDE = 1200
"""In a narrower window, a story that has goals beside it is set smaller, so that its end shows."""
_PROSE = theme.PROSE._replace(size=17)


class BriefingScreen(GamePage):
    """The briefing. With nothing to `go_on` to, it is being read again in the course of a game."""

    shade = 0

    def __init__(self, flow: GameNavigator, go_on: Callback | None = None) -> None:
        super().__init__(flow)
        self._scenery, self._go_on = flow.match.part.scenery, go_on
        match = flow.match
        self._view, self._sequels = match.view(), match.part.sequels
        self._briefings = {side: match.view(side).terms.briefing_for(side) for side in match.sides}
        # Two players at one screen each open their own.
        self._reader = match.sides[0] if len(match.sides) == 1 else None
        first = self._reader or Side.SOVIET
        self._goals = sorted(GOALS.collect(self._view), key=lambda line: line.side is not first)
        self.backdrop = "briefing_street" if flow.match.part.number % 2 else "briefing_sewer"
        if self._view.board.landings:
            self.backdrop = "briefing_river"

    def commands(self) -> Mapping[str, Callback]:
        return super().commands() if self._go_on else {"menu": self.close}

    def build(self) -> Widget:
        story, terms, maps = self._story(), self._terms(), self._maps()
        if self.narrow:
            body: Widget = Panel(Scroll(*story, *terms, *maps, gap=12, id="story"), look=theme.GLASS, pad=16)
        else:
            ground = Panel(Scroll(*maps, gap=5, id="maps"), look=theme.GLASS, pad=12, width=350)
            if self._goals or len(self._view.board.objectives) > _FEW_OBJECTIVES:
                terms.insert(
                    0, Label(say("book.briefing.goals" if self._goals else "ui.briefing.terms"), theme.CAPTION)
                )
                body = Row(_page(story, "story", 410), _page(terms, "terms", 460), ground, gap=8, align="stretch")
            else:
                body = Row(_page([*story, Divider(theme.OLD_BRASS), *terms], "story", 670), Spacer(), ground, gap=8)
        recruits = set(self._view.terms.recruiters).intersection(self.flow.match.sides)
        onward = say("ui.briefing.recruit" if recruits else "ui.briefing.begin")
        buttons = [self.menu_button(), Spacer(), main_button(onward, self._go_on)] if self._go_on else self.back()
        return self.framed(say("ui.briefing.title"), body, buttons=buttons, aside=self._own_side(), width=1240)

    def _own_side(self) -> Child:
        if len(sides := self.flow.match.sides) != 1:
            return None
        words = say("book.briefing.own_side", side=name_of("armies", sides[0]))
        return Row(Label(words, theme.STRONG), ImageView(sprite(f"insignia_{sides[0]}"), 26))

    def _story(self) -> list[Child]:
        terms = self._view.terms
        part, _, name = terms.title.rpartition(": ")
        text = self._briefings[self._reader] if self._reader else terms.briefing
        prose = theme.PROSE._replace(size=15, leading=1.3) if self._goals and self.room[0] < _WIDE else _PROSE
        paragraphs = filter(None, text.split("\n\n"))
        return [
            Column(Label(part, theme.CAPTION) if part else None, Label(name or say("ui.untitled"), theme.TITLE), gap=2),
            self._choice_of_reader(),
            *(Label(paragraph, prose) for paragraph in paragraphs),
        ]

    def _choice_of_reader(self) -> Child:
        if len(self._briefings) < len(Side) or set(self._briefings.values()) == {self._view.terms.briefing}:
            return None
        labels = {reader: say(f"ui.briefing.reader.{reader or 'both'}") for reader in (None, *Side)}
        return RadioGroup(labels, self._reader, partial(setattr, self, "_reader"), id="reader")

    def _terms(self) -> list[Child]:
        terms, groups = self._view.terms, dict[object, list[Objective]]()
        for objective in by_worth(self._view.board.objectives):
            groups.setdefault(objective.group or objective, []).append(objective)
        objectives = list(map(self._prize, groups.values()))
        return [
            *map(_goal, self._goals),
            GridLayout(*objectives, cell=165, gap=6) if objectives else None,
            Label(self._how_it_is_won(), colour=theme.DIM),
            *(Label(line, colour=theme.DIM) for line in FURTHER_TERMS.collect(self._view)),
            Label(say("ui.briefing.rules", rules=rule_names(terms.rules)), colour=theme.DIM) if terms.rules else None,
        ]

    def _prize(self, group: list[Objective]) -> Widget:
        """Return the entry for an objective, or for a group of them, which pays once."""
        pays = listed(PRIZES.collect(self._view, group))
        first, grid = group[0], self._view.board.grid
        level = spaced(grid.levels[grid.level(first.squares[0])])
        note = pays or say("ui.briefing.primary" if first.primary else "ui.briefing.secondary", level=level)
        name = Label(listed(map(objective_name, group)), theme.STRONG)
        earns = [Label(line, theme.NOTE, colour=theme.BRASS) for each in group for line in self._earnings(each)]
        return Row(
            ImageView(first_flag(first), 40),
            Column(name, Label(note, theme.NOTE), *earns, gap=0, grow=1),
            align="start",
        )

    def _earnings(self, objective: Objective) -> list[str]:
        """Return what an objective earns for the next part, without saying where or what that battle is."""
        if not self._sequels:
            return []
        points = [say("ui.briefing.earns_points", points=objective.bonus)] if objective.bonus else []
        opens_a_zone = any(zone.needs == objective.name for sequel in self._sequels for zone in sequel.zones)
        return [*points, say("ui.briefing.earns_zone")] if opens_a_zone else points

    def _how_it_is_won(self) -> str:
        terms = self._view.terms
        sentences = [
            say("ui.briefing.turns", count=terms.turns - terms.turn + 1),
            terms.recruiters and self._budgets(),
            terms.recruiters and terms.max_heavy == 0 and say("ui.briefing.no_heavy"),
            terms.recruiters and terms.max_heavy and say("ui.briefing.heavy", count=terms.max_heavy),
            *VICTORY_TERMS.collect(self._view),
            any(map(self._earnings, self._view.board.objectives)) and say("ui.briefing.carries_over"),
            terms.carry_survivors and self._sequels and say("ui.briefing.survivors"),
        ]
        return " ".join(sentence for sentence in sentences if isinstance(sentence, str))

    def _budgets(self) -> str:
        soviet, german = (budget_of(self._view.world, side) for side in (Side.SOVIET, Side.GERMAN))
        if soviet is None or german is None:
            return say(f"ui.briefing.one_budget.{Side.SOVIET if soviet else Side.GERMAN}", points=soviet or german)
        if soviet == german:
            return say("ui.briefing.budget", points=soviet)
        return say("ui.briefing.budgets", soviet=soviet, german=german)

    def _maps(self) -> list[Child]:
        board, parts = self._view.board, list[Child]()
        zones = zones_in_play(self._view.world)
        for level in board.streets:
            preview = MapPreview(
                board, self._scenery, level, self.window.settings.sewer_brightness, zones, self._view.terms.script
            )
            parts += [Label(spaced(board.grid.levels[level]), theme.CAPTION), preview]
        return [*parts, Label(say("ui.briefing.zones"), theme.NOTE) if zones else None]


def _goal(line: GoalLine) -> Widget:
    sign = "medal_elite" if line.is_bonus else f"insignia_{line.side}" if line.side else "flag_neutral"
    return Row(ImageView(sprite(sign), 22), Label(line.text, theme.BODY if line.is_bonus else theme.STRONG, grow=1))


def _page(parts: list[Child], name: str, width: float) -> Widget:
    return Panel(Scroll(*parts, gap=12, id=name), look=theme.GLASS, pad=(24, 20), width=width)
