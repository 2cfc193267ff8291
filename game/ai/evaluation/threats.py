"""What a unit would risk on a square, and the attacks that it would have from there.

Every roll comes from the rules, by way of `Rolls`. Only whether an attack will be made at all is estimated.
"""

from functools import cached_property
from typing import NamedTuple

from game.ai.evaluation.rolls import Rolls
from game.ai.evaluation.situation import Situation
from game.ai.evaluation.units import Losses, UnitInfo
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, size, union
from game.board.sight import SightLine
from game.rules.components.battle import Phase
from game.rules.components.units import Assault, Rolling, Spent
from game.rules.systems.combat.grenades import GRENADE
from game.rules.systems.sight import sight_blockers
from game.rules.systems.turn import clear_turn, remove_markers
from game.rules.world import World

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


class Attacker(NamedTuple):
    """An enemy that could do harm before the end of the next turn."""

    weight: float
    rolls: Rolls
    """Those of the turn in which it could attack."""
    assault_reach: PlaceSet
    grenade_reach: PlaceSet


class ThreatMap:
    """What the enemy can see and could attack, shared by all of a side's units for one decision."""

    def __init__(self, situation: Situation, world: World) -> None:
        """`world` is the situation's, or one with the same units in it."""
        self._situation, self._world = situation, world
        self.this_turn = situation.rolls if world is situation.world else Rolls(world)
        self.sightings = Memo(self._sightings)
        """For each place, the enemies to which the terrain leaves a line of sight."""
        self.losses = Memo[UnitInfo, Losses](situation.losses)
        self.grenade_harm = Memo[PlaceSet, float](lambda area: sum(map(self._grenade_on, situation.standing_in(area))))

    @cached_property
    def next_turn(self) -> Rolls:
        later = self._world.copy()
        remove_markers(later)
        clear_turn(later)
        later.drop_all(Rolling)
        return Rolls(later)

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
                    later |= situation.terrain.on_the_plan[enemy.at, enemy.kind.move + GRENADE_REACH]
        return now, later

    @cached_property
    def attackers(self) -> dict[UnitInfo, Attacker]:
        situation, attackers = self._situation, {}
        for enemy in situation.enemies:
            imminent = enemy.yet_to_act and situation.phase in (Phase.ORDERS, Phase.ACTIVATION)
            if imminent or situation.turns_left:
                attackers[enemy] = Attacker(
                    _IMMINENT if imminent else 1,
                    self.this_turn if imminent else self.next_turn,
                    situation.reach_of(enemy) if enemy.can(Assault) else NOWHERE,
                    union(situation.terrain.throws[enemy.at]) if enemy.grenades else NOWHERE,
                )
        return attackers

    @cached_property
    def assault_zone(self) -> PlaceSet:
        return union(attacker.assault_reach for attacker in self.attackers.values())

    def _grenade_on(self, enemy: UnitInfo) -> float:
        roll = None if enemy.concealed else self.this_turn.blast(GRENADE, enemy, enemy.at)
        return self.losses[enemy].expected(*roll) if roll else 0.0

    def _sightings(self, place: Place) -> list[UnitInfo]:
        enemies = self._world.occupancy.of[self._situation.side.enemy] & ~just(place)
        return [self.enemy_at[there] for there in members(self._world.ground.sight.among(place, enemies))]


class CombatEstimate:
    """One friendly unit's risks and attacks, square by square."""

    def __init__(self, situation: Situation, threats: ThreatMap, friend: UnitInfo) -> None:
        self._situation, self._threats, self._friend = situation, threats, friend
        self._losses = Memo[float, Losses](lambda hold: situation.losses(friend, holding=hold))
        self._elsewhere = ~NOWHERE if friend.place is None else ~just(friend.place)
        self._screens = {
            on_foot: sight_blockers(situation.world, infantry_blocks=on_foot and friend.on_foot) & self._elsewhere
            for on_foot in (False, True)
        }

    def danger(self, place: Place, *, concealed: bool = False, extra_defence: int = 0) -> float:
        """Return the loss to be feared there: the worst attack that the unit is open to, and a share of the rest."""
        situation, friend, threats = self._situation, self._friend, self._threats
        losses = self._losses[situation.hold_values.get(place, 0) * _HOLD_AT_RISK * friend.on_foot]
        harms = [] if concealed else self._harm_from_fire(place, losses, extra_defence)
        for enemy, (weight, rolls, reach, _) in threats.attackers.items() if has(threats.assault_zone, place) else ():
            if has(reach, place) and (odds := rolls.assault(enemy, friend, place, enemy.concealed)):
                chance = max(0, odds.defender_hit - odds.attacker_hit / 2)
                harms.append(weight * _ASSAULT_LIKELIHOOD * chance * losses.hit)
        if not harms:
            return 0.0
        worst = max(harms)
        return min(losses.kill, worst + _FURTHER_THREATS * (sum(harms) - worst))

    def best_shot(self, place: Place, bonus: int = 0, *, from_hiding: bool = False, now: bool = False) -> float:
        """Return the harm that the unit's best shot from there would do, in the next turn unless it is `now`."""
        friend, threats, best = self._friend, self._threats, 0.0
        for enemy in threats.sightings[place]:
            rolls = threats.this_turn if now else threats.next_turn
            if not enemy.concealed and (roll := rolls.shot(friend, place, enemy, enemy.at, from_hiding)):
                harm = threats.losses[enemy].expected(roll[0] + bonus, roll[1])
                best = max(best, harm * self._clearness(rolls.line[place, enemy.at], enemy))
        return best

    def best_at_close_quarters(self, place: Place) -> float:
        """Return the value of the unit's best grenade or assault from there, in the next turn."""
        situation, friend, threats = self._situation, self._friend, self._threats
        terrain, occupancy, best = situation.terrain, situation.world.occupancy, 0.0
        enemies = occupancy.of[friend.side.enemy]
        if enemies & terrain.on_the_plan[place, GRENADE_REACH] and friend.grenades:
            own = occupancy.of[friend.side] & self._elsewhere | just(place)
            clear = (area & enemies for area in terrain.throws[place] if not area & own)
            best = max(map(threats.grenade_harm.__getitem__, clear), default=0.0)
        for there in members(enemies & terrain.reach[friend.kind.gait, place, friend.kind.move]):
            enemy = threats.enemy_at[there]
            if odds := threats.next_turn.assault(friend, enemy, there, False):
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

    def _harm_from_fire(self, place: Place, losses: Losses, extra_defence: int) -> list[float]:
        harms, friend, attackers = [], self._friend, self._threats.attackers
        for enemy in self._threats.sightings[place] if attackers else ():
            attacker = attackers.get(enemy)
            if attacker and (roll := attacker.rolls.shot(enemy, enemy.at, friend, place, enemy.concealed)):
                harm = losses.expected(roll[0], roll[1] + extra_defence)
                harm *= self._clearness(attacker.rolls.line[enemy.at, place], enemy)
                if has(attacker.grenade_reach, place) and (roll := attacker.rolls.blast(GRENADE, friend, place)):
                    harm = max(
                        harm, losses.expected(roll[0] + attacker.rolls.blast_bonus[enemy], roll[1] + extra_defence)
                    )
                harms.append(attacker.weight * harm)
        return harms

    def _clearness(self, line: SightLine, enemy: UnitInfo) -> float:
        return _SCREENED if line.between & self._screens[enemy.on_foot] else 1.0
