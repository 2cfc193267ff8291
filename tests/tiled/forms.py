"""Ways to save the same map. Each changes a `Copy` of one of ours in place."""

import base64
import gzip
import json
import random
import struct
import unicodedata
import zlib
from copy import deepcopy
from functools import partial
from xml.etree.ElementTree import Element, ElementTree, SubElement, parse, tostring

from game.tiled.normalise.tile_data import zstd
from tests.tiled.as_json import as_json
from tests.tiled.map_copy import SQUARE, box_of, gids_of, move, properties_of, reshape, set_gids, set_numbers
from tests.tiled.sketch import set_properties

MARKERS = ("hatch", "hatchway", "conduit", "overflow", "detonator", "door", "window")
PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstd.compress}


def xml_data(copy):
    for data in copy.root.iter("data"):
        data.extend([Element("tile", {"gid": str(gid)} if gid else {}) for gid in gids_of(data)])
        data.text, data.attrib = None, {}


def packed(compression, copy):
    for data in copy.root.iter("data"):
        for node in data.findall("chunk") or [data]:
            gids = gids_of(node)
            node.text = f"\n  {base64.b64encode(PACKERS[compression](struct.pack(f'<{len(gids)}I', *gids))).decode()}\n"
        data.attrib = {"encoding": "base64"} | ({"compression": compression} if compression else {})


