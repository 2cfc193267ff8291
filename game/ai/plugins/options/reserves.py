"""Reserves: a unit is brought back only if it should win more points than it gives the enemy."""

from collections.abc import Iterator

from game.ai.judgement.appraisal import Appraisal
from game.ai.judgement.goals import ways_to
from game.ai.plugins.asking import offered
from game.ai.plugins.fronts import fighting_weight, fronts_of
from game.ai.plugins.stakes import A_VICTORY_POINT
from game.ai.plugins.tasking import gain_from
from game.ai.points import ERRANDS
from game.ai.tactics.options import Option
from game.features.options.reserves.rules import RULE, price_of
from game.rules.actions import Verb
from game.rules.dispatch import plan
from game.rules.lookup import roster


@RULE.on(ERRANDS)
def _recall(appraisal: Appraisal) -> Iterator[Option]:
    if not (recalls := offered(appraisal.world, Verb.RECALL)):
        return
    fronts = fronts_of(appraisal)
    for friend, posting in appraisal.postings.items():
        if posting.goal in fronts:
            fronts[posting.goal].sent += fighting_weight(friend)
    for action in recalls:
        trial = appraisal.world.copy()
        plan(trial, action).carry_out()
        after = Appraisal(trial, appraisal.side, appraisal.doctrine)
        unit, price = after.by_id[action.unit or ""], price_of(trial, roster(trial)[action.unit or ""])
        for way in ways_to(after, unit, list(fronts)):
            worth = gain_from(after, unit, fronts[way.goal], way.steps) - A_VICTORY_POINT * price
            if worth > 0:
                yield Option(worth, action, "ai_options:recalls", {"goal": way.goal.name})
