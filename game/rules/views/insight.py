"""What the rules say of the board and the sides, apart from any one action."""

from typing import NamedTuple

from game.board.board import Zone
from game.board.places import Place, PlaceSet, members, set_of, union
from game.content.sides import Side
from game.rules.checks import Modifier
from game.rules.components.battle import Budget, Phase, Zones
from game.rules.components.units import UNKNOWN, Position, Profile, Unit
from game.rules.queries import clock, id_of, is_unknown, names_of, side_of, survivors
from game.rules.refusals import Refusal
from game.rules.snapshots import Entity
from game.rules.systems.acting import has_supply_move
from game.rules.systems.movement.ranges import range_of
from game.rules.systems.movement.traffic import Traffic
from game.rules.systems.sight import line_to_square, penalties, squares_in_sight, why_blocked
from game.rules.systems.stats import terrain_defence
from game.rules.systems.zones import zones_of
from game.rules.world import HEADQUARTERS, World


class SightReport(NamedTuple):
    """A line of sight, as the window explains it."""

    crossed: tuple[str, ...]
    penalties: tuple[Modifier, ...]
    blocked_at: str | None
    refusal: Refusal | None
    screened_by: tuple[str, ...]
    """Squares whose infantry blocks this line from infantry to infantry, though not otherwise (L5)."""


def sight_report(world: World, origin: Place, to: Place) -> SightReport:
    line = line_to_square(world, origin, to)
    crossed = names_of(world, line.between | line.foot)
    screens = names_of(world, line.between & world.occupancy.revealed_infantry)
    if line.blocked_at is None:
        return SightReport(crossed, tuple(penalties(world, origin, to, line)), None, None, screens)
    return SightReport(
        crossed, (), world.grid.name(line.blocked_at), why_blocked(world, origin, to, line.blocked_at), screens
    )


def field_of_view(world: World, origin: Place) -> tuple[PlaceSet, PlaceSet]:
    """Return the squares in clear sight, and those in obscured sight."""
    seen = squares_in_sight(world, origin, world.ground.sight.scope(origin))
    obscured = set_of(square for square in members(seen) if line_to_square(world, origin, square).penalty)
    return seen & ~obscured, obscured


def reach_of(world: World, unit: Entity) -> PlaceSet:
    """Return where a unit could walk to with one move, as things stand, whoever's turn it is."""
    traffic = Traffic(world, side_of(world, unit))
    walking, _ = range_of(world, unit, traffic)
    return walking & ~traffic.no_room


def zones_of_control(world: World, side: Side) -> PlaceSet:
    guards = members(world.occupancy.of[side] & world.occupancy.steady_infantry)
    return union(world.ground.links.zone[guard] for guard in guards)


def cover_at(world: World, square: Place) -> list[Modifier]:
    """Return the defence that a square gives infantry against fire from outside, works and optional rules included."""
    trial = world.copy()
    squad = trial.spawn(Unit("", Side.SOVIET), Profile(UNKNOWN), Position(square))
    return terrain_defence(trial, squad, None)


def zones_in_play(world: World) -> dict[Zone, Side | None]:
    """Return each deployment zone that can be used, with its side, or None while it is still to be chosen."""
    owners: dict[Zone, Side | None] = {zone: side for side in Side for zone in zones_of(world, side)}
    undecided = any(world.get(HEADQUARTERS[side], Zones).main is None for side in Side)
    return (dict.fromkeys(world.board.main_zones) if undecided else {}) | owners


def budget_of(world: World, side: Side) -> int | None:
    """Return the points that a side has for its army, with any won in the part before."""
    budget = world.find(HEADQUARTERS[side], Budget)
    return budget.points if budget else None


def hidden_yet_to_move(world: World) -> tuple[str, ...]:
    """Return the acting side's units that have their supply move left, but that this viewer cannot name or command."""
    if clock(world).phase is not Phase.SUPPLY:
        return ()
    waiting = (unit for unit in survivors(world, clock(world).side) if has_supply_move(world, unit))
    return tuple(id_of(world, unit) for unit in waiting if is_unknown(world, unit))
