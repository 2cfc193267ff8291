"""What each effect of an event does, and the entries that it leaves in the log."""

from game.board.grid import Corner
from game.board.ground import Ground
from game.board.links import USUAL_COSTS
from game.board.places import NOWHERE, Place, just, members, set_of, union
from game.board.terrain import PAINTED, Gait, Terrain
from game.content.sides import Side
from game.features.scenario.arrivals.rules import bring_in
from game.features.scenario.events.state import units_of
from game.features.scenario.events.wording import place_in_words
from game.features.scenario.exits.rules import withdraw
from game.features.victory.scoring.rules import score
from game.rules.components.battle import Medal, Medals, Result
from game.rules.components.board import Floodlit, Light, Repainted
from game.rules.components.units import Position
from game.rules.events.event import Event, UnitRef
from game.rules.queries import is_infantry, is_unknown, own_place, place_of, square_of, unit_ref, units_in
from game.rules.registry import NOBODY, OWNER, PUBLIC, component, event
from game.rules.snapshots import Entity
from game.rules.systems.combat.buildings import collapse
from game.rules.systems.concealment import spot
from game.rules.systems.damage import destroy, suppress
from game.rules.systems.flags import flags_of, set_flags
from game.rules.systems.movement.walking import shift
from game.rules.systems.sight import floodlit
from game.rules.systems.zones import footing_of
from game.rules.world import BATTLE, World
from game.scenario.script import Do, Effect, MapArea, Who


@component("declared_result", visible=NOBODY)
class DeclaredResult:
    """The result that an event has declared, while the other events that are due still run."""

    winner: Side | None
    why: str


@component("switched_off", visible=PUBLIC)
class SwitchedOff:
    """A lamp that an event has put out. Unlike a broken one, it can be switched on again."""

    corner: Corner


@event("said", visible=PUBLIC)
class Said(Event):
    """The map's message to both sides."""

    reveals = "event"

    text: str


@event("told", visible=OWNER)
class Told(Event):
    """The map's message to one side."""

    reveals = "event"

    side: Side
    text: str


@event("removed", visible=PUBLIC)
class Removed(Event):
    """An event takes a unit out of the battle."""

    reveals = "event"

    unit: UnitRef
    square: str | None


@event("painted", visible=PUBLIC)
class Painted(Event):
    """An event changes the terrain of an area. `square` is the middle one of those changed."""

    reveals = "event"

    name: str
    terrain: Terrain
    square: str

    def _extras(self) -> dict[str, object]:
        return {"name": place_in_words(self.name)}


@event("displaced", visible=PUBLIC)
class Displaced(Event):
    """A unit is moved off terrain on which it cannot stay."""

    unit: UnitRef
    origin: str
    square: str


@event("lights_switched", visible=PUBLIC)
class LightsSwitched(Event):
    """An event lights an area, or darkens it."""

    reveals = "event"

    name: str
    on: bool
    square: str

    def _variant(self) -> str:
        return "on" if self.on else "off"

    def _extras(self) -> dict[str, object]:
        return {"name": place_in_words(self.name)}


@event("medal_won", visible=PUBLIC)
class MedalWon(Event):
    """A side meets a bonus goal."""

    reveals = "event"

    side: Side
    why: str


def apply_effect(world: World, effect: Effect) -> None:
    match effect:
        case Effect(Do.SAY):
            world.emit(Said(effect.text))
        case Effect(Do.TELL, Who(side)):
            world.emit(Told(side, effect.text))
        case Effect(Do.SCORE, Who(side)):
            score(world, side, effect.points, "events", "events" if effect.points > 0 else "penalties")
        case Effect(Do.SET):
            set_flags(world, flags_of(world) | {effect.flag})
        case Effect(Do.CLEAR):
            set_flags(world, flags_of(world) - {effect.flag})
        case Effect(Do.WIN | Do.DRAW, winner) if not world.has(BATTLE, DeclaredResult):
            world.set(BATTLE, DeclaredResult(winner.side if winner else None, effect.text))
        case Effect(Do.MEDAL, Who(side)):
            _award(world, Medal(side, effect.text))
        case _:
            _change_the_board(world, effect)
            spot(world)


