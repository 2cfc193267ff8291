import random
from dataclasses import replace

import pytest
from PIL import ImageChops

from game.board.board import Barrier, Building, Edge, Hatch, Mouth, Objective, Passage
from game.board.grid import Grid
from game.board.ground import BoardDamage, ground_of
from game.board.places import just
from game.board.terrain import Environment, Terrain
from game.painting import paint_level
from game.painting.plan import plan_level
from game.scenario.looks import LOOKS
from game.scenario.scenery import Scenery, Stamp, Tile
from game.tiled import load_scenario

EMPTY = "... ... ..."


def painted(sketch, board, scenery=None, **scars):
    return paint_level(ground_of(board, BoardDamage(**scars)), scenery or Scenery(), 0, sketch.PX)


def with_middle(board, terrain):
    return replace(board, painted=(*board.painted[:4], terrain, *board.painted[5:]))


def stamped(look):
    return Scenery((Tile(LOOKS[look].terrain, look),), (Stamp(0, 0, 1, 1),))


@pytest.mark.parametrize("sewer", [False, True])
def test_every_look_paints_something_of_its_own(sketch, sewer):
    boards = {
        look: with_middle(sketch.board(EMPTY, sewer), terrain or Terrain.OPEN) for look, (_, terrain) in LOOKS.items()
    }
    middles = {sketch.square(painted(sketch, board, stamped(look)), 1, 1).tobytes() for look, board in boards.items()}
    assert len(middles) == len(LOOKS)


@pytest.mark.parametrize("sewer", [False, True])
@pytest.mark.parametrize("mark", "cnsr~#^v")
def test_terrain_shows_without_any_scenery(sketch, mark, sewer):
    bare, marked = (painted(sketch, sketch.board(rows, sewer)) for rows in (EMPTY, f"... .{mark}. ..."))
    assert sketch.change(bare, marked, 1, 1) > 15


@pytest.mark.parametrize("look", ["sandbags", "water", "crates", "masonry"])
def test_a_look_is_left_out_where_the_rules_do_not_count_it(sketch, look):
    board = sketch.board(EMPTY)
    assert painted(sketch, board, stamped(look)) == painted(sketch, board)


def test_a_collapse_changes_the_building_and_nothing_far_from_it(sketch):
    board = sketch.board("......r ......c ......s", buildings=(Building((0, 1, 7, 8)),))
    standing, fallen = painted(sketch, board), painted(sketch, board, collapsed=frozenset({0}))
    assert all(sketch.change(standing, fallen, x, y) > 15 for x in (0, 1) for y in (0, 1))
    assert ImageChops.difference(standing, fallen).getbbox()[2] <= 4 * sketch.PX


def test_a_wreck_is_not_drawn_as_ordinary_cover(sketch):
    wrecked = painted(sketch, sketch.board(EMPTY), wrecks=just(4))
    assert sketch.change(wrecked, painted(sketch, sketch.board(EMPTY)), 1, 1) > 15
    assert sketch.change(wrecked, painted(sketch, sketch.board("... .c. ...")), 1, 1) > 5


@pytest.mark.parametrize("other", [5, 7])
def test_walls_doors_and_windows_all_differ(sketch, other):
    edges = [(), *((Edge(4, other, barrier),) for barrier in Barrier)]
    assert len({painted(sketch, sketch.board(EMPTY, edges=edge)).tobytes() for edge in edges}) == 4


@pytest.mark.parametrize(
    ("feature", "squares"),
    [
        ({"mouths": (Mouth(1, 0), Mouth(3, 4))}, (1, 2, 3)),
        ({"passages": (Passage(0, 4),)}, (0, 2, 4)),
    ],
)
def test_conduits_and_passages_show_along_their_length(sketch, feature, squares):
    plain, joined = (painted(sketch, sketch.board("~###~", sewer=True, **extra)) for extra in ({}, feature))
    assert all(sketch.change(plain, joined, x, 0) > 8 for x in squares)


def test_both_ends_of_a_hatch_show_its_letter(sketch):
    def ends(letter):
        board = replace(
            sketch.board(". ."),
            grid=Grid(("surface", "sewer"), 1, 1),
            environments=tuple(Environment),
            hatches=(Hatch(letter, 0, 1),),
        )
        return [paint_level(ground_of(board), Scenery(), level) for level in (0, 1)]

    assert all(a != b for a, b in zip(ends("a"), ends("b"), strict=True))


@pytest.mark.parametrize("seed", range(12))
def test_any_jumble_of_tiles_paints_at_any_size(sketch, seed):
    dice = random.Random(seed)
    width, height, px = dice.randint(1, 9), dice.randint(1, 9), dice.choice([5, 17, 24])
    tiles = tuple(Tile(terrain, look) for look, (_, terrain) in LOOKS.items())
    chosen = dice.choices(dice.sample(range(len(tiles)), 3), k=width * height)
    board = sketch.board(" ".join(["." * width] * height), sewer=seed % 2)
    board = replace(board, painted=tuple(tiles[tile].terrain or Terrain.OPEN for tile in chosen))
    scenery = Scenery(tiles, tuple(Stamp(0, tile, at % width, at // width) for at, tile in enumerate(chosen)))
    picture = paint_level(ground_of(board), scenery, 0, px)
    assert (picture.mode, picture.size) == ("RGB", (width * px, height * px))
    assert picture == paint_level(ground_of(board), scenery, 0, px)


def test_the_campaign_shows_a_feature_exactly_where_the_rules_count_one():
    part_one = load_scenario("rattenkrieg")
    for scenario in (part_one, part_one.following(None)):
        for level in scenario.board.streets:
            plan = plan_level(ground_of(scenario.board), scenario.scenery, level)
            assert plan.features.keys() == plan.terrain.keys() - plan.with_terrain(
                Terrain.OPEN, Terrain.BUILDING, Terrain.RUIN
            )


def test_only_the_square_that_counts_is_drawn_as_a_fountain(sketch):
    tiles = tuple(Tile(LOOKS[look].terrain, look) for look in ("fountain_basin", "fountain_statue"))
    scenery = Scenery(tiles, tuple(Stamp(0, int(at == 4), at % 3, at // 3) for at in range(9)))

    def with_objective(*squares):
        board = sketch.board("ccc c#c ccc", objectives=(Objective("fountain", squares),) if squares else ())
        return painted(sketch, board, scenery)

    whole, north, south = with_objective(), with_objective(1), with_objective(7)
    assert with_objective(0, 1, 2, 3, 5, 6, 7, 8) == whole
    assert all(sketch.change(whole, north, at % 3, at // 3) > 10 for at in range(9))
    assert sketch.change(north, south, 1, 0) > 15
