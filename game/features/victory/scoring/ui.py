"""Victory points in the top bar, on objectives, in the briefing and in the result."""

from collections import Counter
from collections.abc import Iterator

from game.board.board import Objective
from game.content.sides import Side
from game.features.victory.scoring.rules import FEATURE, objective_points, victory_points
from game.rules.events.event import FeatureEvent
from game.rules.views.view import View
from game.text import say, sentence
from game.text.names import listed, name_of
from game.ui.battle.animation.clip import NOTE_CLIPS, announce
from game.ui.descriptions import objective_name
from game.ui.hooks import FURTHER_TERMS, OBJECTIVE_FACTS, PRIZES, SCORE, TALLIES, VICTORY_TERMS, FinalScore, Tally

_SOURCES = ("ground", "exits", "events", "penalties", "losses", "price")

NOTE_CLIPS[FEATURE.name, "ground"] = announce


def _totals(view: View) -> dict[Side, int]:
    return {side: victory_points(view.world, side) for side in Side}


@FEATURE.on(TALLIES)
def _show_points(view: View) -> Iterator[Tally]:
    yield Tally("points", _totals(view))


@FEATURE.on(SCORE)
def _add_up(view: View) -> Iterator[FinalScore]:
    sources = {side: Counter[str]() for side in Side}
    for event in view.events:
        if isinstance(event, FeatureEvent) and event.side and event.what in _SOURCES:
            sources[event.side][event.what] += event.count
    yield FinalScore(_totals(view), sources)


@FEATURE.on(OBJECTIVE_FACTS)
def _say_what_it_scores(view: View, objective: Objective) -> Iterator[str]:
    scorer = say(f"options.objective.scorers.{objective.scored_by or 'either'}")
    for way, count in (("points", objective.points), ("final_points", objective.final_points)):
        if count:
            yield say(f"options.objective.{way}", count=count, side=scorer)
    others = [each for each in view.board.objectives if each.group == objective.group and each != objective]
    if objective.group and others:
        yield say("options.objective.group", others=listed(map(objective_name, others)))


@FEATURE.on(PRIZES)
def _say_what_they_pay(_: View, group: list[Objective]) -> Iterator[str]:
    def points(side: Side, *, last_turn: bool) -> int:
        return objective_points(dict.fromkeys(group, side), side, last_turn=last_turn)

    if scorers := [side for side in Side if points(side, last_turn=True)]:
        each_turn, in_all = (points(scorers[0], last_turn=last) for last in (False, True))
        whose = scorers[0] if len(scorers) == 1 else "either"
        ways = {"points": each_turn, "final_points": in_all - each_turn}
        pays = listed(say(f"options.worth.{way}.{whose}", count=count) for way, count in ways.items() if count)
        yield say("options.worth.together", pays=pays) if len(group) > 1 else pays


@FEATURE.on(VICTORY_TERMS)
def _say_how_to_win(view: View) -> Iterator[str]:
    if not (view.terms.script and view.terms.script.decides_at_end):
        yield say("options.terms.win_by_points")


@FEATURE.on(FURTHER_TERMS)
def _list_bounties(view: View) -> Iterator[str]:
    for bounty in view.terms.bounties:
        side = name_of("armies", bounty.side)
        yield sentence("options.terms.bounty", side=side, step=bounty.per_step, heavy=bounty.per_heavy)
