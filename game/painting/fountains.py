"""Fountains of any shape."""

import math

from PIL import ImageChops

from game.painting.canvas import Canvas
from game.painting.cells import Cell, bounds, groups, widened
from game.painting.plan import Plan
from game.painting.wash import Wash, coloured, gradient, threshold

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


def build_fountains(canvas: Canvas, plan: Plan) -> None:
    for fountain in groups(plan.featuring("fountain_basin", "fountain_statue")):
        block = bounds(fountain)
        short, long = sorted((block.width, block.height))
        if fountain == block.cells and short > 1 and long <= min(short * 1.5, 6):
            canvas.put_stretched(
                "fountain", block.centre, block.width / _FOUNTAIN_SQUARES, block.height / _FOUNTAIN_SQUARES
            )
        else:
            _shape_basin(canvas, plan, fountain)
    for statue in groups(plan.featuring("fountain_statue")):
        block = bounds(statue)
        for part in [block] if statue == block.cells else [bounds([cell]) for cell in sorted(statue)]:
            across, down = ((length + 0.25) / _STATUE_SQUARES for length in (part.width, part.height))
            canvas.put_stretched("plinth", part.centre, across, down)
            size = min(math.sqrt(part.width * part.height) + 0.6, min(part.width, part.height) * 1.6, 3)
            canvas.put_stretched("statue", part.centre, size / _STATUE_SQUARES, size / _STATUE_SQUARES)


def _shape_basin(canvas: Canvas, plan: Plan, cells: set[Cell]) -> None:
    basin = Wash(plan.width, plan.height)
    basin.fill(cells, 255)
    basin.blur(0.17)
    for strip, strengths in basin.over(canvas, widened(cells)):
        canvas.image.paste(canvas.swatch("basin", strip), canvas.box(strip), strengths.point(_INSIDE_BASIN))
        stone = canvas.swatch("rim", strip).convert("RGBA")
        canvas.paste(ImageChops.multiply(coloured(strengths, _BASIN), stone), strip.centre)
