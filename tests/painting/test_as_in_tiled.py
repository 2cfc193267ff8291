"""A map's own pictures look as they do in Tiled, or else `map check` says why not.

Each map is 3 by 2 squares of white floor. A picture of it has a letter for each quarter of each square.
`tools/compare_with_tiled.py` checks any map against Tiled itself.
"""

import json
import math
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from game.board.ground import ground_of
from game.painting import paint_level
from game.resources import MAPS
from game.serialization import converter
from game.tiled import preview_map

COLOURS = {
    ".": (255, 255, 255),
    "r": (255, 0, 0),
    "g": (0, 255, 0),
    "b": (0, 0, 255),
    "k": (0, 0, 0),
    "m": (255, 0, 255),
    "c": (0, 255, 255),
    "y": (255, 255, 0),
    "p": (255, 128, 128),
}
FLIP_X, FLIP_Y, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def png(picture):
    """An image with 16 pixels to a letter."""
    rows, file = picture.split(), BytesIO()
    image = Image.new("RGB", (len(rows[0]), len(rows)))
    image.putdata([COLOURS[letter] for row in rows for letter in row])
    image.resize((image.width * 16, image.height * 16), Image.Resampling.NEAREST).save(file, "PNG")
    return file.getvalue()


FILES = {
    "white.png": ".. ..",
    "four.png": "rg bk",
    "wide.png": "rrgg rrgg",
    "tall.png": "rr rr gg gg",
    "keyed.png": "rm mr",
}
EMBEDDED = f'<image format="png"><data encoding="base64">{b64encode(png("rg bk")).decode()}</data></image>'


def image(name, attributes=""):
    return f'<image source="{name}.png" {attributes}/>'


def sheet(inside, attributes=""):
    """Its first tile is 2."""
    return f'<tileset firstgid="2" name="own" tilewidth="32" tileheight="32" {attributes}>{inside}</tileset>'


def collection(inside, attributes="", tile="", offset=""):
    return sheet(f'{offset}<tile id="0" {tile}>{inside}</tile>', attributes)


def layer(*gids, attributes=""):
    data = ",".join(map(str, [*gids, *[0] * (6 - len(gids))]))
    return f'<layer name="art" width="3" height="2" {attributes}><data encoding="csv">{data}</data></layer>'


def objects(*each, attributes=""):
    inside = "".join(f'<object id="{number}" {rest}/>' for number, rest in enumerate(each, 1))
    return f'<objectgroup name="art" {attributes}>{inside}</objectgroup>'


def image_layer(inside, attributes=""):
    return f'<imagelayer name="art" {attributes}>{inside}</imagelayer>'


def group(inside, attributes):
    return f'<group name="art" {attributes}>{inside}</group>'


def write_map(folder, tileset, layers, attributes=""):
    for name, picture in FILES.items():
        (folder / name).write_bytes(png(picture))
    (folder / "hidden.tx").write_text('<template><object visible="0"/></template>')
    floor = f'<tileset firstgid="1" tilewidth="32" tileheight="32">{image("white")}<tile id="0" type="open"/></tileset>'
    grid = f'orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="32" {attributes}'
    level = f'<group name="surface">{layer(*[1] * 6)}{layers}</group>'
    (folder / "map.tmx").write_text(f"<map {grid}>{floor}{tileset}{level}</map>")
    return folder / "map.tmx"


def shown(path):
    scenario = preview_map(path)[1]
    painted = paint_level(ground_of(scenario.board), scenario.scenery, 0, 32)

    def letter(x, y):
        return next((key for key, rgb in COLOURS.items() if math.dist(rgb, painted.getpixel((x, y))) < 12), "?")

    return " ".join("".join(letter(x, y) for x in range(8, 96, 16)) for y in range(8, 64, 16))


def warnings(path):
    return [fault.code for fault in preview_map(path)[0].warnings if fault.code != "no_objectives"]


