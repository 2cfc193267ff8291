"""Fire, suppression, spells and assaults, each at the odds that the rules give it.

A candidate's value is the harm that it should do, plus the value of the square that the unit ends on.
"""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent
from game.ai.evaluation.situation import AssaultOdds
from game.ai.evaluation.threats import can_harm
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.candidates import Candidate, percent
from game.ai.tactics.moves import SEWER_TRICKS
from game.ai.tactics.routes import risk_on
from game.board.places import Place, has, just
from game.content.kinds import Ability
from game.features.abilities.caster.rules import DREAD_MARKERS, list_spells
from game.features.abilities.suppressive.rules import list_suppression, to_suppress
from game.rules.actions import Action, Verb
from game.rules.checks import Check, Duel
from game.rules.dice import FACES
from game.rules.dispatch import preview
from game.rules.systems.combat.approaches import Approach, approaches
from game.rules.systems.combat.assault import duel, forecast_duel
from game.rules.systems.combat.fire import list_fire, shot_check
from game.rules.systems.movement.setting_out import mover_for
from game.rules.systems.movement.solo import rolls_on_route

DRIVEN_OFF = 0.6
"""The share of a square's value that is gained by driving its holder off."""


def shots(agent: Agent) -> Iterator[Candidate]:
    """Yield each shot or suppression that could do harm."""
    analysis, friend, world = agent.analysis, agent.friend, agent.analysis.world
    if friend.place is None:
        return
    for action in (*list_fire(world, friend.entity), *list_suppression(world, friend.entity)):
        target, suppressing = analysis.by_id[action.target or ""], action.verb == Verb.SUPPRESS
        check = shot_check(world, friend.entity, target.entity, from_hiding=friend.concealed)
        if suppressing:
            check = to_suppress(world, friend.entity, target.entity, check)
            harm = sum(analysis.suppression_cost(target, check.multiples(die)) for die in FACES) / len(FACES)
        else:
            harm = analysis.threats.losses[target].expected(check)
            harm += analysis.suppression_cost(target, markers=friend.can(Ability.FLAME))
        if harm > 0:
            why = "suppresses" if suppressing else "fires_at_holder" if _is_on_an_objective(target) else "fires"
            yield _attack(harm + agent.value[friend.at], action, why, check, float(1 - check.odds["miss"]))


def spells(agent: Agent) -> Iterator[Candidate]:
    """Yield each spell that could do good."""
    analysis, friend = agent.analysis, agent.friend
    for action in list_spells(analysis.world, friend.entity):
        target = analysis.by_id[action.target or ""]
        calms = target.side is friend.side
        good = analysis.recovery_value(target) if calms else analysis.suppression_cost(target, DREAD_MARKERS)
        if good := good and good * preview(agent.activated_world, action).odds["hit"]:
            yield Candidate(good + agent.value[friend.at], action, str(action.spell), {"target": target.id})


def assaults(agent: Agent) -> Iterator[Candidate]:
    """Yield an assault for each enemy in reach and each square that it could be assaulted from."""
    analysis, friend, world = agent.analysis, agent.friend, agent.analysis.world
    enemies, terrain = world.occupancy.of[friend.side.enemy], analysis.terrain
    if not friend.can(Ability.ASSAULT) or (friend.place is not None and not enemies & analysis.reach_of(friend)):
        return
    mover = mover_for(world, friend.entity)
    wary = agent.weights.plans_for_hatches and (
        friend.place is None or terrain.by_a_hatch & terrain.around[friend.at, 2]
    )
    for approach in approaches(mover, enemies):
        if not agent.weights.sewer_tricks and _takes_a_short_cut(agent, approach):
            continue
        rolls = len(rolls_on_route(world, friend.entity, mover, approach.route)) if wary else 0
        for target in analysis.standing_in(just(approach.target)):
            if can_harm(friend, target.kind.unit_class):
                # The rules give no odds against a concealed unit, so it is given an assumed type in a sandbox.
                judged_in, rule = (
                    (analysis.threats.this_turn.world, duel) if target.concealed else (world, forecast_duel)
                )
                roll = rule(judged_in, friend.entity, target.entity, approach.origin, from_hiding=friend.concealed)
                odds = analysis.assault_odds(roll)
                value = _assault_value(agent, target, approach.origin, odds)
                # Each hatch roll on the way is an even chance of never getting there.
                value = agent.current_value + (value - agent.current_value) / 2**rolls - rolls
                value -= risk_on(agent, approach.route) if agent.hazards else 0
                action = Action(Verb.ASSAULT, friend.id, target.id, origin=world.grid.name(approach.origin))
                yield _attack(value, action, "storms" if _is_on_an_objective(target) else "assaults", roll, odds.win)


def _attack(value: float, action: Action, why: str, roll: Check | Duel, chance: float) -> Candidate:
    return Candidate(value, action, why, {"target": action.target, "odds": percent(chance)}, roll=roll)


def _takes_a_short_cut(agent: Agent, approach: Approach) -> bool:
    """An assault cannot name its route as a move can: the rules take the cheapest."""
    links = (*approach.route, approach.branch.mover.link(approach.origin, approach.target))
    return has(agent.analysis.terrain.short_cuts, approach.target) or any(link.kind in SEWER_TRICKS for link in links)


def _is_on_an_objective(unit: UnitInfo) -> bool:
    return any(unit.place in objective.squares for objective in unit.world.board.objectives)


def _assault_value(agent: Agent, target: UnitInfo, origin: Place, odds: AssaultOdds) -> float:
    analysis = agent.analysis
    taken = agent.value[target.at] + DRIVEN_OFF * analysis.hold_values.get(target.at, 0) if target.on_foot else None
    ground = agent.value[origin] if taken is None else odds.win * taken + (1 - odds.win) * agent.value[origin]
    own_loss = analysis.losses(agent.friend, holding=analysis.hold_values.get(origin, 0)).hit
    return ground + odds.defender_hit * analysis.losses(target, holding=0).hit - odds.attacker_hit * own_loss
