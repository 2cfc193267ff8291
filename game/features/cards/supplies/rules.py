"""Cards that put a unit back in order: a rally, grenades and replacements."""

from game.content.cards import Card
from game.content.sides import Side
from game.rules.components.units import Grenades, Suppressed
from game.rules.hooks import MAY_BE_RESTORED
from game.rules.queries import id_of, is_infantry, place_of, side_of, survivors
from game.rules.snapshots import Entity
from game.rules.systems.card_targets import ListedTargets, TargetKind, Targets, friend
from game.rules.systems.cards import CardEffect, CardPlay, add_card_effects
from game.rules.systems.combat.grenades import grenades_of
from game.rules.systems.damage import recover, restore
from game.rules.systems.stats import is_reduced
from game.rules.world import World


def _can_take_replacements(world: World, unit: Entity) -> bool:
    if not (is_reduced(world, unit) and MAY_BE_RESTORED.apply(world, True, unit)):
        return False
    return not world.occupancy.of[side_of(world, unit).enemy] & world.grid.within(place_of(world, unit), 1)


def _suppressed_friends(world: World, side: Side, _: Card) -> list[Targets]:
    suppressed = world.holders(Suppressed)
    return [(id_of(world, unit),) for unit in survivors(world, side) if unit in suppressed]


def _issue_grenades(play: CardPlay) -> None:
    play.world.set(play.unit, Grenades(grenades_of(play.world, play.unit) + play.card.amount))


add_card_effects(
    rally=CardEffect(
        ListedTargets(TargetKind.FRIEND, _suppressed_friends), lambda play: recover(play.world, play.unit)
    ),
    grenades=CardEffect(friend(is_infantry), _issue_grenades),
    restore=CardEffect(
        friend(_can_take_replacements), lambda play: restore(play.world, play.unit), restores_steps=True
    ),
)
