"""Hiding and spotting (S1-S3)."""

from game.board.places import NOWHERE, Place, PlaceSet, has, members, set_of
from game.content.sides import Side
from game.rules.components.board import Breach, Flare, Floodlit, Light, Repainted, Structure, Wreck
from game.rules.components.units import Concealed, Position
from game.rules.events.movement import Hid, Revealed
from game.rules.hooks import SPOTS_FURTHER, UNIT_REVEALED
from game.rules.queries import own_place, side_of, square_of, unit_ref, units_in
from game.rules.refusals import Refusal
from game.rules.snapshots import Entity
from game.rules.systems.sight import dark, line_between
from game.rules.world import World, derived

_SPOTTING_DISTANCE = {
    # (in the dark, in a hiding place)
    (False, True): 2,
    (False, False): None,
    (True, True): 1,
    (True, False): 2,
}
_FURTHEST_IN_SHELTER = max(filter(None, _SPOTTING_DISTANCE.values())) + 1


def spotter_of(world: World, side: Side, place: Place, vacated: PlaceSet = NOWHERE) -> Entity | None:
    """Return an enemy that would spot a concealed unit of `side` standing there."""
    occupancy, ground = world.occupancy, world.ground
    sheltered, watching = has(ground.hiding_places, place), occupancy.of[side.enemy] & ~occupancy.heavy
    distance = _SPOTTING_DISTANCE[has(dark(world), place), sheltered]
    if distance is not None:
        watching &= ground.within(place, distance + 1)
    for square in members(ground.sight.among(place, watching)) if watching else ():
        for watcher in occupancy.at[square]:
            too_far = distance is not None and world.grid.distance(square, place) > distance
            if too_far and (watcher.concealed or not SPOTS_FURTHER.apply(world, False, watcher.unit)):
                continue
            on_foot = not has(occupancy.vehicles, square)
            line = line_between(world, place, square, infantry_blocks=on_foot, vacated=vacated)
            if line.blocked_at is None and (sheltered or not line.penalty):
                return watcher.unit
    return None


def spot(world: World) -> None:
    """Reveal all who are spotted, and then all whom that lets somebody spot."""
    while world.occupancy.concealed and (in_view := _concealed_in_enemy_lines(world)):
        spotted = [
            (unit, spotter)
            for unit in units_in(world, in_view)
            if world.has(unit, Concealed)
            and (spotter := spotter_of(world, side_of(world, unit), world.get(unit, Position).place)) is not None
        ]
        if not spotted:
            return
        for unit, _ in spotted:
            world.drop(unit, Concealed)
        for unit, spotter in spotted:
            world.emit(Revealed(unit_ref(world, unit), square_of(world, unit), unit_ref(world, spotter)))
        for unit, _ in spotted:
            UNIT_REVEALED.notify(world, unit)


@derived(Position, Concealed, Light, Flare, Floodlit, Repainted, Wreck, Structure, Breach)
def _concealed_in_enemy_lines(world: World) -> PlaceSet:
    """Return the concealed units' places that an enemy has a line to: a quick test before the full one."""
    occupancy, sheltered, found = world.occupancy, concealing_ground(world), NOWHERE
    for side, own in occupancy.of.items():
        if hidden := own & occupancy.concealed:
            enemies = occupancy.of[side.enemy]
            if hidden & sheltered == hidden:
                enemies &= world.ground.around(hidden, _FURTHEST_IN_SHELTER)
            if enemies:
                found |= set_of([place for place in members(hidden) if world.ground.sight.among(place, enemies)])
    return found


def reveal(world: World, *units: Entity) -> None:
    """Reveal those of the units that are concealed. A decoy then leaves the board, so check before using one."""
    if world.holders(Concealed).isdisjoint(units):
        return
    for unit in [unit for unit in units if world.has(unit, Concealed)]:
        world.drop(unit, Concealed)
        world.emit(Revealed(unit_ref(world, unit), square_of(world, unit), None))
        UNIT_REVEALED.notify(world, unit)
    spot(world)


def conceal(world: World, unit: Entity) -> None:
    if not world.has(unit, Concealed):
        world.emit(Hid(unit_ref(world, unit), square_of(world, unit)))
        world.set(unit, Concealed())


def hideouts(world: World, unit: Entity, candidates: PlaceSet) -> PlaceSet:
    """Return those of `candidates` where the unit could conceal itself, as things stand (S2)."""
    side, sheltered = side_of(world, unit), candidates & concealing_ground(world)
    if at_risk := sheltered and sheltered & world.ground.around(world.occupancy.of[side.enemy], _FURTHEST_IN_SHELTER):
        vacated = own_place(world, unit)
        sheltered &= ~set_of(
            [place for place in members(at_risk) if spotter_of(world, side, place, vacated) is not None]
        )
    return sheltered


def why_no_hideout(world: World, unit: Entity, place: Place) -> Refusal | None:
    square = world.grid.name(place)
    if not has(concealing_ground(world), place):
        return Refusal("S2", "nowhere_to_hide", square=square)
    spotter = spotter_of(world, side_of(world, unit), place, own_place(world, unit))
    return None if spotter is None else Refusal("S2", "would_be_spotted", square=square, unit=unit_ref(world, spotter))


@derived(Light, Flare, Floodlit, Repainted, Wreck, Structure)
def concealing_ground(world: World) -> PlaceSet:
    return world.ground.hiding_places | dark(world)
