"""Assault engineers, who may blow a door in a wall (K3)."""

from game.board.board import Barrier
from game.board.places import Place, PlaceSet, has, just, set_of
from game.board.terrain import Gait
from game.rules.action_list import ActionGroup
from game.rules.actions import Action, declare_verb
from game.rules.components.battle import Phase
from game.rules.components.board import Breach
from game.rules.components.units import Stat
from game.rules.events.event import Event, Roll, UnitRef
from game.rules.feature import Feature, Order
from game.rules.hooks import action_handler, modifiers_to
from game.rules.plans import Plan, Preview
from game.rules.queries import id_of, named_place, place_of, square_of, unit_ref, units_in
from game.rules.refusals import illegal
from game.rules.registry import PUBLIC, ability, event
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, each_unit, spend
from game.rules.systems.concealment import reveal, spot
from game.rules.systems.damage import attempt, roll, suppress
from game.rules.world import World

FEATURE = Feature("breach", Order.ABILITY)
BREACH = declare_verb("breach", "unit", "target")
BREACHES_ON = 3


@ability("breacher")
class Breacher:
    """It may breach a wall (K3)."""


@event("breach_tried", visible=PUBLIC)
class BreachTried(Event):
    """A unit set a charge against the wall between `origin` and `square`."""

    unit: UnitRef
    origin: str
    square: str
    roll: Roll

    def _extras(self) -> dict[str, object]:
        return {"die": self.roll.die, "needs": self.roll.needs}

    def _variant(self) -> str:
        return self.roll.outcome


def behind_walls(world: World, origin: Place) -> PlaceSet:
    """Return the squares to which a breach from there would open a way."""
    ground = world.ground
    walled = (side for side in ground.sides(origin) if ground.barrier(origin, side) in (Barrier.WALL, Barrier.WINDOW))
    return set_of(walled) & ground.footing[Gait.FOOT] & ~ground.opaque


def list_breaches(world: World, unit: Entity) -> list[ActionGroup]:
    if not world.has(unit, Breacher):
        return []
    return [ActionGroup(Action(BREACH, id_of(world, unit)), behind_walls(world, place_of(world, unit)), world.grid)]


@action_handler(FEATURE, BREACH, (Phase.ACTIVATION,), each_unit(list_breaches), requires=Breacher)
def _plan_breach(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    if not world.has(unit, Breacher):
        raise illegal("K3", "cannot_breach", unit=unit_ref(world, unit))
    origin, square = place_of(world, unit), named_place(world, action.target)
    name = world.grid.name(square)
    if not has(behind_walls(world, origin), square):
        raise illegal("K3", "no_wall_to_breach", square=name)
    check = attempt(name, BREACHES_ON, modifiers_to(world, unit, Stat.DEMOLITION))

    def carry_out() -> None:
        reveal(world, unit)
        result = roll(world, check)
        world.emit(BreachTried(unit_ref(world, unit), square_of(world, unit), name, result))
        spend(world, unit)
        if result.outcome == "hit":
            world.spawn(Breach(min(origin, square), max(origin, square)))
            spot(world)
            for behind in units_in(world, just(square)):
                suppress(world, behind, 1)

    return Plan(carry_out, lambda: Preview(check=check))
