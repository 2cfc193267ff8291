from dataclasses import replace
from io import BytesIO
from math import inf, nan

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from game.board.ground import BoardDamage, ground_of
from game.board.places import just
from game.board.terrain import Terrain
from game.painting import paint_level
from game.painting.canvas import Canvas
from game.painting.pictures import ImageRegion, PlacedPicture, draw_pictures
from game.scenario.scenery import LARGEST_LENGTH, BlendMode, Picture, Scenery, Stamp, Tile

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def sheet_file(file_format="PNG"):
    """Its second tile is red and green over blue and white."""
    image, file = Image.new("RGB", (4, 2)), BytesIO()
    for place, colour in zip(((2, 0), (3, 0), (2, 1), (3, 1)), (RED, GREEN, BLUE, WHITE), strict=True):
        image.putpixel(place, colour)
    image.resize((32, 16), Image.Resampling.NEAREST).save(file, file_format)
    return file.getvalue()


@pytest.fixture
def sheet():
    return Picture(0, (16, 0, 16, 16))


def quarters(board, tiles, stamps, image=None, **scars):
    scenery = Scenery(tuple(tiles), tuple(stamps), (image or sheet_file(),))
    painted = paint_level(ground_of(board, BoardDamage(**scars)), scenery, 0, 40)
    return [painted.getpixel((x, y)) for y in (10, 30) for x in (10, 30)]


@pytest.mark.parametrize(
    ("how", "expected"),
    [
        ({}, [RED, GREEN, BLUE, WHITE]),
        ({"flip_x": True}, [GREEN, RED, WHITE, BLUE]),
        ({"flip_y": True}, [BLUE, WHITE, RED, GREEN]),
        ({"flip_diagonal": True}, [RED, BLUE, GREEN, WHITE]),
        ({"flip_diagonal": True, "flip_x": True}, [BLUE, RED, WHITE, GREEN]),
        ({"rotation": 90}, [BLUE, RED, WHITE, GREEN]),
    ],
)
def test_a_players_tile_is_shown_as_it_is(sketch, sheet, how, expected):
    assert quarters(sketch.board("r"), [Tile(Terrain.RUBBLE, picture=sheet)], [Stamp(0, 0, 0, 0, **how)]) == expected


def test_opacity_lets_the_floor_through(sketch, sheet):
    red, green, _ = quarters(sketch.board("."), [Tile(picture=sheet)], [Stamp(0, 0, 0, 0, opacity=0.5)])[0]
    assert 128 < red < 255
    assert 0 < green < 128


def test_the_later_tile_lies_on_top_whoever_made_it(sketch, sheet):
    tiles = [Tile(picture=sheet), Tile(Terrain.OPEN, "plaza"), Tile(Terrain.RUBBLE, "rubble")]
    theirs, floor, rubble = (Stamp(0, tile, 0, 0) for tile in range(3))
    assert quarters(sketch.board("."), tiles, [theirs, floor])[0] != pytest.approx(RED, abs=60)
    assert quarters(sketch.board("."), tiles, [floor, theirs])[0] == pytest.approx(RED, abs=60)
    assert RED not in quarters(sketch.board("r"), tiles, [theirs, rubble])
    assert RED in quarters(sketch.board("r"), tiles, [rubble, theirs])


def test_a_wreck_shows_on_a_players_tile(sketch, sheet):
    assert RED not in quarters(
        sketch.board("."), [Tile(Terrain.OPEN, picture=sheet)], [Stamp(0, 0, 0, 0)], wrecks=just(0)
    )


def test_only_the_part_of_a_vast_picture_that_is_on_the_board_is_drawn(sketch, sheet):
    vast = Stamp(0, 0, -100, -100, 100_000, 100_000)
    assert quarters(sketch.board("."), [Tile(picture=sheet)], [vast]) == [RED] * 4


@pytest.mark.parametrize(
    ("picture", "image"),
    [
        (Picture(1), sheet_file()),
        (Picture(-1), sheet_file()),
        (Picture(0, (64, 0, 16, 16)), sheet_file()),
        (Picture(0), b"not a picture"),
        (Picture(0), sheet_file()[:60]),
        (Picture(0), sheet_file("TIFF")),
    ],
    ids=["no such image", "negative index", "no such part", "not an image", "cut off", "not a carried format"],
)
def test_a_picture_that_cannot_be_had_gives_way_to_our_art(sketch, picture, image):
    board, tiles = sketch.board("r"), [Tile(Terrain.RUBBLE, picture=picture)]
    assert quarters(board, tiles, [Stamp(0, 0, 0, 0)], image) == quarters(board, [], [])


NUMBERS = st.floats(-3, 3) | st.floats(-LARGEST_LENGTH, LARGEST_LENGTH)


