"""Rewrites objects with all that they inherit from templates, tiles and classes."""

from dataclasses import dataclass
from math import cos, radians, sin
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.tiled import limits
from game.tiled.drawing import Point, Shape
from game.tiled.faults import UnreadableMap
from game.tiled.limits import Quota, QuotaTracker
from game.tiled.normalise.attributes import bad_attribute, class_of, number, parse_number, whole
from game.tiled.normalise.files import Files
from game.tiled.normalise.properties import Properties, without_blanks, write_properties
from game.tiled.normalise.styles import flag, opacity_of
from game.tiled.normalise.tilesets import TILE_NUMBER, KnownTile, Numbering, Tilesets

_INHERITED = ("name", "width", "height", "rotation", "gid", "visible", "opacity")

_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass(frozen=True)
class _Description:
    """An object as one file has it."""

    node: Element
    numbering: Numbering
    properties: dict[str, str]
    shape: Element | None


class Objects:
    """Rewrites one map's objects, reading each template once."""

    def __init__(
        self,
        path: Path,
        numbering: Numbering,
        files: Files,
        tilesets: Tilesets,
        properties: Properties,
        quotas: QuotaTracker,
    ) -> None:
        self._path = path
        self._numbering = numbering
        self._files = files
        self._tilesets = tilesets
        self._properties = properties
        self._quotas = quotas
        self._templates: dict[Path, _Description] = {}

    def plain(self, node: Element, shift: Point) -> Element:
        own = self._describe(node, self._numbering)
        template = self._template(node.get("template", "")) if node.get("template") else own
        merged = Element("object", {name: node.get(name) or template.node.get(name, "") for name in _INHERITED})
        numbering = own.numbering if node.get("gid") else template.numbering
        gid = whole(merged, "gid")
        tile = numbering.tile(gid) if gid & TILE_NUMBER else None

        object_class = class_of(node) or class_of(template.node) or (tile.tile_class if tile else "")
        plain = Element("object", id=str(whole(node, "id")), name=merged.get("name", ""), type=object_class)
        plain.set("gid", str(numbering.renumbered(gid)))
        plain.set("opacity", str(opacity_of(merged) if flag(merged, "visible", default=True) else 0))
        plain.set("anchor_y", str(number(node, "y")))
        inherited = {**(tile.properties if tile else {}), **template.properties}
        self._quotas.spend(Quota.PROPERTIES, len(inherited) if template is not own or tile else 0)
        write_properties(
            plain, without_blanks({**self._properties.defaults(object_class), **inherited, **own.properties})
        )
        _place(plain, merged, (number(node, "x") + shift[0], number(node, "y") + shift[1]), tile)
        self._shape(plain, None if tile else template.shape if own.shape is None else own.shape)
        return plain

    def _describe(self, node: Element, numbering: Numbering) -> _Description:
        shape = next((child for child in node if child.tag in tuple(Shape)), None)
        return _Description(node, numbering, self._properties.own(node), shape)

    def _template(self, reference: str) -> _Description:
        path = self._files.link(self._path, reference)
        if path not in self._templates:
            root = self._files.element(path, "template")
            if (node := root.find("object")) is None:
                raise UnreadableMap("wrong_file", name=path.name, wanted="template")
            if node.get("template"):
                raise UnreadableMap("template_in_template", name=path.name)
            self._templates[path] = self._describe(node, self._tilesets.numbering(root, path))
        return self._templates[path]

    def _shape(self, plain: Element, shape: Element | None) -> None:
        plain.set("shape", Shape.RECTANGLE if shape is None else shape.tag)
        if shape is None or shape.tag not in (Shape.POLYGON, Shape.POLYLINE):
            return
        text = shape.get("points", "")
        self._quotas.spend(Quota.POINTS, max(text.count(","), len(text) // limits.NUMBER_LENGTH))
        points = [point.split(",") for point in text.split(maxsplit=Quota.POINTS.most)]
        if any(len(point) != 2 for point in points):
            raise bad_attribute(shape, "points")
        checked = (",".join(str(parse_number(part, shape, "points")) for part in point) for point in points)
        SubElement(plain, shape.tag, points=" ".join(checked))


def _place(plain: Element, merged: Element, origin: Point, tile: KnownTile | None) -> None:
    """Set an object's geometry by its top left corner. Tiled places a tile object by its tileset's anchor."""
    (x, y), rotation = origin, number(merged, "rotation")
    width, height = number(merged, "width"), number(merged, "height")
    if tile:
        width, height = width or tile.size[0], height or tile.size[1]
        anchor = _ANCHORS.get(tile.alignment, _ANCHORS["bottomleft"])
        scale = width / tile.size[0], height / tile.size[1]
        scale = (min(scale), min(scale)) if tile.keeps_aspect else scale
        across = -anchor[0] * width + tile.offset[0] * scale[0]
        down = -anchor[1] * height + tile.offset[1] * scale[1]
        turn = radians(rotation)
        x, y = x + across * cos(turn) - down * sin(turn), y + across * sin(turn) + down * cos(turn)
    geometry = {"x": x, "y": y, "width": width, "height": height, "rotation": rotation}
    plain.attrib |= {name: str(value) for name, value in geometry.items()}
