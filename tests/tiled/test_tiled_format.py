"""Every element and attribute of Tiled's TMX and JSON formats, up to 1.12, and what it does to a battle.

Each row changes one thing in a small map. The battle must then be different (HONOURED), or the same with no new fault
(NO_MATTER), or the same whatever is said of the picture (PICTURE), or else the checker must name the fault in the row.
"""

from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement, fromstring

import pytest

from game.scenario.scenery import Scenery
from game.tiled import check_map, load_scenario, preview_map
from tests.tiled.sketch import GIDS, Sketch, set_properties

HONOURED, NO_MATTER, PICTURE = "honoured", "cannot matter", "only changes the picture"

MAP, TILESET, TILE, GROUP = ".", "tileset", "tileset/tile[@type='cover']", "group/group"
LAYER, OBJECTS, IMAGE_LAYER = "group/group/layer", "group/objectgroup", "group/imagelayer"
ZONE, WALL, TEXT = ".//object[@type='zone']", ".//object[@type='wall']", ".//text"
PROPERTY = "properties/property"

TINTS = {
    "opacity": "0.5",
    "visible": "0",
    "tintcolor": "#ff0000",
    "mode": "multiply",
    "parallaxx": "2",
    "parallaxy": "2",
}
EDITING = {"id": "77", "name": "other", "class": "other", "locked": "1"}

ATTRIBUTES = [
    (MAP, NO_MATTER, {"version": "1.12", "tiledversion": "1.12.2", "compressionlevel": "9", "class": "other"}),
    (MAP, NO_MATTER, {"nextlayerid": "90", "nextobjectid": "90", "infinite": "1"}),
    # These belong to other orientations.
    (MAP, NO_MATTER, {"hexsidelength": "8", "staggeraxis": "y", "staggerindex": "odd", "skewx": "4", "skewy": "4"}),
    (MAP, PICTURE, {"renderorder": "left-up", "backgroundcolor": "#102030"}),
    (MAP, PICTURE, {"parallaxoriginx": "9", "parallaxoriginy": "9"}),
    (MAP, HONOURED, {"width": "12", "height": "8", "tilewidth": "40", "tileheight": "40"}),
    (MAP, "not_orthogonal", {"orientation": "oblique"}),
    (TILESET, NO_MATTER, {"name": "other", "class": "other", "backgroundcolor": "#102030", "version": "1.12"}),
    (TILESET, PICTURE, {"tilewidth": "16", "tileheight": "16", "spacing": "1", "margin": "1", "columns": "2"}),
    (TILESET, PICTURE, {"tilecount": "40", "tilerendersize": "grid", "fillmode": "preserve-aspect-fit"}),
    (TILESET, HONOURED, {"firstgid": "2", "objectalignment": "topleft"}),
    (TILESET, "file_missing", {"source": "gone.tsx"}),
    (TILE, NO_MATTER, {"probability": "0.1", "terrain": "0,0,0,0"}),
    (TILE, PICTURE, {"x": "4", "y": "4", "width": "8", "height": "8"}),
    (TILE, HONOURED, {"id": "30", "type": "rubble"}),
    *((layer, NO_MATTER, EDITING) for layer in (GROUP, LAYER, OBJECTS, IMAGE_LAYER)),
    *((layer, PICTURE, TINTS) for layer in (GROUP, LAYER, OBJECTS, IMAGE_LAYER)),
    *((layer, HONOURED, {"offsetx": "32", "offsety": "32"}) for layer in (GROUP, LAYER, OBJECTS)),
    *((layer, "layer_position", {"x": "1", "y": "1"}) for layer in (GROUP, LAYER, OBJECTS)),
    ("group", HONOURED, {"name": "other"}),
    (LAYER, "bad_tile_data", {"width": "3", "height": "3"}),
    (LAYER, NO_MATTER, {"startx": "16", "starty": "16"}),
    (f"{LAYER}/data", "unknown_encoding", {"encoding": "base32"}),
    (f"{LAYER}/data", NO_MATTER, {"compression": "zlib"}),  # for Base64 alone: `test_forms` has every encoding
    (OBJECTS, NO_MATTER, {"color": "#102030", "width": "3", "height": "3"}),
    (OBJECTS, PICTURE, {"draworder": "index"}),
    (IMAGE_LAYER, PICTURE, {"offsetx": "9", "offsety": "9", "x": "9", "y": "9", "repeatx": "1", "repeaty": "1"}),
    (f"{IMAGE_LAYER}/image", PICTURE, {"source": "a.png", "trans": "ff00ff", "width": "9", "height": "9"}),
    (f"{IMAGE_LAYER}/image", PICTURE, {"format": "png"}),
    (ZONE, NO_MATTER, {"id": "77"}),
    (ZONE, PICTURE, {"visible": "0", "opacity": "0.5"}),
    (ZONE, HONOURED, {"name": "other", "type": "objective", "x": "0", "y": "0", "width": "64", "height": "64"}),
    (ZONE, HONOURED, {"rotation": "20", "gid": "1"}),
    (ZONE, "file_missing", {"template": "gone.tx"}),
    (f"{WALL}/polyline", HONOURED, {"points": "32,32 32,64"}),
    (TEXT, PICTURE, {"fontfamily": "serif", "pixelsize": "9", "color": "#102030", "halign": "right", "valign": "top"}),
    (TEXT, PICTURE, dict.fromkeys(("wrap", "bold", "italic", "underline", "strikeout", "kerning"), "1")),
    (PROPERTY, HONOURED, {"name": "cards", "value": "3"}),
    (PROPERTY, NO_MATTER, {"type": "float", "propertytype": "other"}),
    (PROPERTY, "class_not_read", {"type": "class"}),
]

