"""The tileset for Tiled, painted from the same textures and pieces as the game's board."""

from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from PIL import Image

from game.painting.art import BAKED_PX
from game.painting.canvas import Canvas
from game.painting.cells import EAST, WEST
from game.painting.floors import LINES
from game.painting.props import JOINING, SIZES
from game.resources import MAPS
from game.scenario.looks import LOOKS, Role

TILE_PX, COLUMNS = 64, 8

_TEXTURED = {"water": "water", "solid_earth": "solid_earth", "masonry": "roof", "fountain_basin": "basin"}
_TEXTURED |= {look: look for look in ("hill", "balka", "river", "bluff")}
_PIECES: dict[str, list[tuple[str, int]]] = {
    **{look: [(look, EAST | WEST)] for look in ("gutter", *LINES, *JOINING)},
    "bluff": [("crag", 0)],
    "dugout": [("dugout", 2)],
    "narrow": [("narrow_across", 0)],
    "sandbags": [("sandbag_nest", 1)],
    "masonry": [("block_pillar", 0)],
    "fountain_basin": [("fountain", 0)],
    "fountain_statue": [("plinth", 0), ("statue", 0)],
    **{look: [(f"{look}_1x1", 0)] for look in SIZES},
}
_SHRUNK = {"fountain": 1 / 3, "plinth": 1 / 2, "statue": 1 / 2, "silo": 3 / 4}
_SHRUNK |= dict.fromkeys(("chimney_1x1", "water_tower_1x1", "oil_tank_1x1", "press"), 3 / 4)


def _tile(look: str) -> Image.Image:
    canvas = Canvas(Image.new("RGBA", (BAKED_PX, BAKED_PX)), BAKED_PX)
    texture = look if LOOKS[look].role is Role.FLOOR else _TEXTURED.get(look)
    if texture:
        canvas.fill_texture(texture, [(0, 0)])
    for name, variant in _PIECES.get(look, [] if texture else [(look, 0)]):
        piece, scale = canvas.piece(name, variant), _SHRUNK.get(name, 1)
        piece = piece.resize((round(piece.width * scale), round(piece.height * scale)), Image.Resampling.LANCZOS)
        left, top = (piece.width - BAKED_PX) // 2, (piece.height - BAKED_PX) // 2
        canvas.image.alpha_composite(piece.crop((left, top, left + BAKED_PX, top + BAKED_PX)))
    return canvas.image.resize((TILE_PX, TILE_PX), Image.Resampling.LANCZOS)


def write_tileset() -> None:
    rows = -(-len(LOOKS) // COLUMNS)
    sheet = Image.new("RGBA", (COLUMNS * TILE_PX, rows * TILE_PX))
    header = {"version": "1.8", "tiledversion": "1.8.2", "name": "rattenkrieg"}
    sizes = {"tilewidth": TILE_PX, "tileheight": TILE_PX, "tilecount": rows * COLUMNS, "columns": COLUMNS}
    root = Element("tileset", header | {key: str(value) for key, value in sizes.items()})
    SubElement(root, "image", source="rattenkrieg.png", width=str(sheet.width), height=str(sheet.height))
    for index, (look, (_, terrain)) in enumerate(LOOKS.items()):
        sheet.paste(_tile(look), (index % COLUMNS * TILE_PX, index // COLUMNS * TILE_PX))
        tile = SubElement(root, "tile", {"id": str(index)} | ({"type": terrain.value} if terrain else {}))
        SubElement(SubElement(tile, "properties"), "property", name="look", value=look)
    indent(root, " ")
    sheet.save(MAPS / "tiles" / "rattenkrieg.png")
    ElementTree(root).write(MAPS / "tiles" / "rattenkrieg.tsx", "UTF-8", xml_declaration=True)
