"""Draws fountains of any shape."""

import math

from PIL import ImageChops

from game.painting.canvas import Canvas
from game.painting.cells import Cell, arms, blocks, bounds, centre, groups, widened
from game.painting.masks import SoftMask, colourise, gradient, threshold
from game.painting.plan import PaintPlan

_BASIN = gradient(
    {
        0: (10, 12, 16, 0),
        70: (10, 12, 16, 0),
        122: (10, 12, 16, 150),
        128: (30, 28, 26, 255),
        136: (150, 144, 128, 255),
        152: (222, 215, 196, 255),
        196: (204, 197, 178, 255),
        206: (110, 106, 96, 255),
        214: (16, 18, 18, 220),
        250: (16, 18, 18, 0),
        255: (16, 18, 18, 0),
    }
)
_INSIDE_BASIN = threshold(190, 200)
_FOUNTAIN_SQUARES, _STATUE_SQUARES = 3, 2
"""How wide the round fountain and its statue are baked."""


def draw_fountains(canvas: Canvas, plan: PaintPlan) -> None:
    """Draw each fountain. Where an objective is only part of one, that part alone looks like a fountain."""
    basins, statues = plan.with_feature("fountain_basin"), plan.with_feature("fountain_statue")
    for fountain in groups(basins | statues):
        counted = fountain & plan.objectives
        if counted & basins and not fountain & basins <= counted:
            _draw_surroundings(canvas, (fountain & basins) - counted, fountain & statues)
            _draw_small_fountains(canvas, counted & basins)
        else:
            _draw_basin(canvas, plan, fountain)
            _draw_statues(canvas, fountain & statues)


def _draw_surroundings(canvas: Canvas, cover: set[Cell], solid: set[Cell]) -> None:
    for cell in sorted(cover | solid, key=lambda cell: cell[::-1]):
        if cell in solid:
            canvas.draw("pedestal", centre(cell))
        else:
            canvas.draw("low_wall", centre(cell), arms(cell, cover))


def _draw_small_fountains(canvas: Canvas, cells: set[Cell]) -> None:
    for block in blocks(cells, ((2, 2), (2, 1), (1, 2), (1, 1))):
        canvas.draw_scaled("small_fountain", block.centre, block.width, block.height)
        size = 0.95 * min(block.width, block.height) / _STATUE_SQUARES
        canvas.draw_scaled("statue", block.centre, size, size)


def _draw_basin(canvas: Canvas, plan: PaintPlan, cells: set[Cell]) -> None:
    block = bounds(cells)
    short, long = sorted((block.width, block.height))
    if cells == block.cells and short > 1 and long <= min(short * 1.5, 6):
        canvas.draw_scaled("fountain", block.centre, block.width / _FOUNTAIN_SQUARES, block.height / _FOUNTAIN_SQUARES)
    else:
        _draw_irregular_basin(canvas, plan, cells)


def _draw_statues(canvas: Canvas, cells: set[Cell]) -> None:
    for statue in groups(cells):
        block = bounds(statue)
        for part in [block] if statue == block.cells else [bounds([cell]) for cell in sorted(statue)]:
            across, down = (length / _STATUE_SQUARES for length in (part.width, part.height))
            canvas.draw_scaled("plinth", part.centre, across, down)
            size = min(math.sqrt(part.width * part.height) + 0.25, min(part.width, part.height) * 1.25, 3)
            canvas.draw_scaled("statue", part.centre, size / _STATUE_SQUARES, size / _STATUE_SQUARES)


def _draw_irregular_basin(canvas: Canvas, plan: PaintPlan, cells: set[Cell]) -> None:
    basin = SoftMask(plan.width, plan.height)
    basin.fill(cells, 255)
    basin.blur(0.17)
    for strip, strengths in basin.strips(canvas, widened(cells)):
        canvas.image.paste(canvas.texture_part("basin", strip), canvas.box(strip), strengths.point(_INSIDE_BASIN))
        stone = canvas.texture_part("rim", strip).convert("RGBA")
        canvas.paste(ImageChops.multiply(colourise(strengths, _BASIN), stone), strip.centre)
