"""Questions that a careful player asks before acting: who can see what, and where is it safe to stand?"""

from typing import NamedTuple

from game.board.grid import Direction
from game.board.places import Place, PlaceSet, members, set_of, union
from game.content.sides import Side
from game.rules.checks import Check, Modifier
from game.rules.components.units import Concealed, Facing, Position, Reserve
from game.rules.lookup import id_of, is_unknown, names_of, place_of, side_of, units_in
from game.rules.refusals import Refusal
from game.rules.systems.combat.fire import shot
from game.rules.systems.concealment import why_no_hideout
from game.rules.systems.sight import line_to_square, line_to_unit, penalties, squares_in_sight, why_blocked
from game.rules.world import Entity, World


class SightReport(NamedTuple):
    crossed: tuple[str, ...]
    penalties: tuple[Modifier, ...]
    blocked_at: str | None
    refusal: Refusal | None
    screened_by: tuple[str, ...]
    """Squares whose infantry blocks this line from infantry to infantry, though not otherwise (L5)."""


class Exposure(NamedTuple):
    seen_by: tuple[str, ...]
    """The enemies with a line to the unit, concealed ones included."""
    shots: dict[str, Check]
    """Each revealed enemy that could fire at it, and the roll."""
    could_hide: bool
    """Whether it would stay unspotted there, if concealed."""


def sight_report(world: World, origin: Place, to: Place) -> SightReport:
    line = line_to_square(world, origin, to)
    crossed, screens = names_of(world, line.between), names_of(world, line.between & world.occupancy.revealed_infantry)
    if line.blocked_at is None:
        return SightReport(crossed, tuple(penalties(world, origin, to, line)), None, None, screens)
    return SightReport(
        crossed, (), world.grid.name(line.blocked_at), why_blocked(world, origin, to, line.blocked_at), screens
    )


def field_of_view(world: World, origin: Place) -> tuple[PlaceSet, PlaceSet]:
    """The squares in clear sight, and those in obscured sight."""
    seen = squares_in_sight(world, origin, world.grid.whole_level(world.grid.level(origin)))
    obscured = set_of(square for square in members(seen) if line_to_square(world, origin, square).penalty)
    return seen & ~obscured, obscured


def zones_of_control(world: World, side: Side) -> PlaceSet:
    guards = members(world.occupancy.of[side] & world.occupancy.steady_infantry)
    return union(world.ground.links.zone[guard] for guard in guards)


def exposure(world: World, unit: Entity, place: Place, face: Direction | None = None) -> Exposure:
    """As if the unit stood there and, if it has a facing and `face` is given, faced that way."""
    could_hide = why_no_hideout(world, unit, place) is None
    trial = world.copy()
    trial.drop(unit, Concealed)
    trial.drop(unit, Reserve)
    trial.set(unit, Position(place))
    if face and trial.has(unit, Facing):
        trial.set(unit, Facing(face))
    enemies = units_in(trial, trial.ground.sight.among(place, trial.occupancy.of[side_of(trial, unit).enemy]))
    seeing = [enemy for enemy in enemies if line_to_unit(trial, place_of(trial, enemy), place).blocked_at is None]
    answers = {id_of(trial, enemy): shot(trial, enemy, unit) for enemy in seeing if not is_unknown(trial, enemy)}
    shots = {enemy: answer for enemy, answer in answers.items() if isinstance(answer, Check)}
    return Exposure(tuple(id_of(trial, enemy) for enemy in seeing), shots, could_hide)
