"""Turning options into the effects that playouts use, and imagining those that a change of holder would allow."""

from collections.abc import Iterator

from game.ai.judgement.appraisal import Stance
from game.ai.search.deeds import NO_EFFECT, Charge, Effect, Mark, Strike, Walk, Withdrawal
from game.ai.tactics.options import Option
from game.board.places import Place, PlaceSet, has, just, members, size
from game.content.kinds import Ability, UnitClass
from game.rules.actions import Verb
from game.rules.checks import Check, total
from game.rules.systems.combat.approaches import approaches
from game.rules.systems.combat.assault import duel
from game.rules.systems.combat.blasts import strike_on
from game.rules.systems.combat.fire import shot
from game.rules.systems.combat.grenades import GRENADE
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.setting_out import mover_for


def effect_of(stance: Stance, option: Option) -> Effect:
    """With the rules' own modifiers."""
    appraisal, friend, world, action = stance.appraisal, stance.friend, stance.appraisal.world, option.action
    target = appraisal.by_id.get(action.target or "")
    if action.verb is Verb.GRENADE:
        return _blast(stance, option.area)
    if action.verb is Verb.MOVE and (place := world.grid.place_named(action.target or "")) != friend.place:
        if friend.on_foot and has(appraisal.prizes, place):
            return Walk(place, appraisal.holds.get(place, 0), spare=0)
        if has(appraisal.prizes, friend.at):
            return Withdrawal()
    if target and action.verb in (Verb.FIRE, Verb.SUPPRESS):
        check = shot(world, friend.entity, target.entity, suppressing=action.verb is Verb.SUPPRESS)
        assert isinstance(check, Check), "the rules listed it"
        mark = _mark(stance, target.at, total(check.modifiers), total(check.defence) - target.defence)
        return Strike((mark,), suppresses=action.verb is Verb.SUPPRESS, burns=friend.can(Ability.FLAME))
    if target and action.verb is Verb.ASSAULT:
        origin = world.grid.place_named(action.origin or "")
        contest = duel(world, friend.entity, target.entity, origin, from_hiding=friend.concealed)
        shelter = appraisal.cover[target.at]
        if contest.defender:
            shelter = total(contest.defender.modifiers) - (target.power(UnitClass.INFANTRY) or 0)
        return _charge(stance, target.at, total(contest.attacker.modifiers), shelter)
    return NO_EFFECT


def walks(stance: Stance) -> Iterator[Walk]:
    """To each prize that it could reach if that square were cleared."""
    appraisal, friend = stance.appraisal, stance.friend
    if not friend.on_foot or has(appraisal.prizes, friend.at):
        return
    for prize in members(appraisal.prizes & appraisal.reach_of(friend)):
        mover, others = mover_for(appraisal.world, friend.entity), ~just(prize)
        reach = Reach(mover._replace(barred=mover.barred & others, guards=mover.guards & others))
        if has(reach.places, prize):
            yield Walk(prize, appraisal.holds.get(prize, 0), mover.points - reach.cost_to(prize))


def counterattacks(stance: Stance) -> Iterator[Strike | Charge]:
    """On each prize that the enemy does not stand on yet."""
    appraisal, friend = stance.appraisal, stance.friend
    power = friend.power(UnitClass.INFANTRY)
    if power is None:
        return
    power += friend.concealed
    for prize in members(appraisal.prizes & ~appraisal.world.occupancy.of[friend.side.enemy]):
        shelter = stance.outlook.shelter(friend, friend.at, prize)
        in_reach = friend.can(Ability.ASSAULT) and has(appraisal.reach_of(friend), prize)
        if in_reach and (prize == friend.at or approaches(mover_for(appraisal.world, friend.entity), just(prize))):
            yield _charge(stance, prize, power, shelter)
        if prize == friend.at:
            continue
        if (modifier := stance.outlook.modifier_at(prize)) is not None:
            yield Strike((_mark(stance, prize, power + modifier, shelter),), burns=friend.can(Ability.FLAME))
        if friend.grenades and (areas := [area for area in appraisal.survey.throws[friend.at] if has(area, prize)]):
            own = appraisal.world.occupancy.of[friend.side]
            yield _blast(stance, min(areas, key=lambda area: (size(area & own), area)))


def _charge(stance: Stance, place: Place, bonus: int, shelter: int) -> Charge:
    home = stance.friend.at
    return Charge(_mark(stance, place, bonus, shelter), home != place and has(stance.appraisal.prizes, home))


def _blast(stance: Stance, area: PlaceSet) -> Strike:
    appraisal, world = stance.appraisal, stance.appraisal.world
    marks = []
    for each in appraisal.standing_in(area & ~world.occupancy.concealed):
        if check := strike_on(world, each.entity, GRENADE, indoors=True):
            marks.append(_mark(stance, each.at, total(check.modifiers), total(check.defence) - each.defence))
    for prize in members(area & appraisal.prizes & ~world.occupancy.taken):
        shelter = 0 if prize in world.ground.building_at else appraisal.cover[prize]
        marks.append(_mark(stance, prize, GRENADE.infantry or 0, shelter))
    return Strike(tuple(marks), aimed=False)


def _mark(stance: Stance, place: Place, bonus: int, shelter: int) -> Mark:
    appraisal = stance.appraisal
    return Mark(place, bonus, shelter, appraisal.holds.get(place, 0) * has(appraisal.prizes, place))
