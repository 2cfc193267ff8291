"""Special buildings: one with a defence of its own, and a fortress whose side need not retreat from it."""

from game.board.board import Building
from game.board.places import Place, PlaceSet, just
from game.rules.checks import Duel, Modifier
from game.rules.feature import Feature, Order
from game.rules.hooks import COVER, DUEL, WAYS_BACK
from game.rules.plans import Caveat
from game.rules.previews import log_modifiers, warns_of_assaults
from game.rules.queries import may_survive_a_hit, place_of, side_of
from game.rules.snapshots import Entity
from game.rules.world import World

FEATURE = Feature(
    "strongholds",
    Order.SCENARIO,
    when=lambda part: any(each.defence is not None or each.fortress_of for each in part.board.buildings),
)

log_modifiers(FEATURE, "stronghold", "fortress")


@FEATURE.on(COVER)
def _thick_walls(world: World, cover: list[Modifier], place: Place) -> list[Modifier]:
    building = _building_at(world, place)
    if building is None or building.defence is None:
        return cover
    return [Modifier("stronghold", building.defence) if each.reason == "terrain" else each for each in cover]


@FEATURE.on(DUEL)
def _stubborn_defence(world: World, duel: Duel, _attacker: Entity, defender: Entity, _origin: Place) -> Duel:
    return duel.for_defender(Modifier("fortress", 1)) if _is_in_own_fortress(world, defender) else duel


@FEATURE.on(WAYS_BACK)
def _stand_fast(world: World, ways: PlaceSet, defender: Entity) -> PlaceSet:
    return ways | just(place_of(world, defender)) if _is_in_own_fortress(world, defender) else ways


@warns_of_assaults(FEATURE)
def _may_stand_fast(world: World, _attacker: Entity, defender: Entity) -> list[Caveat]:
    could = _is_in_own_fortress(world, defender) and may_survive_a_hit(world, defender)
    return [Caveat(FEATURE.name, "stands_fast")] if could else []


def _building_at(world: World, place: Place) -> Building | None:
    index = world.ground.building_at.get(place)
    return None if index is None else world.board.buildings[index]


def _is_in_own_fortress(world: World, unit: Entity) -> bool:
    building = _building_at(world, place_of(world, unit))
    return building is not None and building.fortress_of == side_of(world, unit)
