"""What the enemy can see and could attack: worked out once for a decision, and shared by all of a side's units."""

from functools import cached_property
from typing import NamedTuple

from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Losses, Trooper
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, just, members, union
from game.content.kinds import Ability, UnitClass
from game.rules.components.battle import Phase
from game.rules.components.units import Spent
from game.rules.systems.combat.grenades import GRENADE

THROW = 2
"""How far from the thrower a grenade's blast can reach."""
_THIS_TURN = 1.4
"""The weight of an enemy that may still attack in this turn, where one that must wait has 1."""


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


class Target(NamedTuple):
    defence: int
    losses: Losses


class Exposure:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self.sightings = Memo(self._sightings)
        self.threats = Memo(self._threats)
        self.targets = Memo[Trooper, Target](lambda enemy: Target(enemy.defence, situation.losses(enemy)))

    @cached_property
    def throws(self) -> tuple[PlaceSet, PlaceSet]:
        """Where the enemy's grenades could reach next turn: from where it stands, and after its supply move."""
        situation, now, later = self._situation, NOWHERE, NOWHERE
        for enemy in situation.enemies if situation.turns_after else ():
            if enemy.grenades:
                now |= union(situation.survey.throws[enemy.at])
                if situation.enemy_has_yet_to_supply and not situation.world.has(enemy.entity, Spent):
                    later |= situation.survey.around[enemy.at, enemy.kind.move + THROW]
        return now, later

    @cached_property
    def blast_tolls(self) -> Memo[PlaceSet, float]:
        """What a grenade would do to the enemies on those places."""
        return Memo(lambda places: sum(self._grenade_on(self.enemy_at[place]) for place in members(places)))

    def _grenade_on(self, enemy: Trooper) -> float:
        survey, (defence, losses) = self._situation.survey, self.targets[enemy]
        if enemy.concealed or (value := GRENADE.against(enemy.kind.unit_class)) is None:
            return 0.0
        cover = 0 if enemy.at in survey.ground.building_at else self._situation.cover[enemy.at]
        return losses.from_a_shot(value, defence + cover)

    @cached_property
    def enemy_at(self) -> dict[Place, Trooper]:
        return {enemy.at: enemy for enemy in self._situation.enemies}

    def _sightings(self, place: Place) -> list[Sighting]:
        situation = self._situation
        sight, occupancy = situation.survey.ground.sight, situation.world.occupancy
        blockers, found = occupancy.vehicles | occupancy.revealed_infantry, []
        for there in members(sight.among(place, occupancy.of[situation.side.enemy] & ~just(place))):
            line = sight.line(place, there)
            distance = situation.survey.distance[place, there]
            found.append(Sighting(self.enemy_at[there], distance, line.penalty, line.between & blockers))
        return found

    def _threats(self, unit_class: UnitClass) -> dict[Trooper, Threat]:
        situation, threats = self._situation, {}
        for enemy in situation.enemies:
            imminent = situation.may_act_this_turn(enemy) or (situation.phase is Phase.ORDERS and enemy.yet_to_act)
            weight = _THIS_TURN if imminent else min(1, situation.turns_after)
            power = enemy.power(unit_class, next_turn=not imminent)
            if weight and power is not None:
                charges = enemy.can(Ability.ASSAULT)
                charge = situation.reach_of(enemy) if charges else NOWHERE
                threats[enemy] = Threat(weight, power + enemy.concealed, charge, enemy.grenades > 0)
        return threats
