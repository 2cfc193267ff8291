"""Grenades and shells: where a blast would cost the enemy most, and this side least."""

from collections.abc import Iterator
from heapq import nlargest

from game.ai.judgement.appraisal import Stance
from game.ai.judgement.exposure import THROW
from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import LURKER, Trooper
from game.ai.tactics.options import Option, best
from game.board.grid import STRAIGHT, Aim, Quarter
from game.board.links import LinkKind
from game.board.memo import Memo
from game.board.places import Place, PlaceSet, has, just, members
from game.content.kinds import CombatValues
from game.rules.actions import Action, Verb
from game.rules.dice import FACES
from game.rules.systems.combat.blasts import strike_on
from game.rules.systems.combat.grenades import GRENADE, list_throws
from game.rules.systems.combat.shells import list_shells, open_to_shells

_A_GRENADE = 0.8
"""The worth of keeping one for a later turn."""
_OWN_MEN = 1.2
"""How much harm to friends counts, beside the same harm to the enemy."""
_TARGETS_WEIGHED = 4


class Toll:
    """What blasts of one strength would cost the enemy, less what they would cost this side."""

    def __init__(self, situation: Situation, values: CombatValues, *, indoors: bool = False) -> None:
        self._situation, self._values, self._indoors = situation, values, indoors
        self._on = Memo(self._harm)

    def of(self, area: PlaceSet, *, confined: bool = False, thrower: Trooper | None = None) -> float:
        caught = self._situation.standing_in(area)
        return sum([self._on[each] for each in caught if confined or not each.concealed or each is thrower])

    def _harm(self, trooper: Trooper) -> float:
        situation = self._situation
        if trooper.kind is LURKER:
            return situation.losses(trooper).hit / 2
        check = strike_on(situation.world, trooper.entity, self._values, indoors=self._indoors)
        harm = situation.harm(check, trooper) if check else 0.0
        return -_OWN_MEN * harm if trooper.side is situation.side else harm


def throw(stance: Stance) -> Option | None:
    """The best use of a grenade, if any would do more good than harm."""
    appraisal, friend, world = stance.appraisal, stance.friend, stance.appraisal.world
    if friend.place is None or not friend.grenades:
        return None
    toll, options = Toll(appraisal, GRENADE, indoors=True), []
    enemies = world.occupancy.of[friend.side.enemy]
    for spread in list_throws(world, friend.entity):
        for at, area, way in _landings(stance, spread.places, cornered=len(spread.quarters) > 1):
            if area & enemies:
                confined = way in ("conduit", "passage")
                harm = toll.of(area, confined=confined, thrower=friend)
                harm -= _A_GRENADE * min(1, appraisal.turns_after)
                if harm > 0:
                    count = sum(confined or not enemy.concealed for enemy in appraisal.standing_in(area & enemies))
                    action = Action(Verb.GRENADE, friend.id, at if isinstance(at, str) else world.grid.aim_name(at))
                    worth = harm + stance.worth[friend.at]
                    options.append(Option(worth, action, f"throws.{way}", {"count": count}, area))
    return best(options)


def shell(stance: Stance) -> Option | None:
    appraisal, friend = stance.appraisal, stance.friend
    if friend.place is None:
        return None
    for spread in list_shells(appraisal.world, friend.entity):
        if found := best_aim(appraisal, spread.places, friend.kind.values):
            action = Action(Verb.SHELL, friend.id, appraisal.grid.aim_name(found[1]))
            return Option(found[0] + stance.worth[friend.at], action, "shells")
    return None


def best_aim(situation: Situation, allowed: PlaceSet, values: CombatValues) -> tuple[float, Aim] | None:
    """Where a shell should do most, allowing for its drift (F6), if anywhere it would do good."""
    world, toll = situation.world, Toll(situation, values)
    blast, open_sky = situation.survey.ground.sight.blast, open_to_shells(world)
    landing = Memo[Aim, float](lambda aim: toll.of(blast[aim]))

    def expected(aim: Aim) -> float:
        drifts = (world.grid.shifted(aim.square, offset) for offset in STRAIGHT)
        astray = sum(
            landing[Aim(square, aim.quarter)] for square in drifts if square is not None and has(open_sky, square)
        )
        return (astray + (len(FACES) - len(STRAIGHT)) * landing[aim]) / len(FACES)

    in_reach = members(allowed & world.occupancy.of[situation.side.enemy] & ~world.occupancy.concealed)
    squares = nlargest(_TARGETS_WEIGHED, in_reach, key=lambda square: toll.of(situation.survey.around[square, 1]))
    aims = [Aim(square, quarter) for square in squares for quarter in Quarter]
    return max(((harm, aim) for aim in aims if (harm := expected(aim)) > 0), default=None)


def _landings(stance: Stance, places: PlaceSet, *, cornered: bool) -> Iterator[tuple[Aim | str, PlaceSet, str]]:
    """Each way to throw at those places, with what it would cover."""
    appraisal, origin, ground = stance.appraisal, stance.friend.at, stance.appraisal.world.ground
    if not cornered:
        yield from ((ground.grid.name(place), *_beyond_an_opening(stance, place)) for place in members(places))
    elif appraisal.survey.around[origin, THROW] & appraisal.world.occupancy.of[appraisal.side.enemy]:
        aims = (Aim(square, quarter) for square in members(places) for quarter in Quarter)
        yield from ((aim, appraisal.survey.ground.sight.blast[aim], "corner") for aim in aims)


def _beyond_an_opening(stance: Stance, place: Place) -> tuple[PlaceSet, str]:
    ground, origin = stance.appraisal.world.ground, stance.friend.at
    if has(ground.links.of[LinkKind.HATCH][origin], place):
        return just(place), "hatch"
    if conduit := ground.conduit_at(place):
        return conduit.squares, "conduit"
    return just(place) | just(ground.grid.under(origin)), "passage"
