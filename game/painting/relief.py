"""Draws hills, bluffs, balkas, wadis and escarpments."""

from game.board.board import SlopeKind
from game.board.grid import STRAIGHT
from game.board.ground import Ground
from game.painting.canvas import Canvas
from game.painting.cells import Cell, widened
from game.painting.masks import SoftMask, colourise, gradient, threshold
from game.painting.plan import PaintPlan
from game.painting.snow import draw_snow_patches

_RIM = threshold(100, 128)
_BED_UNDER_SNOW = threshold(100, 128, most=150)
_CLEAR = (0, 0, 0, 0)
_SLOPE_LIGHT = gradient(
    {0: (12, 14, 26, 175), 126: (12, 14, 26, 0), 130: (255, 240, 200, 0), 255: (255, 240, 200, 130)}
)
_SNOW_LIGHT = gradient({0: (20, 30, 64, 175), 126: (20, 30, 64, 0), 130: (255, 255, 255, 0), 255: (255, 255, 255, 150)})
_TERRACE = gradient(
    {
        0: _CLEAR,
        108: (34, 22, 10, 0),
        122: (34, 22, 10, 170),
        128: (34, 22, 10, 170),
        138: (255, 236, 184, 150),
        165: (255, 232, 176, 34),
        255: (255, 232, 176, 26),
    }
)
_GULLY = gradient(
    {
        0: _CLEAR,
        80: (226, 204, 150, 0),
        112: (226, 204, 150, 170),
        122: (30, 20, 12, 235),
        136: (92, 58, 30, 215),
        190: (70, 46, 26, 110),
        236: (40, 30, 20, 0),
        255: _CLEAR,
    }
)
_BANK = gradient(
    {
        0: _CLEAR,
        58: (40, 24, 12, 0),
        72: (40, 24, 12, 220),
        100: (128, 84, 46, 240),
        126: (60, 38, 18, 240),
        140: (255, 240, 196, 230),
        190: (255, 236, 184, 50),
        255: (255, 236, 184, 36),
    }
)
_PLATEAU = threshold(178, 186)
_LIP = gradient(
    {
        0: _CLEAR,
        140: (40, 24, 12, 0),
        178: (40, 24, 12, 220),
        188: (255, 240, 204, 170),
        206: (255, 240, 204, 0),
        255: _CLEAR,
    }
)
_SHADOW = (13, 17, 28)
_MOST_TERRACES = 4


def draw_relief(canvas: Canvas, plan: PaintPlan) -> None:
    if balka := plan.with_feature("balka"):
        _draw_balka(canvas, plan, balka)
    if hill := plan.with_feature("hill"):
        _draw_hill(canvas, plan, hill)


def draw_contours(canvas: Canvas, plan: PaintPlan) -> None:
    """Draw each height of a hill paler than the one below, on a bank of bare earth that casts a shadow."""
    for height in sorted(set(plan.heights.values())):
        cells = {cell for cell, its_height in plan.heights.items() if its_height >= height}
        _draw_drop_shadow(canvas, plan, cells, 130)
        outline = _outline(plan, cells, 11 + height, softness=0.18)
        for strip, strengths in outline.strips(canvas, widened(cells), ragged=True):
            canvas.paste(colourise(strengths, _BANK), strip.centre)


def draw_bluffs(canvas: Canvas, plan: PaintPlan) -> None:
    """Draw crags on a bluff's outer squares and between them, and one plateau over them all."""
    bluff = plan.with_feature("bluff")
    if not bluff:
        return
    _draw_drop_shadow(canvas, plan, bluff, 170)
    rim = bluff & widened(plan.terrain.keys() - bluff)
    for x, y in sorted(rim, key=lambda cell: cell[::-1]):
        canvas.draw("crag", (x + 0.5, y + 0.5))
        for across, down in ((1, 0), (0, 1)):
            if (x + across, y + down) in rim:
                canvas.draw("crag_spill", (x + 0.5 + across / 2, y + 0.5 + down / 2))
    top = SoftMask(plan.width, plan.height)
    for x, y in bluff:
        # The top is seen north of the foot, except where the bluff runs off the board.
        top.rectangle((x, y - 0.2), (x + 1, y + (0.8 if y + 1 < plan.height else 1)), 255)
    top.blur(0.26)
    top.add_noise(0.45, 24, seed=15)
    top.add_noise(0.15, 12, seed=16)
    for strip, strengths in top.strips(canvas, widened(bluff)):
        canvas.image.paste(canvas.texture_part("bluff", strip), canvas.box(strip), strengths.point(_PLATEAU))
        canvas.paste(colourise(strengths, _LIP), strip.centre)
    draw_snow_patches(canvas, plan, bluff, inset=True)