ELEMENTS = [
    (
        MAP,
        NO_MATTER,
        '<editorsettings><chunksize width="8" height="8"/><export target="a" format="b"/></editorsettings>',
    ),
    (TILESET, HONOURED, '<tileoffset x="32" y="0"/>'),
    (TILESET, NO_MATTER, '<grid orientation="isometric" width="8" height="8"/>'),
    (TILESET, NO_MATTER, '<transformations hflip="1" vflip="1" rotate="1" preferuntransformed="1"/>'),
    (TILESET, NO_MATTER, '<terraintypes><terrain name="water" tile="0"/></terraintypes>'),
    (
        TILESET,
        NO_MATTER,
        '<wangsets><wangset name="a"><wangcolor name="water"/><wangtile tileid="0"/></wangset></wangsets>',
    ),
    (TILESET, NO_MATTER, '<properties><property name="author" value="me"/></properties>'),
    (TILE, NO_MATTER, '<objectgroup><object id="1" type="wall" width="32" height="32"/></objectgroup>'),
    (TILE, PICTURE, '<animation><frame tileid="2" duration="100"/></animation>'),
    (TILE, PICTURE, '<image source="a.png" width="32" height="32"/>'),
    (ZONE, HONOURED, "<ellipse/>"),
    (ZONE, HONOURED, "<capsule/>"),
    (ZONE, HONOURED, '<polygon points="0,0 96,0 0,96"/>'),
    (ZONE, HONOURED, '<polyline points="0,0 96,0 0,96"/>'),
    (ZONE, NO_MATTER, "<point/>"),  # Tiled gives a point no size, and the size is what counts
    (ZONE, NO_MATTER, "<text>Here</text>"),
    (OBJECTS, "round_wall", '<object id="9" type="wall" x="256" width="64" height="32"><ellipse/></object>'),
    (OBJECTS, "round_wall", '<object id="9" type="wadi" x="256" width="64" height="32"><capsule/></object>'),
    (OBJECTS, "unknown_property", '<properties><property name="ink" type="color" value="#ff102030"/></properties>'),
]

CHANGES = [
    *(
        pytest.param(where, {name: value}, effect, id=f"{where} {name}")
        for where, effect, attributes in ATTRIBUTES
        for name, value in attributes.items()
    ),
    *(pytest.param(where, xml, effect, id=f"{where} {xml[:16]}") for where, effect, xml in ELEMENTS),
]


def sample():
    """A faultless map of 11 by 7 squares that has one of every element."""
    blank, floor = " " * 11, "." * 11
    sketch = Sketch(surface="/".join([floor] * 7)).set(turns=5)
    level = sketch.groups["surface"]
    sketch.paint(SubElement(level, "group"), "/".join([blank, "  c" + blank[3:], *[blank] * 5]))
    SubElement(SubElement(level, "imagelayer"), "image", source="")
    sketch.add("zone", "b2-j5", "west").add("objective", "a1", "well").unit("a2", side="german")
    sketch.line("wall", (1, 1), (2, 1))
    SubElement(sketch.draw("", 0, 0), "text").text = "A note"
    unit = sketch.draw("unit", 4, 4, width=1, height=1)
    unit.set("gid", str(GIDS["?"]))
    set_properties(unit, side="soviet", kind="rifle")
    return sketch


def battle_in(path):
    return replace(preview_map(path)[1], scenery=Scenery())


@pytest.mark.parametrize("file", ["map.tmx", "map.tmj"])
@pytest.mark.parametrize(("where", "change", "effect"), CHANGES)
def test_it_is_honoured_or_cannot_matter_or_is_named(tmp_path, file, where, change, effect):
    sketch = sample()
    before = battle_in(sketch.write(tmp_path, file))
    if isinstance(change, dict):
        sketch.root.find(where).attrib |= change
    else:
        sketch.root.find(where).append(fromstring(change))
    report = check_map(path := sketch.write(tmp_path, file))
    if effect == HONOURED:
        assert battle_in(path) != before
    elif effect in (NO_MATTER, PICTURE):
        assert report.ok
        assert battle_in(path) == before
        assert effect == PICTURE or report.faults == ()
    else:
        assert [fault.code for fault in report.faults] == [effect]


@pytest.mark.parametrize("file", ["map.tmx", "map.tmj"])
@pytest.mark.parametrize(("shape", "squares"), [("ellipse", 28), ("capsule", 32)])
@pytest.mark.parametrize(("width", "height", "rotation", "x"), [(9, 4, 0, 1), (4, 9, 0, 1), (4, 9, 90, 10)])
def test_a_round_shape_covers_the_squares_inside_it(tmp_path, file, shape, squares, width, height, rotation, x):
    sketch = Sketch(surface="/".join(["." * 11] * 11)).unit("a1")
    zone = sketch.draw("zone", x, 1, width=width, height=height)
    zone.attrib |= {"name": "west", "rotation": str(rotation)}
    zone.append(Element(shape))
    assert len(load_scenario(sketch.write(tmp_path, file)).board.zones[0].squares) == squares
