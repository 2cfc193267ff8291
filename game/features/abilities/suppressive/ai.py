"""Suppression: valued by the attacks that it spoils, the ground that it denies and the assaults that it helps."""

from collections.abc import Iterator
from functools import partial

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.activation import RANGED_ATTACKS
from game.ai.tactics.attacks import attack_candidate
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.memo import Memo
from game.board.places import NOWHERE, PlaceSet, has, members
from game.features.abilities.suppressive.rules import FEATURE, SUPPRESS, list_suppression, to_suppress
from game.rules.components.battle import Phase
from game.rules.components.units import Assault, Spent
from game.rules.dice import FACES
from game.rules.refusals import require
from game.rules.systems.combat.fire import shot
from game.rules.systems.combat.grenades import GRENADE
from game.rules.systems.stats import PER_MARKER
from game.rules.systems.turn import MARKERS_REMOVED

_ORDERED_NEXT_TURN = 0.6
"""The chance that an enemy with a target is given an order."""
_ASSAULT_FOLLOWS = 0.7
_RACE_FOR_A_SQUARE = 0.5
"""The share of an empty key square's value that is gained by keeping one enemy from it."""

JUDGED_VERBS.add(SUPPRESS)


@FEATURE.on(RANGED_ATTACKS)
def _suppressions(agent: Agent) -> Iterator[Candidate]:
    analysis, firer, world = agent.analysis, agent.friend.entity, agent.analysis.world
    for action in list_suppression(world, firer):
        target = analysis.by_id[action.target or ""]
        check = to_suppress(world, firer, target.entity, require(shot(world, firer, target.entity)))
        value_of = Memo[int, float](partial(pinning_value, agent, target))
        if harm := sum(value_of[check.multiples(die)] for die in FACES) / len(FACES):
            yield attack_candidate(harm + agent.value[agent.friend.at], action, target, "suppresses", check)


def pinning_value(agent: Agent, target: UnitInfo, markers: int) -> float:
    """Return what that many more markers on an enemy are worth, in this turn and the next."""
    if not markers:
        return 0.0
    analysis = agent.analysis
    value = analysis.lasting_suppression_cost(target, markers) + _help_to_assaults(agent, target, markers)
    if analysis.may_act_this_turn(target) or (analysis.phase is Phase.ORDERS and not target.has_had_its_turn):
        value += _best_attack(analysis, target, 0) - _best_attack(analysis, target, markers)
    if not analysis.world.has(target.entity, Spent):
        value += _ground_denied(analysis, target, markers)
    if analysis.turns_left and (lasting := min(markers, target.markers + markers - MARKERS_REMOVED)):
        value += _ORDERED_NEXT_TURN * (_best_attack(analysis, target, 0) - _best_attack(analysis, target, lasting))
    return value


def _reach(analysis: Analysis, enemy: UnitInfo, markers: int) -> PlaceSet:
    return analysis.terrain.reach[enemy.kind.gait, enemy.at, max(0, enemy.move + PER_MARKER * markers)]


def _best_attack(analysis: Analysis, enemy: UnitInfo, markers: int) -> float:
    """Return the most harm that an enemy could do with one order, if it had that many more markers."""
    rolls, penalty, own = analysis.rolls, PER_MARKER * markers, analysis.world.occupancy.of[analysis.side]
    seen, losses, harms = own & ~analysis.world.occupancy.concealed, analysis.threats.losses, [0.0]
    for friend in analysis.standing_in(analysis.world.ground.sight.among(enemy.at, seen)):
        if roll := rolls.shot(enemy, enemy.at, friend, friend.at, False):
            harms.append(losses[friend].expected(roll[0] + penalty, roll[1]))
    for area in analysis.terrain.throws[enemy.at] if enemy.grenades else ():
        caught = [(friend, rolls.blast(GRENADE, friend, friend.at)) for friend in analysis.standing_in(area & seen)]
        bonus = rolls.blast_bonus[enemy] + penalty
        harms.append(sum(losses[friend].expected(roll[0] + bonus, roll[1]) for friend, roll in caught if roll))
    for friend in analysis.standing_in(own & _reach(analysis, enemy, markers)) if enemy.can(Assault) else ():
        if odds := rolls.assault(enemy, friend, friend.at, False, edge=penalty):
            harms.append(odds.defender_hit * losses[friend].hit - odds.attacker_hit * losses[enemy].hit)
    return max(harms)


def _ground_denied(analysis: Analysis, enemy: UnitInfo, markers: int) -> float:
    """Return the value of the steps that an enemy would lose, and of any key square that it could no longer take."""
    if has(analysis.key_squares, enemy.at):
        return 0.0
    vacant = analysis.key_squares & ~analysis.world.occupancy.taken if enemy.on_foot else NOWHERE
    denied = members(vacant & analysis.reach_of(enemy) & ~_reach(analysis, enemy, markers))
    race = _RACE_FOR_A_SQUARE * max((analysis.hold_values.get(square, 0) for square in denied), default=0)
    steps_lost = 0 if enemy.yet_to_act else min(enemy.move, -PER_MARKER * markers)
    return race + analysis.weights.haste * steps_lost


def _help_to_assaults(agent: Agent, target: UnitInfo, markers: int) -> float:
    """Return the most that a friend who has yet to act would gain in an assault on the target."""
    analysis, gains = agent.analysis, [0.0]
    rolls, losses = analysis.rolls, analysis.threats.losses
    for friend in analysis.friends:
        if friend is agent.friend or not (analysis.may_act_this_turn(friend) and friend.can(Assault)):
            continue
        if has(analysis.reach_of(friend), target.at):
            odds = [
                rolls.assault(friend, target, target.at, friend.concealed, edge=edge)
                for edge in (0, -PER_MARKER * markers)
            ]
            worth = [
                each.defender_hit * losses[target].hit - each.attacker_hit * losses[friend].hit for each in odds if each
            ]
            gains += [worth[1] - max(0, worth[0])] if worth else []
    return _ASSAULT_FOLLOWS * max(gains)
