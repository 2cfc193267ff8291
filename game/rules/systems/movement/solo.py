"""The solo hatch roll (D1-D3)."""

from collections.abc import Iterator, Sequence

from game.board.board import Hatch
from game.board.links import ROAMING, Link, LinkKind
from game.board.places import Place, PlaceSet, has, union
from game.rules.components.units import LastClimbed
from game.rules.events.movement import HatchRolled
from game.rules.feature import CORE
from game.rules.hooks import STEP_WATCHERS, StepHook
from game.rules.mover import ANY_WAY, MoveInProgress, Mover, Route, cost_of
from game.rules.plans import HatchRoll
from game.rules.queries import side_of, unit_ref
from game.rules.snapshots import Entity
from game.rules.world import World, derived

GOES_DOWN_ON = 4
_OUTCOMES = {
    # (the die says down, the route led down)
    (True, True): "down",
    (True, False): "diverted",
    (False, True): "stopped",
    (False, False): "ignored",
}


def is_solo(world: World, unit: Entity) -> bool:
    return side_of(world, unit) in world.config.solo


def ways_down(world: World, unit: Entity, mover: Mover, so_far: Route) -> Iterator[tuple[Hatch, Route]]:
    """Yield each hatch that is at hand at the end of the route so far, in letter order, with the way down it."""
    if not is_solo(world, unit) or LinkKind.HATCH not in ROAMING[mover.gait]:
        return
    here = mover.end_of(so_far)
    if has(_by_an_objective(world), here) or not mover.goes_on(so_far):
        return
    level = world.grid.level
    one_step = mover.exits(here) & world.grid.whole_level(level(here)) & ~mover.halts & ~mover.trodden(so_far)
    for hatch in world.board.hatches:
        if hatch.top != here and not has(one_step, hatch.top):
            continue
        way = (*([] if hatch.top == here else [mover.link(here, hatch.top)]), Link(LinkKind.HATCH, hatch.bottom))
        clear = has(mover.stops, hatch.top) and has(mover.stops & ~mover.trodden(so_far), hatch.bottom)
        if clear and cost_of(so_far + way) <= mover.points and hatch.top != _last_climbed(world, unit, mover, so_far):
            yield hatch, way


def rolls_on_route(world: World, unit: Entity, mover: Mover, route: Route) -> tuple[HatchRoll, ...]:
    """Return the rolls that the unit would make if each one let it carry on."""
    move = set_out(unit, mover, route)
    rolls = []
    while move.ahead:
        move.behind.append(move.ahead.pop(0))
        for hatch, _ in _due_rolls(world, move):
            on_route = _leads_down(move.ahead, hatch)
            rolls.append(HatchRoll(world.grid.name(move.behind[-1].to), hatch.letter, on_route))
            if on_route:
                move.sent_down_to = hatch.bottom
                break
    return tuple(rolls)


def set_out(unit: Entity, mover: Mover, route: Route) -> MoveInProgress:
    if mover.openings is ANY_WAY:
        return MoveInProgress(unit, mover, list(route))
    forced = (
        way[-1].to for way in mover.openings if way and way[-1].kind is LinkKind.HATCH and route[: len(way)] == way
    )
    return MoveInProgress(unit, mover, list(route), sent_down_to=next(forced, None))


@CORE.on(STEP_WATCHERS)
def _watch_solo_units(world: World, unit: Entity) -> StepHook | None:
    return _roll_for_hatches if world.config.solo and is_solo(world, unit) else None


def _roll_for_hatches(world: World, move: MoveInProgress) -> None:
    for hatch, way in _due_rolls(world, move):
        die = world.dice.roll()
        on_route = _leads_down(move.ahead, hatch)
        outcome = _OUTCOMES[die >= GOES_DOWN_ON, on_route]
        square = world.grid.name(move.behind[-1].to)
        world.emit(HatchRolled(unit_ref(world, move.unit), hatch.letter, square, die, outcome))
        if outcome in ("diverted", "stopped"):
            move.divert(way if outcome == "diverted" else ())
        if die >= GOES_DOWN_ON:
            move.sent_down_to = hatch.bottom
            return


def _due_rolls(world: World, move: MoveInProgress) -> Iterator[tuple[Hatch, Route]]:
    here = move.behind[-1].to
    if here == move.sent_down_to:
        move.sent_down_to = None
    if move.sent_down_to is not None or move.interrupted:
        return
    if has(move.mover.stops, here):
        for hatch, way in ways_down(world, move.unit, move.mover, tuple(move.behind)):
            if hatch.top not in move.hatches_rolled:
                move.hatches_rolled.add(hatch.top)
                yield hatch, way


def _leads_down(links: Sequence[Link], hatch: Hatch) -> bool:
    return Link(LinkKind.HATCH, hatch.bottom) in links


def _last_climbed(world: World, unit: Entity, mover: Mover, so_far: Route) -> Place | None:
    climbs = [
        link.to
        for index, link in enumerate(so_far)
        if link.kind is LinkKind.HATCH and link.to < mover.end_of(so_far[:index])
    ]
    if climbs:
        return climbs[-1]
    earlier = world.find(unit, LastClimbed)
    return earlier.top if earlier else None


@derived()
def _by_an_objective(world: World) -> PlaceSet:
    return union(world.grid.within(square, 1) for objective in world.board.objectives for square in objective.squares)