def _draw_drop_shadow(canvas: Canvas, plan: PaintPlan, cells: set[Cell], strength: int) -> None:
    shadow = SoftMask(plan.width, plan.height)
    for x, y in cells:
        shadow.rectangle((x + 0.1, y + 0.1), (x + 1.3, y + 1.36), strength)
    shadow.fill(cells, 0)
    shadow.blur(0.12)
    for strip, strengths in shadow.strips(canvas, widened(cells)):
        canvas.image.paste(_SHADOW, canvas.box(strip), strengths)


def draw_slopes(canvas: Canvas, ground: Ground, level: int) -> None:
    grid = ground.grid
    for slope in ground.board.slopes:
        if grid.level(slope.low) == level:
            (x, y), (across, down) = grid.cell(slope.low), grid.offset(slope.low, slope.high)
            if slope.slant is SlopeKind.WADI:
                name = "wadi_along" if across else "wadi_across"
            else:
                name = f"escarpment_{'nesw'[STRAIGHT.index((across, down))]}"
            canvas.draw(name, (x + 0.5 + across / 2, y + 0.5 + down / 2))


def _outline(plan: PaintPlan, cells: set[Cell], seed: int, softness: float) -> SoftMask:
    mask = SoftMask(plan.width, plan.height)
    mask.fill(cells, 255, grow=softness**2 / 2)
    mask.blur(softness)
    mask.add_noise(1.1, 24, seed)
    return mask


def _draw_balka(canvas: Canvas, plan: PaintPlan, balka: set[Cell]) -> None:
    outline = _outline(plan, balka, seed=6, softness=0.2)
    bed = _BED_UNDER_SNOW if balka & plan.snowy else _RIM
    for strip, strengths in outline.strips(canvas, widened(balka), ragged=True):
        canvas.image.paste(canvas.texture_part("balka", strip), canvas.box(strip), strengths.point(bed))
        canvas.paste(colourise(strengths, _GULLY), strip.centre)
    _draw_hillshade(canvas, plan, outline.hillshade(-1.5), balka)


def _draw_hill(canvas: Canvas, plan: PaintPlan, hill: set[Cell]) -> None:
    """Draw a terrace for each square inwards, so that the middle of the hill is its summit."""
    # Beside real contours, terraces would pass for heights that count.
    terraces, most = [hill], _MOST_TERRACES if hill.isdisjoint(plan.heights) else 1
    while len(terraces) < most and (inner := _inner(terraces[-1])):
        terraces.append(inner)
    height, outlines = SoftMask(plan.width, plan.height), []
    for step, cells in enumerate(terraces):
        height.fill(cells, 255 * (step + 1) // len(terraces))
        # The foot keeps close to its squares, since the rules count them. Higher terraces are rounded off.
        outline = _outline(plan, cells, 7 + step, softness=min(0.6, len(cells) ** 0.5 / 4) if step else 0.22)
        outlines.append((cells, outline))
    for strip, strengths in outlines[0][1].strips(canvas, widened(hill)):
        canvas.image.paste(
            canvas.texture_part("snow" if hill & plan.snowy else "hill", strip),
            canvas.box(strip),
            strengths.point(_RIM),
        )
    height.blur(0.36)
    _draw_hillshade(canvas, plan, height.hillshade(1.6 * len(terraces)), hill)
    for cells, outline in outlines:
        for strip, strengths in outline.strips(canvas, widened(cells)):
            canvas.paste(colourise(strengths, _TERRACE), strip.centre)


def _inner(cells: set[Cell]) -> set[Cell]:
    return {(x, y) for x, y in cells if all((x + across, y + down) in cells for across, down in STRAIGHT)}


def _draw_hillshade(canvas: Canvas, plan: PaintPlan, slopes: SoftMask, cells: set[Cell]) -> None:
    for strip, strengths in slopes.strips(canvas, widened(cells)):
        canvas.paste(colourise(strengths, _SNOW_LIGHT if plan.snowy else _SLOPE_LIGHT), strip.centre)
