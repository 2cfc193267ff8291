from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.board.ground import ground_of
from game.board.places import set_of
from game.board.terrain import Terrain
from game.content.library import shipped_library
from game.tiled import load_scenario, preview_map
from game.workshop import WorkshopError
from game.workshop.generator import USUAL_SIZE, generate, write_battle
from game.workshop.generator.brush import FailedAttempt
from game.workshop.generator.fairness import moves_to_objectives
from game.workshop.project import generated_project
from tests.maps.routes import moves, steps
from tools.generated_maps import play_out

USUAL = [(seed, USUAL_SIZE) for seed in (1, 2, 3, 4, -5)]
MAPS = [*USUAL, (1, (19, 12)), (1, (26, 15)), (1, (21, 30))]
KINDS = [shipped_library().kinds[name] for name in ("rifle", "smg", "sapper")]


@cache
def generated(seed, size):
    with TemporaryDirectory() as folder:
        return preview_map(write_battle(generate(seed, size), Path(folder) / "map.tmx"))


@pytest.mark.parametrize(("seed", "size"), MAPS)
def test_it_is_faultless_and_has_every_sewer_feature(seed, size):
    report, scenario = generated(seed, size)
    board, ground = scenario.board, ground_of(scenario.board)
    assert report.faults == ()
    assert (board.grid.levels, board.grid.width, board.grid.height) == (("surface", "sewer"), *size)
    assert len(board.hatches) >= 3
    assert all([board.passages, board.lights, board.buildings, board.primary, ground.squares_of[Terrain.NARROW]])
    assert any(conduit.joints for conduit in ground.conduits)
    assert any(mouth.overflow for mouth in board.mouths)
    assert {mouth.entry for mouth in board.mouths} == {None, "west", "east"}
    assert {board.is_sewer(objective.squares[0]) for objective in board.objectives} == {True, False}


@pytest.mark.parametrize(("seed", "size"), MAPS)
def test_both_zones_are_as_far_from_each_objective_with_time_left_to_fight(seed, size):
    scenario = generated(seed, size)[1]
    ground, (west, east) = ground_of(scenario.board), (zone.squares for zone in scenario.board.main_zones)
    assert len(west) == len(east)
    assert not any(ground.sight.among(square, set_of(east)) for square in west)
    for goal in (objective.squares for objective in scenario.board.objectives):
        assert steps(ground, west, goal) == steps(ground, east, goal)
        for kind in KINDS:
            assert moves(ground, west, goal, kind) == moves(ground, east, goal, kind) <= scenario.terms.turns - 3


def test_a_lopsided_board_is_thrown_away():
    board = generated(*USUAL[0])[1].board
    west, east = board.main_zones
    head_start = replace(west, squares=(*west.squares, board.hatches[-1].top))
    moves_to_objectives(board)
    with pytest.raises(FailedAttempt):
        moves_to_objectives(replace(board, zones=(head_start, east)))


def test_seeds_differ_on_both_levels():
    grounds = [ground_of(generated(*each)[1].board) for each in USUAL]
    area = grounds[0].grid.area
    for a, b in combinations(grounds, 2):
        for level in (slice(area), slice(area, None)):
            assert sum(x is not y for x, y in zip(a.terrain[level], b.terrain[level], strict=True)) > area / 5


def test_a_seed_gives_the_same_map_again_and_as_a_project(tmp_path):
    assert load_scenario(generated_project(tmp_path / "mine", 2)) == generated(2, USUAL_SIZE)[1]


@pytest.mark.parametrize(("seed", "who"), [(1, "conscript"), (7, "random"), (12, "random")])
def test_it_plays_to_the_end(seed, who, tmp_path):
    match = play_out(write_battle(generate(seed), tmp_path / "map.tmx"), seed, who)
    assert match.view().turn == match.view().terms.turns


@pytest.mark.parametrize("size", [(18, 14), (21, 11), (129, 14), (0, 0)])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(WorkshopError, match="from 19x12 to 128x128"):
        generate(1, size)