@settings(max_examples=120, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(
    st.builds(
        Stamp,
        *(st.just(0), st.just(0), NUMBERS, NUMBERS, NUMBERS, NUMBERS),
        rotation=st.just(0) | NUMBERS,
        blend=st.sampled_from(BlendMode),
        repeat_x=st.booleans(),
        repeat_y=st.booleans(),
        grid_aspect=st.floats(1 / LARGEST_LENGTH, LARGEST_LENGTH),
    )
)
def test_any_stamp_that_scenery_accepts_can_be_drawn(stamp):
    canvas, image = Canvas(Image.new("RGB", (24, 16), BLUE), 8), Image.new("RGBA", (5, 3), BLUE)
    draw_pictures(canvas, [PlacedPicture(stamp, ImageRegion(image, (0, 0, 5, 3)))])
    assert {colour for _, colour in canvas.image.getchannel("R").getcolors()} == {0}


@pytest.mark.parametrize(
    "change",
    [
        {"tile": 1},
        {"tile": -1},
        {"left": nan},
        {"width": inf},
        {"opacity": 2},
        {"tint": (0, 0, 256)},
        {"grid_aspect": 0},
    ],
)
def test_scenery_refuses_a_stamp_that_cannot_be_drawn(change):
    with pytest.raises(ValueError, match="cannot be drawn"):
        Scenery((Tile(),), (replace(Stamp(0, 0, 0, 0), **change),))


def test_a_picture_hides_the_decor_beneath_it_but_not_the_decor_above(sketch):
    tiles, board = [Tile(picture=Picture(0, (16, 0, 8, 8))), Tile(look="tram_lines")], sketch.board(".")
    theirs, lines = Stamp(0, 0, 0, 0), Stamp(0, 1, 0, 0)

    def colours(*stamps):
        painted = paint_level(ground_of(board), Scenery(tuple(tiles), stamps, (sheet_file(),)), 0, 40)
        return {colour for _, colour in painted.getcolors(1600)}

    assert colours(lines, theirs) == {RED}
    assert colours(theirs, lines) > {RED}


def test_one_picture_lies_over_an_earlier_feature_and_under_a_later_one(sketch):
    tiles = (Tile(picture=Picture(0, (16, 0, 8, 8))), Tile(Terrain.RUBBLE, "rubble"))
    stamps = (Stamp(0, 1, 0, 0), Stamp(0, 0, 0, 0, 3, 1), Stamp(0, 1, 2, 0))
    painted = paint_level(ground_of(sketch.board("r.r")), Scenery(tiles, stamps, (sheet_file(),)), 0, 40)
    assert [painted.getpixel((x, 20)) == RED for x in (20, 60, 100)] == [True, True, False]


def test_pictures_keep_their_order_when_only_the_lower_is_on_a_feature(sketch):
    tiles = (Tile(Terrain.RUBBLE, "rubble"), *(Tile(picture=Picture(0, (x, 0, 8, 8))) for x in (16, 24)))
    stamps = (Stamp(0, 0, 0, 0), Stamp(0, 1, 0, 0, 2, 1), Stamp(0, 2, 1, 0))
    painted = paint_level(ground_of(sketch.board("r.")), Scenery(tiles, stamps, (sheet_file(),)), 0, 40)
    assert [painted.getpixel((x, 20)) for x in (20, 60)] == [RED, GREEN]


def test_a_wreck_shows_on_a_picture_that_is_over_a_feature(sketch):
    tiles = (Tile(Terrain.RUBBLE, "rubble"), Tile(picture=Picture(0, (16, 0, 8, 8))))
    scenery = Scenery(tiles, (Stamp(0, 0, 0, 0), Stamp(0, 1, 0, 0, 2, 1)), (sheet_file(),))
    assert (
        paint_level(ground_of(sketch.board("r."), BoardDamage(wrecks=just(1))), scenery, 0, 40).getpixel((60, 20))
        != RED
    )


def test_the_games_decor_fades_with_its_layer_and_is_hidden_by_a_later_floor(sketch):
    tiles, ground = (Tile(Terrain.OPEN, "plaza"), Tile(look="tram_lines")), ground_of(sketch.board("."))
    floor, lines = Stamp(0, 0, 0, 0), Stamp(0, 1, 0, 0)

    def strength(*stamps):
        bare, marked = (paint_level(ground, Scenery(tiles, each), 0, 40) for each in ((floor,), stamps))
        return sum(ImageStat.Stat(ImageChops.difference(bare, marked)).mean)

    assert strength(floor, replace(lines, opacity=0.3)) / strength(floor, lines) == pytest.approx(0.3, abs=0.03)
    assert strength(floor, lines, floor) == 0
