"""Throwing a grenade: at a corner (F4, E4), by a hatch or stairs (H2), into a conduit (C4) or into a passage (W6)."""

from collections.abc import Iterator

from game.board.grid import Aim, Quarter
from game.board.ground import Ground
from game.board.links import CLIMBS, LinkKind
from game.board.places import Place, PlaceSet, has, just, members, set_of
from game.content.sides import Side
from game.content.units import CombatValues
from game.rules.action_list import ActionGroup
from game.rules.actions import Action, Verb
from game.rules.components.units import Grenades
from game.rules.events.combat import Thrown
from game.rules.plans import Plan
from game.rules.queries import id_of, names_of, place_of, side_of, square_of, unit_ref
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, spend
from game.rules.systems.combat.blasts import Blast, blast_modifiers, explode, preview_blast
from game.rules.systems.concealment import reveal
from game.rules.world import World

GRENADE = CombatValues(infantry=2, light=2)


def grenades_of(world: World, unit: Entity) -> int:
    carried = world.find(unit, Grenades)
    return carried.count if carried else 0


def list_throws(world: World, unit: Entity) -> Iterator[ActionGroup]:
    origin = place_of(world, unit)
    if grenades_of(world, unit) and not world.grid.is_submerged(origin):
        template = Action(Verb.GRENADE, id_of(world, unit))
        yield ActionGroup(template, within_a_throw(world.ground, origin), world.grid, tuple(Quarter))
        yield ActionGroup(template, set_of(grenade_openings(world, origin)), world.grid)


def plan_throw(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    origin, at = place_of(world, unit), action.target or ""
    if not grenades_of(world, unit):
        raise illegal("F4", "no_grenades", unit=unit_ref(world, unit))
    if world.grid.is_submerged(origin):
        raise illegal("W5", "under_water")
    way, area = _landing(world, origin, at)
    blast = grenade_blast(side_of(world, unit), way, area)._replace(modifiers=blast_modifiers(world, unit))

    def carry_out() -> None:
        reveal(world, unit)
        world.set(unit, Grenades(grenades_of(world, unit) - 1))
        world.emit(Thrown(unit_ref(world, unit), square_of(world, unit), at, way, names_of(world, area)))
        spend(world, unit)
        explode(world, blast)

    return Plan(carry_out, lambda: preview_blast(world, blast, unit))


def grenade_blast(side: Side, way: str, area: PlaceSet) -> Blast:
    """Return the blast of a grenade thrown that way: `corner`, `hatch`, `stairs`, `conduit` or `passage`."""
    return Blast(side, area, GRENADE, indoors=True, confined=way in ("conduit", "passage"))


def _landing(world: World, origin: Place, at: str) -> tuple[str, PlaceSet]:
    target = world.grid.read(at)
    if target is None:
        raise illegal(None, "no_such_place", name=at)
    if isinstance(target, Aim):
        if not has(within_a_throw(world.ground, origin), target.square):
            raise illegal("F4", "beyond_a_throw", square=world.grid.name(target.square))
        return "corner", world.ground.sight.blast[target]
    if found := grenade_openings(world, origin).get(target):
        return found
    rule = "W6" if world.grid.is_submerged(target) else "C4" if world.ground.conduit_at(target) else "F4"
    raise illegal(rule, "no_opening", square=at)


def within_a_throw(ground: Ground, origin: Place) -> PlaceSet:
    """Return the squares at whose corners a grenade can be thrown from `origin`, or dropped. None goes up."""
    higher_levels = just(ground.grid.place(ground.grid.level(origin), 0, 0)) - 1
    return ground.sight.among(origin, ground.within(origin, 1) & ~higher_levels) & ~ground.opaque


def grenade_openings(world: World, origin: Place) -> dict[Place, tuple[str, PlaceSet]]:
    """Return each opening that a grenade may be put into from here, with its way and what it covers."""
    ground, under = world.ground, world.grid.under(origin)
    openings = {far: (kind.value, just(far)) for kind in CLIMBS for far in members(ground.links.of[kind][origin])}
    for far in members(ground.links.of[LinkKind.SWIM][under]):
        openings[far] = "passage", just(under) | just(far)
    for mouth in world.board.mouths:
        conduit = ground.conduit_at(mouth.square)
        if conduit and (mouth.front == origin or has(conduit.squares, origin)):
            openings[mouth.square] = "conduit", conduit.squares
    return openings
