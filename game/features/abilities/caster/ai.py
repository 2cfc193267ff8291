"""Spells: cast where markers would cost the enemy most, or this side is most in need of losing them."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.activation import RANGED_ATTACKS
from game.ai.tactics.attacks import attempt_candidate
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.features.abilities.caster.rules import CAST, DREAD_MARKERS, FEATURE, list_spells

JUDGED_VERBS.add(CAST)
SELF_EXPLANATORY.add(CAST)


@FEATURE.on(RANGED_ATTACKS)
def _spells(agent: Agent) -> Iterator[Candidate]:
    analysis, friend = agent.analysis, agent.friend
    for action in list_spells(analysis.world, friend.entity):
        target = analysis.by_id[action.target or ""]
        calms = target.side is friend.side
        good = analysis.recovery_value(target) if calms else analysis.suppression_cost(target, DREAD_MARKERS)
        if good > 0:
            yield attempt_candidate(agent, good, action, str(action.variant), target=target.ref)
