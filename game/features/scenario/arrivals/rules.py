"""Reinforcements, which appear on the empty squares of an arrival. Those with no room are lost."""

from collections.abc import Iterable
from itertools import zip_longest

from game.board.board import Arrival
from game.board.places import first, set_of
from game.content.sides import Side
from game.rules.components.units import Facing, Position, Reserve, Strength
from game.rules.events.event import Event, UnitRef
from game.rules.feature import Feature, Order
from game.rules.hooks import TURN_BEGINS, UNIT_SHIFTED, UNITS_ARRIVED
from game.rules.queries import clock, square_of, unit_ref
from game.rules.registry import PUBLIC, event
from game.rules.snapshots import Entity
from game.rules.systems.concealment import spot
from game.rules.systems.movement.walking import heading, inwards
from game.rules.systems.setup.spawning import spawn_reserves
from game.rules.systems.zones import footing_of
from game.rules.world import World
from game.scenario.scenario import Squad

FEATURE = Feature(
    "arrivals", Order.SCENARIO, when=lambda part: any(each.turn is not None for each in part.board.arrivals)
)


@event("arrived", visible=PUBLIC)
class Arrived(Event):
    """A reinforcement comes onto the board, or with no square, is lost for want of room."""

    reveals = "unit"

    unit: UnitRef
    square: str | None
    by_ferry: bool = False

    def _variant(self) -> str:
        return "lost" if self.square is None else "by_ferry" if self.by_ferry else "by_land"


def bring_in(
    world: World, arrival: Arrival, kinds: Iterable[str], marks: Iterable[tuple[str, ...]] = ()
) -> list[Entity]:
    """Put new units on an arrival's squares, and return those that found room and survived it."""
    landed = []
    squads = (Squad(Side(arrival.side), kind, marks=own or ()) for kind, own in zip_longest(kinds, marks))
    for unit in spawn_reserves(world, squads):
        room = set_of(arrival.squares) & footing_of(world, unit) & ~world.occupancy.taken
        world.drop(unit, Reserve)
        if room:
            world.set(unit, Position(first(room)))
            if world.has(unit, Facing):
                world.set(unit, Facing(heading(*inwards(world, first(room)))))
            landed.append(unit)
        else:
            world.set(unit, Strength(0))
        world.emit(Arrived(unit_ref(world, unit), square_of(world, unit) if room else None, arrival.ferry))
    spot(world)
    for unit in landed:
        UNIT_SHIFTED.notify(world, unit)
    landed = [unit for unit in landed if world.has(unit, Position)]
    UNITS_ARRIVED.notify(world, landed, arrival)
    return landed


@FEATURE.on(TURN_BEGINS)
def _arrive_on_time(world: World) -> None:
    for arrival in world.board.arrivals:
        if arrival.turn == clock(world).turn:
            bring_in(world, arrival, arrival.units, arrival.marks)
