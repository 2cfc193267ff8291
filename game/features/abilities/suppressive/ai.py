"""Suppression: valued by what the markers would cost the target."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent
from game.ai.tactics.activation import RANGED_ATTACKS
from game.ai.tactics.attacks import attack_candidate
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.features.abilities.suppressive.rules import FEATURE, SUPPRESS, list_suppression, to_suppress
from game.rules.dice import FACES
from game.rules.refusals import require
from game.rules.systems.combat.fire import shot

JUDGED_VERBS.add(SUPPRESS)


@FEATURE.on(RANGED_ATTACKS)
def _suppressions(agent: Agent) -> Iterator[Candidate]:
    analysis, firer, world = agent.analysis, agent.friend.entity, agent.analysis.world
    for action in list_suppression(world, firer):
        target = analysis.by_id[action.target or ""]
        check = to_suppress(world, firer, target.entity, require(shot(world, firer, target.entity)))
        if harm := sum(analysis.suppression_cost(target, check.multiples(die)) for die in FACES) / len(FACES):
            yield attack_candidate(harm + agent.value[agent.friend.at], action, target, "suppresses", check)
