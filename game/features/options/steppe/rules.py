"""Balkas, wadis and escarpments slow a move, and an assault up an escarpment halves the combat value."""

from functools import lru_cache

from game.board.board import Board, SlopeKind
from game.board.grid import DIAGONAL
from game.board.places import Place, members, set_of
from game.board.terrain import Terrain
from game.rules.checks import Duel, Modifier, total
from game.rules.feature import OptionalRule
from game.rules.hooks import DUEL
from game.rules.mover import Mover
from game.rules.previews import log_modifiers, slows
from game.rules.queries import is_infantry, kind_of, place_of
from game.rules.snapshots import Entity
from game.rules.systems.stats import combat_value
from game.rules.world import World

RULE = OptionalRule(
    "steppe",
    source="lunge",
    number=240,
    needs={"steppe_ground": lambda part: part.board.slopes or Terrain.BALKA in part.board.painted},
)
BALKA_POINTS_ON_FOOT = 2
BALKA_POINTS_FOR_VEHICLES = 4

Steps = frozenset[tuple[Place, Place]]

log_modifiers(RULE, "escarpment")


@slows(RULE)
def _rough_costs(world: World, mover: Mover, unit: Entity) -> Mover:
    points = BALKA_POINTS_ON_FOOT if is_infantry(world, unit) else BALKA_POINTS_FOR_VEHICLES
    mover = mover.with_toll(world.ground.squares_of[Terrain.BALKA], points - 1)
    return mover._replace(costs=mover.costs._replace(crossings=_crossings(world.board)))


@RULE.on(DUEL)
def _uphill(world: World, duel: Duel, attacker: Entity, defender: Entity, origin: Place) -> Duel:
    if (origin, place_of(world, defender)) not in _climbs(world.board):
        return duel
    value = max(0, total(combat_value(world, attacker, kind_of(world, defender).unit_class)))
    return duel.for_attacker(Modifier("escarpment", value // 2 - value))


@lru_cache(maxsize=8)
def _crossings(board: Board) -> Steps:
    return _with_diagonals(
        board, {step for slope in board.slopes for step in ((slope.low, slope.high), (slope.high, slope.low))}
    )


@lru_cache(maxsize=8)
def _climbs(board: Board) -> Steps:
    return _with_diagonals(
        board, {(slope.low, slope.high) for slope in board.slopes if slope.slant is SlopeKind.ESCARPMENT}
    )


def _with_diagonals(board: Board, straight: set[tuple[Place, Place]]) -> Steps:
    """Return the steps, with each diagonal one that crosses by both its ways round."""
    diagonal = {
        (origin, to)
        for origin in members(board.grid.around(set_of(start for start, _ in straight), 1))
        for across, down in DIAGONAL
        if (to := board.grid.shifted(origin, (across, down))) is not None
        and all((origin, side) in straight or (side, to) in straight for side in (origin + across, to - across))
    }
    return frozenset(straight | diagonal)