FOUR, WIDE, TALL = (collection(image(name)) for name in ("four", "wide", "tall"))
FIT = 'fillmode="preserve-aspect-fit"'
TWO_OBJECTS = ('gid="2" x="0" y="64"', 'gid="2" x="16" y="48"')

PICTURES = {
    "flips": (
        FOUR,
        layer(2, 2 | FLIP_X, 2 | FLIP_Y, 2 | DIAGONAL, 2 | DIAGONAL | FLIP_X),
        "rggrbk bkkbrg rbbr.. gkkg..",
    ),
    "a wide tile on its side": (WIDE, layer(0, 0, 0, 2 | DIAGONAL), "rr.... rr.... gg.... gg...."),
    "transparent colour": (sheet(image("keyed", 'trans="ff00ff"')), layer(2), "r..... .r.... ...... ......"),
    "transparent colour of a layer": (
        "",
        image_layer(image("keyed", 'trans="#FF00FF"')),
        "r..... .r.... ...... ......",
    ),
    "no transparent colour in a collection": (
        collection(image("keyed", 'trans="ff00ff"')),
        layer(2),
        "rm.... mr.... ...... ......",
    ),
    "tint": ("", layer(1, attributes='tintcolor="#00ff00"'), "gg.... gg.... ...... ......"),
    "tint with alpha": ("", layer(1, attributes='tintcolor="#80ff0000"'), "pp.... pp.... ...... ......"),
    "tint of a group": (
        "",
        group(layer(1, attributes='tintcolor="#00ffff"'), 'tintcolor="#ff00ff"'),
        "bb.... bb.... ...... ......",
    ),
    "opacity of a group": (WIDE, group(layer(0, 0, 2), 'opacity="0.5"'), "....pp ....pp ...... ......"),
    "opacity of an object": (WIDE, objects('gid="2" x="64" y="32" opacity="0.5"'), "....pp ....pp ...... ......"),
    "blend mode": (FOUR, layer(2) + layer(2 | FLIP_X, attributes='mode="add"'), "yy.... bb.... ...... ......"),
    "hidden objects": (
        FOUR,
        objects(
            'gid="2" x="0" y="32" visible="0"',
            'gid="2" x="32" y="32" template="hidden.tx"',
            'gid="2" x="64" y="32" template="hidden.tx" visible="1"',
        ),
        "....rg ....bk ...... ......",
    ),
    "objects from the top down": (FOUR, objects(*TWO_OBJECTS), "...... .rg... rgk... bk...."),
    "objects by index": (FOUR, objects(*TWO_OBJECTS, attributes='draworder="index"'), "...... .rg... rbk... bk...."),
    "a rotated object": (WIDE, objects('gid="2" x="32" y="0" rotation="90"'), "..rr.. ..rr.. ..gg.. ..gg.."),
    "object alignment": (
        collection(image("four"), 'objectalignment="center"'),
        objects('gid="2" x="32" y="32"'),
        "...... .rg... .bk... ......",
    ),
    "tile offset": (
        collection(image("four"), offset='<tileoffset x="16" y="16"/>'),
        layer(2),
        "...... .rg... .bk... ......",
    ),
    "repeat across": (
        "",
        image_layer(image("four"), 'repeatx="1" offsetx="16" offsety="16"'),
        "...... grgrgr kbkbkb ......",
    ),
    "repeat down": (
        "",
        image_layer(image("four"), 'repeaty="1" offsetx="32" offsety="-16"'),
        "..bk.. ..rg.. ..bk.. ..rg..",
    ),
    "repeat both ways": ("", image_layer(image("four"), 'repeatx="1" repeaty="1"'), "rgrgrg bkbkbk rgrgrg bkbkbk"),
    "an old image layer's position": ("", image_layer(image("four"), 'x="16" y="16"'), "...... .rg... .bk... ......"),
    "an embedded sheet": (sheet(EMBEDDED), layer(2), "rg.... bk.... ...... ......"),
    "an embedded tile": (collection(EMBEDDED), layer(2), "rg.... bk.... ...... ......"),
    "an embedded image layer": ("", image_layer(EMBEDDED), "rg.... bk.... ...... ......"),
    "a sheet that has grown": (
        sheet(image("tall", 'width="32" height="32"')),
        layer(2, 3),
        "rrgg.. rrgg.. ...... ......",
    ),
    "a tile that has grown": (
        collection(image("wide", 'width="32" height="32"')),
        layer(2),
        "rrgg.. rrgg.. ...... ......",
    ),
    "a part of an image": (
        collection(image("wide"), tile='x="16" y="0" width="32" height="32"'),
        layer(2),
        "rg.... rg.... ...... ......",
    ),
    "stretched to the grid": (
        collection(image("wide"), 'tilerendersize="grid"'),
        layer(2),
        "rg.... rg.... ...... ......",
    ),
    "an offset that is stretched too": (
        collection(image("wide"), 'tilerendersize="grid"', offset='<tileoffset x="32" y="0"/>'),
        layer(2),
        ".rg... .rg... ...... ......",
    ),
    "fitted to the grid": (
        collection(image("wide"), f'tilerendersize="grid" {FIT}', offset='<tileoffset x="0" y="16"/>'),
        layer(2),
        "...... rg.... ...... ......",
    ),
    "fitted to an object": (
        collection(image("four"), FIT),
        objects('gid="2" x="0" y="32" width="96" height="32"'),
        "..rg.. ..bk.. ...... ......",
    ),
    "a look that is not one of the game's": (
        collection('<properties><property name="look" value="smart"/></properties>' + image("four")),
        layer(2),
        "rg.... bk.... ...... ......",
    ),
}


