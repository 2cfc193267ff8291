"""The detonator (V4)."""

from collections.abc import Iterator

from game.board.places import Place
from game.rules.actions import Action, Verb
from game.rules.components.features import Detonator
from game.rules.events.combat import DetonatorUsed
from game.rules.lookup import id_of, place_of, square_of, who
from game.rules.plans import Plan, Preview
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, spend
from game.rules.systems.combat.demolition import collapse, known_occupants
from game.rules.world import World


def detonator_square(world: World) -> Place | None:
    return next((detonator.square for _, detonator in world.query(Detonator)), None)


def list_detonator_uses(world: World, unit: Entity) -> Iterator[Action]:
    if place_of(world, unit) == world.board.detonator and detonator_square(world) is not None:
        yield Action(Verb.DISARM, id_of(world, unit))
        if mined_square(world) is not None:
            yield Action(Verb.DETONATE, id_of(world, unit))


def plan_detonator_use(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    if detonator_square(world) is None:
        raise illegal("V4", "no_detonator")
    if place_of(world, unit) != detonator_square(world):
        raise illegal("V4", "not_on_detonator", unit=who(world, unit))
    mined = mined_square(world) if action.verb is Verb.DETONATE else None
    if action.verb is Verb.DETONATE and mined is None:
        raise illegal("V4", "nothing_to_blow_up")

    def carry_out() -> None:
        world.drop_all(Detonator)
        world.tell(DetonatorUsed(who(world, unit), square_of(world, unit), mined is not None))
        spend(world, unit)
        if mined is not None:
            collapse(world, mined)

    return Plan(carry_out, lambda: Preview(buried=() if mined is None else known_occupants(world, mined)))


def mined_square(world: World) -> Place | None:
    squares = world.board.primary.squares if world.board.primary else ()
    return next((square for square in squares if square in world.ground.building_at), None)
