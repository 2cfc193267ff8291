"""The story, the terms and the ground, before a battle."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.board.board import Objective
from game.content.sides import Side
from game.text import say
from game.text.names import listed, spaced
from game.ui.kit import (
    Action,
    Child,
    Column,
    Divider,
    Grid,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Spacer,
    Widget,
    theme,
)
from game.ui.screens.long_battle import further_terms, worth
from game.ui.screens.map_preview import MapPreview
from game.ui.screens.objectives import by_worth, flag, objective_name
from game.ui.screens.optional_rules import rule_names
from game.ui.screens.page import main_button
from game.ui.screens.stage import Stage

if TYPE_CHECKING:
    from game.ui.flow import Flow


class Briefing(Stage):
    """With nothing to `go_on` to, it is being read again in the course of a game."""

    shade = 0

    def __init__(self, flow: "Flow", go_on: Action | None = None) -> None:
        super().__init__(flow)
        self._scenario, self._go_on = flow.match.scenario, go_on
        self._view = flow.match.view(None)
        self.backdrop = "briefing_street" if flow.match.part % 2 else "briefing_sewer"
        if self._scenario.board.landings:
            self.backdrop = "briefing_river"

    def commands(self) -> Mapping[str, Action]:
        return super().commands() if self._go_on else {"menu": self.close}

    def build(self) -> Widget:
        story, maps = self._story(), self._maps()
        if self.narrow:
            body: Widget = Panel(Scroll(*story, *maps, gap=12, id="story"), look=theme.GLASS, pad=16)
        else:
            words = Panel(Scroll(*story, gap=12, id="story"), look=theme.GLASS, pad=(26, 20), width=590)
            ground = Panel(Scroll(*maps, gap=5, id="maps"), look=theme.GLASS, pad=12, width=350)
            body = Row(words, Spacer(), ground, gap=8)
        onward = say("ui.briefing.recruit" if self._scenario.terms.budget else "ui.briefing.begin")
        buttons = [self.menu_button(), Spacer(), main_button(onward, self._go_on)] if self._go_on else self.back()
        return self.framed(say("ui.briefing.title"), body, buttons=buttons, width=1240)

    def _story(self) -> list[Child]:
        terms, board, rules = self._scenario.terms, self._scenario.board, self._view.terms.rules
        part, _, name = terms.title.rpartition(": ")
        objectives = [
            Row(
                Picture(flag(objective, Side(objective.held_by) if objective.held_by else None), 40),
                Column(
                    Label(objective_name(objective), theme.STRONG),
                    Label(self._whereabouts(objective), theme.NOTE),
                    gap=0,
                    grow=1,
                ),
            )
            for objective in by_worth(board.objectives)
        ]
        return [
            Column(Label(part, theme.CAPTION) if part else None, Label(name or say("ui.untitled"), theme.TITLE), gap=2),
            *(
                Label(paragraph, theme.PROSE._replace(size=17))
                for paragraph in terms.briefing.split("\n\n")
                if paragraph
            ),
            Divider(theme.OLD_BRASS),
            Grid(*objectives, cell=165, gap=6) if objectives else None,
            Label(self._terms(), colour=theme.DIM),
            *(Label(line, colour=theme.DIM) for line in further_terms(board, self._view.terms)),
            Label(say("ui.briefing.rules", rules=rule_names(rules)), colour=theme.DIM) if rules else None,
        ]

    def _whereabouts(self, objective: Objective) -> str:
        board = self._scenario.board
        if pays := worth(objective, self._view.terms):
            return listed(pays)
        level = spaced(board.grid.levels[board.grid.level(objective.squares[0])])
        return say("ui.briefing.primary" if objective.primary else "ui.briefing.secondary", level=level)

    def _terms(self) -> str:
        terms, by_points = self._scenario.terms, self._view.points(Side.SOVIET) is not None
        sentences = [
            say("ui.briefing.turns", count=terms.turns - terms.turn + 1),
            terms.budget and say("ui.briefing.budget", points=terms.budget),
            terms.budget and terms.max_heavy is not None and say("ui.briefing.heavy", count=terms.max_heavy),
            say("ui.briefing.win_from", turn=terms.win_from) if terms.win_from else None,
            say("options.terms.win_by_points") if by_points else not terms.win_from and say("ui.briefing.win_by_count"),
        ]
        return " ".join(sentence for sentence in sentences if isinstance(sentence, str))

    def _maps(self) -> list[Child]:
        board, parts = self._scenario.board, list[Child]()
        for level, name in enumerate(board.grid.levels):
            preview = MapPreview(board, self._scenario.scenery, level, self.window.settings.sewer_brightness)
            parts += [Label(spaced(name), theme.CAPTION), preview]
        return [*parts, Label(say("ui.briefing.zones"), theme.NOTE) if board.zones else None]
