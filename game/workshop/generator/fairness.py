"""Checks whether a board favours either main zone, measured on the links that units really use."""

from game.board.board import Board
from game.board.ground import Ground, ground_of
from game.board.places import PlaceSet, members, set_of, union
from game.board.terrain import Gait
from game.workshop.generator.brush import FailedAttempt

_RIFLE_PACE = 3
_PACES = ((Gait.FOOT, _RIFLE_PACE), (Gait.FOOT, 1), (Gait.FOOT, 4), (Gait.BURROWING, 3), (Gait.AMPHIBIOUS, 3))
_NEAREST = 2
"""In a rifle squad's moves. Nobody should start with an objective in hand."""


def moves_to_objectives(board: Board) -> list[int]:
    """Return a rifle squad's moves to the objectives. Raise `FailedAttempt` if the zones differ or see each other."""
    ground = ground_of(board)
    west, east = (set_of(zone.squares) for zone in board.main_zones)
    if any(ground.sight.among(square, east) for square in members(west)):
        raise FailedAttempt
    goals = [set_of(objective.squares) for objective in board.objectives]
    measured = []
    for gait, pace in _PACES:
        measured.append(_moves(ground, west, goals, gait, pace))
        if measured[-1] != _moves(ground, east, goals, gait, pace):
            raise FailedAttempt
    if min(measured[0]) < _NEAREST:
        raise FailedAttempt
    return measured[0]


def _moves(ground: Ground, start: PlaceSet, goals: list[PlaceSet], gait: Gait, pace: int) -> list[int]:
    reached, newest, onward = start, start, ground.links.roaming[gait]
    moves = [0] * len(goals)
    while not all(reached & goal for goal in goals):
        moves = [count + (not reached & goal) for count, goal in zip(moves, goals, strict=True)]
        frontier, before = newest, reached
        for _ in range(pace):
            frontier = union(onward[place] for place in members(frontier)) & ~reached
            reached |= frontier
            frontier &= ~ground.ends_move
        if not (newest := reached & ~before):
            raise FailedAttempt
    return moves
