"""Putting lights out, by fire (I2) and by blast (I3)."""

from collections.abc import Iterator

from game.board.grid import Aim, Corner
from game.board.places import Place, PlaceSet, members
from game.rules.actions import Action, Verb
from game.rules.checks import Check, total
from game.rules.components.board import Light
from game.rules.components.units import Stat
from game.rules.events.combat import FiredAtLight, LightDestroyed, LightShaken
from game.rules.hooks import modifiers_to
from game.rules.plans import Plan, Preview
from game.rules.queries import id_of, named_aim, place_of, square_of, unit_ref
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, spend
from game.rules.systems.combat.fire import in_range, range_penalty
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import attempt, roll, roll_shot, second_try
from game.rules.systems.sight import illuminated, line_to_square, penalties, squares_in_sight
from game.rules.world import World, derived

BREAKS_ON = 3


@derived(Light)
def lamps(world: World) -> tuple[tuple[Entity, Corner, PlaceSet], ...]:
    """Return each burning lamp, in reading order, with the squares that it lights."""
    burning = sorted(world.query(Light), key=lambda entry: entry[1].corner)
    return tuple((lamp, light.corner, world.grid.touching(light.corner)) for lamp, light in burning)


def is_at_a_corner(world: World, action: Action) -> bool:
    return isinstance(world.grid.read(action.target or ""), Aim)


def list_lamp_shots(world: World, unit: Entity) -> Iterator[Action]:
    seen = _aiming_points(world, unit, illuminated(world))
    for _, corner, lit in lamps(world) if seen else ():
        if lit & seen:
            yield Action(Verb.FIRE, id_of(world, unit), world.grid.corner_name(corner))


def plan_lamp_shot(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    corner = world.grid.corner(named_aim(world, action.target))
    name = world.grid.corner_name(corner)
    lamp = next((lamp for lamp, found, _ in lamps(world) if found == corner), None)
    if lamp is None:
        raise illegal("I2", "no_light", at=action.target)
    squares = _aiming_points(world, unit, world.grid.touching(corner))
    checks = [_check(world, unit, name, square) for square in members(squares)]
    if world.grid.is_submerged(place_of(world, unit)):
        raise illegal("W5", "under_water")
    if not checks:
        raise illegal("I2", "light_unseen")
    best = max(checks, key=lambda check: total(check.modifiers))

    def carry_out() -> None:
        reveal(world, unit)
        result = roll_shot(world, unit, best)
        world.emit(FiredAtLight(unit_ref(world, unit), square_of(world, unit), name, result))
        if result.outcome == "hit":
            put_out(world, lamp, name)
        spend(world, unit)

    return Plan(carry_out, lambda: Preview(check=best))


def shake_lamps(world: World, covered: PlaceSet) -> None:
    for lamp, corner, lit in lamps(world):
        if lit & covered:
            name = world.grid.corner_name(corner)
            result = roll(world, attempt(name, BREAKS_ON, []))
            world.emit(LightShaken(name, result))
            if result.outcome == "hit":
                put_out(world, lamp, name)


def _aiming_points(world: World, unit: Entity, lit: PlaceSet) -> PlaceSet:
    candidates = lit & in_range(world, unit)
    return candidates and squares_in_sight(world, place_of(world, unit), candidates)


def _check(world: World, unit: Entity, name: str, square: Place) -> Check:
    origin = place_of(world, unit)
    modifiers = modifiers_to(world, unit, Stat.LAMP)
    modifiers += penalties(world, origin, square, line_to_square(world, origin, square))
    modifiers += range_penalty(world, unit, world.grid.distance(origin, square), in_the_dark=False)
    return attempt(name, BREAKS_ON, modifiers, reroll=second_try(world, unit) is not None)


def put_out(world: World, lamp: Entity, name: str) -> None:
    world.drop(lamp, Light)
    world.emit(LightDestroyed(name))
