"""Each unit's figures, gathered once for a decision, and what the unit is worth."""

from dataclasses import dataclass
from typing import NamedTuple

from game.ai.judgement.odds import shot_chances
from game.board.places import Place
from game.content.kinds import Ability, CombatValues, Kind, UnitClass
from game.content.sides import Side
from game.rules.checks import total
from game.rules.components.units import BLUFF, Concealed, Position, Spent, Stars, Strength, Token
from game.rules.lookup import id_of, is_unknown, kind_of, markers_on, survivors
from game.rules.snapshots import Entity
from game.rules.systems.combat.grenades import grenades_of
from game.rules.systems.figures import PER_MARKER, combat_value, move_points, own_defence
from game.rules.world import World

LURKER = Kind("lurker", 3, (5,), CombatValues(2, 1), range=5, steps=2, abilities=(Ability.ASSAULT, Ability.AMBUSH))
"""What a hidden enemy is taken to be."""

_STURDINESS = {UnitClass.INFANTRY: 1.0, UnitClass.LIGHT: 1.6, UnitClass.HEAVY: 3.0}
_SECOND_STEP = 0.6
"""What it adds to a unit's strength, beside the first."""
FIRST_STEP_SHARE = 0.42
"""How much of a fresh two-step unit's worth one hit takes."""


class Losses(NamedTuple):
    """What a unit's side would lose by a hit on it, and by its destruction."""

    hit: float
    kill: float

    def from_a_shot(self, bonus: int, defence: int) -> float:
        """On average."""
        hits, kills = shot_chances(bonus, defence)
        return hits * self.hit + kills * self.kill


@dataclass(slots=True, eq=False)
class Trooper:
    world: World
    entity: Entity
    id: str
    side: Side
    kind: Kind
    place: Place | None
    steps: int
    markers: int
    concealed: bool
    yet_to_act: bool
    """It has a token that is not known to be a bluff, and has not used it."""
    on_foot: bool

    @property
    def known(self) -> bool:
        return self.kind is not LURKER

    @property
    def at(self) -> Place:
        assert self.place is not None, "a reserve has no place"
        return self.place

    @property
    def has_had_its_turn(self) -> bool:
        token = self.world.find(self.entity, Token)
        return self.world.has(self.entity, Spent) or bool(token and token.shown)

    @property
    def move(self) -> int:
        return move_points(self.world, self.entity) if self.known else self.kind.move

    @property
    def stars(self) -> int:
        held = self.world.find(self.entity, Stars)
        return held.count if held else 0

    @property
    def grenades(self) -> int:
        return grenades_of(self.world, self.entity)

    @property
    def strength(self) -> float:
        whole = strength_of(self.kind)
        return whole if self.steps == self.kind.steps else whole * (1 - FIRST_STEP_SHARE)

    @property
    def defence(self) -> int:
        """Without terrain. A heavy vehicle is taken to show its side."""
        if not self.known or self.kind.unit_class is UnitClass.HEAVY:
            return self.kind.defence[len(self.kind.defence) // 2]
        return total(own_defence(self.world, self.entity, None))

    def can(self, ability: Ability) -> bool:
        return ability in self.kind.abilities

    def power(self, against: UnitClass, *, next_turn: bool = False) -> int | None:
        """What it adds to its die, or None if it cannot attack that class."""
        if not self.known:
            return self.kind.values.against(against)
        parts = combat_value(self.world, self.entity, against)
        return total(parts) + PER_MARKER * max(0, self.markers - next_turn) if parts else None


def muster(world: World, side: Side) -> list[Trooper]:
    """Its survivors, in id order."""
    troops = []
    for unit in survivors(world, side):
        kind = LURKER if is_unknown(world, unit) else kind_of(world, unit)
        position, strength, token = world.find(unit, Position), world.find(unit, Strength), world.find(unit, Token)
        trooper = Trooper(
            world,
            unit,
            id_of(world, unit),
            side,
            kind,
            position.place if position else None,
            strength.steps if strength else kind.steps,
            markers_on(world, unit),
            world.has(unit, Concealed),
            yet_to_act=token is not None and token.value != BLUFF and not world.has(unit, Spent),
            on_foot=kind.unit_class is UnitClass.INFANTRY,
        )
        troops.append(trooper)
    return troops


def strength_of(kind: Kind) -> float:
    """In points of roughly the catalogue's size. Every worth that the computer reckons is in these."""
    a_step = 5 + 1.5 * (kind.values.infantry or 0) + 2 * (Ability.ASSAULT in kind.abilities)
    return a_step * (1 + _SECOND_STEP * (kind.steps - 1)) * _STURDINESS[kind.unit_class]
