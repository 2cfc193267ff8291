"""Standing orders: four advantages that last the whole battle, which the map shares between the sides."""

from game.board.board import Objective
from game.board.places import Place, members
from game.content.sides import Side
from game.rules.checks import Duel, Modifier
from game.rules.components.units import Concealed
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import DEPLOYS_CONCEALED, DUEL, NEXT_INITIATIVE, OBJECTIVE_TAKEN, TURN_BEGINS
from game.rules.previews import log_modifiers
from game.rules.queries import is_infantry, markers_on, side_of
from game.rules.registry import PUBLIC, component
from game.rules.snapshots import Entity
from game.rules.systems.objectives import controllers
from game.rules.systems.orders import add_orders
from game.rules.systems.stats import is_reduced
from game.rules.world import HEADQUARTERS, World
from game.scenario.scenario import StandingOrder

RULE = OptionalRule("standing_orders", source="tide_of_iron", number=58)
USUAL_ORDERS = (
    (Side.SOVIET, StandingOrder.DESPERATE_DEFENDERS),
    (Side.SOVIET, StandingOrder.CAMOUFLAGE),
    (Side.GERMAN, StandingOrder.MERCILESS_ASSAULT),
    (Side.GERMAN, StandingOrder.SEIZE_THE_INITIATIVE),
)
MERCILESS = Modifier(StandingOrder.MERCILESS_ASSAULT.value, 2)
THREATENED_WITHIN = 4
MOST_EXTRA_ORDERS = 2

log_modifiers(RULE, MERCILESS.reason)


@component("objectives_seized", visible=PUBLIC)
class ObjectivesSeized:
    """How many objectives a side took as the last turn ended. It is gone once the next begins."""

    count: int = 0


def standing_orders(world: World) -> tuple[tuple[Side, StandingOrder], ...]:
    return world.config.terms.standing_orders or USUAL_ORDERS


def _has(world: World, side: Side, order: StandingOrder) -> bool:
    return (side, order) in standing_orders(world)


def _grant_orders(world: World, side: Side, order: StandingOrder, count: int) -> None:
    if count := min(count, MOST_EXTRA_ORDERS):
        add_orders(world, side, count)
        world.emit(FeatureEvent(RULE.name, order.value, side, count=count))


@RULE.on(DUEL)
def _assault_mercilessly(world: World, duel: Duel, attacker: Entity, defender: Entity, _: Place) -> Duel:
    if not _has(world, side_of(world, attacker), StandingOrder.MERCILESS_ASSAULT):
        return duel
    # Whether a concealed defender is reduced is a secret until the assault reveals it.
    shaken = markers_on(world, defender) or (not world.has(defender, Concealed) and is_reduced(world, defender))
    return duel.for_attacker(MERCILESS) if shaken else duel


@RULE.on(DEPLOYS_CONCEALED)
def _camouflage(world: World, usual: bool, unit: Entity) -> bool:
    return usual or (_has(world, side_of(world, unit), StandingOrder.CAMOUFLAGE) and is_infantry(world, unit))


@RULE.on(TURN_BEGINS)
def _defend_desperately(world: World) -> None:
    for side in Side:
        if _has(world, side, StandingOrder.DESPERATE_DEFENDERS):
            held = (objective for objective, holder in controllers(world).items() if holder is side)
            threatened = sum(_is_threatened(world, objective, side.enemy) for objective in held)
            _grant_orders(world, side, StandingOrder.DESPERATE_DEFENDERS, threatened)


def _is_threatened(world: World, objective: Objective, by: Side) -> bool:
    """Return whether one of that side's units is near an objective, on any level."""
    distances = (world.grid.distance(a, b) for a in objective.squares for b in members(world.occupancy.of[by]))
    return any(distance <= THREATENED_WITHIN for distance in distances)


def _seized(world: World, side: Side) -> int:
    return (world.find(HEADQUARTERS[side], ObjectivesSeized) or ObjectivesSeized()).count


@RULE.on(OBJECTIVE_TAKEN)
def _count_the_seized(world: World, side: Side) -> None:
    if _has(world, side, StandingOrder.SEIZE_THE_INITIATIVE):
        world.set(HEADQUARTERS[side], ObjectivesSeized(_seized(world, side) + 1))


@RULE.on(NEXT_INITIATIVE, RULE.order - 1)  # A larger initiative pool has the last word.
def _seize_the_initiative(world: World, usual: Side) -> Side:
    return usual.enemy if _seized(world, usual.enemy) > _seized(world, usual) else usual


@RULE.on(TURN_BEGINS)
def _press_on(world: World) -> None:
    for side in Side:
        _grant_orders(world, side, StandingOrder.SEIZE_THE_INITIATIVE, _seized(world, side))
    world.drop_all(ObjectivesSeized)
