from itertools import combinations
from random import Random

import pytest

from game.board.ground import ground_of
from game.board.places import has, members, set_of
from tests.support import scenario_from
from tests.support.reference import ReferenceBoard
from tools.soak.invention import invent_position


@pytest.mark.parametrize("seed", range(12))
def test_every_line_agrees_with_exact_geometry(seed):
    """The reference knows level lines (L1-L4), on any storey, so the hills are made flat."""
    lines = invent_position(Random(seed)).splitlines()
    board = scenario_from("\n".join(line for line in lines if not line.startswith("contour"))).board
    sight, reference, grid = ground_of(board).sight, ReferenceBoard(board), board.grid
    for level in range(len(grid.levels)):
        squares = grid.whole_level(level)
        floor = [square for square in members(squares) if reference.terrain[reference.spot(square)] != "air"]
        for a, b in combinations(floor, 2):
            wanted = reference.line(reference.spot(a), reference.spot(b))
            for origin, to in ((a, b), (b, a)):
                line = sight.line(origin, to)
                found = None if line.blocked_at is not None else (line.between, line.penalty)
                assert found == (wanted and (set_of(map(reference.place, wanted[0])), wanted[1])), grid.name(origin)
                assert has(sight.among(origin, squares), to) == (wanted is not None)


def test_sight_does_not_pass_between_levels_or_reach_under_water():
    board = scenario_from(
        "level surface .....\nlevel sewer ~..~.\nhatch a :b1\npassage sewer:a1 sewer:d1\nunit s1 rifle :a1"
    ).board
    sight, named = ground_of(board).sight, board.grid.place_named
    assert sight.line(named("sewer:b1"), named("sewer:d1")).blocked_at is None
    assert sight.line(named("sewer:b1"), named("surface:b1")).blocked_at is not None
    assert sight.line(named("sewer:b1"), named("sewer:d1~")).blocked_at is not None
