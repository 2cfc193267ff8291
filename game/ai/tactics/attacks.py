"""Fire at units and at lamps, and assaults, each at the odds that the rules give it.

A candidate's value is the harm that it should do, plus the value of the square that the unit ends on.
"""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.rolls import AssaultOdds
from game.ai.evaluation.threats import CombatEstimate, ThreatMap
from game.ai.evaluation.units import UnitInfo, chance_of_a_hit
from game.ai.tactics.candidates import Candidate, percent
from game.ai.tactics.moves import SEWER_TRICKS
from game.ai.tactics.routes import risk_on
from game.board.places import Place, PlaceSet, has, just, members
from game.features.abilities.flame.rules import Flame
from game.rules.actions import Action, Verb
from game.rules.checks import Check, Contestant, Duel, Modifier
from game.rules.components.board import Light
from game.rules.components.units import Ambush, Assault
from game.rules.dispatch import preview
from game.rules.refusals import require
from game.rules.snapshots import Entity
from game.rules.systems.combat.approaches import Approach, approaches
from game.rules.systems.combat.assault import forecast_duel
from game.rules.systems.combat.fire import list_fire, shot, why_harmless
from game.rules.systems.combat.lamps import lamps, list_lamp_shots
from game.rules.systems.movement.solo import rolls_on_route
from game.rules.systems.movement.traffic import mover_for

_COVER_OF_DARKNESS = 1.3
DRIVEN_OFF = 0.6
"""The share of a square's value that is gained by driving its holder off."""


def shots(agent: Agent) -> Iterator[Candidate]:
    """Yield each shot at a unit that could do harm."""
    analysis, friend, world = agent.analysis, agent.friend, agent.analysis.world
    for action in () if friend.place is None else list_fire(world, friend.entity):
        target = analysis.by_id[action.target or ""]
        check = require(shot(world, friend.entity, target.entity))
        burning = analysis.suppression_cost(target, markers=friend.can(Flame))
        if harm := analysis.threats.losses[target].expected_from(check) + burning:
            why = "fires_at_holder" if _is_on_an_objective(target) else "fires"
            yield attack_candidate(harm + agent.value[friend.at], action, target, why, check)


def assaults(agent: Agent) -> Iterator[Candidate]:
    """Yield an assault for each enemy in reach and each square that it could be assaulted from."""
    analysis, friend, world = agent.analysis, agent.friend, agent.analysis.world
    enemies, terrain = world.occupancy.of[friend.side.enemy], analysis.terrain
    if not friend.can(Assault) or (friend.place is not None and not enemies & analysis.reach_of(friend)):
        return
    mover = mover_for(world, friend.entity)
    near_a_hatch = friend.place is None or terrain.by_a_hatch & terrain.around[friend.at, 2]
    wary = agent.weights.plans_for_hatches and near_a_hatch
    for approach in approaches(mover, enemies):
        if not agent.weights.sewer_tricks and _takes_a_short_cut(agent, approach):
            continue
        rolls = len(rolls_on_route(world, friend.entity, mover, approach.route)) if wary else 0
        for target in analysis.standing_in(just(approach.target)):
            if why_harmless(world, friend.entity, target.entity, "A1") is None:
                roll = forecast_duel(world, friend.entity, target.entity, approach.origin, from_hiding=friend.concealed)
                if roll.defender is None:  # The rules give no odds against a concealed unit.
                    dice, resistance = analysis.rolls.resistance[target]
                    guess = Modifier("", resistance + analysis.rolls.cover_from(approach.origin, target.at))
                    roll = Duel(roll.attacker, Contestant(dice, (guess,)))
                odds = analysis.rolls.odds_of(roll)
                value = _assault_value(agent, target, approach.origin, odds)
                # Each hatch roll on the way is an even chance of never getting there.
                value = agent.current_value + (value - agent.current_value) / 2**rolls - rolls
                value -= risk_on(agent, approach.route) if agent.hazards or agent.fire_lanes else 0
                action = Action(Verb.ASSAULT, friend.id, target.id, origin=world.grid.name(approach.origin))
                why = "storms" if _is_on_an_objective(target) else "assaults"
                yield attack_candidate(value, action, target, why, roll)


def lamp_shots(agent: Agent) -> Iterator[Candidate]:
    """Yield a shot at each lamp in sight, valued by what darkness spares friends, less what it spares the enemy."""
    analysis, friend, world = agent.analysis, agent.friend, agent.analysis.world
    if friend.place is None or not agent.weights.sewer_tricks or not world.board.is_sewer(friend.place):
        return
    for action in list_lamp_shots(world, friend.entity):
        aim = world.grid.corner_named(action.target or "")
        lamp, lit = next((lamp, lit) for lamp, corner, lit in lamps(world) if corner == aim)
        good = sum(gain_from_darkness(analysis, unit, lamp, lit) for unit in analysis.standing_in(lit))
        yield attempt_candidate(agent, good, action, "lamp")


def attack_candidate(value: float, action: Action, target: UnitInfo, why: str, roll: Check | Duel) -> Candidate:
    """Return the candidate for an attack on a unit, with the odds for its reason to quote."""
    chance = chance_of_a_hit(roll) if isinstance(roll, Check) else roll.odds["win"]
    return Candidate(value, action, why, {"target": target.ref, "odds": percent(float(chance))}, roll=roll)


def attempt_candidate(agent: Agent, good: float, action: Action, why: str, **details: object) -> Candidate:
    """Return the candidate for a roll, made from where the unit stands, that does that much good if it succeeds."""
    expected = good and good * preview(agent.activated_world, action).odds["hit"]
    return Candidate(expected + agent.value[agent.friend.at], action, why, details)


def _takes_a_short_cut(agent: Agent, approach: Approach) -> bool:
    """Return whether the rules' own route for an assault, which cannot name another, uses a sewer trick."""
    links = (*approach.route, approach.branch.mover.link(approach.origin, approach.target))
    return has(agent.analysis.terrain.short_cuts, approach.target) or any(link.kind in SEWER_TRICKS for link in links)


def _is_on_an_objective(unit: UnitInfo) -> bool:
    return any(unit.place in objective.squares for objective in unit.world.board.objectives)


def _assault_value(agent: Agent, target: UnitInfo, origin: Place, odds: AssaultOdds) -> float:
    analysis = agent.analysis
    ground = agent.value[origin]
    if target.on_foot:  # The winner takes its square.
        ground += odds.win * (agent.value[target.at] + DRIVEN_OFF * analysis.hold_values.get(target.at, 0) - ground)
    own_loss = analysis.losses(agent.friend, holding=analysis.hold_values.get(origin, 0)).hit
    return ground + odds.defender_hit * analysis.losses(target, holding=0).hit - odds.attacker_hit * own_loss


def gain_from_darkness(analysis: Analysis, unit: UnitInfo, lamp: Entity, lit: PlaceSet) -> float:
    if unit.side is not analysis.side:
        return -2 * _COVER_OF_DARKNESS
    if spared := analysis.combat[unit].danger(unit.at):
        darker = analysis.world.copy()
        darker.drop(lamp, Light)
        spared -= CombatEstimate(analysis, ThreatMap(analysis, darker), unit).danger(unit.at)
    holding = any(place in analysis.hold_values for place in members(lit))
    return (spared + _COVER_OF_DARKNESS * (holding + unit.can(Ambush))) * min(2, analysis.turns_left)
