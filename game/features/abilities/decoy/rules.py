"""Decoys: concealed counters with nobody under them (S5).

The enemy's view holds a decoy as it does any concealed unit, so a decoy must also act like one in all that the enemy
can see: it has a zone of control, spots, and fills its square. Where it cannot, as in holding an objective, it is
revealed.
"""

from game.board.places import Place, PlaceSet, has, union
from game.rules.actions import Action, Verb
from game.rules.components.units import Concealed, Decoy, Position, Strength, Suppressed
from game.rules.events.event import Event, UnitRef
from game.rules.feature import Feature, Order
from game.rules.hooks import BEFORE_CONTROL, DEPLOYMENT_SQUARES, HOLDERS, UNIT_REVEALED, VETOES, WHY_NOT_DEPLOY, Veto
from game.rules.queries import own_place, square_of, unit_ref
from game.rules.refusals import Refusal
from game.rules.registry import PUBLIC, event
from game.rules.snapshots import Entity
from game.rules.systems.concealment import hideouts, reveal, why_no_hideout
from game.rules.systems.objectives import controller_if_settled, controllers, holding_area
from game.rules.world import World

FEATURE = Feature("decoy", Order.ABILITY)
_REFUSALS: dict[str, str] = {Verb.ORDER: "decoy_takes_no_order", Verb.DEPLOY: "decoy_deploys_hidden"}


@event("vanished", visible=PUBLIC)
class Vanished(Event):
    """A decoy was found out, and left the board."""

    unit: UnitRef
    square: str


def _why_not(action: Action) -> Refusal | None:
    if action.verb == Verb.BLUFF or (action.verb in (Verb.DEPLOY, Verb.MOVE) and action.conceal):
        return None
    return Refusal("S5", _REFUSALS.get(action.verb, "decoy_only_creeps"))


FEATURE.on(VETOES)(Veto(Decoy, _why_not))


@FEATURE.on(DEPLOYMENT_SQUARES)
def _only_out_of_sight(world: World, places: PlaceSet, unit: Entity) -> PlaceSet:
    return hideouts(world, unit, places) if world.has(unit, Decoy) else places


@FEATURE.on(WHY_NOT_DEPLOY)
def _why_not_there(world: World, refusal: Refusal | None, unit: Entity, place: Place) -> Refusal | None:
    return refusal or (why_no_hideout(world, unit, place) if world.has(unit, Decoy) else None)


@FEATURE.on(UNIT_REVEALED)
def _vanish(world: World, unit: Entity) -> None:
    """Take a decoy off the board. No step is lost, so nobody scores for it."""
    if world.has(unit, Decoy):
        world.emit(Vanished(unit_ref(world, unit), square_of(world, unit)))
        world.set(unit, Strength(0))
        for component in (Position, Suppressed):
            world.drop(unit, component)


@FEATURE.on(HOLDERS)
def _hold_nothing(world: World, holders: PlaceSet) -> PlaceSet:
    return holders & ~union(own_place(world, unit) for unit in world.holders(Decoy))


@FEATURE.on(BEFORE_CONTROL, Order.LAST)
def _be_found_out(world: World) -> None:
    """Reveal each decoy that the settling of control would give away."""
    reveal(world, *[unit for unit, _, _ in world.query(Decoy, Concealed) if _would_tip_an_objective(world, unit)])


def _would_tip_an_objective(world: World, decoy: Entity) -> bool:
    place = world.get(decoy, Position).place
    near = [(each, side) for each, side in controllers(world).items() if has(holding_area(world, each), place)]
    if not near:
        return False
    if_real = world.copy()
    if_real.drop(decoy, Decoy)
    return any(controller_if_settled(world, *each) is not controller_if_settled(if_real, *each) for each in near)
