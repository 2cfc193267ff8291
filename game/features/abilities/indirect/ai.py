"""Mortars: each shells where the enemy would suffer most."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.activation import RANGED_ATTACKS
from game.ai.tactics.blasts import best_aim
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.features.abilities.indirect.rules import FEATURE, SHELL, list_shells, shell_values
from game.rules.actions import Action

JUDGED_VERBS.add(SHELL)
SELF_EXPLANATORY.add(SHELL)


@FEATURE.on(RANGED_ATTACKS)
def _best_shell(agent: Agent) -> Iterator[Candidate]:
    analysis, friend = agent.analysis, agent.friend
    for spread in list_shells(analysis.world, friend.entity):
        if found := best_aim(analysis, spread.places, shell_values(analysis.world, friend.entity), friend.entity):
            action = Action(SHELL, friend.id, analysis.grid.aim_name(found[1]))
            yield Candidate(found[0] + agent.value[friend.at], action, "shells")
