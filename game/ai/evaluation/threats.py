"""What a unit would risk on a square, and the attacks that it would have from there.

Every roll comes from the rules, with the unit put on the square in a sandbox. Only whether an attack will be made at
all is estimated.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from game.ai.evaluation.sandbox import Sandbox
from game.ai.evaluation.situation import Situation
from game.ai.evaluation.units import Losses, UnitInfo
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, size, union
from game.content.kinds import Ability, UnitClass
from game.rules.checks import Check
from game.rules.components.battle import Phase
from game.rules.components.features import Light
from game.rules.components.units import Spent
from game.rules.snapshots import Entity
from game.rules.systems.combat.assault import duel
from game.rules.systems.combat.blasts import strike_on
from game.rules.systems.combat.fire import shot_check, why_too_far
from game.rules.systems.combat.grenades import GRENADE
from game.rules.systems.figures import combat_value
from game.rules.systems.sight import sight_blockers

GRENADE_REACH = 2
"""How far from the thrower a grenade's blast can reach."""
_IMMINENT = 1.4
"""The weight of an enemy that may still attack in this turn, where one that must wait has 1."""
_SCREENED = 0.3
"""The share of a shot that is counted when units stand in its line, since they may move."""
_FURTHER_THREATS = 0.4
"""The share that is counted of each threat but the worst."""
_ASSAULT_LIKELIHOOD = 0.6
_HOLD_AT_RISK = 0.25
"""The share of a square's value that is taken to be lost with the unit on it."""
_GRENADE_IN_RANGE = 0.5
_GRENADE_A_MOVE_AWAY = 0.25


class Sighting(NamedTuple):
    """An enemy to which the terrain leaves a line of sight."""

    enemy: UnitInfo
    distance: int
    between: PlaceSet


class Attacker(NamedTuple):
    """An enemy that could do harm before the end of the next turn."""

    weight: float
    sandbox: Sandbox
    """The world of the turn in which it could attack."""
    assault_reach: PlaceSet
    grenade_reach: PlaceSet


class ThreatMap:
    """What the enemy can see and could attack, shared by all of a side's units for one decision."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self.sightings = Memo(self._sightings)
        self.attackers = Memo(self._attackers)
        """The enemies that could harm each class of unit."""
        self.losses = Memo[UnitInfo, Losses](situation.losses)
        self.grenade_harm = Memo[PlaceSet, float](lambda area: sum(map(self._grenade_on, situation.standing_in(area))))

    @cached_property
    def this_turn(self) -> Sandbox:
        return Sandbox(self._situation.world)

    @cached_property
    def next_turn(self) -> Sandbox:
        return Sandbox(self._situation.world, next_turn=True)

    @cached_property
    def enemy_at(self) -> dict[Place, UnitInfo]:
        return {enemy.at: enemy for enemy in self._situation.enemies}

    @cached_property
    def grenade_zones(self) -> tuple[PlaceSet, PlaceSet]:
        """Where the enemy's grenades could reach next turn: from where it stands, and after its supply move."""
        situation, now, later = self._situation, NOWHERE, NOWHERE
        for enemy in situation.enemies if situation.turns_left else ():
            if enemy.grenades:
                now |= union(situation.terrain.throws[enemy.at])
                if situation.enemy_has_yet_to_supply and not situation.world.has(enemy.entity, Spent):
                    later |= situation.terrain.around[enemy.at, enemy.kind.move + GRENADE_REACH]
        return now, later

    @contextmanager
    def without_lamp(self, lamp: Entity) -> Iterator[None]:
        """Evaluate danger as if that lamp were out."""
        light, worlds = self._situation.world.get(lamp, Light), (self.this_turn.world, self.next_turn.world)
        for world in worlds:
            world.drop(lamp, Light)
        yield
        for world in worlds:
            world.set(lamp, light)

    def _grenade_on(self, enemy: UnitInfo) -> float:
        check = None if enemy.concealed else strike_on(enemy.world, enemy.entity, GRENADE, indoors=True)
        return self.losses[enemy].expected(check) if check else 0.0

    def _sightings(self, place: Place) -> list[Sighting]:
        situation, sight = self._situation, self._situation.world.ground.sight
        seen = sight.among(place, situation.world.occupancy.of[situation.side.enemy] & ~just(place))
        return [
            Sighting(self.enemy_at[there], situation.terrain.distance[place, there], sight.line(place, there).between)
            for there in members(seen)
        ]

    def _attackers(self, against: UnitClass) -> dict[UnitInfo, Attacker]:
        situation, attackers = self._situation, {}
        for enemy in situation.enemies:
            imminent = enemy.yet_to_act and situation.phase in (Phase.ORDERS, Phase.ACTIVATION)
            if (imminent or situation.turns_left) and can_harm(enemy, against):
                attackers[enemy] = Attacker(
                    _IMMINENT if imminent else 1,
                    self.this_turn if imminent else self.next_turn,
                    situation.reach_of(enemy) if enemy.can(Ability.ASSAULT) else NOWHERE,
                    union(situation.terrain.throws[enemy.at]) if enemy.grenades else NOWHERE,
                )
        return attackers


def can_harm(unit: UnitInfo, against: UnitClass) -> bool:
    """Return whether a unit has a combat value against that class."""
    if unit.known:
        return bool(combat_value(unit.world, unit.entity, against))
    return unit.kind.values.against(against) is not None


