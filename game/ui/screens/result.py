"""The result screen."""

from collections import Counter
from functools import partial

from game.board.board import Objective
from game.content.sides import Side
from game.match import LocalMatch, Match
from game.painting.sprites import counter, sprite
from game.rules.components.battle import Medal
from game.text import capital, say
from game.text.names import listed, name_of
from game.ui.descriptions import by_worth, flag, objective_name
from game.ui.honours import medal_picture
from game.ui.hooks import NEWS_VALUE, SCORE, Importance
from game.ui.kit import (
    Anchor,
    Button,
    Child,
    Column,
    Divider,
    FirstThatFits,
    GridLayout,
    ImageView,
    Label,
    Meter,
    Panel,
    RadioGroup,
    Row,
    Scroll,
    Spacer,
    Table,
    Widget,
    confirm,
    theme,
)
from game.ui.navigation import GameNavigator
from game.ui.screens.battle_stats import Luck, stats_of
from game.ui.screens.interval import IntervalScreen
from game.ui.screens.page import GamePage, main_button
from game.ui.screens.unit_records import unit_records
from game.ui.screens.unit_table import unit_table

_NEW_MEDAL = theme.PlateStyle("#4d4026", "#2b2518", theme.BRASS, radius=6)
_FEW_OBJECTIVES = 5
_FORTUNES = ((-1.6, "cursed"), (-0.7, "unlucky"), (0.7, "fair"), (1.6, "lucky"))
"""The verdict on a side's dice, by the number of standard deviations that they fall short of."""


def ending_of(match: Match) -> str:
    """Return the name of the effect and the playlist that end a battle, for the people at this window."""
    winner = match.result and match.result.winner
    if winner is None or not match.sides:
        return "draw"
    return "victory" if winner in match.sides else "defeat"


def _deciding_events(match: Match) -> list[str]:
    """Return, in words, what the battle's last action did that a feature calls decisive, such as a detonation."""
    return [
        str(event)
        for step in match.steps()[-1:]
        for event in step.events
        if any(value.importance is Importance.DECISIVE for value in NEWS_VALUE.collect(step.after, event))
    ]


