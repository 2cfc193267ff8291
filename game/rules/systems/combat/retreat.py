"""A beaten defender's retreat, and the winner's advance (A3, A4, W4)."""

from collections.abc import Iterator

from game.board.links import LinkKind
from game.board.places import Place, PlaceSet, has, members, set_of
from game.rules.actions import Action, Verb
from game.rules.components.battle import PendingRetreat
from game.rules.components.units import Locomotion, Position
from game.rules.events.movement import Advanced, Retreated
from game.rules.hooks import WAYS_BACK
from game.rules.plans import Plan
from game.rules.queries import id_of, named_place, named_unit, place_of, side_of, square_of, unit_ref
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.systems.damage import destroy
from game.rules.systems.movement.walking import shift
from game.rules.world import BATTLE, World
from game.text.names import listed, place_name


def drive_back(world: World, attacker: Entity, defender: Entity, contested: Place) -> None:
    """Make a beaten defender retreat, asking its owner if there is a choice, and advance the attacker."""
    if world.has(defender, Position):
        ways = _ways_back(world, place_of(world, attacker), defender)
        options = tuple(members(WAYS_BACK.apply(world, ways, defender)))
        if len(options) > 1:
            world.set(BATTLE, PendingRetreat(attacker, defender, options))
            return
        if options:
            _fall_back(world, defender, options[0])
        else:
            destroy(world, defender, cut_off=True)
    _advance(world, attacker, contested)


def list_retreats(world: World) -> Iterator[Action]:
    pending = world.get(BATTLE, PendingRetreat)
    return (Action(Verb.RETREAT, id_of(world, pending.defender), world.grid.name(place)) for place in pending.options)


def plan_retreat(world: World, action: Action) -> Plan:
    pending = world.find(BATTLE, PendingRetreat)
    if pending is None or named_unit(world, action.unit) != pending.defender:
        raise illegal("A3", "not_retreating")
    place = named_place(world, action.target)
    if place not in pending.options:
        raise illegal(
            "A3", "bad_retreat", options=listed(place_name(world.grid.name(option)) for option in pending.options)
        )

    def carry_out() -> None:
        contested = place_of(world, pending.defender)
        world.drop(BATTLE, PendingRetreat)
        _fall_back(world, pending.defender, place)
        _advance(world, pending.attacker, contested)

    return Plan(carry_out)


def _ways_back(world: World, origin: Place, defender: Entity) -> PlaceSet:
    grid, ground, occupancy = world.grid, world.ground, world.occupancy
    place = place_of(world, defender)
    if grid.is_submerged(place):
        further_in = ground.links.of[LinkKind.SWIM][place] & ~occupancy.of[side_of(world, defender).enemy]
        return further_in | ground.links.of[LinkKind.SURFACE][place] & ~occupancy.taken
    empty = ground.links.one_step[place] & ground.footing[world.get(defender, Locomotion).gait] & ~occupancy.taken
    thrust = grid.offset(origin, place)
    if thrust == (0, 0) or ground.conduit_at(place):  # No thrust: it came from above, below or under water.
        return empty
    return set_of(to for to in members(empty) if _within_45_degrees(thrust, grid.offset(place, to)))


def _within_45_degrees(a: tuple[int, int], b: tuple[int, int]) -> bool:
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) <= 1


def _fall_back(world: World, unit: Entity, place: Place) -> None:
    world.emit(Retreated(unit_ref(world, unit), square_of(world, unit), world.grid.name(place)))
    if place != place_of(world, unit):
        shift(world, unit, place)


def _advance(world: World, unit: Entity, place: Place) -> None:
    if not has(world.occupancy.of[side_of(world, unit).enemy], place):
        world.emit(Advanced(unit_ref(world, unit), square_of(world, unit), world.grid.name(place)))
        shift(world, unit, place)
