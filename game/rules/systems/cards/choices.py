"""Who or what each kind of card may be played on. None of it depends on an enemy's secret."""

from collections.abc import Callable, Iterator
from itertools import combinations

from game.board.places import PlaceSet
from game.content.cards import Card
from game.content.sides import Side
from game.rules.components.abilities import Assault
from game.rules.components.units import Concealed, Position, Rolling, Spent, Suppressed, Token
from game.rules.lookup import id_of, ids, is_infantry, names_of, place_of, side_of, survivors, units_in
from game.rules.systems.acting import active_unit, units_to_act
from game.rules.systems.cards.targets import Aiming, OneOf, Targets, within_range
from game.rules.systems.concealment import why_no_hideout
from game.rules.systems.figures import is_reduced
from game.rules.world import Entity, World

NOTHING = OneOf(Aiming.NOTHING, lambda *_: [()])


def friend(suits: Callable[[World, Entity], bool]) -> OneOf:
    def choices(world: World, side: Side, _: Card) -> list[Targets]:
        deployed, unit_ids = world.holders(Position), ids(world)
        return [(unit_ids[unit],) for unit in survivors(world, side) if unit in deployed and suits(world, unit)]

    return OneOf(Aiming.FRIEND, choices)


def enemy(where: Callable[[World, Side, Card], PlaceSet]) -> OneOf:
    def choices(world: World, side: Side, card: Card) -> list[Targets]:
        places = world.occupancy.of[side.enemy] & ~world.ground.submerged & where(world, side, card)
        return [(id_of(world, unit),) for unit in units_in(world, places)] if places else []

    return OneOf(Aiming.ENEMY, choices)


def acting_friends(world: World, *_: object) -> list[Targets]:
    deployed, unit_ids = world.holders(Position), ids(world)
    return [(unit_ids[unit],) for unit in units_to_act(world) if unit in deployed]


def friends_yet_to_move(world: World, *_: object) -> list[Targets]:
    return [] if world.holders(Rolling) else acting_friends(world)


def may_assault_now(world: World, unit: Entity) -> bool:
    return unit == active_unit(world) and world.has(unit, Assault) and not world.has(unit, Spent)


def is_above_water(world: World, unit: Entity) -> bool:
    return not world.grid.is_submerged(place_of(world, unit))


def is_suppressed(world: World, unit: Entity) -> bool:
    return world.has(unit, Suppressed)


def can_take_replacements(world: World, unit: Entity) -> bool:
    enemies = world.occupancy.of[side_of(world, unit).enemy]
    return is_reduced(world, unit) and not enemies & world.grid.within(place_of(world, unit), 1)


def could_hide(world: World, unit: Entity) -> bool:
    able = is_infantry(world, unit) and not (world.has(unit, Concealed) or world.has(unit, Suppressed))
    return able and why_no_hideout(world, unit, place_of(world, unit)) is None


def concealed_in_range(world: World, side: Side, card: Card) -> PlaceSet:
    return world.occupancy.concealed & within_range(world, side, card)


def infantry_in_range(world: World, side: Side, card: Card) -> PlaceSet:
    return world.occupancy.revealed_infantry & within_range(world, side, card)


def seen_from_the_air(world: World, side: Side, card: Card) -> PlaceSet:
    return within_range(world, side, card) & ~(world.ground.sewers | world.ground.opaque | world.occupancy.concealed)


def token_pairs(world: World, side: Side, _: Card) -> Iterator[Targets]:
    face_down = (unit for unit in survivors(world, side) if (token := world.find(unit, Token)) and not token.shown)
    return combinations([id_of(world, unit) for unit in face_down], 2)


def hatch_ends(world: World, side: Side, card: Card) -> list[Targets]:
    return [(name,) for name in names_of(world, world.ground.links.hatch_ends & within_range(world, side, card))]
