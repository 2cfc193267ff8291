"""Thin air: a unit that means to stay vanishes if the fire that it escapes is worth more than the points."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Analysis
from game.ai.policy import SIDE_ACTIONS
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.places import has
from game.features.options.command.ai import point_value
from game.features.options.thin_air.rules import COST, RULE, VANISH
from game.rules.dispatch import legal_actions

JUDGED_VERBS.add(VANISH)


@RULE.on(SIDE_ACTIONS)
def _vanish(analysis: Analysis) -> Iterator[Candidate]:
    for action in legal_actions(analysis.world, VANISH):
        friend = analysis.by_id[action.unit or ""]
        agent = analysis.agents[friend]
        if has(analysis.key_squares, friend.at) and not friend.yet_to_act:
            spared = agent.combat.danger(friend.at) - agent.combat.danger(friend.at, concealed=True)
            if spared and spared > COST * point_value(analysis):
                yield Candidate(spared, action, "vanishes")
