"""Draws pools and the river."""

from game.board.grid import AROUND, STRAIGHT
from game.painting.canvas import Canvas
from game.painting.cells import Cell, beside, centre, groups, stable_hash, widened
from game.painting.landings import jetties_afloat
from game.painting.masks import SoftMask, colourise, gradient, threshold
from game.painting.plan import EARTHWORKS, PaintPlan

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
_BEACH = gradient(
    {
        0: (60, 48, 32, 0),
        56: (60, 48, 32, 0),
        112: (60, 48, 32, 150),
        124: (24, 24, 20, 220),
        130: (240, 248, 244, 240),
        140: (240, 248, 244, 210),
        150: (120, 156, 150, 190),
        168: (110, 150, 150, 130),
        174: (210, 232, 228, 130),
        182: (96, 140, 146, 100),
        236: (6, 22, 40, 0),
        255: (6, 22, 40, 50),
    }
)
_SHELF_ICE = gradient(
    {
        0: (214, 222, 232, 0),
        70: (214, 222, 232, 0),
        104: (222, 230, 238, 230),
        114: (96, 122, 144, 255),
        122: (150, 186, 206, 255),
        164: (186, 214, 226, 255),
        174: (244, 250, 255, 255),
        179: (6, 18, 30, 220),
        196: (60, 100, 124, 110),
        236: (6, 22, 40, 0),
        255: (6, 22, 40, 50),
    }
)
"""It is narrow, so that most of every water square is still plainly water."""
_SMALL_POOL = 8


def draw_pools(canvas: Canvas, plan: PaintPlan) -> None:
    pools = plan.with_feature("water")
    if not pools:
        return
    walls = plan.with_feature(*EARTHWORKS)
    depth = SoftMask(plan.width, plan.height)
    depth.fill(pools, 255)
    for x, y in pools:
        # Water runs on under a wall, so that it has no shore there.
        for across, down in AROUND:
            ways = {(x + across, y), (x, y + down)}
            if beside((x, y), (across, down)) in walls and all(way in pools or way in walls for way in ways):
                depth.rectangle((x + across / 2, y + down / 2), (x + 1 + across / 2, y + 1 + down / 2), 255)
    depth.blur(0.22)
    depth.blur(0.5, share=0.3)
    depth.add_noise(0.6, 44, seed=4)
    depth.add_noise(0.2, 16, seed=5)
    _draw_water(canvas, depth, widened(pools) - walls, "water", _SHELF_ICE if pools & plan.snowy else _SHORE)
    # A small pool is nearly all shore, so it needs more than its colour to be known for water.
    for cell in sorted(cell for pool in groups(pools) if len(pool) <= _SMALL_POOL for cell in pool):
        canvas.draw("ripples", centre(cell))
    dry = plan.terrain.keys() - pools - walls
    for x, y in sorted(pools):
        for across, down in STRAIGHT:
            roll = stable_hash(x, y, across, down)
            if (x + across, y + down) in dry and roll % 4:
                slide = (roll // 4 % 7 - 3) / 12
                canvas.draw("shore", (x + 0.5 + across * 0.47 + down * slide, y + 0.5 + down * 0.47 + across * slide))


def draw_river(canvas: Canvas, plan: PaintPlan) -> None:
    river = plan.with_feature("river") | jetties_afloat(plan) | _boats_afloat(plan)
    if not river:
        return
    depth = SoftMask(plan.width, plan.height)
    depth.fill(river, 255)
    depth.blur(0.24)
    depth.blur(0.7, share=0.35)
    depth.add_noise(0.9, 22, seed=12)
    depth.add_noise(0.25, 7, seed=13)
    texture, shore = ("winter_river", _SHELF_ICE) if river & plan.snowy else ("river", _BEACH)
    _draw_water(canvas, depth, widened(river), texture, shore)


def _boats_afloat(plan: PaintPlan) -> set[Cell]:
    """Return the squares of the boats and barges that touch the river."""
    near = widened(plan.with_feature("river"))
    return {cell for boat in groups(plan.with_feature("boat", "barge")) if boat & near for cell in boat}


def _draw_water(canvas: Canvas, depth: SoftMask, cells: set[Cell], texture: str, shore: bytes) -> None:
    for strip, strengths in depth.strips(canvas, cells):
        canvas.image.paste(canvas.texture_part(texture, strip), canvas.box(strip), strengths.point(_WATERLINE))
        canvas.paste(colourise(strengths, shore), strip.centre)
