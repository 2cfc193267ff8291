"""Pools, and fountains of any shape."""

import math

from PIL import ImageChops

from game.board.grid import AROUND, STRAIGHT
from game.painting.canvas import Canvas
from game.painting.cells import Cell, beside, bounds, centre, groups, luck, widened
from game.painting.plan import EARTHWORKS, Plan
from game.painting.wash import Wash, coloured, gradient, threshold

_WATERLINE = threshold(124, 128)
_SHORE = gradient(
    {
        0: (20, 26, 18, 0),
        50: (20, 26, 18, 0),
        92: (30, 38, 22, 120),
        106: (74, 88, 44, 190),
        114: (140, 138, 106, 215),
        121: (96, 100, 72, 255),
        126: (8, 18, 18, 255),
        134: (14, 46, 58, 215),
        141: (226, 250, 255, 235),
        148: (226, 250, 255, 220),
        157: (70, 164, 200, 170),
        196: (40, 130, 180, 60),
        216: (4, 36, 52, 0),
        255: (4, 36, 52, 120),
    }
)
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
_SMALL_POOL = 8
_INSIDE_BASIN = threshold(190, 200)
_FOUNTAIN_SQUARES, _STATUE_SQUARES = 3, 2
"""How wide the round fountain and its statue are baked."""


def fill_pools(canvas: Canvas, plan: Plan) -> None:
    pools = plan.featuring("water")
    if not pools:
        return
    walls = plan.featuring(*EARTHWORKS)
    depth = Wash(plan.width, plan.height)
    depth.fill(pools, 255)
    for x, y in pools:
        # Water runs on under a wall, so that it has no shore there.
        for across, down in AROUND:
            ways = {(x + across, y), (x, y + down)}
            if beside((x, y), (across, down)) in walls and all(way in pools or way in walls for way in ways):
                depth.rectangle((x + across / 2, y + down / 2), (x + 1 + across / 2, y + 1 + down / 2), 255)
    depth.blur(0.22)
    depth.blur(0.5, share=0.3)
    depth.mottle(0.6, 44, seed=4)
    depth.mottle(0.2, 16, seed=5)
    for strip, strengths in depth.over(canvas, widened(pools) - walls):
        canvas.image.paste(canvas.swatch("water", strip), canvas.box(strip), strengths.point(_WATERLINE))
        canvas.paste(coloured(strengths, _SHORE), strip.centre)
    # A small pool is nearly all shore, so it needs more than its colour to be known for water.
    for cell in sorted(cell for pool in groups(pools) if len(pool) <= _SMALL_POOL for cell in pool):
        canvas.put("ripples", centre(cell))
    dry = plan.terrain.keys() - pools - walls
    for x, y in sorted(pools):
        for across, down in STRAIGHT:
            dice = luck(x, y, across, down)
            if (x + across, y + down) in dry and dice % 4:
                slide = (dice // 4 % 7 - 3) / 12
                canvas.put("shore", (x + 0.5 + across * 0.47 + down * slide, y + 0.5 + down * 0.47 + across * slide))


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
