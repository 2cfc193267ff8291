"""Carrying out a move, link by link, so that spotting, a hatch roll, a trap or a watcher can cut in."""

from collections.abc import Sequence
from functools import lru_cache

from game.board.grid import Direction
from game.board.links import Link, LinkKind
from game.board.places import Place, has
from game.rules.components.units import Aboard, Facing, LastClimbed, Position, Reserve
from game.rules.events.event import ScopedEvent
from game.rules.events.movement import Moved, SentDown
from game.rules.hooks import SHIFTED_FROM, STEP_WATCHERS, UNIT_SHIFTED
from game.rules.mover import Mover, Route
from game.rules.plans import Leg
from game.rules.queries import id_of, square_of, unit_ref
from game.rules.snapshots import Entity
from game.rules.systems.concealment import spot
from game.rules.systems.damage import suppress
from game.rules.systems.movement.solo import set_out
from game.rules.world import World

# Made once each: every step of every move needs them.
_leg = lru_cache(maxsize=20_000)(Leg)
_position = lru_cache(maxsize=20_000)(Position)


def walk(world: World, unit: Entity, mover: Mover, route: Route) -> bool:
    """Move a unit along a route, and return whether it got to the end as planned."""
    move = set_out(unit, mover, route)
    if move.sent_down_to is not None:
        letter = next(hatch.letter for hatch in world.board.hatches if hatch.bottom == move.sent_down_to)
        world.emit(SentDown(unit_ref(world, unit), letter))
    origin = None if mover.start is None else square_of(world, unit)
    hooks = [hook for watcher in STEP_WATCHERS.handlers(world) if (hook := watcher(world, unit))]
    unreported: list[Link] = []
    components, events = world.components[unit], world.pending_events
    while move.ahead:
        link = move.ahead.pop(0)
        follow(world, unit, link)
        move.behind.append(link)
        unreported.append(link)
        quiet_until = len(events)
        if link.kind is LinkKind.WASH_UP:
            suppress(world, unit, 1)
        spot(world)
        for hook in hooks:
            if Position in components:
                hook(world, move)
        if Position not in components:
            move.divert()
        if len(events) > quiet_until or not move.ahead:
            # The steps so far are told as one, ahead of whatever the last of them set off.
            legs = legs_of(world, unreported)
            events.insert(quiet_until, ScopedEvent(Moved(unit_ref(world, unit), origin, legs)))
            origin, unreported = legs[-1].to, []
    return not move.interrupted


def legs_of(world: World, route: Sequence[Link]) -> tuple[Leg, ...]:
    return tuple([_leg(kind, world.grid.name(to)) for kind, to, _ in route])


def shift(world: World, unit: Entity, place: Place) -> None:
    """Put a unit on a place other than by a move, as in a retreat."""
    _note_climb(world, unit, place)
    before = world.find(unit, Position)
    world.set(unit, Position(place))
    SHIFTED_FROM.notify(world, unit, before.place if before else None)
    spot(world)
    if world.has(unit, Position):  # A decoy may have been spotted.
        UNIT_SHIFTED.notify(world, unit)


def embark(world: World, unit: Entity, vehicle: Entity) -> None:
    """Take a unit off its square, and put it aboard a vehicle (M6)."""
    world.drop(unit, Position)
    world.set(unit, Aboard(id_of(world, vehicle)))


def _note_climb(world: World, unit: Entity, to: Place) -> None:
    """Remember the hatch that a unit comes up (D3)."""
    before = world.find(unit, Position)
    if before and to < before.place and has(world.ground.links.of[LinkKind.HATCH][before.place], to):
        world.set(unit, LastClimbed(to))


def heading(across: int, down: int) -> Direction:
    """Return the facing after a step: east or west, unless it is due north or south (U4)."""
    if across:
        return Direction.EAST if across > 0 else Direction.WEST
    return Direction.SOUTH if down > 0 else Direction.NORTH


def follow(world: World, unit: Entity, link: Link) -> None:
    """Put a unit at the far end of a link, and set nothing off."""
    kind, to, _ = link
    if Facing in world.components[unit]:
        before = world.find(unit, Position)
        step = world.grid.offset(before.place, to) if before else inwards(world, to)
        world.set(unit, Facing(heading(*step)))
    if kind is not LinkKind.STEP:
        world.drop(unit, Reserve)
        _note_climb(world, unit, to)
    world.set(unit, _position(to))


def inwards(world: World, square: Place) -> tuple[int, int]:
    column, row = world.grid.cell(square)
    return (column == 0) - (column == world.grid.width - 1), (row == 0) - (row == world.grid.height - 1)
