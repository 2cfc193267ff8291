"""What a unit would risk on a square, and the shots that it would have from there.

These are estimates, for weighing many squares quickly. An attack that could be made now gets its odds from the rules.
"""

from functools import cache, cached_property
from typing import NamedTuple

from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, size, union
from game.content.kinds import Ability, UnitClass
from game.rules.checks import Check, Contestant, Duel, Modifier, total
from game.rules.components.battle import Phase
from game.rules.components.units import Spent
from game.rules.dice import FACES
from game.rules.systems.combat.fire import LIMIT_IN_THE_DARK, LONG_RANGE_IN_THE_DARK, range_penalty
from game.rules.systems.combat.grenades import GRENADE
from game.rules.systems.turn import initiative

_THIS_TURN = 1.4
_SCREENED = 0.3
_FURTHER_THREATS = 0.4
_UNSEEN_ASSAULT = 0.6
_THROW = 2
_HOLD_AT_RISK = 0.25


class Sighting(NamedTuple):
    enemy: Trooper
    distance: int
    penalty: int
    screens: PlaceSet


class Threat(NamedTuple):
    weight: float
    """How likely it is to get an attack at all, beside others."""
    power: int
    charge: PlaceSet
    grenades: bool


@cache
def shot_chances(bonus: int, defence: int) -> tuple[float, float]:
    """Of a plain hit, and of a kill."""
    check = Check("", (Modifier("estimate", bonus),), (Modifier("estimate", defence),))
    outcomes = [check.outcome(die) for die in FACES]
    return outcomes.count("hit") / len(FACES), outcomes.count("kill") / len(FACES)


@cache
def duel_chances(edge: int, defender_dice: int) -> tuple[float, float]:
    """That the attacker wins, and that it loses."""
    odds = Duel(Contestant(2, (Modifier("estimate", edge),)), Contestant(defender_dice, ())).odds
    return float(odds["win"]), float(odds["lose"])


class Exposure:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self.sightings = Memo(self._sightings)
        self.threats = Memo(self._threats)
        self.targets = Memo[Trooper, tuple[int, float, float]](lambda enemy: (enemy.defence, *situation.losses(enemy)))
        """An enemy's defence, and what a hit and a kill on it are worth."""

    @cached_property
    def throws(self) -> tuple[PlaceSet, PlaceSet]:
        """Where the enemy's grenades could reach next turn: from where it stands, and after its supply move."""
        situation, now, later = self._situation, NOWHERE, NOWHERE
        moves_later = situation.phase is not Phase.SUPPLY or initiative(situation.world) is situation.side
        for enemy in situation.enemies if situation.turns_after else ():
            if enemy.grenades:
                now |= union(situation.survey.throws[enemy.at])
                if moves_later and not situation.world.has(enemy.entity, Spent):
                    later |= situation.survey.around[enemy.at, enemy.kind.move + _THROW]
        return now, later

    @cached_property
    def blast_tolls(self) -> Memo[PlaceSet, float]:
        """What a grenade would do to the enemies on those places."""
        return Memo(lambda places: sum(self._grenade_on(self._enemy_at[place]) for place in members(places)))

    def _grenade_on(self, enemy: Trooper) -> float:
        survey, (defence, hit_loss, kill_loss) = self._situation.survey, self.targets[enemy]
        if enemy.concealed or (value := GRENADE.against(enemy.kind.unit_class)) is None:
            return 0.0
        hit, kill = shot_chances(
            value, defence + (0 if enemy.at in survey.ground.building_at else survey.cover[enemy.at])
        )
        return hit * hit_loss + kill * kill_loss

    @cached_property
    def _enemy_at(self) -> dict[Place, Trooper]:
        return {enemy.at: enemy for enemy in self._situation.enemies}

    def _sightings(self, place: Place) -> list[Sighting]:
        situation = self._situation
        sight, occupancy = situation.survey.ground.sight, situation.world.occupancy
        blockers, found = occupancy.vehicles | occupancy.revealed_infantry, []
        for there in members(sight.among(place, occupancy.of[situation.side.enemy] & ~just(place))):
            line = sight.line(place, there)
            distance = situation.survey.distance[place, there]
            found.append(Sighting(self._enemy_at[there], distance, line.penalty, line.between & blockers))
        return found

    def _threats(self, unit_class: UnitClass) -> dict[Trooper, Threat]:
        situation, threats = self._situation, {}
        for enemy in situation.enemies:
            imminent = situation.may_act_this_turn(enemy) or (situation.phase is Phase.ORDERS and enemy.yet_to_act)
            weight = _THIS_TURN if imminent else min(1, situation.turns_after)
            power = enemy.power(unit_class, next_turn=not imminent)
            if weight and power is not None:
                charges = enemy.can(Ability.ASSAULT)
                charge = situation.survey.charge[enemy.kind.gait, enemy.at, enemy.move] if charges else NOWHERE
                threats[enemy] = Threat(weight, power + enemy.concealed, charge, enemy.grenades > 0)
        return threats


