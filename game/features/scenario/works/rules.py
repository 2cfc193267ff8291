"""Field works: what each kind does, and placing those that a map gives a side at set-up."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.board.places import EVERYWHERE, NOWHERE, Place, PlaceSet, has, just, set_of, union
from game.board.terrain import Gait
from game.content.sides import Side
from game.content.units import CombatValues
from game.rules.action_list import ActionGroup
from game.rules.actions import Action, declare_verb
from game.rules.checks import Check, Modifier, total
from game.rules.components.battle import Phase
from game.rules.components.units import Decoy, Position
from game.rules.events.event import FeatureEvent
from game.rules.feature import CORE, Feature, Order
from game.rules.hooks import (
    BEFORE_SET_UP,
    COVER,
    FOOTING,
    MOVER,
    STEP_WATCHERS,
    UNIT_SHIFTED,
    VIEW_DATA,
    StepHook,
    action_handler,
)
from game.rules.mover import MoveInProgress, Mover
from game.rules.plans import Caveat, Plan
from game.rules.previews import PreviewContext, log_modifiers, threat, warns
from game.rules.queries import clock, is_infantry, named_place, place_of, side_of, unit_ref
from game.rules.refusals import illegal
from game.rules.registry import PUBLIC, component
from game.rules.snapshots import Entity
from game.rules.systems.combat.blasts import strike, strike_on
from game.rules.systems.concealment import reveal
from game.rules.systems.zones import zones_of
from game.rules.world import HEADQUARTERS, World, derived
from game.scenario.scenario import WorkKind

FEATURE = Feature("works", Order.SCENARIO, when=lambda part: part.terms.works or part.terms.laid_works)
PLACE = declare_verb("place", "variant", "target")
BUILD = declare_verb("build", "unit", "variant", "target")
SHELTERS = {WorkKind.TRENCH: 2, WorkKind.DUGOUT: 3}
MINES = CombatValues(2, 2, 2)


@component("work", visible=PUBLIC)
class Work:
    """A field work on a square."""

    kind: WorkKind
    square: Place
    builder: int | None = None
    """The unit that must stay for a pontoon to last."""


@component("works_placed", visible=PUBLIC)
class WorksPlaced:
    """The works that a side has placed while deploying."""

    kinds: tuple[WorkKind, ...] = ()


def all_works(world: World) -> list[Work]:
    return [work for _, work in world.query(Work)]


@CORE.on(VIEW_DATA)
def _show_works(world: World, data: dict[str, Any]) -> dict[str, Any]:
    works = [{"kind": work.kind.value, "square": world.grid.name(work.square)} for work in all_works(world)]
    return data | {"works": works}


def works_of(world: World, *kinds: WorkKind) -> PlaceSet:
    """Return the squares that have one of these kinds of work, or with none named, any."""
    found = NOWHERE
    for kind, squares in _works(world).items():
        found |= squares if kind in kinds or not kinds else NOWHERE
    return found


def remove_work(world: World, kind: WorkKind, square: Place) -> None:
    for entity, work in world.query(Work):
        if (work.kind, work.square) == (kind, square):
            world.drop(entity, Work)


@derived(Work)
def _works(world: World) -> Mapping[WorkKind, PlaceSet]:
    squares: dict[WorkKind, PlaceSet] = {}
    for _, work in world.query(Work):
        squares[work.kind] = squares.get(work.kind, NOWHERE) | just(work.square)
    return squares


def sites(world: World, kind: WorkKind) -> PlaceSet:
    """Return where such a work could go. A shelter may be dug under a friend, but an obstacle needs an empty square."""
    ground, occupancy = world.ground, world.occupancy
    free = ground.footing[Gait.FOOT] & ~(ground.opaque | works_of(world))
    if kind in SHELTERS:
        return free & ~(ground.indoors | occupancy.of[clock(world).side.enemy] | occupancy.vehicles)
    return free & ~occupancy.taken & (ground.footing[Gait.TRACKED] if kind is WorkKind.TANK_TRAP else EVERYWHERE)


def lay(world: World, kind: WorkKind, square: Place, builder: Entity | None = None) -> None:
    world.spawn(Work(kind, square))
    unit = None if builder is None else unit_ref(world, builder)
    world.emit(
        FeatureEvent(
            "works", "built" if unit else "placed", clock(world).side, unit, world.grid.name(square), thing=kind
        )
    )


@FEATURE.on(BEFORE_SET_UP)
def _lay_the_maps_works(world: World) -> None:
    for kind, square in world.config.terms.laid_works:
        world.spawn(Work(kind, square))


def works_to_place(world: World, side: Side) -> dict[WorkKind, int]:
    given = [kind for owner, kind in world.config.terms.works if owner is side]
    return {kind: left for kind in given if (left := given.count(kind) - _placed(world, side).count(kind))}


def _placed(world: World, side: Side) -> tuple[WorkKind, ...]:
    return (world.find(HEADQUARTERS[side], WorksPlaced) or WorksPlaced()).kinds


def _set_up_sites(world: World, kind: WorkKind) -> PlaceSet:
    return sites(world, kind) & union(set_of(zone.squares) for zone in zones_of(world, clock(world).side))


def _list_placings(world: World) -> Iterator[ActionGroup]:
    for kind in works_to_place(world, clock(world).side):
        yield ActionGroup(Action(PLACE, variant=kind.value), _set_up_sites(world, kind), world.grid)


@action_handler(FEATURE, PLACE, (Phase.DEPLOY,), _list_placings, order=Order.CORE - 1)
def _plan_placing(world: World, action: Action) -> Plan:
    side, square = clock(world).side, named_place(world, action.target)
    kind = next((kind for kind in works_to_place(world, side) if kind == action.variant), None)
    if kind is None:
        raise illegal("works", "options.no_such_work_left", name=action.variant)
    if not has(_set_up_sites(world, kind), square):
        raise illegal("works", "options.bad_set_up_site")

    def carry_out() -> None:
        world.set(HEADQUARTERS[side], WorksPlaced(tuple(sorted((*_placed(world, side), kind)))))
        lay(world, kind, square)

    return Plan(carry_out)


@FEATURE.on(COVER, Order.SCENARIO + 1)  # After a stronghold's walls, which it replaces only if it is better.
def _shelter(world: World, cover: list[Modifier], place: Place) -> list[Modifier]:
    """Put a shelter's defence in place of the terrain's, if it is better."""
    for kind, defence in SHELTERS.items():
        if has(works_of(world, kind), place) and defence > total(cover):
            return [Modifier(kind.value, defence)]
    return cover


log_modifiers(FEATURE, *SHELTERS)


@FEATURE.on(FOOTING)
def _keep_off_tank_traps(world: World, footing: PlaceSet, unit: Entity) -> PlaceSet:
    return footing if is_infantry(world, unit) else footing & ~works_of(world, WorkKind.TANK_TRAP)


@FEATURE.on(MOVER)
def _obstacles(world: World, mover: Mover, unit: Entity) -> Mover:
    if is_infantry(world, unit):
        return mover._replace(halts=mover.halts | works_of(world, WorkKind.WIRE))
    traps = works_of(world, WorkKind.TANK_TRAP)
    return mover._replace(costs=mover.costs._replace(closed=mover.costs.closed | traps)) if traps else mover


@FEATURE.on(STEP_WATCHERS)
def _watch_minefields(world: World, _: Entity) -> StepHook | None:
    return _cross_mines if works_of(world, WorkKind.MINES) else None


def _cross_mines(world: World, move: MoveInProgress) -> None:
    """Attack a unit that steps on mines. A hit ends the move, unless it is passing a friend."""
    if _tread(world, move.unit) and has(move.mover.stops, move.behind[-1].to):
        move.divert()


@FEATURE.on(UNIT_SHIFTED)
def _be_put_on_mines(world: World, unit: Entity) -> None:
    _tread(world, unit)


def _tread(world: World, unit: Entity) -> bool:
    """Attack a unit if it stands on mines, and return whether they hit it."""
    if not has(works_of(world, WorkKind.MINES), place_of(world, unit)):
        return False
    reveal(world, unit)
    if not world.has(unit, Position):  # It was a decoy.
        return True
    return strike(world, side_of(world, unit).enemy, unit, _mines_under(world, unit), "mines").outcome != "miss"


def _mines_under(world: World, unit: Entity) -> Check:
    check = strike_on(world, unit, MINES, indoors=True)
    assert check is not None, "mines have a value against every class"
    return check


@warns(FEATURE)
def _warn_of_mines(context: PreviewContext) -> Iterator[Caveat]:
    world, unit = context.world, context.unit
    for square in context.route:
        if unit is not None and has(works_of(world, WorkKind.MINES), square):
            if world.has(unit, Decoy):
                yield Caveat(FEATURE.name, "decoy", square=world.grid.name(square))
                return
            trial = world.copy()
            trial.set(unit, Position(square))
            yield threat(FEATURE.name, _mines_under(trial, unit), world.grid.name(square))
