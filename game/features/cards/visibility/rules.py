"""Cards that hide or show units: going to ground, listening, smoke and flares."""

from game.board.places import EVERYWHERE, PlaceSet
from game.content.cards import Card
from game.content.sides import Side
from game.rules.components.board import Flare, Smoke
from game.rules.components.units import Concealed, Suppressed
from game.rules.feature import Feature, Order
from game.rules.hooks import END_OF_TURN
from game.rules.plans import Preview
from game.rules.queries import is_infantry, names_of, place_of
from game.rules.snapshots import Entity
from game.rules.systems.card_targets import CornerTargets, TargetKind, enemy, friend, within_range
from game.rules.systems.cards import CardEffect, CardPlay, add_card_effects
from game.rules.systems.concealment import conceal, reveal, why_no_hideout
from game.rules.world import World

FEATURE = Feature("visibility", Order.CARD)


def _could_hide(world: World, unit: Entity) -> bool:
    able = is_infantry(world, unit) and not (world.has(unit, Concealed) or world.has(unit, Suppressed))
    return able and why_no_hideout(world, unit, place_of(world, unit)) is None


def _concealed_in_range(world: World, side: Side, card: Card) -> PlaceSet:
    return world.occupancy.concealed & within_range(world, side, card)


def _around_the_corner(play: CardPlay) -> Preview:
    return Preview(area=names_of(play.world, play.world.grid.touching(play.corner)))


_ANY_CORNER = CornerTargets(TargetKind.CORNER, lambda _: EVERYWHERE)

add_card_effects(
    conceal=CardEffect(friend(_could_hide), lambda play: conceal(play.world, play.unit)),
    listen=CardEffect(enemy(_concealed_in_range), lambda play: reveal(play.world, play.unit)),
    flare=CardEffect(_ANY_CORNER, lambda play: play.world.spawn(Flare(play.corner)), _around_the_corner),
    smoke=CardEffect(_ANY_CORNER, lambda play: play.world.spawn(Smoke(play.corner)), _around_the_corner),
)


@FEATURE.on(END_OF_TURN)
def _clear_the_air(world: World) -> None:
    world.drop_all(Flare, Smoke)