class CombatEstimate:
    """One friendly unit's risks and attacks, square by square."""

    def __init__(self, situation: Situation, threats: ThreatMap, friend: UnitInfo) -> None:
        self._situation, self._threats, self._friend = situation, threats, friend
        self._attackers = threats.attackers[friend.kind.unit_class]
        self._assaulters = [(enemy, each) for enemy, each in self._attackers.items() if each.assault_reach]
        self._harms = Memo[UnitClass, bool](lambda against: can_harm(friend, against))
        self._losses = Memo[float, Losses](lambda hold: situation.losses(friend, holding=hold))
        self._elsewhere = ~NOWHERE if friend.place is None else ~just(friend.place)

    def danger(self, place: Place, *, concealed: bool = False, extra_defence: int = 0) -> float:
        """Return the loss to be feared there: the worst attack that the unit is open to, and a share of the rest."""
        situation, friend = self._situation, self._friend
        losses = self._losses[situation.hold_values.get(place, 0) * _HOLD_AT_RISK * friend.on_foot]
        harms = [] if concealed else self._harm_from_fire(place, losses, extra_defence)
        for enemy, attacker in self._assaulters:
            if has(attacker.assault_reach, place):
                world = attacker.sandbox.with_unit_at(friend, place)
                odds = situation.assault_odds(
                    duel(world, enemy.entity, friend.entity, enemy.at, from_hiding=enemy.concealed)
                )
                chance = max(0, odds.defender_hit - odds.attacker_hit / 2)
                harms.append(attacker.weight * _ASSAULT_LIKELIHOOD * chance * losses.hit)
        if not harms:
            return 0.0
        worst = max(harms)
        return min(losses.kill, worst + _FURTHER_THREATS * (sum(harms) - worst))

    def best_shot(self, place: Place, bonus: int = 0, *, from_hiding: bool = False, now: bool = False) -> float:
        """Return the harm that the unit's best shot from there would do, in the next turn unless it is `now`."""
        friend, threats, best = self._friend, self._threats, 0.0
        for enemy, distance, between in threats.sightings[place]:
            if enemy.concealed or not self._harms[enemy.kind.unit_class]:
                continue
            world = (threats.this_turn if now else threats.next_turn).with_unit_at(friend, place)
            if not why_too_far(world, friend.entity, enemy.at, distance):
                check = shot_check(world, friend.entity, enemy.entity, from_hiding=from_hiding)
                best = max(best, threats.losses[enemy].expected(check, bonus) * self._clearness(between, enemy))
        return best

    def best_at_close_quarters(self, place: Place) -> float:
        """Return the value of the unit's best grenade or assault from there, in the next turn."""
        situation, friend, threats = self._situation, self._friend, self._threats
        terrain, occupancy, best = situation.terrain, situation.world.occupancy, 0.0
        enemies = occupancy.of[friend.side.enemy]
        if enemies & terrain.around[place, GRENADE_REACH] and friend.grenades:
            own = occupancy.of[friend.side] & self._elsewhere | just(place)
            clear = (area & enemies for area in terrain.throws[place] if not area & own)
            best = max(map(threats.grenade_harm.__getitem__, clear), default=0.0)
        for there in members(enemies & terrain.reach[friend.kind.gait, place, friend.kind.move]):
            enemy = threats.enemy_at[there]
            if self._harms[enemy.kind.unit_class]:
                world = threats.next_turn.with_unit_at(friend, place)
                odds = situation.assault_odds(duel(world, friend.entity, enemy.entity, place, from_hiding=False))
                gain = odds.defender_hit * threats.losses[enemy].hit + odds.win * situation.hold_values.get(there, 0)
                best = max(best, gain - odds.attacker_hit * self._losses[0].hit)
        return best

    def crowding(self, place: Place, friends: PlaceSet) -> float:
        """Return the loss to be feared from a grenade that is thrown because friends stand close together."""
        now, later = self._threats.grenade_zones
        weight = _GRENADE_IN_RANGE if has(now, place) else _GRENADE_A_MOVE_AWAY if has(later, place) else 0
        if not weight:
            return 0.0
        return weight * min(2, size(friends & self._situation.terrain.around[place, 1])) * self._losses[0].hit

    def incoming_fire(self, place: Place) -> Iterator[tuple[Sighting, Check]]:
        """Yield each enemy that could fire at the unit there if nobody stood in the way, and its roll."""
        for sighting in self._threats.sightings[place]:
            enemy = sighting.enemy
            if attacker := self._attackers.get(enemy):
                world = attacker.sandbox.with_unit_at(self._friend, place)
                if not why_too_far(world, enemy.entity, place, sighting.distance):
                    yield sighting, shot_check(world, enemy.entity, self._friend.entity, from_hiding=enemy.concealed)

    def _harm_from_fire(self, place: Place, losses: Losses, extra_defence: int) -> list[float]:
        harms, friend = [], self._friend
        for (enemy, _, between), check in self.incoming_fire(place):
            attacker = self._attackers[enemy]
            harm = losses.expected(check, extra_defence=extra_defence) * self._clearness(between, enemy)
            if has(attacker.grenade_reach, place):
                blast = strike_on(attacker.sandbox.with_unit_at(friend, place), friend.entity, GRENADE, indoors=True)
                harm = max(harm, losses.expected(blast, extra_defence=extra_defence) if blast else 0)
            harms.append(attacker.weight * harm)
        return harms

    def _clearness(self, between: PlaceSet, enemy: UnitInfo) -> float:
        blockers = sight_blockers(self._situation.world, infantry_blocks=enemy.on_foot and self._friend.on_foot)
        return _SCREENED if between & blockers & self._elsewhere else 1.0
