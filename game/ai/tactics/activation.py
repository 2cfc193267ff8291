"""Everything that one unit might do with its activation, or when it must retreat."""

from collections.abc import Callable, Iterable

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.tactics.attacks import assaults, shots, spells
from game.ai.tactics.blasts import best_grenade, best_shell
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.demolition import best_demolition, lamp_shots
from game.ai.tactics.fallback import unjudged_unit_actions
from game.content.kinds import Ability
from game.rules.actions import Action, Verb
from game.rules.components.battle import PendingRetreat
from game.rules.components.units import Rolling
from game.rules.hooks import FilterHook, Hook
from game.rules.world import BATTLE

UNIT_ACTIONS = Hook[Callable[[Agent], Iterable[Candidate]]]()
"""Further uses of an activation. They compete with attacks, and for tokens."""
REVISE_CHOICE = FilterHook[Candidate, [Agent]]()
"""What a unit has chosen to do, in its activation or in supply."""


def is_rolling(agent: Agent) -> bool:
    """Return whether the unit has moved already, and may now only fire at a unit (T2)."""
    return agent.analysis.world.has(agent.friend.entity, Rolling)


def ranged_attacks(agent: Agent) -> list[Candidate]:
    """Return the attacks that the unit could make from where it stands."""
    if agent.friend.place is None:
        return []
    if is_rolling(agent):
        return list(shots(agent)) if agent.friend.can(Ability.MOBILE) else []
    others = best_grenade(agent), best_shell(agent), best_demolition(agent)
    return [*shots(agent), *spells(agent), *filter(None, others)]


def attacks(agent: Agent) -> list[Candidate]:
    """Return every use of the unit's token but moving and waiting."""
    if is_rolling(agent):
        return ranged_attacks(agent)
    judged = (candidate for hook in UNIT_ACTIONS.hooks(agent.analysis.world) for candidate in hook(agent))
    return [*ranged_attacks(agent), *assaults(agent), *lamp_shots(agent), *judged, *unjudged_unit_actions(agent)]


def revised(chosen: Candidate, agent: Agent) -> Candidate:
    """Return a unit's choice, or what a feature would have it do instead."""
    return REVISE_CHOICE.amend(agent.analysis.world, chosen, agent)


def retreat(analysis: Analysis) -> Candidate:
    """Return the beaten defender's best retreat."""
    pending = analysis.world.get(BATTLE, PendingRetreat)
    agent = analysis.agents[analysis.by_entity[pending.defender]]
    place = max(pending.options, key=lambda place: agent.value[place] - agent.hazards.get(place, 0))
    return Candidate(agent.value[place], Action(Verb.RETREAT, agent.friend.id, analysis.grid.name(place)), "retreats")
