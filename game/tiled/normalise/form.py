"""Puts the normalised form together.

It has a few attributes of its own, which pytmx hands through: each layer's `role`, `level`, `use` and `style`, each
object's `shape`, and the number of tiles that were `cropped` for lying off the board.
"""

import json
from dataclasses import asdict
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.tiled.drawing import Point
from game.tiled.faults import FaultLog, Location, UnreadableMap
from game.tiled.limits import Quota, QuotaTracker
from game.tiled.normalise.attributes import whole
from game.tiled.normalise.canvas import SquareRect, TileLayer, bounding_box, within_limits
from game.tiled.normalise.files import Files
from game.tiled.normalise.levels import Layer, LevelFinder, LevelGroup
from game.tiled.normalise.objects import Objects
from game.tiled.normalise.pictures import find_image
from game.tiled.normalise.project import find_project
from game.tiled.normalise.properties import Properties, write_properties
from game.tiled.normalise.styles import flag
from game.tiled.normalise.tile_data import read_patches
from game.tiled.normalise.tilesets import Tilesets


def normalise_map(path: Path, log: FaultLog, files: Files) -> Element:
    root = files.element(path, "map")
    if (orientation := root.get("orientation", "orthogonal").strip().lower()) != "orthogonal":
        raise UnreadableMap("not_orthogonal", orientation=orientation)
    return _Normaliser(root, path, files, log, files.quotas).plain()


class _Normaliser:
    """Builds the normalised form of one map."""

    def __init__(self, root: Element, path: Path, files: Files, log: FaultLog, quotas: QuotaTracker) -> None:
        self._root = root
        self._path = path
        self._files = files
        self._log = log
        self._quotas = quotas
        self._tile_size = whole(root, "tilewidth", low=1), whole(root, "tileheight", low=1)
        self._infinite = root.get("infinite", "").strip().lower() in ("1", "true")
        self._box = SquareRect(
            0, 0, *(whole(root, side, low=0 if self._infinite else 1) for side in ("width", "height"))
        )
        if not self._infinite:
            within_limits(self._box)
        self._properties = Properties(root, find_project(path, files, log), log, quotas)
        self._levels = LevelFinder(self._properties, log, quotas).levels(root)
        self._tilesets = Tilesets(files, self._properties, log, quotas)
        self._numbering = self._tilesets.numbering(root, path)
        self._objects = Objects(path, self._numbering, files, self._tilesets, self._properties, quotas)
        self._paintings: dict[Element, TileLayer] = {}
        self._cropped = 0

    def plain(self) -> Element:
        layers = [layer for level in self._levels for layer in level.layers]
        self._quotas.spend(Quota.OBJECTS, sum(len(layer.node.findall("object")) for layer in layers))
        for level in self._levels:
            self._line_up(level)
        if self._infinite:
            tiled = [layer for layer in layers if layer.node in self._paintings]
            counted = [layer for layer in tiled if layer.counts_for_rules] or tiled
            self._box = bounding_box([self._paintings[layer.node] for layer in counted])

        plain = Element("map", width=str(self._box.width), height=str(self._box.height))
        plain.attrib |= {"tilewidth": str(self._tile_size[0]), "tileheight": str(self._tile_size[1])}
        plain.set("renderorder", self._root.get("renderorder", "right-down"))
        write_properties(plain, self._properties.of(self._root))
        for index, level in enumerate(reversed(self._levels)):
            group = SubElement(plain, "group", role="level", name=level.spelling, environment=level.environment or "")
            group.set("storey", str(level.height))
            for order, layer in enumerate(level.layers):
                if (node := self._layer(layer, level)) is not None:
                    use = "stray" if layer.stray else "decor" if layer.decor else "rules"
                    node.attrib |= {"id": str(order), "level": str(index), "use": use}
                    node.set("style", json.dumps(asdict(layer.style)))
                    node.set("name", layer.node.get("name", ""))
                    group.append(node)
        plain.extend(self._tilesets.plain)
        plain.set("cropped", str(self._cropped))
        return plain

    def _line_up(self, level: LevelGroup) -> None:
        """Align a level's layers with its fullest tile layer, so that moving a whole level aside changes nothing."""
        tiled = [layer for layer in level.layers if layer.node.tag == "layer"]
        for layer in tiled:
            self._paintings[layer.node] = TileLayer(read_patches(layer.node, self._box[2:], self._quotas))
        ground = [layer for layer in tiled if layer.counts_for_rules]
        left, top = max(ground, key=lambda layer: self._paintings[layer.node].painted).offset if ground else (0, 0)
        for layer in level.layers:
            layer.offset = layer.offset[0] - left, layer.offset[1] - top
        for layer in tiled:
            layer.offset = self._paintings[layer.node].move(layer.offset, self._tile_size)

    def _layer(self, layer: Layer, level: LevelGroup) -> Element | None:
        if layer.node.tag == "layer":
            return self._tile_layer(layer, level)
        left, top = self._box.column * self._tile_size[0], self._box.row * self._tile_size[1]
        shift = layer.offset[0] - left, layer.offset[1] - top
        if layer.node.tag == "imagelayer":
            return self._image_layer(layer.node, shift)
        node = Element("objectgroup", role="objects", x="0", y="0")
        node.extend([self._objects.plain(found, shift) for found in layer.node.findall("object")])
        return node

    def _tile_layer(self, layer: Layer, level: LevelGroup) -> Element:
        painting = self._paintings[layer.node]
        held = sum(len(patch.gids) for patch in painting.patches)
        self._quotas.spend(Quota.CELLS, max(self._box.width * self._box.height - held, 0))
        gids = painting.on(self._box)
        if cropped := painting.painted - (len(gids) - gids.count(0)):
            self._cropped += cropped
            if layer.counts_for_rules:
                self._log.warn("tiles_off_board", Location(level.name), layer=layer.node.get("name", ""), count=cropped)
        renumbered = {gid: str(self._numbering.renumbered(gid)) for gid in dict.fromkeys(gids)}
        node = Element("layer", role="tiles", width=str(self._box.width), height=str(self._box.height))
        node.attrib |= {"x": str(layer.offset[0]), "y": str(layer.offset[1])}
        SubElement(node, "data", encoding="csv").text = ",".join(map(renumbered.__getitem__, gids))
        return node

    def _image_layer(self, source: Element, shift: Point) -> Element | None:
        # A hidden picture is something that the map was traced from.
        if not flag(source, "visible", default=True) or not (image := find_image(source, self._path, self._files)):
            return None
        width, height = map(str, image.size)
        node = Element("imagelayer", role="image", x=str(shift[0]), y=str(shift[1]), width=width, height=height)
        image.write(node, image.size)
        return node