class ResultScreen(GamePage):
    """Shows how the battle ended: who held what when, who was lost, whom the dice favoured, and what each unit did."""

    backdrop, shade = "briefing_street", 0.3

    def __init__(self, flow: GameNavigator) -> None:
        super().__init__(flow)
        view = flow.match.view()
        assert view.result is not None
        self._board, self._result = view.board, view.result
        self._kinds, self._debriefing = view.library.kinds, view.terms.debriefing_for(view.result.winner)
        self._ending = ending_of(flow.match)
        self._score = next(iter(SCORE.collect(view)), None)
        self._report = stats_of(view.events)
        self._unit_records = unit_records(flow.match.steps())
        # A side's own view knows the kinds of its units that never showed themselves.
        views = {side: flow.match.view(side) if side in flow.match.sides else view for side in Side}
        self._units = {side: [unit for unit in views[side].units.values() if unit.side is side] for side in Side}
        self._tab = "battle"

    def music(self) -> str:
        return self._ending

    def build(self) -> Widget:
        flow = self.flow
        labels = {tab: say(f"results.tabs.{tab}") for tab in ("battle", "units")}
        tabs = RadioGroup(labels, self._tab, partial(setattr, self, "_tab"), id="tab")
        story = [Label(each, theme.PROSE) for each in self._debriefing.split("\n\n") if each]
        parts = [
            self._verdict(),
            *self._medals(),
            *story,
            self.remark(),
            tabs,
            *(self._battle() if self._tab == "battle" else self._armies()),
        ]
        body = Anchor(Panel(Scroll(*parts, gap=14, id="result"), look=theme.GLASS, pad=(24, 18)), x="stretch")
        replay = Button(
            "" if self.narrow else say("ui.result.replay"),
            self._watch,
            icon="play",
            tip=say("ui.result.replay_tip"),
            id="replay",
        )
        if flow.match.in_interval:
            onward = main_button(say("ui.result.onward"), self.show_interval)
        else:
            onward = main_button(say("ui.menu.main_menu"), self.leave)
        seed = Label(say("ui.result.seed", seed=flow.match.seed), theme.NOTE) if flow.match.seed else None
        return self.framed(
            flow.title,
            body,
            aside=seed,
            buttons=[self.menu_button(), self.rematch_button(), replay, Spacer(), self._book_button(), onward],
            width=1040,
        )

    def remark(self) -> Child:
        """Return anything to add under the verdict."""
        return None

    def rematch_button(self) -> Child:
        return Button(say("ui.result.rematch"), self._ask_rematch, tip=say("ui.result.rematch_tip"), id="rematch")

    def _book_button(self) -> Child:
        match = self.flow.match
        is_offered = isinstance(match, LocalMatch) and not match.in_interval and not self.narrow
        return is_offered and Button(say("book.result.more"), self.flow.app.show_battles, id="battles")

    def leave(self) -> None:
        self.flow.app.show_menu()

    def _watch(self) -> None:
        self.flow.app.show_replay(self.flow.match.replay())

    def show_interval(self) -> None:
        self.window.push(IntervalScreen(self.flow))

    def _ask_rematch(self) -> None:
        if self.flow.match.in_interval:
            title, text = say("ui.result.rematch_title"), say("ui.result.rematch_text")
            confirm(self.window, title, text, say("ui.result.rematch"), self.flow.rematch, grave=True)
        else:
            self.flow.rematch()

    def _battle(self) -> list[Child]:
        tables = [self._objectives(), GridLayout(*map(self._record, Side), cell=380, gap=12)]
        return tables[::-1] if self._score else tables

    def _armies(self) -> list[Child]:
        sides = sorted(Side, key=lambda side: side not in self.flow.match.sides)
        return [Column(Row(*self._heading(side)), unit_table(self._units[side], self._unit_records)) for side in sides]

    def _heading(self, side: Side) -> list[Widget]:
        return [
            ImageView(sprite(f"insignia_{side}"), 22),
            Label(name_of("sides", side), theme.HEADING),
            Label(self.flow.player_name(side), theme.NOTE, grow=1),
        ]

    def _verdict(self) -> Widget:
        winner = self._result.winner
        emblems = [ImageView(sprite(f"insignia_{side}"), 64) for side in Side if winner in (side, None)]
        match, outcome = self.flow.match, say(f"ui.result.headline.{winner or 'draw'}")
        if winner and (name := match.players.names.get(winner)):
            outcome = say("ui.result.headline.named", outcome=outcome, name=name)
        headline = Label(outcome, theme.TITLE._replace(size=38))
        stage = "interval" if match.in_interval else "campaign" if match.part.number > 1 else "battle"
        caption = Label(say(f"ui.result.caption.{stage}", part=match.part.number), theme.CAPTION)
        reason = " ".join([*_deciding_events(match), self._result.reason])
        words = Column(caption, headline, Label(reason, theme.PROSE), gap=0, grow=1)
        return Row(*emblems, words, self._final_score(), gap=18)

    def _medals(self) -> list[Child]:
        flow = self.flow
        medals = [
            self._new_medal(each) if each in flow.new_medals else self._medal(each) for each in self._result.medals
        ]
        return [*medals, flow.is_overruled and Label(say("book.result.first_stands"), theme.NOTE)]

    def _medal(self, medal: Medal) -> Widget:
        match = self.flow.match
        words = say("goals.medal", side=name_of("armies", medal.side), why=medal.why)
        picture = medal_picture(match.players.of(medal.side.enemy))
        return Row(ImageView(picture, 34), Label(words, theme.STRONG, grow=1), id="medal")

    def _new_medal(self, medal: Medal) -> Widget:
        level = self.flow.opponent_level
        kept = say("book.result.kept", side=name_of("armies", medal.side), opponent=say(f"book.opponents.{level}"))
        words = Column(
            Label(say("book.result.new_medal"), theme.CAPTION),
            Label(medal.why, theme.TITLE._replace(size=26)),
            Label(kept, theme.NOTE),
            gap=1,
            grow=1,
        )
        return Row(ImageView(medal_picture(level), 92), words, gap=14, pad=(14, 8), look=_NEW_MEDAL, id="new_medal")

    def _final_score(self) -> Child:
        if not self._score:
            return None
        totals = {side.value: points for side, points in self._score.totals.items()}
        figures = Label(say("options.result.score", **totals), theme.TITLE._replace(size=38), colour=theme.BRASS)
        return Column(figures, Label(say("options.result.score_caption"), theme.NOTE), gap=0, align="centre")

    def _objectives(self) -> Child:
        control, objectives = self._report.control, self._board.objectives
        if not control or not objectives:
            return None

        size = 38 if len(objectives) <= _FEW_OBJECTIVES else 26

        def flags(objective: Objective) -> list[Widget]:
            index = objectives.index(objective)
            return [
                ImageView(
                    flag(objective, held[index]), size, opacity=1 if held[index] else 0.3, tip=_held(turn, held[index])
                )
                for turn, held in control.items()
            ]

        names = {objective: objective_name(objective) for objective in by_worth(objectives)}
        turns = [Label(say("ui.result.turn", turn=turn), theme.NOTE, align="centre") for turn in control]
        rows = [[Label(name, theme.STRONG), *flags(each)] for each, name in names.items()]
        table = Table([[Label(say("ui.result.objectives"), theme.CAPTION), *turns], *rows])
        lines = [Column(Label(name, theme.STRONG), Row(*flags(each), wrap=True)) for each, name in names.items()]
        return FirstThatFits(table, Column(*lines))

    def _record(self, side: Side) -> Widget:
        record = self._report.records[side]
        lost = [
            ImageView(counter(side, self._kinds.get(unit.kind or "")), 44, tip=capital(str(unit)))
            for unit in record.losses
        ]
        fortune = next((name for below, name in _FORTUNES if record.fortune < below), "blessed")
        rolled = record.fire.tries or record.assaults.tries
        return Panel(
            Row(
                *self._heading(side),
                Label(say("ui.result.losses", count=len(lost)), theme.STRONG),
            ),
            Row(*lost, gap=0, wrap=True, height=44)
            if any(each.losses for each in self._report.records.values())
            else None,
            Divider(),
            Label(_points(self._score.sources[side]), theme.STRONG) if self._score else None,
            _luck("fire", record.fire, side),
            _luck("assaults", record.assaults, side),
            Label(say(f"ui.result.fortune.{fortune if rolled else 'untried'}"), theme.STRONG, colour=theme.BRASS),
            gap=6,
        )


def _points(sources: Counter[str]) -> str:
    parts = listed(say(f"options.result.{what}", count=count) for what, count in sources.most_common())
    return say("options.result.points" if parts else "options.result.no_points", total=sources.total(), parts=parts)


def _held(turn: int, controller: Side | None) -> str:
    return say(f"ui.result.held.{controller or 'nobody'}", turn=turn)


def _luck(name: str, luck: Luck, side: Side) -> Child:
    if not luck.tries:
        return None
    words = say(f"ui.result.{name}", successes=luck.successes, tries=luck.tries, expected=luck.expected)
    bars = Column(
        Meter((luck.successes / luck.tries, theme.SIDE_COLOURS[side]), thickness=7),
        Meter((luck.expected / luck.tries, theme.FADED), thickness=4),
        gap=2,
        width=110,
        tip=say("ui.result.bars"),
    )
    return Row(Label(words, theme.SMALL._replace(size=13.5), grow=1), bars)
