"""A component for each ability. The three that concern getting about are a unit's `Locomotion`."""

from game.content.kinds import Ability
from game.rules.registry import UNLESS_HIDDEN, component


@component("ambush", visible=UNLESS_HIDDEN)
class Ambush:
    """It may creep and deploy concealed (S2)."""


@component("assault", visible=UNLESS_HIDDEN)
class Assault:
    """It may assault, and defends with two dice (A1, A2)."""


@component("caster", visible=UNLESS_HIDDEN)
class Caster:
    """It may cast spells (W7)."""


@component("demolition", visible=UNLESS_HIDDEN)
class Demolition:
    """It may fire at buildings (F7)."""


@component("flame", visible=UNLESS_HIDDEN)
class Flame:
    """Its fire ignores terrain and always suppresses (F3)."""


@component("indirect", visible=UNLESS_HIDDEN)
class Indirect:
    """It may shell what it cannot see (F6)."""


@component("marksman", visible=UNLESS_HIDDEN)
class Marksman:
    """It has no long-range penalty (F3)."""


@component("mobile", visible=UNLESS_HIDDEN)
class Mobile:
    """It may fire after moving (T2)."""


@component("scout", visible=UNLESS_HIDDEN)
class Scout:
    """It spots from one square further (S1)."""


@component("suppressive", visible=UNLESS_HIDDEN)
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
