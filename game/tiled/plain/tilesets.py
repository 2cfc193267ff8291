"""Gathers the tilesets of a map and of its templates, and numbers their tiles afresh."""

from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.tiled.drawing import Point
from game.tiled.faults import FaultLog
from game.tiled.limits import Allowance, Quota
from game.tiled.plain.attributes import class_of, number, whole
from game.tiled.plain.files import Files, linked
from game.tiled.plain.pictures import picture_size
from game.tiled.plain.properties import Properties, without_blanks, write_properties
from game.tiled.schema import LOOK

FLIPS = 0b111 << 29
TILE_NUMBER = (1 << 28) - 1


@dataclass
class KnownTile:
    gid: int
    """In the plain form."""
    size: tuple[float, float]
    offset: Point
    alignment: str
    """Where it is held when it is an object."""
    tile_class: str = ""
    properties: dict[str, str] = field(default_factory=dict)


class Tilesets:
    def __init__(self, files: Files, properties: Properties, log: FaultLog, allowance: Allowance) -> None:
        self.plain: list[Element] = []
        self._files = files
        self._properties = properties
        self._log = log
        self._allowance = allowance
        self._external: dict[Path, dict[int, KnownTile]] = {}
        self._next_gid = 1
        self.blank = self._add(Element("tileset", tilewidth="1", tileheight="1", tilecount="1"), Path())[0]
        """Stands in for a tile that no tileset has."""

    def numbering(self, owner: Element, path: Path) -> "Numbering":
        """For the gids of one map or template."""
        ranges = {whole(node, "firstgid", 1, low=1): self._tiles(node, path) for node in owner.findall("tileset")}
        return Numbering(ranges, self.blank, self._log)

    def _tiles(self, node: Element, path: Path) -> dict[int, KnownTile]:
        if not (source := node.get("source")):
            self._allowance.spend(Quota.FILES)
            return self._add(node, path)
        path = linked(path, source)
        if path not in self._external:
            self._external[path] = self._add(self._files.element(path, "tileset"), path)
        return self._external[path]

    def _add(self, node: Element, path: Path) -> dict[int, KnownTile]:
        size = whole(node, "tilewidth") or 1, whole(node, "tileheight") or 1
        plain = Element("tileset", firstgid=str(self._next_gid), tilewidth=str(size[0]), tileheight=str(size[1]))
        plain.set("fit", node.get("tilerendersize", "tile"))
        shift = node.find("tileoffset")
        offset = (0.0, 0.0) if shift is None else (number(shift, "x"), number(shift, "y"))
        SubElement(plain, "tileoffset", x=str(offset[0]), y=str(offset[1]))
        listed = {whole(tile, "id"): tile for tile in node.findall("tile")}
        on_sheet = self._add_sheet(node, plain, path, size)
        self._allowance.spend(Quota.TILES, on_sheet + sum(tile_id >= on_sheet for tile_id in listed))
        tiles = {}
        for index, tile_id in enumerate(sorted({*range(on_sheet), *listed})):
            tiles[tile_id] = KnownTile(self._next_gid + index, size, offset, node.get("objectalignment", ""))
            if tile_id in listed:
                self._describe(tiles[tile_id], listed[tile_id], SubElement(plain, "tile", id=str(index)), path)
        self._next_gid += len(tiles)
        self.plain.append(plain)
        return tiles

    def _add_sheet(self, node: Element, plain: Element, path: Path, size: tuple[int, int]) -> int:
        """Returns how many tiles are cut from the tileset's one picture."""
        image = node.find("image")
        if image is None or not image.get("source"):
            is_collection = node.find("tile/image") is not None
            return 0 if is_collection else whole(node, "tilecount")
        source = linked(path, image.get("source", ""))
        margin, spacing = whole(node, "margin"), whole(node, "spacing")
        columns, rows = (
            max(length - margin + spacing, 0) // (step + spacing)
            for length, step in zip(picture_size(image, source), size, strict=True)
        )
        if not columns * rows:
            return whole(node, "tilecount")
        # pytmx miscounts the columns of a sheet with a margin, so it is told a size that holds the tiles and no more.
        width, height = (count * (step + spacing) - spacing for count, step in zip((columns, rows), size, strict=True))
        plain.attrib |= {"margin": str(margin), "spacing": str(spacing)}
        SubElement(plain, "image", source=str(source), width=str(width), height=str(height))
        return columns * rows

    def _describe(self, tile: KnownTile, node: Element, plain: Element, path: Path) -> None:
        tile.tile_class, tile.properties = class_of(node), self._properties.own(node)
        plain.set("type", tile.tile_class)
        write_properties(plain, without_blanks({LOOK: tile.properties.pop(LOOK, "").strip()}))
        image = node.find("image")
        if image is not None and image.get("source"):
            source = linked(path, image.get("source", ""))
            width, height = picture_size(image, source)
            if whole(node, "width") and whole(node, "height"):
                width, height = whole(node, "width"), whole(node, "height")
                plain.set("box", f"{whole(node, 'x')} {whole(node, 'y')} {width} {height}")
            tile.size = width or tile.size[0], height or tile.size[1]
            SubElement(plain, "image", source=str(source), width=str(tile.size[0]), height=str(tile.size[1]))


class Numbering:
    """Finds tiles by the gids of one file."""

    def __init__(self, ranges: dict[int, dict[int, KnownTile]], blank: KnownTile, log: FaultLog) -> None:
        self._ranges = ranges
        self._starts = sorted(ranges)
        self._blank = blank
        self._warned = False
        self._log = log

    def tile(self, gid: int) -> KnownTile:
        gid &= TILE_NUMBER
        if index := bisect_right(self._starts, gid):
            start = self._starts[index - 1]
            if found := self._ranges[start].get(gid - start):
                return found
        return self._blank

    def renumbered(self, gid: int) -> int:
        if not gid & TILE_NUMBER:
            return 0
        tile = self.tile(gid)
        if tile is self._blank and not self._warned:
            self._warned = True
            self._log.warn("unknown_tile", gid=gid & TILE_NUMBER)
        return tile.gid | gid & FLIPS
