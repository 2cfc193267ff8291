from PIL import ImageChops, ImageStat

from game.board.ground import BoardDamage, ground_of
from game.painting import paint_level
from game.painting.cutaway import cutaway_of, level_stacks
from tools.positions import scenario_from

PX = 16
STREET = "level surface ........ ........ ........ ........\nunit s1 rifle surface:h1\nunit g1 rifle surface:h4\n"
BUNGALOW = STREET + "building surface:b2 surface:d3\ndoor surface:b2 w\n"
HOUSE = (
    "level upper ######## #..##### #..##### ########\nheight upper 1\n"
    + BUNGALOW
    + "building upper:b2 upper:c3\nstairs a upper:b2\nstairs a surface:b2"
)


def painted(position, level, **damage):
    scenario = scenario_from(position)
    return paint_level(ground_of(scenario.board, BoardDamage(**damage)), scenario.scenery, level, PX)


def brightness(picture, column, row):
    return ImageStat.Stat(picture.convert("L").crop((column * PX, row * PX, (column + 1) * PX, (row + 1) * PX))).mean[0]


def test_an_upper_floor_covers_only_its_own_squares():
    board = scenario_from(HOUSE).board
    assert level_stacks(board) == ((1, 0),)

    def showing(floor, square):
        return board.grid.name(cutaway_of(ground_of(board), floor).showing(board.grid.place_named(square)))

    assert [showing(1, "surface:c2"), showing(1, "upper:d2")] == ["upper:c2", "surface:d2"]
    assert showing(0, "upper:c2") == "surface:c2"


def test_the_street_shows_through_the_air_a_little_darker():
    assert 0.8 < brightness(painted(HOUSE, 0), 6, 1) / brightness(painted(HOUSE, 1), 6, 1) < 0.95


def test_a_tall_house_casts_a_longer_shadow_even_with_its_storeys_lifted():
    assert brightness(painted(HOUSE, 1), 2, 3) < 0.95 * brightness(painted(BUNGALOW, 0), 2, 3)


def test_a_collapsed_house_loses_its_upper_floor_its_stairs_and_its_shadow():
    fallen = painted(HOUSE, 0, collapsed=frozenset({0, 1}))
    assert ImageChops.difference(fallen, painted(BUNGALOW, 0, collapsed=frozenset({0}))).getbbox() is None


def test_each_height_of_a_hill_is_paler_than_the_one_below():
    contours = ["contour surface:a1 surface:e4 height=1\n", "contour surface:b1 surface:d3 height=2\n"]
    flat, low, high = (brightness(painted(STREET + "".join(contours[:count]), 0), 2, 1) for count in range(3))
    assert flat < low < high
