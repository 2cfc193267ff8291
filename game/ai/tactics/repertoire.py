"""Everything that one unit might do with its activation, or when it must retreat."""

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.points import DEEDS
from game.ai.tactics.attacks import assaults, shots, spells
from game.ai.tactics.blasts import shell, throw
from game.ai.tactics.options import Option
from game.ai.tactics.wrecking import demolition, lamp_shots
from game.content.kinds import Ability
from game.rules.actions import Action, Verb
from game.rules.components.battle import PendingRetreat
from game.rules.components.units import Rolling
from game.rules.world import BATTLE


def is_rolling(stance: Stance) -> bool:
    """Whether it has moved already, and may now only fire at a unit (T2)."""
    return stance.appraisal.world.has(stance.friend.entity, Rolling)


def fire_of_any_kind(stance: Stance) -> list[Option]:
    if is_rolling(stance):
        return list(shots(stance)) if stance.friend.can(Ability.MOBILE) else []
    return [*shots(stance), *spells(stance), *filter(None, (throw(stance), shell(stance), demolition(stance)))]


def attacks(stance: Stance) -> list[Option]:
    if is_rolling(stance):
        return fire_of_any_kind(stance)
    deeds = (option for hook in DEEDS.hooks(stance.appraisal.world) for option in hook(stance))
    return [*fire_of_any_kind(stance), *assaults(stance), *lamp_shots(stance), *deeds]


def retreat(appraisal: Appraisal) -> Option:
    pending = appraisal.world.get(BATTLE, PendingRetreat)
    stance = appraisal.stances[appraisal.by_entity[pending.defender]]
    place = max(pending.options, key=lambda place: stance.worth[place] - stance.hazards.get(place, 0))
    return Option(stance.worth[place], Action(Verb.RETREAT, stance.friend.id, appraisal.grid.name(place)), "retreats")
