from io import BytesIO

import pytest
from PIL import Image

from game.board.ground import Scars, ground_of
from game.board.places import just
from game.board.terrain import Terrain
from game.painting import paint_level
from game.scenario.scenery import Picture, Scenery, Stamp, Tile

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
    painted = paint_level(ground_of(board, Scars(**scars)), scenery, 0, 40)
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
