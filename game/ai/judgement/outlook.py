"""What a unit would risk on a square, and the shots that it would have from there.

These are estimates, for weighing many squares quickly. An attack that could be made now gets its odds from the rules.
"""

from game.ai.judgement.exposure import THROW, Exposure
from game.ai.judgement.odds import duel_chances
from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Losses, Trooper
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, size
from game.content.kinds import Ability, UnitClass
from game.rules.checks import total
from game.rules.systems.combat.fire import LIMIT_IN_THE_DARK, LONG_RANGE_IN_THE_DARK, range_penalty
from game.rules.systems.combat.grenades import GRENADE
from game.rules.systems.sight import line_to_unit

_SCREENED = 0.3
"""The share of a shot that is counted when units stand in its line, since they may move."""
_FURTHER_THREATS = 0.4
_ASSAULT_IS_MADE = 0.6
_HOLD_AT_RISK = 0.25
"""The share of a square's worth that is taken to be lost with the unit on it."""
_GRENADE_IN_RANGE = 0.5
_GRENADE_A_MOVE_AWAY = 0.25


class Outlook:
    """One friend's risks and shots, square by square."""

    def __init__(self, situation: Situation, exposure: Exposure, friend: Trooper) -> None:
        self._situation, self._exposure, self._friend = situation, exposure, friend
        self._defence = friend.defence
        self._grenades = friend.grenades
        self._threats = exposure.threats[friend.kind.unit_class]
        self._chargers = [threat for threat in self._threats.values() if threat.charge]
        self._powers = Memo[UnitClass, int | None](lambda against: friend.power(against, next_turn=True))
        self._losses = Memo[float, Losses](lambda hold: situation.losses(friend, holding=hold))
        """By the worth of the ground that would go with it."""
        self._elsewhere = ~NOWHERE if friend.place is None else ~just(friend.place)

    def danger(self, place: Place, *, concealed: bool = False, dark: PlaceSet | None = None) -> float:
        """The loss to be feared: the worst attack that it would be open to, and a share of the rest."""
        situation, friend = self._situation, self._friend
        losses = self._losses[situation.holds.get(place, 0) * _HOLD_AT_RISK * friend.on_foot]
        cover = situation.cover[place] if friend.on_foot else 0
        harms = [] if concealed else self._fire(place, cover, losses, situation.dark if dark is None else dark)
        for threat in self._chargers:
            if has(threat.charge, place):
                edge = threat.power - (self._powers[UnitClass.INFANTRY] or 0) - cover
                win, lose = duel_chances(edge, 1 + friend.can(Ability.ASSAULT))
                harms.append(threat.weight * _ASSAULT_IS_MADE * max(0, win - lose / 2) * losses.hit)
        if not harms:
            return 0.0
        worst = max(harms)
        return min(losses.kill, worst + _FURTHER_THREATS * (sum(harms) - worst))

    def best_shot(self, place: Place, bonus: int = 0) -> float:
        situation, friend, best = self._situation, self._friend, 0.0
        for enemy, distance, penalty, screens in self._exposure.sightings[place]:
            power = self._powers[enemy.kind.unit_class]
            if power is None or enemy.concealed:
                continue
            far = self._for_range(friend, distance, has(situation.dark, enemy.at))
            if far is not None:
                defence, losses = self._exposure.targets[enemy]
                defence += self.shelter(friend, place, enemy.at) if enemy.on_foot else 0
                harm = losses.from_a_shot(power + bonus + far - penalty, defence)
                best = max(best, harm * self._clearness(screens, enemy))
        return best

    def modifier_at(self, place: Place) -> int | None:
        """To its fire at infantry that came to stand there, or None if it would have no shot."""
        situation, friend = self._situation, self._friend
        if not situation.survey.ground.sight.among(friend.at, just(place)):
            return None
        line = line_to_unit(situation.world, friend.at, place)
        far = self._for_range(friend, situation.survey.distance[friend.at, place], has(situation.dark, place))
        return None if far is None or line.blocked_at is not None else far - line.penalty

    def crowding(self, place: Place, friends: PlaceSet) -> float:
        """The loss to be feared from a grenade that is thrown because friends stand close together."""
        now, later = self._exposure.throws
        weight = _GRENADE_IN_RANGE if has(now, place) else _GRENADE_A_MOVE_AWAY if has(later, place) else 0
        return weight and weight * min(2, size(friends & self._situation.survey.around[place, 1])) * self._losses[0].hit

    def best_at_close_quarters(self, place: Place) -> float:
        situation, friend, exposure = self._situation, self._friend, self._exposure
        survey, occupancy, best = situation.survey, situation.world.occupancy, 0.0
        enemies = occupancy.of[friend.side.enemy]
        if self._grenades and enemies & survey.around[place, THROW]:
            own = occupancy.of[friend.side] & self._elsewhere | just(place)
            clear = (area & enemies for area in survey.throws[place] if not area & own)
            best = max(map(exposure.blast_tolls.__getitem__, clear), default=0.0)
        for there in members(enemies & survey.charge[friend.kind.gait, place, friend.kind.move]):
            enemy = exposure.enemy_at[there]
            if (power := self._powers[enemy.kind.unit_class]) is not None:
                edge = power - (enemy.power(UnitClass.INFANTRY, next_turn=True) or 0) - situation.cover[there]
                win, lose = duel_chances(edge, 1 + enemy.can(Ability.ASSAULT))
                gain = exposure.targets[enemy].losses.hit + situation.holds.get(there, 0)
                best = max(best, win * gain - lose * self._losses[0].hit)
        return best

    def _fire(self, place: Place, cover: int, losses: Losses, dark: PlaceSet) -> list[float]:
        harms, in_the_dark = [], has(dark, place)
        for enemy, distance, penalty, screens in self._exposure.sightings[place]:
            threat = self._threats.get(enemy)
            if threat is None or (far := self._for_range(enemy, distance, in_the_dark)) is None:
                continue
            shelter = self.shelter(enemy, enemy.at, place) if cover else 0
            harm = losses.from_a_shot(threat.power + far - penalty, self._defence + shelter)
            harm *= self._clearness(screens, enemy)
            if threat.grenades and distance <= THROW and self._friend.on_foot:
                indoors = place in self._situation.survey.ground.building_at
                harm = max(harm, losses.from_a_shot(GRENADE.infantry or 0, self._defence + (0 if indoors else cover)))
            harms.append(threat.weight * harm)
        return harms

    def _for_range(self, firer: Trooper, distance: int, in_the_dark: bool) -> int | None:
        """The modifier for range, or None if it is too far."""
        if distance > (firer.kind.range or distance) or (in_the_dark and distance > LIMIT_IN_THE_DARK):
            return None
        if distance <= LONG_RANGE_IN_THE_DARK:
            return 0
        return total(range_penalty(firer.world, firer.entity, distance, in_the_dark=in_the_dark))

    def shelter(self, firer: Trooper, origin: Place, place: Place) -> int:
        survey = self._situation.survey
        cover = self._situation.cover[place]
        return 0 if not cover or firer.can(Ability.FLAME) or survey.ground.same_room(origin, place) else cover

    def _clearness(self, screens: PlaceSet, enemy: Trooper) -> float:
        screens &= self._elsewhere
        if screens and not (enemy.on_foot and self._friend.on_foot):
            screens &= self._situation.world.occupancy.vehicles
        return _SCREENED if screens else 1.0
