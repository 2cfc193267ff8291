"""Medics, who may restore a reduced neighbour (K1)."""

from game.board.places import has
from game.rules.actions import Action, declare_verb
from game.rules.components.battle import Phase
from game.rules.events.combat import Restored
from game.rules.events.event import Event, Roll, UnitRef
from game.rules.feature import Feature, Order
from game.rules.hooks import MAY_BE_RESTORED, action_handler
from game.rules.plans import Plan, Preview
from game.rules.queries import id_of, is_unknown, place_of, side_of, square_of, unit_on_board, unit_ref, units_in
from game.rules.refusals import IllegalAction, Refusal, illegal
from game.rules.registry import PUBLIC, ability, event
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, each_unit, spend
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import attempt, restore, roll
from game.rules.systems.stats import is_reduced
from game.rules.world import World

FEATURE = Feature("medic", Order.ABILITY)
HEAL = declare_verb("heal", "unit", "target")
HEALS_ON = 3


@ability("medic")
class Medic:
    """It may heal (K1)."""


@event("treated", visible=PUBLIC)
class Treated(Event):
    """A medic rolled to heal a unit."""

    unit: UnitRef
    target: UnitRef
    square: str
    roll: Roll

    def _extras(self) -> dict[str, object]:
        return {"die": self.roll.die, "needs": self.roll.needs}

    def _variant(self) -> str:
        return self.roll.outcome


def list_healing(world: World, unit: Entity) -> list[Action]:
    if not world.has(unit, Medic):
        return []
    near = units_in(world, world.ground.links.one_step[place_of(world, unit)])
    patients = (other for other in near if _why_not(world, unit, other) is None)
    return [Action(HEAL, id_of(world, unit), id_of(world, patient)) for patient in patients]


@action_handler(FEATURE, HEAL, (Phase.ACTIVATION, Phase.SUPPLY), each_unit(list_healing), requires=Medic)
def _plan_healing(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    if not world.has(unit, Medic):
        raise illegal("K1", "cannot_heal", unit=unit_ref(world, unit))
    patient = unit_on_board(world, action.target)
    if refusal := _why_not(world, unit, patient):
        raise IllegalAction(refusal)
    check = attempt(id_of(world, patient), HEALS_ON, [])

    def carry_out() -> None:
        reveal(world, unit)
        result = roll(world, check)
        world.emit(Treated(unit_ref(world, unit), unit_ref(world, patient), square_of(world, patient), result))
        if result.outcome == "hit":
            restore(world, patient)
            world.emit(Restored(unit_ref(world, patient), square_of(world, patient)))
        spend(world, unit)

    return Plan(carry_out, lambda: Preview(check=check))


def _why_not(world: World, medic: Entity, patient: Entity) -> Refusal | None:
    if side_of(world, patient) is not side_of(world, medic):
        reason = "heals_friends"
    elif not has(world.ground.links.one_step[place_of(world, medic)], place_of(world, patient)):
        reason = "patient_too_far"
    elif is_unknown(world, patient) or not is_reduced(world, patient):
        reason = "not_reduced"
    elif not MAY_BE_RESTORED.apply(world, True, patient):
        reason = "past_healing"
    else:
        return None
    return Refusal("K1", reason, unit=unit_ref(world, patient))
