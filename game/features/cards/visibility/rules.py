"""Cards that hide or show units: going to ground, listening, smoke, flares and putting out a lamp."""

from game.board.places import EVERYWHERE, Place, PlaceSet, has, set_of, union
from game.content.cards import Card
from game.content.sides import Side
from game.rules.checks import Modifier
from game.rules.components.board import Flare, Smoke
from game.rules.components.units import Concealed, Suppressed
from game.rules.feature import Feature, Order
from game.rules.hooks import COVER, END_OF_TURN
from game.rules.plans import Preview
from game.rules.queries import is_infantry, names_of, place_of, units_in
from game.rules.snapshots import Entity
from game.rules.systems.card_targets import CornerTargets, TargetKind, enemy, friend, within_range
from game.rules.systems.cards import CardEffect, CardPlay, add_card_effects
from game.rules.systems.combat.lamps import lamps, put_out
from game.rules.systems.concealment import conceal, reveal, why_no_hideout
from game.rules.systems.damage import suppress
from game.rules.world import World, derived

FEATURE = Feature("visibility", Order.CARD)
GLARE = Modifier("flare", -1)


def _could_hide(world: World, unit: Entity) -> bool:
    able = is_infantry(world, unit) and not (world.has(unit, Concealed) or world.has(unit, Suppressed))
    return able and why_no_hideout(world, unit, place_of(world, unit)) is None


def _concealed_in_range(world: World, side: Side, card: Card) -> PlaceSet:
    return world.occupancy.concealed & within_range(world, side, card)


def _around_the_corner(play: CardPlay) -> Preview:
    return Preview(area=names_of(play.world, play.world.grid.touching(play.corner)))


def _beside_lamps(world: World) -> PlaceSet:
    """Return the squares whose north-west corner has a burning lamp."""
    corners = (corner for _, corner, _ in lamps(world) if world.grid.contains(corner.column, corner.row))
    return set_of(world.grid.place(corner.level, corner.column, corner.row) for corner in corners)


def _blackout(play: CardPlay) -> None:
    world = play.world
    lamp, lit = next((lamp, lit) for lamp, corner, lit in lamps(world) if corner == play.corner)
    put_out(world, lamp, world.grid.corner_name(play.corner))
    for unit in units_in(world, lit & world.occupancy.of[play.side.enemy] & world.occupancy.revealed_infantry):
        suppress(world, unit, play.card.amount)


_ANY_CORNER = CornerTargets(TargetKind.CORNER, lambda _: EVERYWHERE)

add_card_effects(
    conceal=CardEffect(friend(_could_hide), lambda play: conceal(play.world, play.unit)),
    listen=CardEffect(enemy(_concealed_in_range), lambda play: reveal(play.world, play.unit)),
    flare=CardEffect(_ANY_CORNER, lambda play: play.world.spawn(Flare(play.corner)), _around_the_corner),
    blackout=CardEffect(CornerTargets(TargetKind.CORNER, _beside_lamps), _blackout, _around_the_corner),
    smoke=CardEffect(_ANY_CORNER, lambda play: play.world.spawn(Smoke(play.corner)), _around_the_corner),
)


@derived(Flare)
def in_the_glare(world: World) -> PlaceSet:
    return union(world.grid.touching(flare.corner) for _, flare in world.query(Flare))


@FEATURE.on(COVER)
def _strip_cover(world: World, cover: list[Modifier], place: Place) -> list[Modifier]:
    return [*cover, GLARE] if has(in_the_glare(world), place) else cover


@FEATURE.on(END_OF_TURN)
def _clear_the_air(world: World) -> None:
    world.drop_all(Flare, Smoke)
