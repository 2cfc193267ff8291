"""Reserves: a unit is brought back only if it should win more points than it gives the enemy."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.goals import ways_to
from game.ai.policy import SIDE_ACTIONS
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.features.options.reserves.rules import RECALL, RULE, price_of
from game.features.victory.scoring.ai import POINT_VALUE, fighting_weight, fronts_of, gain_from
from game.rules.dispatch import legal_actions, plan
from game.rules.queries import roster

JUDGED_VERBS.add(RECALL)


@RULE.on(SIDE_ACTIONS)
def _recall(analysis: Analysis) -> Iterator[Candidate]:
    if not (recalls := legal_actions(analysis.world, RECALL)):
        return
    fronts = fronts_of(analysis)
    for friend, assignment in analysis.assignments.items():
        if assignment.goal in fronts:
            fronts[assignment.goal].sent += fighting_weight(friend)
    for action in recalls:
        trial = analysis.world.copy()
        plan(trial, action).carry_out()
        after = Analysis(trial, analysis.side, analysis.weights)
        unit, price = after.by_id[action.unit or ""], price_of(trial, roster(trial)[action.unit or ""])
        for way in ways_to(after, unit, list(fronts)):
            value = gain_from(after, unit, fronts[way.goal], way.steps) - POINT_VALUE * price
            if value > 0:
                yield Candidate(value, action, "recalls", {"goal": way.goal.name})