def _change_the_board(world: World, effect: Effect) -> None:
    match effect:
        case Effect(Do.ARRIVE, arrival=arrival) if arrival:
            bring_in(world, arrival, arrival.units, arrival.marks)
        case Effect(Do.REMOVE, Who() as who):
            for unit in units_of(world, who):
                world.emit(
                    Removed(unit_ref(world, unit), square_of(world, unit) if world.has(unit, Position) else None)
                )
                withdraw(world, unit, by_exit=False)
        case Effect(Do.PAINT, area=MapArea() as area, terrain=Terrain() as terrain):
            _paint(world, area, terrain)
        case Effect(Do.COLLAPSE, area=MapArea(squares=squares)):
            for square in squares:
                if square in world.ground.building_at:
                    collapse(world, square)
        case Effect(Do.LIGHTS_ON | Do.LIGHTS_OFF, area=MapArea() as area):
            _switch_lights(world, area, on=effect.kind is Do.LIGHTS_ON)


def declared_result(world: World) -> Result | None:
    declared = world.find(BATTLE, DeclaredResult)
    if declared is None:
        return None
    return Result(declared.winner, "by_event" if declared.winner else "drawn_by_event", why=declared.why)


def _award(world: World, medal: Medal) -> None:
    won = (world.find(BATTLE, Medals) or Medals()).won
    if medal not in won:
        world.set(BATTLE, Medals((*won, medal)))
        world.emit(MedalWon(medal.side, medal.why))


def _middle(world: World, squares: list[Place] | tuple[Place, ...]) -> str:
    return world.grid.name(squares[len(squares) // 2])


def _paint(world: World, area: MapArea, terrain: Terrain) -> None:
    before = world.ground.standing
    changed = [square for square in area.squares if before.terrain[square] in PAINTED]
    changed = [square for square in changed if before.board.painted[square] is not terrain]
    if not changed:
        return
    repainted = dict((world.find(BATTLE, Repainted) or Repainted()).squares) | dict.fromkeys(changed, terrain)
    world.set(BATTLE, Repainted(tuple(sorted(repainted.items()))))
    world.emit(Painted(area.name, terrain, _middle(world, changed)))
    for unit in units_in(world, set_of(changed)):
        # The computer tries events out on its view, in which a hidden enemy has no gait.
        if not is_unknown(world, unit) and own_place(world, unit) & ~footing_of(world, unit):
            _displace(world, unit, before)


def _displace(world: World, unit: Entity, before: Ground) -> None:
    refuge = _nearest_refuge(world, unit, before)
    if refuge is None:
        destroy(world, unit)
        return
    world.emit(Displaced(unit_ref(world, unit), square_of(world, unit), world.grid.name(refuge)))
    shift(world, unit, refuge)
    suppress(world, unit, 1)


def _nearest_refuge(world: World, unit: Entity, before: Ground) -> Place | None:
    """Return the nearest free square by the ways that there were, so not through a wall unless there is no other."""
    grid, start = world.grid, place_of(world, unit)
    level = grid.whole_level(grid.level(start))
    free = footing_of(world, unit) & ~world.occupancy.taken & ~world.ground.submerged
    free &= free if is_infantry(world, unit) else level
    reached = ring = just(start)
    while ring and not ring & free:
        ring = union(before.links.exits(Gait.AMPHIBIOUS, place, NOWHERE, USUAL_COSTS) for place in members(ring))
        ring &= ~reached
        reached |= ring
    return min(
        members(ring & free or free & level),
        key=lambda square: sum(step * step for step in grid.offset(start, square)),
        default=None,
    )


def _switch_lights(world: World, area: MapArea, *, on: bool) -> None:
    """Switch the lamps that light any of an area. One that has no lamps is lit as a whole, as by a flare or a fire."""

    def is_here(corner: Corner) -> bool:
        return bool(world.grid.touching(corner) & area.places)

    if any(map(is_here, world.board.lights)):
        burning = [(lamp, light.corner) for lamp, light in world.query(Light)]
        off = [(lamp, light.corner) for lamp, light in world.query(SwitchedOff)]
        lamps = [(lamp, corner) for lamp, corner in (off if on else burning) if is_here(corner)]
        for lamp, corner in lamps:
            world.drop(lamp, SwitchedOff if on else Light)
            world.set(lamp, Light(corner) if on else SwitchedOff(corner))
        changed = bool(lamps)
    else:
        was_lit = floodlit(world)
        lit = was_lit | area.places if on else was_lit & ~area.places
        if changed := lit != was_lit:
            world.set(BATTLE, Floodlit(tuple(members(lit))))
    if changed:
        world.emit(LightsSwitched(area.name, on, _middle(world, area.squares)))
