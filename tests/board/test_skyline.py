"""Properties of sight between storeys and hills, on random towns."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from game.board.board import Barrier, Board, Building, Contour, Edge
from game.board.grid import Grid
from game.board.ground import BoardDamage, Ground, ground_of
from game.board.places import has, members
from game.board.terrain import Environment, Terrain

SIDE, STREET = 7, 2
GRID = Grid(("top", "upper", "street"), SIDE, SIDE)
SEEDS = range(6)


def town(seed):
    rng = Random(seed)
    painted = [Terrain.AIR] * (STREET * GRID.area)
    painted += rng.choices([Terrain.OPEN, Terrain.COVER, Terrain.RUBBLE, Terrain.SOLID], [12, 2, 1, 1], k=GRID.area)
    buildings = []
    for highest, (left, top) in zip((0, 1, 1, STREET), rng.sample(list(product((0, 2, 5), (0, 3, 5))), 4), strict=True):
        for level in range(STREET, highest - 1, -1):
            squares = tuple(GRID.place(level, left + x, top + y) for y, x in product((0, 1), repeat=2))
            for square in squares:
                painted[square] = Terrain.OPEN
            if level == highest < STREET and rng.random() < 0.3:  # A flat roof.
                break
            buildings.append(Building(squares))
    pairs = [(a, b) for a in range(GRID.squares) for way in ((1, 0), (0, 1)) if (b := GRID.shifted(a, way))]
    edges = [Edge(*pair, rng.choice([*Barrier, Barrier.WINDOW])) for pair in pairs if rng.random() < 0.25]
    edges += [Edge(a, b, Barrier.WINDOW) for a, b in pairs if GRID.level(a) < STREET and rng.random() < 0.3]
    peak = GRID.place(STREET, rng.randrange(SIDE), rng.randrange(SIDE))
    contours = (Contour(tuple(members(GRID.within(peak, 1))), 1), Contour((peak,), 2)) if seed % 2 else ()
    daylight = (Environment.DAYLIGHT,) * len(GRID.levels)
    return Board(GRID, daylight, tuple(painted), tuple(edges), tuple(buildings), heights=(2, 1, 0), contours=contours)


def fresh(board):
    """A ground that has remembered no line."""
    return Ground(board, frozenset(), frozenset(), frozenset())


def pairs_on(ground):
    return combinations(members(ground.sight.scope(0)), 2)


def verdict(line):
    return (line.between, line.penalty) if line.blocked_at is None else None


@pytest.mark.parametrize("seed", SEEDS)
def test_a_line_is_the_same_both_ways(seed):
    there, back = fresh(town(seed)), fresh(town(seed))
    lines = {(a, b): verdict(there.sight.line(a, b)) for a, b in pairs_on(there)}
    assert lines == {(a, b): verdict(back.sight.line(b, a)) for a, b in lines}
    assert any(line and GRID.level(a) != GRID.level(b) for (a, b), line in lines.items())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_town_in_a_mirror_has_the_same_lines(seed):
    def flip(square):
        return square + SIDE - 1 - 2 * GRID.cell(square)[0]

    def flipped(things):
        return tuple(replace(each, squares=tuple(map(flip, each.squares))) for each in things)

    board = town(seed)
    image = replace(
        board,
        painted=tuple(board.painted[flip(square)] for square in range(GRID.squares)),
        edges=tuple(Edge(*sorted((flip(edge.a), flip(edge.b))), edge.barrier) for edge in board.edges),
        buildings=flipped(board.buildings),
        contours=flipped(board.contours),
    )
    ground, mirrored = fresh(board), fresh(image)
    for a, b in pairs_on(ground):
        assert (ground.sight.line(a, b).blocked_at is None) == (
            mirrored.sight.line(flip(a), flip(b)).blocked_at is None
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_no_line_runs_through_a_floor(seed):
    ground = fresh(town(seed))
    for square in members(ground.sight.scope(0)):
        assert not ground.sight.among(square, ground.floors_above(square))


def test_storeys_change_no_line_along_the_street():
    board = town(0)
    storeys, flat = fresh(board), fresh(replace(board, heights=()))
    for a, b in combinations(members(GRID.whole_level(STREET)), 2):
        assert storeys.sight.line(a, b) == flat.sight.line(a, b)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_fallen_house_leaves_rubble_under_air(seed):
    board = town(seed)
    house = ground_of(board).houses[0]
    after = ground_of(board, BoardDamage(collapsed=frozenset(house.storeys[:1])))
    for square in members(house.squares):
        assert after.terrain[square] is (Terrain.AIR if has(board.upstairs, square) else Terrain.RUBBLE)
        assert not after.floors_above(square)
