"""A unit's figures, read once for a decision, and what the unit is worth."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.board.places import Place
from game.content.sides import Side
from game.content.units import CombatValues, UnitClass, UnitType
from game.rules.checks import Check, Modifier, Stakes, total
from game.rules.components.units import BLUFF, Assault, Concealed, Decoy, Position, Spent, Stars, Strength, Token
from game.rules.events.event import UnitRef
from game.rules.queries import has_ability, id_of, is_unknown, kind_of, markers_on, survivors, unit_ref
from game.rules.snapshots import Entity
from game.rules.systems.combat.grenades import grenades_of
from game.rules.systems.stats import move_points
from game.rules.world import World

ASSUMED_TYPE = UnitType("(assumed)", 3, (5,), CombatValues(2, 1), range=5, steps=2, abilities=("assault",))
"""What a hidden enemy is taken to be."""
FIRST_STEP_SHARE = 0.42
"""The share of a fresh two-step unit's value that one hit takes."""
_SECOND_STEP = 0.6
"""What a second step adds to a unit's strength, as a share of the first."""
_CLASS_FACTOR = {UnitClass.INFANTRY: 1.0, UnitClass.LIGHT: 1.6, UnitClass.HEAVY: 3.0}


class Losses(NamedTuple):
    """What a unit's side would lose by a hit on it, and by its destruction."""

    hit: float
    kill: float

    def expected(self, bonus: int, defence: int, reroll: bool = False) -> float:
        """Return the average loss from a lethal roll with that bonus, against that defence."""
        hits, kills = _lethal_odds(bonus, defence, reroll)
        return hits * self.hit + kills * self.kill

    def expected_from(self, check: Check | None) -> float:
        return self.expected(total(check.modifiers), total(check.defence), check.reroll) if check else 0.0


def chance_of_a_hit(check: Check) -> float:
    """Return the chance that a roll does not miss."""
    return sum(_lethal_odds(total(check.modifiers), total(check.defence), check.reroll))


@cache
def _lethal_odds(bonus: int, defence: int, reroll: bool) -> tuple[float, float]:
    odds = Check("", (Modifier("", bonus),), (Modifier("", defence),), Stakes.LETHAL, reroll).odds
    return float(odds["hit"]), float(odds["kill"])


@dataclass(slots=True, eq=False)
class UnitInfo:
    """A surviving unit. One that the viewer cannot name is of `ASSUMED_TYPE`."""

    world: World
    entity: Entity
    id: str
    side: Side
    kind: UnitType
    place: Place | None
    steps: int
    markers: int
    concealed: bool
    yet_to_act: bool
    """It has a token that is not known to be a bluff, and has not used it."""
    on_foot: bool
    """It is infantry, and so can hold ground. A decoy is not."""
    strength: float

    @property
    def known(self) -> bool:
        return self.kind is not ASSUMED_TYPE

    @property
    def is_decoy(self) -> bool:
        return self.world.has(self.entity, Decoy)

    @property
    def ref(self) -> UnitRef:
        """How the log names it, which gives away nothing that is hidden."""
        return unit_ref(self.world, self.entity)

    @property
    def at(self) -> Place:
        """Its place, for a unit that is on the board."""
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
    def long_ranged(self) -> bool:
        """It fights from a distance, and never by assault."""
        return self.kind.range is None and not self.can(Assault)

    @property
    def stars(self) -> int:
        held = self.world.find(self.entity, Stars)
        return held.count if held else 0

    @property
    def grenades(self) -> int:
        return grenades_of(self.world, self.entity)

    def can(self, ability: type) -> bool:
        return has_ability(self.kind, ability)


def units_of(world: World, side: Side) -> list[UnitInfo]:
    """Return a side's survivors, in id order."""
    return [_read_unit(world, entity, side) for entity in survivors(world, side)]


def _read_unit(world: World, entity: Entity, side: Side) -> UnitInfo:
    parts = world.components[entity]
    kind = ASSUMED_TYPE if is_unknown(world, entity) else kind_of(world, entity)
    position, token = parts.get(Position), parts.get(Token)
    steps = parts[Strength].steps if Strength in parts else kind.steps
    return UnitInfo(
        world,
        entity,
        id_of(world, entity),
        side,
        kind,
        position.place if position else None,
        steps,
        markers_on(world, entity),
        concealed=Concealed in parts,
        yet_to_act=token is not None and token.value != BLUFF and Spent not in parts,
        on_foot=kind.unit_class is UnitClass.INFANTRY and Decoy not in parts,
        strength=strength_of(kind) * (1 if steps == kind.steps else 1 - FIRST_STEP_SHARE),
    )


def strength_of(kind: UnitType) -> float:
    """Return the value of a fresh unit of that type."""
    a_step = 5 + 1.5 * (kind.values.infantry or 0) + 2 * (has_ability(kind, Assault))
    return a_step * (1 + _SECOND_STEP * (kind.steps - 1)) * _CLASS_FACTOR[kind.unit_class]
