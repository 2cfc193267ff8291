"""Cards that improve units' figures for a turn, and the one that repeats a missed shot."""

from collections.abc import Callable
from functools import partial

from game.rules.components.units import Assault, Position, Rolling, Spent, Stat
from game.rules.feature import Feature, Order
from game.rules.hooks import SECOND_TRY
from game.rules.queries import ids, is_infantry, own_place, place_of, side_of, units_in
from game.rules.snapshots import Entity
from game.rules.systems.acting import active_unit, units_to_act
from game.rules.systems.card_targets import NOTHING, ListedTargets, TargetKind, Targets, friend
from game.rules.systems.cards import CardEffect, CardPlay, add_card_effects, boost, boost_unit, laid_cards, spring
from game.rules.world import World

FEATURE = Feature("bonuses", Order.CARD)


def _acting_friends(world: World, *_: object) -> list[Targets]:
    deployed, unit_ids = world.holders(Position), ids(world)
    return [(unit_ids[unit],) for unit in units_to_act(world) if unit in deployed]


def _friends_yet_to_move(world: World, *_: object) -> list[Targets]:
    return [] if world.holders(Rolling) else _acting_friends(world)


def _friends_that_may_assault(world: World, *_: object) -> list[Targets]:
    unit = active_unit(world)
    able = unit is not None and world.has(unit, Assault) and not world.has(unit, Spent)
    return _acting_friends(world) if able else []


def _charge(play: CardPlay) -> None:
    world, occupancy = play.world, play.world.occupancy
    near = world.grid.within(place_of(world, play.unit), play.card.range) | own_place(world, play.unit)
    for unit in units_in(world, near & occupancy.of[play.side] & ~occupancy.vehicles):
        boost_unit(play.world, unit, Stat.MOVE, play.card)
        boost_unit(play.world, unit, Stat.ASSAULT, play.card)


def _volley(play: CardPlay) -> None:
    for unit in units_in(play.world, play.world.occupancy.of[play.side]):
        boost_unit(play.world, unit, Stat.FIRE, play.card)


add_card_effects(
    extra_move=CardEffect(ListedTargets(TargetKind.FRIEND, _friends_yet_to_move), partial(boost, Stat.MOVE)),
    lamp_bonus=CardEffect(ListedTargets(TargetKind.FRIEND, _friends_yet_to_move), partial(boost, Stat.LAMP)),
    fire_bonus=CardEffect(ListedTargets(TargetKind.FRIEND, _acting_friends), partial(boost, Stat.FIRE)),
    assault_bonus=CardEffect(ListedTargets(TargetKind.FRIEND, _friends_that_may_assault), partial(boost, Stat.ASSAULT)),
    charge=CardEffect(ListedTargets(TargetKind.FRIEND, _friends_that_may_assault), _charge),
    volley=CardEffect(NOTHING, _volley),
    defence_bonus=CardEffect(friend(is_infantry), partial(boost, Stat.DEFENCE)),
    reroll=CardEffect(NOTHING, None),
)


@FEATURE.on(SECOND_TRY)
def _reroll(world: World, firer: Entity) -> Callable[[], None] | None:
    side = side_of(world, firer)
    rerolls = laid_cards(world, side, "reroll")
    return (lambda: spring(world, side, rerolls[0])) if rerolls else None
