"""Everything that one unit might do with its activation, or when it must retreat."""

from collections.abc import Callable, Iterable

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.attacks import assaults, lamp_shots, shots
from game.ai.tactics.blasts import best_grenade
from game.ai.tactics.candidates import Candidate, best
from game.ai.tactics.fallback import unjudged_unit_actions
from game.features.abilities.mobile.rules import Mobile
from game.rules.actions import Action, Verb
from game.rules.components.battle import PendingRetreat
from game.rules.components.units import Rolling
from game.rules.hooks import FilterHook, Hook
from game.rules.world import BATTLE

RANGED_ATTACKS = Hook[Callable[[Agent], Iterable[Candidate]]]()
"""Further attacks that a unit on the board makes from where it stands. The conscript counts them as fire."""
URGENT_ACTIONS = Hook[Callable[[Analysis, UnitInfo], Candidate | None]]()
"""What a unit should do before it thinks of anything else, in its activation or in supply."""
UNIT_ACTIONS = Hook[Callable[[Agent], Iterable[Candidate]]]()
"""Further uses of an activation. They compete with attacks, and for tokens. The conscript ignores them."""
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
        return list(shots(agent)) if agent.friend.can(Mobile) else []
    others = (candidate for hook in RANGED_ATTACKS.handlers(agent.analysis.world) for candidate in hook(agent))
    return [*shots(agent), *filter(None, [best_grenade(agent)]), *others]


def attacks(agent: Agent) -> list[Candidate]:
    """Return every use of the unit's token but moving and waiting."""
    if agent.friend.is_decoy:
        return []
    if is_rolling(agent):
        return ranged_attacks(agent)
    judged = (candidate for hook in UNIT_ACTIONS.handlers(agent.analysis.world) for candidate in hook(agent))
    return [*ranged_attacks(agent), *assaults(agent), *lamp_shots(agent), *judged, *unjudged_unit_actions(agent)]


def urgent_action(analysis: Analysis, friend: UnitInfo) -> Candidate | None:
    if friend.is_decoy:
        return None
    return best(hook(analysis, friend) for hook in URGENT_ACTIONS.handlers(analysis.world))


def revised(chosen: Candidate, agent: Agent) -> Candidate:
    """Return a unit's choice, or what a feature would have it do instead."""
    world = agent.analysis.world
    may_only_fire = world.find(agent.friend.entity, Rolling) == Rolling(0)
    return chosen if may_only_fire else REVISE_CHOICE.apply(world, chosen, agent)


def retreat(analysis: Analysis) -> Candidate:
    """Return the beaten defender's best retreat."""
    pending = analysis.world.get(BATTLE, PendingRetreat)
    agent = analysis.agents[analysis.by_entity[pending.defender]]
    place = max(pending.options, key=lambda place: agent.value[place] - agent.hazards.get(place, 0))
    return Candidate(agent.value[place], Action(Verb.RETREAT, agent.friend.id, analysis.grid.name(place)), "retreats")
