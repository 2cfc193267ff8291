"""A sapper that spends its action next to water lets infantry cross that square for as long as it stays."""

from collections.abc import Iterator

from game.board.places import NOWHERE, PlaceSet, has, set_of
from game.board.terrain import Terrain
from game.features.scenario.works.rules import BUILD, Work, works_of
from game.rules.action_list import ActionGroup
from game.rules.actions import Action
from game.rules.components.battle import Phase
from game.rules.components.units import Position
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import ACTION_FINISHED, MOVER, STEP_WATCHERS, UNIT_SHIFTED, StepHook, action_handler
from game.rules.mover import Mover
from game.rules.optional_rules import SAPPERS
from game.rules.plans import Plan
from game.rules.queries import id_of, is_infantry, is_sapper, named_place, place_of, unit_ref
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, free_to_act, spend
from game.rules.systems.concealment import reveal
from game.rules.world import World
from game.scenario.scenario import WorkKind

RULE = OptionalRule(
    "pontoons",
    source="lunge",
    number=250,
    matters_with={**SAPPERS, "water": lambda part, _: Terrain.WATER in part.board.painted},
)


def _list_pontoons(world: World) -> Iterator[ActionGroup]:
    for unit in free_to_act(world):
        yield ActionGroup(
            Action(BUILD, id_of(world, unit), variant=WorkKind.PONTOON.value), _sites(world, unit), world.grid
        )


@action_handler(
    RULE, BUILD, (Phase.ACTIVATION,), _list_pontoons, claims=lambda _, action: action.variant == WorkKind.PONTOON
)
def _plan_pontoon(world: World, action: Action) -> Plan:
    unit, square = actor(world, action), named_place(world, action.target)
    if not has(_sites(world, unit), square):
        raise illegal(RULE.name, "options.bad_pontoon")

    def carry_out() -> None:
        reveal(world, unit)
        world.spawn(Work(WorkKind.PONTOON, square, builder=unit))
        world.emit(FeatureEvent(RULE.name, "built", unit=unit_ref(world, unit), square=world.grid.name(square)))
        spend(world, unit)

    return Plan(carry_out)


def _sites(world: World, unit: Entity) -> PlaceSet:
    water = world.ground.squares_of[Terrain.WATER] & ~works_of(world)
    return world.ground.links.one_step[place_of(world, unit)] & water if is_sapper(world, unit) else NOWHERE


@RULE.on(MOVER)
def _bridge(world: World, mover: Mover, unit: Entity) -> Mover:
    """Let infantry cross pontoons. A sapper cannot use its own, which goes as it leaves."""
    pontoons = (
        set_of(work.square for _, work in world.query(Work) if work.kind is WorkKind.PONTOON and work.builder != unit)
        & world.ground.squares_of[Terrain.WATER]
    )
    return (
        mover._replace(costs=mover.costs._replace(bridged=pontoons)) if pontoons and is_infantry(world, unit) else mover
    )


@RULE.on(STEP_WATCHERS)
def _watch_sappers(world: World, unit: Entity) -> StepHook | None:
    return (lambda world, move: _let_go(world, move.unit)) if is_sapper(world, unit) else None


@RULE.on(ACTION_FINISHED)
def _lose_abandoned_pontoons(world: World) -> None:
    """Set adrift those whose sappers are off the board: destroyed, withdrawn or aboard a vehicle."""
    for _, work in world.query(Work):
        if work.builder is not None and not world.has(work.builder, Position):
            _let_go(world, work.builder)


@RULE.on(UNIT_SHIFTED)
def _let_go(world: World, unit: Entity) -> None:
    for entity, work in world.query(Work):
        if work.builder == unit:
            world.drop(entity, Work)
            world.emit(FeatureEvent(RULE.name, "adrift", square=world.grid.name(work.square)))