class Outlook:
    """One friend's risks and shots, square by square."""

    def __init__(self, situation: Situation, exposure: Exposure, friend: Trooper) -> None:
        self._situation, self._exposure, self._friend = situation, exposure, friend
        self._defence = friend.defence
        self._grenades = friend.grenades
        self._threats = exposure.threats[friend.kind.unit_class]
        self._chargers = [threat for threat in self._threats.values() if threat.charge]
        self._powers = Memo[UnitClass, int | None](lambda against: friend.power(against, next_turn=True))
        self._losses = Memo[float, tuple[float, float]](lambda hold: situation.losses(friend, holding=hold))
        self._elsewhere = ~NOWHERE if friend.place is None else ~just(friend.place)

    def danger(self, place: Place, *, concealed: bool = False, dark: PlaceSet | None = None) -> float:
        """The loss to be feared: the worst attack that it would be open to, and a share of the rest."""
        situation, friend = self._situation, self._friend
        losses = self._losses[situation.holds.get(place, 0) * _HOLD_AT_RISK * friend.on_foot]
        cover = situation.survey.cover[place] if friend.on_foot else 0
        harms = [] if concealed else self._fire(place, cover, losses, situation.dark if dark is None else dark)
        for threat in self._chargers:
            if has(threat.charge, place):
                edge = threat.power - (self._powers[UnitClass.INFANTRY] or 0) - cover
                win, lose = duel_chances(edge, 1 + friend.can(Ability.ASSAULT))
                harms.append(threat.weight * _UNSEEN_ASSAULT * max(0, win - lose / 2) * losses[0])
        if not harms:
            return 0.0
        worst = max(harms)
        return min(losses[1], worst + _FURTHER_THREATS * (sum(harms) - worst))

    def best_shot(self, place: Place, bonus: int = 0) -> float:
        situation, friend, best = self._situation, self._friend, 0.0
        for enemy, distance, penalty, screens in self._exposure.sightings[place]:
            power = self._powers[enemy.kind.unit_class]
            if power is None or enemy.concealed:
                continue
            far = self._for_range(friend, distance, has(situation.dark, enemy.at))
            if far is not None:
                defence, hit_loss, kill_loss = self._exposure.targets[enemy]
                defence += self._shelter(friend, place, enemy.at) if enemy.on_foot else 0
                hit, kill = shot_chances(power + bonus + far - penalty, defence)
                best = max(best, (hit * hit_loss + kill * kill_loss) * self._clearness(screens, enemy))
        return best

    def crowding(self, place: Place, friends: PlaceSet) -> float:
        now, later = self._exposure.throws
        weight = 0.5 if has(now, place) else 0.25 if has(later, place) else 0
        return weight and weight * min(2, size(friends & self._situation.survey.around[place, 1])) * self._losses[0][0]

    def best_at_close_quarters(self, place: Place) -> float:
        situation, friend, exposure = self._situation, self._friend, self._exposure
        survey, occupancy, best = situation.survey, situation.world.occupancy, 0.0
        enemies = occupancy.of[friend.side.enemy]
        if self._grenades and enemies & survey.around[place, _THROW]:
            own = occupancy.of[friend.side] & self._elsewhere | just(place)
            clear = (area & enemies for area in survey.throws[place] if not area & own)
            best = max(map(exposure.blast_tolls.__getitem__, clear), default=0.0)
        for there in members(enemies & survey.charge[friend.kind.gait, place, friend.kind.move]):
            enemy = exposure._enemy_at[there]
            if (power := self._powers[enemy.kind.unit_class]) is not None:
                edge = power - (enemy.power(UnitClass.INFANTRY, next_turn=True) or 0) - survey.cover[there]
                win, lose = duel_chances(edge, 1 + enemy.can(Ability.ASSAULT))
                best = max(
                    best, win * (exposure.targets[enemy][1] + situation.holds.get(there, 0)) - lose * self._losses[0][0]
                )
        return best

    def _fire(self, place: Place, cover: int, losses: tuple[float, float], dark: PlaceSet) -> list[float]:
        harms, in_the_dark = [], has(dark, place)
        for enemy, distance, penalty, screens in self._exposure.sightings[place]:
            threat = self._threats.get(enemy)
            if threat is None or (far := self._for_range(enemy, distance, in_the_dark)) is None:
                continue
            shelter = self._shelter(enemy, enemy.at, place) if cover else 0
            hit, kill = shot_chances(threat.power + far - penalty, self._defence + shelter)
            harm = (hit * losses[0] + kill * losses[1]) * self._clearness(screens, enemy)
            if threat.grenades and distance <= _THROW and self._friend.on_foot:
                indoors = place in self._situation.survey.ground.building_at
                hit, kill = shot_chances(GRENADE.infantry or 0, self._defence + (0 if indoors else cover))
                harm = max(harm, hit * losses[0] + kill * losses[1])
            harms.append(threat.weight * harm)
        return harms

    def _for_range(self, firer: Trooper, distance: int, in_the_dark: bool) -> int | None:
        """The modifier for range, or None if it is too far."""
        if distance > (firer.kind.range or distance) or (in_the_dark and distance > LIMIT_IN_THE_DARK):
            return None
        if distance <= LONG_RANGE_IN_THE_DARK:
            return 0
        return total(range_penalty(firer.world, firer.entity, distance, in_the_dark=in_the_dark))

    def _shelter(self, firer: Trooper, origin: Place, place: Place) -> int:
        survey = self._situation.survey
        cover = survey.cover[place]
        return 0 if not cover or firer.can(Ability.FLAME) or survey.ground.same_room(origin, place) else cover

    def _clearness(self, screens: PlaceSet, enemy: Trooper) -> float:
        screens &= self._elsewhere
        if screens and not (enemy.on_foot and self._friend.on_foot):
            screens &= self._situation.world.occupancy.vehicles
        return _SCREENED if screens else 1.0