@pytest.mark.parametrize("case", PICTURES)
def test_the_game_shows_what_tiled_does(tmp_path, case):
    tileset, layers, expected = PICTURES[case]
    path = write_map(tmp_path, tileset, layers)
    assert shown(path) == expected
    assert warnings(path) == []


@pytest.mark.parametrize(
    ("order", "tileset", "gids", "expected"),
    [
        ("right-down", WIDE, (2, 2), "rrrrgg rrrrgg ...... ......"),
        ("left-down", WIDE, (2, 2), "rrgggg rrgggg ...... ......"),
        ("left-down", TALL, (2, 0, 0, 2), "rr.... rr.... gg.... gg...."),
        ("right-up", TALL, (2, 0, 0, 2), "gg.... gg.... gg.... gg...."),
    ],
)
def test_large_tiles_overlap_in_the_render_order(tmp_path, order, tileset, gids, expected):
    assert shown(write_map(tmp_path, tileset, layer(*gids), f'renderorder="{order}"')) == expected


def test_an_object_is_rotated_before_oblong_squares_are_made_square(tmp_path):
    path = write_map(tmp_path, WIDE, objects('gid="2" x="0" y="0" width="128" height="32" rotation="90"'))
    text = path.read_text().replace('tileheight="32"', 'tileheight="64"', 1)
    path.write_text(text.replace('firstgid="1"', 'firstgid="1" tilerendersize="grid"'))
    assert shown(path) == "rr.... rr.... gg.... gg...."


def test_json_has_its_own_words_for_a_transparent_colour_and_an_animation(tmp_path):
    write_map(tmp_path, "", "")
    grid = {"tilewidth": 32, "tileheight": 32}
    tiles = [{"id": 0, "type": "open", "animation": [{"tileid": 0, "duration": 100}]}]
    floor = {"firstgid": 1, "image": "white.png", "tiles": tiles, **grid}
    keyed = {"firstgid": 2, "image": "keyed.png", "transparentcolor": "#ff00ff", **grid}
    layers = [{"type": "tilelayer", "width": 3, "height": 2, "data": data} for data in ([1] * 6, [2, 0, 0, 0, 0, 0])]
    url = f"data:image/png;base64,{b64encode(png('bm')).decode()}"
    layers.append({"type": "imagelayer", "image": url, "transparentcolor": "#ff00ff", "repeatx": True, "offsety": 48})
    path = tmp_path / "map.tmj"
    path.write_text(json.dumps({"width": 3, "height": 2, "tilesets": [floor, keyed], "layers": layers, **grid}))
    assert shown(path) == "r..... .r.... ...... b.b.b."
    assert warnings(path) == ["animated_tile"]


