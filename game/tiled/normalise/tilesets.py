"""Gathers the tilesets of a map and of its templates, and numbers their tiles afresh."""

from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.tiled.drawing import Point
from game.tiled.faults import FaultLog
from game.tiled.limits import Quota, QuotaTracker
from game.tiled.normalise.attributes import class_of, number, whole
from game.tiled.normalise.files import Files
from game.tiled.normalise.pictures import MapImage, Size, find_image
from game.tiled.normalise.properties import Properties, without_blanks, write_properties
from game.tiled.schema import LOOK

FLIPS = 0b111 << 29
TILE_NUMBER = (1 << 28) - 1


@dataclass
class KnownTile:
    gid: int
    """In the normalised form."""
    size: Size
    offset: Point
    alignment: str
    """Where it is held when it is an object."""
    keeps_aspect: bool
    tile_class: str = ""
    properties: dict[str, str] = field(default_factory=dict)


class Tilesets:
    def __init__(self, files: Files, properties: Properties, log: FaultLog, quotas: QuotaTracker) -> None:
        self.plain: list[Element] = []
        self._files = files
        self._properties = properties
        self._log = log
        self._quotas = quotas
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
            self._quotas.spend(Quota.FILES)
            return self._add(node, path)
        path = self._files.link(path, source)
        if path not in self._external:
            self._external[path] = self._add(self._files.element(path, "tileset"), path)
        return self._external[path]

    def _add(self, node: Element, path: Path) -> dict[int, KnownTile]:
        size = whole(node, "tilewidth") or 1, whole(node, "tileheight") or 1
        plain = Element("tileset", firstgid=str(self._next_gid), tilewidth=str(size[0]), tileheight=str(size[1]))
        keeps_aspect = node.get("fillmode") == "preserve-aspect-fit"
        plain.attrib |= {"fit": node.get("tilerendersize", "tile"), "fill": "aspect" if keeps_aspect else "stretch"}
        shift = node.find("tileoffset")
        offset = (0.0, 0.0) if shift is None else (number(shift, "x"), number(shift, "y"))
        SubElement(plain, "tileoffset", x=str(offset[0]), y=str(offset[1]))
        listed = {whole(tile, "id"): tile for tile in node.findall("tile")}
        on_sheet = self._add_sheet(node, plain, path, size)
        self._quotas.spend(Quota.TILES, on_sheet + sum(tile_id >= on_sheet for tile_id in listed))
        tiles = {}
        for index, tile_id in enumerate(sorted({*range(on_sheet), *listed})):
            tiles[tile_id] = KnownTile(
                self._next_gid + index, size, offset, node.get("objectalignment", ""), keeps_aspect
            )
            if tile_id in listed:
                self._describe(tiles[tile_id], listed[tile_id], SubElement(plain, "tile", id=str(index)), node, path)
        self._next_gid += len(tiles)
        self.plain.append(plain)
        return tiles

    def _add_sheet(self, node: Element, plain: Element, path: Path, size: Size) -> int:
        """Return how many tiles are cut from the tileset's one picture."""
        if (image := find_image(node, path, self._files)) is None:
            is_collection = node.find("tile/image") is not None
            return 0 if is_collection else whole(node, "tilecount")
        margin, spacing = whole(node, "margin"), whole(node, "spacing")

        def fitting(length: int, step: int) -> int:
            return max(length - margin + spacing, 0) // (step + spacing)

        columns, rows = map(fitting, image.size, size)
        if image.stated_size[0] and columns != fitting(image.stated_size[0], size[0]):
            self._report_resized(node, image)
        if not columns * rows:
            return whole(node, "tilecount")
        if rows < fitting(image.stated_size[1], size[1]):
            self._report_resized(node, image)
        plain.attrib |= {"margin": str(margin), "spacing": str(spacing)}
        # pytmx miscounts the columns of a sheet with a margin, so it is told a size that holds the tiles and no more.
        image.write(plain, (columns * (size[0] + spacing) - spacing, rows * (size[1] + spacing) - spacing))
        return columns * rows

    def _describe(self, tile: KnownTile, node: Element, plain: Element, tileset: Element, path: Path) -> None:
        tile.tile_class, tile.properties = class_of(node), self._properties.own(node)
        plain.set("type", tile.tile_class)
        write_properties(plain, without_blanks({LOOK: tile.properties.pop(LOOK, "").strip()}))
        if node.find("animation/frame") is not None:
            plain.set("animated", "1")
        if image := find_image(node, path, self._files):
            left, top, width, height = (whole(node, name) for name in ("x", "y", "width", "height"))
            if not (width and height):
                width, height = image.size
            else:
                plain.set("box", f"{left} {top} {width} {height}")
                if all(image.size) and (left + width > image.size[0] or top + height > image.size[1]):
                    self._report_resized(tileset, image)
            tile.size = width or tile.size[0], height or tile.size[1]
            # Tiled gives a transparent colour only to a sheet or an image layer.
            image._replace(transparent="").write(plain, tile.size)

    def _report_resized(self, tileset: Element, image: MapImage) -> None:
        self._log.warn("picture_resized", name=tileset.get("name", ""), width=image.size[0], height=image.size[1])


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
