"""A copy of a shipped map, and small tools for changing its XML."""

import json
import shutil
from xml.etree.ElementTree import SubElement, parse, tostring

from game.resources import MAPS
from tests.tiled.as_json import as_json

SQUARE = 64


class Copy:
    """A shipped map by itself, with its tileset, in a folder of its own."""

    def __init__(self, name, folder):
        self.folder, self.path = folder, folder / "map.tmx"
        shutil.copytree(MAPS / "tiles", folder / "tiles")
        self.root = parse(MAPS / f"{name}.tmx").getroot()
        for link in self.root.findall("properties/property[@name='next']"):
            self.root.find("properties").remove(link)
        for bonus in self.root.findall(".//property[@name='bonus']"):
            bonus.set("value", "0")  # with no next part, it would be warned of
        self.encode = lambda text: text.encode()

    def objects(self, *classes):
        return [node for node in self.root.iter("object") if not classes or node.get("type") in classes]

    def levels(self):
        return self.root.findall("group")

    def write(self):
        is_xml = self.path.suffix == ".tmx"
        text = tostring(self.root, encoding="unicode") if is_xml else json.dumps(as_json(self.root), indent=1)
        self.path.write_bytes(self.encode(text))
        return self.path


def gids_of(data):
    return [int(gid) for gid in data.text.split(",")]


def set_gids(data, gids):
    data.text = ",".join(map(str, gids))


def box_of(node):
    return [float(node.get(name, 0)) for name in ("x", "y", "width", "height")]


def set_numbers(node, **numbers):
    node.attrib |= {name: str(number) for name, number in numbers.items()}


def move(node, across, down):
    set_numbers(node, x=float(node.get("x")) + across, y=float(node.get("y")) + down)


def reshape(node, shape=None, **attributes):
    node[:] = node.findall("properties")
    if shape:
        SubElement(node, shape, attributes)


def properties_of(node):
    return {entry.get("name"): entry for entry in node.findall("properties/property")}
