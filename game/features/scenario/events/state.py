"""What a battle remembers of its events, and whether a condition holds in it."""

from game.board.places import has
from game.content.sides import Side
from game.features.scenario.exits.rules import exited_units
from game.features.victory.scoring.rules import victory_points
from game.rules.components.script import SecretEvents, Withdrawn
from game.rules.components.units import Decoy, Position, Profile, Unit
from game.rules.queries import carrier_of, clock, roster, survivors
from game.rules.registry import NOBODY, Viewpoint, component
from game.rules.snapshots import Entity
from game.rules.systems.flags import flags_of
from game.rules.systems.objectives import controllers
from game.rules.world import BATTLE, World, derived
from game.scenario.script import COMPARISONS, Condition, ConditionKind, MapArea, MapEvent, Who


def _mask_fired(fired: "FiredEvents", _: Viewpoint) -> "FiredEvents | None":
    return FiredEvents(fired.public) if fired.public else None


@component("fired_events", visible=_mask_fired)
class FiredEvents:
    """The ids of the events that have run."""

    public: tuple[int, ...] = ()
    secret: tuple[int, ...] = ()


@component("due_events", visible=NOBODY)
class DueEvents:
    """The ids of the events that have been set off, once for each time, until the action is finished."""

    ids: tuple[int, ...]


@derived(SecretEvents)
def events_of(world: World) -> dict[int, MapEvent]:
    """Return the events that this world knows of, by id."""
    script, secrets = world.config.terms.script, world.find(BATTLE, SecretEvents)
    return {event.id: event for event in (*(script.events if script else ()), *(secrets.events if secrets else ()))}


def has_fired(world: World, event_id: int) -> bool:
    fired = world.find(BATTLE, FiredEvents)
    return fired is not None and event_id in fired.public + fired.secret


def can_fire(world: World, event: MapEvent) -> bool:
    return event.repeat or not has_fired(world, event.id)


def note_fired(world: World, event: MapEvent) -> None:
    if not has_fired(world, event.id):
        fired, new = world.find(BATTLE, FiredEvents) or FiredEvents(), (event.id,)
        public, secret = ((), new) if event.secret else (new, ())
        world.set(BATTLE, FiredEvents(fired.public + public, fired.secret + secret))


def is_one_of(world: World, unit: Entity, who: Who) -> bool:
    """Return whether the unit is one of those meant, as a decoy is only by name. A view's hidden enemy has no kind."""
    identity = world.get(unit, Unit)
    counts = who.unit is not None or not world.has(unit, Decoy)
    return counts and who.includes(identity.side, world.get(unit, Profile).kind, identity.id)


def units_of(world: World, who: Who, area: MapArea | None = None) -> list[Entity]:
    """Return those of the units that are still in the battle, reserves included, or only those in an area."""
    units = [unit for unit in survivors(world, who.side) if is_one_of(world, unit, who)]
    if area is None:
        return units
    placed = ((unit, world.find(carrier_of(world, unit) or unit, Position)) for unit in units)
    return [unit for unit, position in placed if position and has(area.places, world.grid.square(position.place))]


def count_exited(world: World, who: Who) -> int:
    return sum(is_one_of(world, unit, who) for unit in exited_units(world))


def count_losses(world: World, who: Who) -> int:
    accounted_for = {*survivors(world, who.side), *world.holders(Withdrawn)}
    return sum(unit not in accounted_for and is_one_of(world, unit, who) for unit in roster(world).values())


def controller_of(world: World, objective: MapArea) -> Side | None:
    return next((side for each, side in controllers(world).items() if each.name == objective.name), None)


def holds(world: World, condition: Condition) -> bool:
    """Return whether a condition is true, as far as this world knows."""
    match condition.kind:
        case ConditionKind.AND:
            return all(holds(world, part) for part in condition.parts)
        case ConditionKind.OR:
            return any(holds(world, part) for part in condition.parts)
        case ConditionKind.NOT:
            return not holds(world, condition.parts[0])
    return COMPARISONS[condition.comparison](measure(world, condition), condition.number)


def measure(world: World, test: Condition) -> int:
    """Return the count that a simple condition compares with its number."""
    if (who := test.who) is None:
        return clock(world).turn if test.kind is ConditionKind.TURN else test.flag in flags_of(world)
    match test.kind:
        case ConditionKind.UNITS:
            return len(units_of(world, who, test.area))
        case ConditionKind.EXITED:
            return count_exited(world, who)
        case ConditionKind.LOSSES:
            return count_losses(world, who)
        case ConditionKind.POINTS:
            return victory_points(world, who.side)
        case ConditionKind.ALIVE:
            return len(units_of(world, who)) + count_exited(world, who)
    return test.area is not None and controller_of(world, test.area) is who.side
