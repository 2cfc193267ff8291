"""The terrain's tileset, with a brush for each kind of ground."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from game.painting.looks import LOOKS, Role
from game.resources import MAPS
from game.text.names import spaced
from game.workshop.project.furnishing import TERRAIN_TILESET
from game.workshop.tiled_xml import document, node

_SPREADING_FEATURES = ("water", "solid_earth", "masonry", "rubble")


def terrain_files() -> Iterator[tuple[str, bytes]]:
    tileset = fromstring((MAPS / TERRAIN_TILESET).read_bytes())
    _add_brushes(tileset)
    yield TERRAIN_TILESET, document(tileset)
    sheet = TERRAIN_TILESET.replace(".tsx", ".png")
    yield sheet, (MAPS / sheet).read_bytes()


def _add_brushes(tileset: Element) -> None:
    """Each paints the four squares at a corner, so one stroke digs a sewer two squares wide.

    The game draws the joins, so there are no tiles for them. Each brush therefore has a set to itself: within one set,
    Tiled would repaint a square's neighbours to match it.
    """
    sets = node(tileset, "wangsets")
    for tile, (look, (role, _)) in enumerate(LOOKS.items()):
        if (role is Role.FLOOR and look != "gutter") or look in _SPREADING_FEATURES:
            name = spaced(look).capitalize()
            brush = node(sets, "wangset", name=name, type="corner", tile=tile)
            node(brush, "wangcolor", name=name, color="#e8b85a", tile=tile, probability=1)
            node(brush, "wangtile", tileid=tile, wangid="0,1,0,1,0,1,0,1")
