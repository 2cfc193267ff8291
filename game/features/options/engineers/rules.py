"""As its action a sapper makes or clears a field work, on its own square or one step away."""

from collections.abc import Iterator

from game.board.places import Place, PlaceSet, has, just
from game.features.scenario.works.rules import BUILD, lay, remove_work, sites, works_of
from game.features.scenario.works.rules import FEATURE as WORKS
from game.rules.action_list import ActionGroup
from game.rules.actions import Action, declare_verb
from game.rules.components.battle import Phase
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import action_handler
from game.rules.optional_rules import SAPPERS
from game.rules.plans import Plan
from game.rules.queries import id_of, is_sapper, named_place, place_of, unit_ref
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, free_to_act, spend
from game.rules.systems.concealment import reveal
from game.rules.world import World
from game.scenario.scenario import WorkKind

RULE = OptionalRule("engineers", source="tide_of_iron", number=110, matters_with=SAPPERS, brings=(WORKS,))
CLEAR = declare_verb("clear", "unit", "target")
OBSTACLES = (WorkKind.MINES, WorkKind.WIRE, WorkKind.TANK_TRAP)
BUILDS = (WorkKind.TRENCH, *OBSTACLES)


def _list_building(world: World) -> Iterator[ActionGroup]:
    for unit in _sappers(world):
        for kind in BUILDS:
            yield ActionGroup(
                Action(BUILD, id_of(world, unit), variant=kind.value),
                _at_hand(world, unit) & sites(world, kind),
                world.grid,
            )


def _list_clearing(world: World) -> Iterator[ActionGroup]:
    for unit in _sappers(world):
        yield ActionGroup(
            Action(CLEAR, id_of(world, unit)), _at_hand(world, unit) & works_of(world, *OBSTACLES), world.grid
        )


@action_handler(
    RULE, BUILD, (Phase.ACTIVATION,), _list_building, claims=lambda _, action: action.variant != WorkKind.PONTOON
)
def _plan_building(world: World, action: Action) -> Plan:
    unit, square = _sapper_and_square(world, action)
    if action.variant not in BUILDS:
        raise illegal(RULE.name, "options.no_such_work", name=action.variant, works=", ".join(BUILDS))
    kind = WorkKind(action.variant)
    if not has(sites(world, kind), square):
        raise illegal(RULE.name, "options.bad_site")

    def carry_out() -> None:
        reveal(world, unit)
        lay(world, kind, square, unit)
        spend(world, unit)

    return Plan(carry_out)


@action_handler(RULE, CLEAR, (Phase.ACTIVATION,), _list_clearing)
def _plan_clearing(world: World, action: Action) -> Plan:
    unit, square = _sapper_and_square(world, action)
    kind = next((kind for kind in OBSTACLES if has(works_of(world, kind), square)), None)
    if kind is None:
        raise illegal(RULE.name, "options.nothing_to_clear")

    def carry_out() -> None:
        reveal(world, unit)
        remove_work(world, kind, square)
        world.emit(
            FeatureEvent(RULE.name, "cleared", unit=unit_ref(world, unit), square=world.grid.name(square), thing=kind)
        )
        spend(world, unit)

    return Plan(carry_out)


def _sappers(world: World) -> list[Entity]:
    return [unit for unit in free_to_act(world) if is_sapper(world, unit)]


def _at_hand(world: World, unit: Entity) -> PlaceSet:
    place = place_of(world, unit)
    return just(place) | world.ground.links.one_step[place]


def _sapper_and_square(world: World, action: Action) -> tuple[Entity, Place]:
    unit, square = actor(world, action), named_place(world, action.target)
    if not is_sapper(world, unit):
        raise illegal(RULE.name, "options.not_a_sapper", unit=unit_ref(world, unit))
    if not has(_at_hand(world, unit), square):
        raise illegal(RULE.name, "options.not_at_hand")
    return unit, square
