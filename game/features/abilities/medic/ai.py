"""Medics keep beside the wounded, and heal them before they march on."""

from game.ai.evaluation.analysis import ATTRACTIONS, Agent, Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.activation import URGENT_ACTIONS
from game.ai.tactics.candidates import Candidate, best
from game.ai.tactics.cards import FIGHTING, in_contact
from game.ai.tactics.fallback import JUDGED_VERBS
from game.ai.tactics.supply import MARCHING_RANK
from game.board.places import Place, members
from game.features.abilities.medic.rules import FEATURE, HEAL, Medic, list_healing
from game.rules.hooks import MAY_BE_RESTORED
from game.rules.systems.acting import has_supply_move
from game.rules.world import World

JUDGED_VERBS.add(HEAL)
SELF_EXPLANATORY.add(HEAL)

_BESIDE_THE_WOUNDED = 10.0
_BESIDE_THE_WHOLE = 4.0
"""The value of standing by a squad that may be hit before the next supply phase."""
_FIRST, _LAST = -1, 3


@FEATURE.on(URGENT_ACTIONS)
def _heal(analysis: Analysis, friend: UnitInfo) -> Candidate | None:
    actions = [] if friend.place is None else list_healing(analysis.world, friend.entity)
    patients = ((action, analysis.by_id[action.target or ""]) for action in actions)
    return best(Candidate(patient.strength, action, "heals", {"target": patient.ref}) for action, patient in patients)


@FEATURE.on(MARCHING_RANK)
def _heal_first_or_follow(_: World, rank: int, agent: Agent) -> int:
    if not agent.friend.can(Medic):
        return rank
    return _FIRST if _heal(agent.analysis, agent.friend) else _LAST


@FEATURE.on(ATTRACTIONS)
def _draw_together(world: World, values: dict[Place, float], agent: Agent) -> dict[Place, float]:
    """Draw a medic to the squads, and a reduced squad to a medic that can still heal it in this turn."""
    analysis, friend = agent.analysis, agent.friend
    if not (world.holders(Medic) and analysis.turns_left):
        return values
    for other in (each for each in analysis.friends if each.place is not None):
        if friend.can(Medic):
            value = _need(analysis, other)
        else:
            is_free = other.can(Medic) and has_supply_move(world, other.entity)
            value = _need(analysis, friend) if is_free and friend.steps < friend.kind.steps else 0
        for place in members(world.ground.links.one_step[other.at]) if value else ():
            values[place] = values.get(place, 0) + value
    return values


def _need(analysis: Analysis, unit: UnitInfo) -> float:
    """Return the value of having a medic beside that unit."""
    if unit.kind.steps == 1 or unit.place is None or not MAY_BE_RESTORED.apply(analysis.world, True, unit.entity):
        return 0
    if unit.steps < unit.kind.steps:
        return _BESIDE_THE_WOUNDED
    return _BESIDE_THE_WHOLE if in_contact(analysis, unit, FIGHTING) else 0
