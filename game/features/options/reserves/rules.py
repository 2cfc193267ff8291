"""The Soviets may bring a destroyed unit back as a reserve, and the Germans score for it."""

from game.board.places import set_of
from game.content.sides import Side
from game.content.units import UnitClass
from game.features.victory.scoring.rules import FEATURE as SCORING
from game.features.victory.scoring.rules import score
from game.rules.actions import Action, declare_verb
from game.rules.components.battle import Phase
from game.rules.components.script import Withdrawn
from game.rules.components.units import Boosts, Damage, Decoy, LastClimbed, Reserve
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import action_handler
from game.rules.plans import Caveat, Plan, Preview
from game.rules.queries import clock, kind_of, roster, side_of, survives, unit_ref
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.systems.setup.spawning import forget_identity, unit_components
from game.rules.systems.zones import zones_of
from game.rules.world import World

RULE = OptionalRule(
    "reserves",
    source="lunge",
    number=230,
    needs={"scoring": SCORING.is_in_play},
    matters_with={"zones": lambda part, _: part.board.zones},
)
RECALL = declare_verb("recall", "unit")
POINTS_PER_COMBAT_VALUE = 4


def price_of(world: World, unit: Entity) -> int:
    values = kind_of(world, unit).values
    return POINTS_PER_COMBAT_VALUE * max(values.against(each) or 0 for each in UnitClass)


def _has_a_way_in(world: World) -> bool:
    """Return whether Soviet reserves could enter the board (R5)."""
    entries = {mouth.entry for mouth in world.board.mouths}
    return any(zone.name in entries or set_of(zone.squares) & world.grid.rim for zone in zones_of(world, Side.SOVIET))


def _fallen(world: World) -> dict[str, Entity]:
    if clock(world).side is not Side.SOVIET or not _has_a_way_in(world):
        return {}
    no_losses = world.holders(Withdrawn) | world.holders(Decoy)
    units = ((name, unit) for name, unit in roster(world).items() if unit not in no_losses)
    return {name: unit for name, unit in units if side_of(world, unit) is Side.SOVIET and not survives(world, unit)}


@action_handler(RULE, RECALL, (Phase.ORDERS,), lambda world: [Action(RECALL, name) for name in _fallen(world)])
def _plan_recall(world: World, action: Action) -> Plan:
    unit = _fallen(world).get(action.unit or "")
    if unit is None:
        raise illegal(RULE.name, "options.cannot_recall")

    def carry_out() -> None:
        kind = kind_of(world, unit).name
        world.emit(FeatureEvent(RULE.name, "recalled", unit=unit_ref(world, unit)))
        forget_identity(world, unit)
        for component in (Damage, Boosts, LastClimbed):
            world.drop(unit, component)
        for fresh in (*unit_components(world.config, kind), Reserve()):
            world.set(unit, fresh)
        score(world, Side.GERMAN, price_of(world, unit), RULE.name, "price")

    return Plan(carry_out, lambda: Preview(caveats=(Caveat(RULE.name, "price", count=price_of(world, unit)),)))
