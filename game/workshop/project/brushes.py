"""The terrain's tileset, and a second one that gives Tiled's Terrain Brush something to paint with."""

from collections.abc import Iterator
from itertools import count, product

from game.painting.art import read_image
from game.resources import MAPS
from game.scenario.looks import LOOKS
from game.text.names import spaced
from game.tiled.schema import LOOK
from game.workshop.tiled_xml import SQUARE, VERSION, add_properties, document, node, png

TERRAIN, BRUSHES = "tiles/rattenkrieg.tsx", "tiles/brushes.tsx"

_SHEET = "tiles/rattenkrieg.png"
_BRUSHED = (
    "flagstones",
    "brick_floor",
    "solid_earth",
    "water",
    "cobbles",
    "pavement",
    "grass",
    "rubble",
    "masonry",
    "hill",
    "balka",
    "river",
    "bluff",
    "shingle",
    "ballast",
    "cinders",
    "factory_floor",
    "cellar_floor",
)
_CORNERS = [corners for corners in product((1, 0), repeat=4) if any(corners)]


def terrain_files() -> Iterator[tuple[str, bytes]]:
    yield from ((name, (MAPS / name).read_bytes()) for name in (TERRAIN, _SHEET))
    yield from _pictures()
    yield BRUSHES, _brushes()


def _pictures() -> Iterator[tuple[str, bytes]]:
    sheet = read_image(MAPS / _SHEET)
    for look in _BRUSHED:
        top, left = (SQUARE * each for each in divmod(list(LOOKS).index(look), sheet.width // SQUARE))
        yield f"tiles/brushes/{look}.png", png(sheet.crop((left, top, left + SQUARE, top + SQUARE)))


def _brushes() -> bytes:
    """Build the Terrain Brush's tileset. A brush paints the four squares at a corner, so a tunnel is two wide.

    Tiled wants a tile for every way in which a terrain can fill a square's corners. The game draws the joins itself,
    so here they are all the same tile over again.
    """
    tileset = node(None, "tileset", **VERSION, name="brushes", tilewidth=SQUARE, tileheight=SQUARE)
    tileset.attrib |= {"tilecount": str(len(_BRUSHED) * len(_CORNERS)), "columns": "0"}
    node(tileset, "grid", orientation="orthogonal", width=1, height=1)
    brushes, ids = node(None, "wangsets"), count()
    for look in _BRUSHED:
        tiles, name = {next(ids): corners for corners in _CORNERS}, spaced(look).capitalize()
        brush = node(brushes, "wangset", name=name, type="corner", tile=min(tiles))
        node(brush, "wangcolor", name=name, color="#e8b85a", tile=min(tiles), probability=1)
        for number, corners in tiles.items():
            tile = node(tileset, "tile", id=number, type=str(LOOKS[look].terrain))
            add_properties(tile, {LOOK: look})
            node(tile, "image", width=SQUARE, height=SQUARE, source=f"brushes/{look}.png")
            node(brush, "wangtile", tileid=number, wangid=",".join(f"0,{corner}" for corner in corners))
    tileset.append(brushes)
    return document(tileset)