def infinite(copy, left=-19, top=5):
    width = int(copy.root.get("width"))
    copy.root.attrib |= {"infinite": "1", "width": "30", "height": "20"}
    for data in copy.root.iter("data"):
        chunks = {}
        for index, gid in enumerate(gids_of(data)):
            x, y = left + index % width, top + index // width
            chunks.setdefault((x // 16 * 16, y // 16 * 16), [0] * 256)[y % 16 * 16 + x % 16] = gid
        data.text = None
        for (x, y), gids in chunks.items():
            set_gids(SubElement(data, "chunk", x=str(x), y=str(y), width="16", height="16"), gids)
    for node in copy.objects():
        move(node, left * SQUARE, top * SQUARE)


def other_tile_size(copy):
    set_numbers(copy.root, tilewidth=24, tileheight=10)
    across, down = 24 / SQUARE, 10 / SQUARE
    for node in copy.objects():
        x, y, width, height = box_of(node)
        set_numbers(node, x=x * across, y=y * down, width=width * across, height=height * down)
    for line in copy.root.iter("polyline"):
        points = (point.split(",") for point in line.get("points").split())
        line.set("points", " ".join(f"{float(x) * across},{float(y) * down}" for x, y in points))


def embedded_tileset(copy):
    link = copy.root.find("tileset")
    tileset = parse(copy.folder / link.attrib.pop("source")).getroot()
    link.attrib |= tileset.attrib
    link.extend(tileset)
    link.find("image").set("source", "tiles/rattenkrieg.png")


def json_tileset(copy):
    link = copy.root.find("tileset")
    (copy.folder / "tiles/set.tsj").write_text(json.dumps(as_json(parse(copy.folder / link.get("source")).getroot())))
    link.set("source", "tiles/set.tsj")


def several_tilesets(copy):
    """Every other square comes from a collection of pictures, with gaps in its ids."""
    collection = parse(copy.folder / copy.root.find("tileset").get("source")).getroot()
    collection.remove(collection.find("image"))
    collection.attrib |= {"firstgid": "1000", "columns": "0"}
    for tile in collection.findall("tile"):
        tile.attrib |= {"id": str(3 * int(tile.get("id"))), "width": "64", "height": "64"}
        SubElement(tile, "image", source="tiles/rattenkrieg.png")
    copy.root.insert(2, collection)
    for data in copy.root.iter("data"):
        set_gids(data, [1000 + 3 * (gid - 1) if gid and at % 2 else gid for at, gid in enumerate(gids_of(data))])


def flipped_tiles(copy):
    for data in copy.root.iter("data"):
        set_gids(data, [gid | (index % 16) << 28 for index, gid in enumerate(gids_of(data))])


def templates(suffix, copy):
    """Everything but the place and the first property is left to a template."""
    for node in copy.objects():
        template = Element("template")
        template.append(model := deepcopy(node))
        node.attrib = {name: model.attrib.pop(name) for name in ("id", "x", "y")}
        node.set("template", f"t{node.get('id')}{suffix}")
        reshape(node)
        for holder in node:
            del holder[1:]
            model.find("properties/property").set("value", "overridden")
        text = tostring(template, encoding="unicode") if suffix == ".tx" else json.dumps(as_json(template))
        (copy.folder / node.get("template")).write_text(text, encoding="utf-8")


def tile_objects(alignment, copy):
    """Class and properties come from the tile."""
    tileset = Element("tileset", firstgid="500", name="markers", tilewidth="64", tileheight="64", columns="0")
    tileset.set("objectalignment", alignment)
    across, down = {"unspecified": (0, 1), "center": (0.5, 0.5)}[alignment]
    for index, node in enumerate(copy.objects(*MARKERS, "zone", "objective", "building")):
        tile = SubElement(tileset, "tile", id=str(index), type=node.attrib.pop("type"))
        tile.extend(node.findall("properties"))
        SubElement(tile, "image", source="tiles/rattenkrieg.png", width="64", height="64")
        del node[:]
        node.set("gid", str(500 + index | (index % 2) << 31))
        move(node, across * box_of(node)[2], down * box_of(node)[3])
    copy.root.insert(2, tileset)


def templates_of_tile_objects(copy):
    tile_objects("unspecified", copy)
    tileset = copy.root.find("tileset[@name='markers']")
    copy.root.remove(tileset)
    ElementTree(tileset).write(copy.folder / "markers.tsx")
    for node in copy.objects():
        if "gid" in node.attrib:
            template = Element("template")
            SubElement(template, "tileset", firstgid="1", source="markers.tsx")
            SubElement(template, "object", gid=str(int(node.attrib.pop("gid")) - 499), width="64", height="64")
            node.set("template", f"t{node.get('id')}.tx")
            ElementTree(template).write(copy.folder / node.get("template"))


def rotated(copy):
    for node in copy.objects():
        x, y, width, height = box_of(node)
        if (line := node.find("polyline")) is not None:
            points = (point.split(",") for point in line.get("points").split())
            line.set("points", " ".join(f"{-float(x)},{-float(y)}" for x, y in points))
            node.set("rotation", "-180")
        elif "gid" in node.attrib:
            set_numbers(node, y=y - height, width=height, height=width, rotation=90)
        else:
            set_numbers(node, x=x + width, width=height, height=width, rotation=90)


def points_for_markers(copy):
    for node in copy.objects(*MARKERS):
        x, y, width, height = box_of(node)
        set_numbers(node, x=x + width / 2, y=y + height / 2, width=0, height=0)
        reshape(node, "point")


def ellipses_for_markers(copy):
    for node in copy.objects("light"):
        move(node, -10, -10)
        set_numbers(node, width=20, height=20)
    for node in copy.objects(*MARKERS, "light", "objective"):
        reshape(node, "ellipse")


def polygons(copy):
    for node in copy.objects(*MARKERS, "zone", "objective", "building"):
        width, height = (float(node.attrib.pop(side)) for side in ("width", "height"))
        reshape(node, "polygon", points=f"0,0 {width},0 {width},{height} 0,{height}")


def off_the_grid(copy):
    rng = random.Random(1)
    for node in copy.objects():
        move(node, rng.uniform(-9, 9), rng.uniform(-9, 9))


def class_for_type(copy):
    embedded_tileset(copy)
    for node in (*copy.objects(), *copy.root.iter("tile")):
        if "type" in node.attrib:
            node.set("class", node.attrib.pop("type"))


def _lean_on_defaults(copy):
    """Returns the defaults that the map now needs."""
    for node in copy.objects("building"):
        if "ruined" in properties_of(node):
            node.find("properties").remove(properties_of(node)["ruined"])
        else:
            set_properties(node, ruined=False)
    return {"building": {"ruined": True, "strength": 3}, "objective": {"primary": False}, "zone": {"needs": ""}}


def project_defaults(copy):
    """The project is a folder up, and stores directions as numbers."""
    defaults = _lean_on_defaults(copy) | {"battle": {"budget": int(properties_of(copy.root)["budget"].get("value"))}}
    copy.root.find("properties").remove(properties_of(copy.root)["budget"])
    copy.root.set("class", "Battle")
    types = [
        {"type": "class", "name": name, "members": [{"name": key, "value": value} for key, value in members.items()]}
        for name, members in defaults.items()
    ]
    types.append({"type": "enum", "name": "Way", "storageType": "int", "values": list("wsen")})
    for front in copy.root.findall(".//property[@name='front']"):
        front.attrib |= {"type": "int", "propertytype": "Way", "value": str("wsen".index(front.get("value")))}
    (copy.folder / "x.tiled-project").write_text(json.dumps({"folders": ["."], "propertyTypes": types}))
    (copy.folder / "maps").mkdir()
    copy.path = copy.folder / "maps" / copy.path.name
    copy.root.find("tileset").set("source", "../tiles/rattenkrieg.tsx")


def object_types_file(copy):
    root = Element("objecttypes")
    for name, members in _lean_on_defaults(copy).items():
        node = SubElement(root, "objecttype", name=name)
        node.extend([Element("property", name=key, default=str(value).lower()) for key, value in members.items()])
    ElementTree(root).write(copy.folder / "types.xml")
    (copy.folder / "x.tiled-project").write_text(json.dumps({"objectTypesFile": "types.xml"}))


def exotic_properties(copy):
    for node in (copy.root, *copy.levels(), *copy.root.iter("layer"), *copy.objects()):
        set_properties(node, name="x", type="y", id=7, closed=True, width="wide", version="2")
        if node.tag != "group":  # A level's height is the game's own.
            set_properties(node, height=1)
        holder = node.find("properties")
        set_properties(SubElement(holder, "property", name="loot", type="class", propertytype="Loot"), front="n")
        SubElement(SubElement(holder, "property", name="tags", type="list"), "item", type="list")
    for front in copy.root.findall(".//object/properties/property[@name='front']"):
        front.set("propertytype", "direction")


def typed_as_text(copy):
    for entry in copy.root.iter("property"):
        if entry.attrib.pop("type", "") in ("int", "bool"):
            entry.set("value", f" {entry.get('value').title()} ")


def floats(copy):
    for entry in copy.root.findall(".//property[@type='int']"):
        entry.attrib |= {"type": "float", "value": f"{entry.get('value')}.0"}


def nested_groups(copy):
    for level in copy.levels():
        outer = Element("group", name="outer", visible="0", offsetx="100.5", offsety="-70")
        inner = SubElement(outer, "group", name="inner", locked="1", offsetx="27.5")
        inner.extend(level.findall("objectgroup"))
        level[:] = [*level.findall("properties"), *level.findall("layer"), outer]
        level.attrib |= {"visible": "0", "locked": "1"}
    for node in copy.objects():
        move(node, -128, 70)


def levels_side_by_side(copy):
    set_numbers(copy.levels()[0], offsetx=22 * SQUARE, offsety=13.5)


def notes(copy):
    copy.root.append(Element("imagelayer", name="empty"))
    SubElement(SubElement(copy.levels()[0], "imagelayer", name="blank"), "image", source="")
    for parent in (copy.root, copy.levels()[1]):
        layer = SubElement(parent, "objectgroup", name="notes")
        SubElement(SubElement(layer, "object", id="900", type="memo", x="5", y="5"), "text").text = "Fix this"
        set_properties(SubElement(layer, "object", id="901", name="a:b", x="-500", y="5"), kind="idea")
    set_properties(decor := SubElement(copy.levels()[0], "objectgroup", name="props"), decor=True)
    decor.extend([Element("object", id="902", type=name, x="9", y="9") for name in ("unit", "barrel")])


def sloppy_words(copy):
    def slop(word):
        return f" {word.upper().replace(' ', '-').replace('_', ' ')}  "

    embedded_tileset(copy)
    for node in (*copy.objects(), *copy.root.iter("tile"), *copy.levels()):
        node.attrib |= {key: slop(node.get(key)) for key in ("type", "name") if key in node.attrib}
    for entry in copy.root.iter("property"):
        if entry.get("name") in ("front", "entry", "needs"):
            entry.set("value", slop(entry.get("value")))
        entry.set("name", slop(entry.get("name")))


def foreign_paths(copy):
    folder = unicodedata.normalize("NFC", "Плитки é")
    (copy.folder / "tiles").rename(copy.folder / folder)
    copy.root.find("tileset").set("source", f".\\{folder}\\rattenkrieg.tsx")
    copy.path = copy.path.with_stem("Сталинград à minuit")


def from_windows(encoding, copy):
    copy.encode = lambda text: text.replace("\n", "\r\n").encode(encoding)


def both(first, second):
    return lambda copy: (first(copy), second(copy))


FORMS = {
    **{f"base64 {compression}".strip(): partial(packed, compression) for compression in PACKERS},
    **{
        form.__name__.replace("_", " "): form
        for form in (
            xml_data,
            infinite,
            other_tile_size,
            embedded_tileset,
            json_tileset,
            several_tilesets,
            flipped_tiles,
            templates_of_tile_objects,
            rotated,
            points_for_markers,
            ellipses_for_markers,
            polygons,
            off_the_grid,
            class_for_type,
            project_defaults,
            object_types_file,
            exotic_properties,
            typed_as_text,
            floats,
            nested_groups,
            levels_side_by_side,
            notes,
            sloppy_words,
            foreign_paths,
        )
    },
    "infinite zstd": both(infinite, partial(packed, "zstd")),
    "templates": partial(templates, ".tx"),
    "json templates": partial(templates, ".tj"),
    "tile objects": partial(tile_objects, "unspecified"),
    "centred tile objects": partial(tile_objects, "center"),
    "rotated tile objects": both(partial(tile_objects, "unspecified"), rotated),
    "bom and crlf": partial(from_windows, "utf-8-sig"),
    "utf-16": partial(from_windows, "utf-16"),
}
