"""The pictures that objects have in Tiled, made from the game's own."""

from PIL import Image, ImageDraw

from game.board.grid import Direction
from game.content.library import shipped_library
from game.content.sides import Side
from game.painting import counter, sprite
from game.painting.canvas import Canvas
from game.painting.cells import Block
from game.workshop.tiled_xml import SQUARE

HOUSE = 3
"""The side of a building or a zone as it is dragged in, in squares."""

_WALL_THICKNESS = 0.3
ZONE, AREA, EXIT, ARRIVAL, EVENT = "#6fc3f5", "#f08ac0", "#e0b23c", "#5fae6a", "#b07ad9"


def of_sprite(name: str) -> Image.Image:
    return _one_square(sprite(name))


def of_unit(side: Side, kind: str) -> Image.Image:
    return _one_square(counter(side, shipped_library().kinds[kind]))


def of_piece(name: str, width: float = 1, height: float = 1) -> Image.Image:
    canvas = _canvas(width, height)
    canvas.draw(name, (width / 2, height / 2), 0)
    return canvas.image


def of_barrier(barrier: str, *, across: bool) -> Image.Image:
    if across:
        return of_piece(f"ruin_{barrier}_across", 1, _WALL_THICKNESS * (1 if barrier == "wall" else 2))
    return of_piece(f"ruin_{barrier}_along", _WALL_THICKNESS * (1 if barrier == "wall" else 2), 1)


def of_mouth(front: Direction) -> Image.Image:
    canvas, quarter = _canvas(1, 1), list(Direction).index(front)
    across, down = front.offset
    canvas.draw("mouth", (0.5 - across * 0.3, 0.5 - down * 0.3), quarter)
    canvas.draw_rotated("front_arrow", (0.5 + across * 0.34, 0.5 + down * 0.34), (quarter - 1) * 90)
    return canvas.image


def of_building(style: str) -> Image.Image:
    """Draw a building with a faint floor, so that what is painted under it still shows."""
    canvas = _canvas(HOUSE, HOUSE)
    canvas.fill_texture("floorboards", Block(0, 0, HOUSE, HOUSE).cells)
    canvas.image.putalpha(120)
    for along in range(HOUSE):
        for edge in (0.05, HOUSE - 0.05):
            for name, at in (("across", (along + 0.5, edge)), ("along", (edge, along + 0.5))):
                layer = _canvas(HOUSE, HOUSE)
                layer.draw(f"{style}_wall_{name}", at)
                canvas.image.alpha_composite(layer.image)
    return canvas.image


def of_region(colour: str, squares: int, side: Side | None = None) -> Image.Image:
    """Draw a tinted box, with its side's emblem in a corner. It hides little however far it is stretched."""
    size = squares * SQUARE
    picture = Image.new("RGBA", (size, size))
    ImageDraw.Draw(picture).rectangle((0, 0, size - 1, size - 1), colour + "38", colour, 4)
    if side:
        emblem = sprite(f"insignia_{side}").resize((size // 4, size // 4), Image.Resampling.LANCZOS)
        picture.alpha_composite(emblem, (6, 6))
    return picture


def of_event() -> Image.Image:
    """Draw a card with a bolt of lightning on it."""
    picture = Image.new("RGBA", (SQUARE, SQUARE))
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((2, 2, SQUARE - 3, SQUARE - 3), 10, "#3c2060", EVENT, 4)
    pen.polygon(((38, 9), (18, 36), (30, 36), (26, 55), (46, 27), (34, 27)), "#ffe08a")
    return picture


def of_contour() -> Image.Image:
    """Draw nested rings, as a map shows a hill."""
    side = HOUSE * SQUARE
    picture = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(picture)
    for inset in (0, side // 6, side // 3):
        pen.rounded_rectangle((inset, inset, side - 1 - inset, side - 1 - inset), side // 8, "#ffecb838", "#80542e", 4)
    return picture


def _canvas(width: float, height: float) -> Canvas:
    # An even number of pixels each way, so that the centre is a whole pixel.
    return Canvas(Image.new("RGBA", (2 * round(width * SQUARE / 2), 2 * round(height * SQUARE / 2))), SQUARE)


def _one_square(picture: Image.Image) -> Image.Image:
    return picture.resize((SQUARE, SQUARE), Image.Resampling.LANCZOS)
