"""Fire, suppression, spells and assaults, each at the odds that the rules give it.

An option's worth is the harm that it should do, plus the worth of the square that the unit ends on.
"""

from collections.abc import Iterator

from game.ai.judgement.appraisal import Stance
from game.ai.judgement.odds import duel_chances
from game.ai.judgement.situation import Situation
from game.ai.judgement.suppression import pinning, relief
from game.ai.judgement.troops import LURKER, Trooper
from game.ai.tactics.hazards import risk_of
from game.ai.tactics.moves import SEWER_TRICKS
from game.ai.tactics.options import Option, percent
from game.board.places import Place, has, just
from game.content.kinds import Ability
from game.rules.actions import Action, Verb
from game.rules.checks import Check, total
from game.rules.dice import FACES
from game.rules.systems.combat.approaches import Approach, approaches
from game.rules.systems.combat.assault import duel
from game.rules.systems.combat.fire import list_fire, shot
from game.rules.systems.combat.spells import DREAD_MARKERS, WORKS_ON, list_spells
from game.rules.systems.movement.setting_out import mover_for
from game.rules.systems.movement.solo import rolls_on_route

DRIVEN_OFF = 0.6
"""The share of a square's worth that is gained by driving its holder off."""


def shots(stance: Stance) -> Iterator[Option]:
    appraisal, friend = stance.appraisal, stance.friend
    if friend.place is None:
        return
    for action in list_fire(appraisal.world, friend.entity):
        target, suppressing = appraisal.by_id[action.target or ""], action.verb is Verb.SUPPRESS
        check = shot(appraisal.world, friend.entity, target.entity, suppressing=suppressing)
        assert isinstance(check, Check), "the rules listed it"
        if suppressing:
            harm = sum(pinning(appraisal, target, check.multiples(die)) for die in FACES) / len(FACES)
        else:
            harm = appraisal.harm(check, target) + pinning(appraisal, target, friend.can(Ability.FLAME))
        if harm > 0:
            why = "suppresses" if suppressing else "fires_at_holder" if _holds(appraisal, target) else "fires"
            chance = max(0, len(FACES) + 1 - check.needs) / len(FACES)
            chance += check.reroll * chance * (1 - chance)
            yield Option(harm + stance.worth[friend.at], action, why, {"target": target.id, "odds": percent(chance)})


def spells(stance: Stance) -> Iterator[Option]:
    appraisal, friend = stance.appraisal, stance.friend
    if friend.place is None:
        return
    chance = (len(FACES) + 1 - WORKS_ON) / len(FACES)
    for action in list_spells(appraisal.world, friend.entity):
        target = appraisal.by_id[action.target or ""]
        good = relief(appraisal, target) if target.side is friend.side else pinning(appraisal, target, DREAD_MARKERS)
        if good > 0:
            yield Option(chance * good + stance.worth[friend.at], action, str(action.spell), {"target": target.id})


def assaults(stance: Stance) -> Iterator[Option]:
    appraisal, friend, world = stance.appraisal, stance.friend, stance.appraisal.world
    enemies = world.occupancy.of[friend.side.enemy]
    if not friend.can(Ability.ASSAULT):
        return
    if friend.place is not None and not enemies & appraisal.reach_of(friend):
        return
    mover = mover_for(world, friend.entity)
    near = appraisal.survey.by_a_hatch
    wary = stance.doctrine.plans_for_hatches and (friend.place is None or near & appraisal.survey.around[friend.at, 2])
    for approach in approaches(mover, enemies):
        if not stance.doctrine.sewer_tricks and _takes_a_short_cut(stance, approach):
            continue
        rolls = len(rolls_on_route(world, friend.entity, mover, approach.route)) if wary else 0
        for target in appraisal.standing_in(just(approach.target)):
            if friend.power(target.kind.unit_class) is not None:
                win, lose = _assault_odds(stance, target, approach.origin)
                worth = _assault_worth(stance, target, approach.origin, win, lose)
                # Each hatch roll on the way is an even chance of never getting there.
                worth = stance.as_it_stands + (worth - stance.as_it_stands) / 2**rolls - rolls
                worth -= risk_of(stance, approach)
                action = Action(Verb.ASSAULT, friend.id, target.id, origin=world.grid.name(approach.origin))
                why = "storms" if _holds(appraisal, target) else "assaults"
                yield Option(worth, action, why, {"target": target.id, "odds": percent(win)})


def _takes_a_short_cut(stance: Stance, approach: Approach) -> bool:
    """An assault cannot name its route as a move can: the rules take the cheapest."""
    if has(stance.appraisal.survey.short_cuts, approach.target):
        return True
    if any(link.kind in SEWER_TRICKS for link in approach.route):
        return True
    return approach.branch.mover.link(approach.origin, approach.target).kind in SEWER_TRICKS


def _holds(situation: Situation, trooper: Trooper) -> bool:
    return any(trooper.place in objective.squares for objective in situation.world.board.objectives)


def _assault_odds(stance: Stance, target: Trooper, origin: Place) -> tuple[float, float]:
    appraisal, friend = stance.appraisal, stance.friend
    contest = duel(appraisal.world, friend.entity, target.entity, origin, from_hiding=friend.concealed)
    attack = total(contest.attacker.modifiers)
    if contest.defender is None:
        return duel_chances(attack - (LURKER.values.infantry or 0) - appraisal.cover[target.at], 2)
    return duel_chances(attack - total(contest.defender.modifiers), contest.defender.dice)


def _assault_worth(stance: Stance, target: Trooper, origin: Place, win: float, lose: float) -> float:
    appraisal = stance.appraisal
    hold = appraisal.holds.get(target.at, 0) * target.on_foot
    gain = appraisal.losses(target, holding=0).hit + hold * DRIVEN_OFF
    loss = appraisal.losses(stance.friend, holding=appraisal.holds.get(origin, 0)).hit
    ends_on = target.at if target.on_foot else origin
    return win * (gain + stance.worth[ends_on]) + (1 - win) * stance.worth[origin] - lose * loss
