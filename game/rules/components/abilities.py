"""A component for each ability. The three that concern getting about are a unit's `Locomotion`."""

from dataclasses import dataclass

from game.content.kinds import Ability


@dataclass(frozen=True, slots=True)
class Ambush:
    """It may creep and deploy concealed (S2)."""


@dataclass(frozen=True, slots=True)
class Assault:
    """It may assault, and defends with two dice (A1, A2)."""


@dataclass(frozen=True, slots=True)
class Caster:
    """It may cast spells (W7)."""


@dataclass(frozen=True, slots=True)
class Demolition:
    """It may fire at buildings (F7)."""


@dataclass(frozen=True, slots=True)
class Flame:
    """Its fire ignores terrain and always suppresses (F3)."""


@dataclass(frozen=True, slots=True)
class Indirect:
    """It may shell what it cannot see (F6)."""


@dataclass(frozen=True, slots=True)
class Marksman:
    """It has no long-range penalty (F3)."""


@dataclass(frozen=True, slots=True)
class Mobile:
    """It may fire after moving (T2)."""


@dataclass(frozen=True, slots=True)
class Scout:
    """It spots from one square further (S1)."""


@dataclass(frozen=True, slots=True)
class Suppressive:
    """It may suppress (F3)."""


ABILITY_COMPONENTS: dict[Ability, type] = {
    Ability.AMBUSH: Ambush,
    Ability.ASSAULT: Assault,
    Ability.CASTER: Caster,
    Ability.DEMOLITION: Demolition,
    Ability.FLAME: Flame,
    Ability.INDIRECT: Indirect,
    Ability.MARKSMAN: Marksman,
    Ability.MOBILE: Mobile,
    Ability.SCOUT: Scout,
    Ability.SUPPRESSIVE: Suppressive,
}