OURS = f'<tileset firstgid="2" source="{MAPS / "tiles/rattenkrieg.tsx"}"/>'
COBBLES, CRATES, TRAM_LINES = 2, 19, 30
DECOR = '<properties><property name="decor" value="true"/></properties>'

WARNINGS = {
    "parallax": (FOUR, layer(2, attributes='parallaxx="0.5"'), ["style_ignored"]),
    "an unknown blend mode": (FOUR, layer(2, attributes='mode="color-burn"'), ["style_ignored"]),
    "a group's blend mode": (FOUR, group(layer(2), 'mode="add"'), ["style_ignored"]),
    "a tint that is not a colour": (FOUR, layer(2, attributes='tintcolor="#12"'), ["style_ignored"]),
    "a hidden layer": (FOUR, layer(2, attributes='visible="0"'), ["hidden_pictures"]),
    "a hidden group": (FOUR, group(layer(2), 'visible="0"'), ["hidden_pictures"]),
    "an animation": (
        collection(image("four") + '<animation><frame tileid="0" duration="9"/></animation>'),
        layer(2),
        ["animated_tile"],
    ),
    "a wider sheet": (sheet(image("wide", 'width="32" height="32"')), layer(2), ["picture_resized"]),
    "a shorter sheet": (sheet(image("four", 'width="32" height="64"')), layer(2), ["picture_resized"]),
    "a part outside its image": (
        collection(image("four"), tile='x="16" y="0" width="32" height="32"'),
        layer(2),
        ["picture_resized"],
    ),
    "not an image": (collection('<image source="hidden.tx"/>'), layer(2), ["picture_unreadable"]),
    "damaged embedded data": (collection("<image><data>A</data></image>"), layer(2), ["picture_unreadable"]),
    "faded terrain": (OURS, layer(COBBLES, attributes='opacity="0.5"'), ["style_of_terrain"]),
    "tinted terrain": (OURS, layer(CRATES, attributes='tintcolor="#ff0000"'), ["style_of_terrain"]),
    "faded decor": (OURS, layer(TRAM_LINES, attributes='opacity="0.5"'), []),
    "cover as decor": (OURS, group(DECOR + layer(CRATES), ""), ["false_terrain"]),
    "cover as an object": (
        OURS,
        group(DECOR + objects(f'gid="{CRATES}" y="32" width="32" height="32"'), ""),
        ["false_terrain"],
    ),
    "cover as decor over cover": (OURS, layer(CRATES + 1) + group(DECOR + layer(CRATES), ""), []),
}


@pytest.mark.parametrize("case", WARNINGS)
def test_what_the_game_draws_differently_is_named(tmp_path, case):
    tileset, layers, expected = WARNINGS[case]
    assert warnings(write_map(tmp_path, tileset, layers)) == expected


def test_a_hidden_level_is_drawn_without_a_warning(tmp_path):
    path = write_map(tmp_path, FOUR, layer(2))
    path.write_text(path.read_text().replace('name="surface"', 'name="surface" visible="0"'))
    assert (shown(path), warnings(path)) == ("rg.... bk.... ...... ......", [])


def test_a_picture_is_among_the_files_that_a_reload_watches(tmp_path):
    assert tmp_path / "four.png" in preview_map(write_map(tmp_path, FOUR, layer(2)))[0].files


def test_a_tile_cut_from_far_outside_its_image_leaves_scenery_that_a_save_can_hold(tmp_path):
    tileset = collection(image("four"), tile='x="20000000" y="0" width="32" height="32"')
    scenery = preview_map(write_map(tmp_path, tileset, layer(2)))[1].scenery
    assert converter().structure(json.loads(json.dumps(converter().unstructure(scenery))), type(scenery)) == scenery
