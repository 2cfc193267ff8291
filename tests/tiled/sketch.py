"""Small maps for tests, written as a person might draw them in Tiled."""

import json
import re
from xml.etree.ElementTree import Element, ElementTree, SubElement

from tests.tiled.as_json import as_json

SQUARE = 32
CLASSES = {".": "open", "c": "cover", "r": "rubble", "~": "water", "#": "solid", "?": "", "!": "ruble", "h": "hatch"}
CLASSES |= {"^": "hill", "v": "balka"}
GIDS = {letter: gid for gid, letter in enumerate(CLASSES, 1)} | {" ": 0}


def set_properties(node, **values):
    holder = node.find("properties")
    holder = SubElement(node, "properties") if holder is None else holder
    for name, value in values.items():
        kind = {bool: "bool", int: "int"}.get(type(value), "string")
        SubElement(holder, "property", name=name, type=kind, value=str(value).lower() if kind == "bool" else str(value))


class Sketch:
    """`Sketch(surface="../..", sewer="#./..")`: the top level first, with a slash between rows."""

    def __init__(self, **levels):
        rows = next(iter(levels.values())).split("/")
        self.size = {"width": str(len(rows[0])), "height": str(len(rows))}
        tile_size = {"tilewidth": str(SQUARE), "tileheight": str(SQUARE)}
        self.root = Element("map", orientation="orthogonal", **self.size, **tile_size)
        self.tileset = SubElement(self.root, "tileset", firstgid="1", tilecount=str(len(CLASSES)), **tile_size)
        for index, tile_class in enumerate(CLASSES.values()):
            SubElement(self.tileset, "tile", id=str(index), type=tile_class)
        self.top = next(iter(levels))
        self._objects = 0
        self.groups = {name: SubElement(self.root, "group", name=name) for name in reversed(levels)}
        for name, picture in levels.items():
            self.paint(self.groups[name], picture)
            SubElement(self.groups[name], "objectgroup", name="objects")

    def paint(self, parent, picture, **properties):
        layer = SubElement(parent, "layer", name="paint", **self.size)
        gids = (str(GIDS[letter]) for letter in picture.replace("/", ""))
        SubElement(layer, "data", encoding="csv").text = ",".join(gids)
        set_properties(layer, **properties)
        return layer

    def set(self, **properties):
        set_properties(self.root, **properties)
        return self

    def add(self, object_class, squares, name="", /, **properties):
        """A rectangle over `b2`, `b2-d3` or `sewer:b2`."""
        level, _, squares = squares.rpartition(":")
        cells = [(ord(column) - ord("a"), int(row) - 1) for column, row in re.findall(r"([a-z])(\d+)", squares)]
        (left, top), (right, bottom) = cells[0], cells[-1]
        node = self.draw(object_class, left, top, level=level, width=right - left + 1, height=bottom - top + 1)
        node.set("name", name)
        set_properties(node, **properties)
        return self

    def line(self, object_class, *points, shape="polyline", level="", **properties):
        text = " ".join(f"{x * SQUARE},{y * SQUARE}" for x, y in points)
        node = self.draw(object_class, 0, 0, level=level)
        set_properties(node, **properties)
        SubElement(node, shape, points=text)
        return self

    def point(self, object_class, x, y, level=""):
        SubElement(self.draw(object_class, x, y, level=level), "point")
        return self

    def draw(self, object_class, x, y, *, level="", **lengths):
        """Lengths are in squares."""
        pixels = {name: str(length * SQUARE) for name, length in {"x": x, "y": y, **lengths}.items()}
        self._objects += 1
        layer = self.groups[level or self.top].find("objectgroup")
        return SubElement(layer, "object", pixels, id=str(self._objects), type=object_class)

    def unit(self, square, name="", /, **properties):
        return self.add("unit", square, name, **{"side": "soviet", "kind": "rifle", **properties})

    def write(self, folder, name="map.tmx"):
        if name.endswith(".tmj"):
            (folder / name).write_text(json.dumps(as_json(self.root)))
        else:
            ElementTree(self.root).write(folder / name, encoding="utf-8")
        return folder / name


def battle(surface="...../...../.....", sewer="...../...../....."):
    """A map with no faults: units at a1 and e1, an objective at c1, and hatch z at a3."""
    sketch = Sketch(surface=surface, sewer=sewer).unit("a1", "s1").unit("e1", "g1", side="german")
    return sketch.add("objective", "c1", "Well").add("hatch", "a3", "z").add("hatchway", "sewer:a3", "z")


def armies(soviet="rifle"):
    """A map of fixed forces with no faults: the Germans' zone is the west, and the Soviets' the east."""
    sketch = Sketch(surface="...../...../.....").set(soviet_army=soviet, german_army="rifle")
    sketch.add("zone", "a1-a3", "west", side="german").add("zone", "d1-e3", "east")
    return sketch.add("objective", "c1", "Well")
