"""Draws what makes an upper storey stand above the street: its shadow, its outer face and its stairs."""

from PIL import Image

from game.board.ground import Ground
from game.board.places import has, members
from game.painting.canvas import Canvas
from game.painting.cells import Cell, centre, widened
from game.painting.cutaway import cutaway_of, stack_of
from game.painting.masks import SoftMask

_SHADOW = (13, 17, 28)
_SUN = (0.42, 0.46)
"""How much further each storey's shadow falls to the east and south."""
_FURTHER_OFF = [round(value * share) for share in (0.85, 0.86, 0.9) for value in range(256)]
"""What lies below a storey is darker and cooler, so that the floor on show stands out."""
_FACADE_TOP, _FACADE_HEIGHT = 0.18, 0.2
_MOST_FACADES = 2


def footprint(ground: Ground, level: int) -> set[Cell]:
    """Return the cells of an upper level that are not air."""
    return set(map(ground.grid.cell, members(ground.grid.whole_level(level) & ~ground.air)))


def draw_storey_shadows(canvas: Canvas, ground: Ground, street: int) -> None:
    """Draw on the street the shadows of its tall buildings. They stay when the storeys lift, to show the height."""
    _, *storeys = stack_of(ground.board, street)
    covered = {cell for level in storeys for cell in footprint(ground, level)}
    if not covered:
        return
    shade, reached = SoftMask(ground.grid.width, ground.grid.height), covered
    for floor, level in enumerate(storeys, 1):
        east, south = (length * (floor + 1) for length in _SUN)
        for x, y in footprint(ground, level):
            far = [(x + 1 + east, y + south), (x + 1 + east, y + 1 + south), (x + east, y + 1 + south)]
            shade.polygon([(x, y), (x + 1, y), *far, (x, y + 1)], 100)
        reached = widened(reached)
    shade.blur(0.07)
    for strip, strengths in shade.strips(canvas, widened(reached) - covered):
        canvas.image.paste(_SHADOW, canvas.box(strip), strengths)


def seen_from_above(picture: Image.Image) -> Image.Image:
    """Return a copy of a picture, as it looks from one floor higher."""
    return picture.point(_FURTHER_OFF)


def draw_facades(canvas: Canvas, ground: Ground, level: int, cells: set[Cell]) -> None:
    """Draw the south face of a storey, with a band for each floor that it rises over what is in front."""
    grid, cutaway = ground.grid, cutaway_of(ground, 0)
    for x, y in sorted(cell for cell in cells if cell[1] + 1 < grid.height):
        in_front = cutaway.column(grid.place(level, x, y + 1))[-1]
        for band in range(min(_MOST_FACADES, grid.level(in_front) - level)):
            canvas.draw("facade", (x + 0.5, y + 1 + _FACADE_TOP + (band + 0.5) * _FACADE_HEIGHT))


def draw_stairs(canvas: Canvas, ground: Ground, level: int) -> None:
    """Draw the stairs that still stand, each with an arrow for the way that it leads."""
    grid = ground.grid
    flights = [flight for flight in ground.board.stairs if not has(ground.air, flight.top)]
    up, down = {flight.bottom for flight in flights}, {flight.top for flight in flights}
    for square in sorted(up | down):
        if grid.level(square) == level:
            way = "both" if square in up & down else "up" if square in up else "down"
            canvas.draw(f"stairs_{way}", centre(grid.cell(square)))
