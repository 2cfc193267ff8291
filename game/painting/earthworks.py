"""Draws solid squares. Their brick faces and tops lie within them, so that the floor squares stay whole."""

from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cells import Cell, centre, stable_hash, strips
from game.painting.plan import EARTHWORKS, PaintPlan
from game.painting.snow import draw_snow_patches

FACE = 0.44
"""How much of a solid square its south face takes up."""

EDGINGS = ("pillar", "across", "along", "corners")
"""Solid squares as they are baked: open all round, to north and south, to east and west, and only diagonally."""

_QUARTER_SPLIT = 0.3
"""Where a baked square is cut into its northern and southern quarters: above the face and the top of its wall."""


def draw_earthworks(canvas: Canvas, plan: PaintPlan) -> None:
    for look in EARTHWORKS:
        canvas.fill_texture("roof" if look == "masonry" and not plan.sewer else look, plan.with_feature(look))
    solid = plan.with_feature(*EARTHWORKS)
    draw_snow_patches(canvas, plan, solid)
    hollow = plan.terrain.keys() - solid - (plan.pictured & plan.with_terrain(Terrain.SOLID, Terrain.CONDUIT))
    for cell in solid:
        _draw_edging(canvas, cell, hollow, "vault" if plan.sewer else "block")
    if plan.sewer:
        _draw_wall_fittings(
            canvas, {(x, y) for x, y in solid if (x, y + 1) in hollow and plan.terrain[x, y] is Terrain.SOLID}
        )


def _draw_edging(canvas: Canvas, cell: Cell, hollow: set[Cell], style: str) -> None:
    """Draw a solid square's edges. Each quarter depends only on the three squares that it touches."""
    (x, y), px = cell, canvas.px
    middle, waist, variant = px // 2, round(px * _QUARTER_SPLIT), stable_hash(cell)
    for across, left, right in ((-1, 0, middle), (1, middle, px)):
        for down, top, bottom in ((-1, 0, waist), (1, waist, px)):
            sideways, endways = (x + across, y) in hollow, (x, y + down) in hollow
            if sideways or endways or (x + across, y + down) in hollow:
                edging = EDGINGS[(not sideways) + 2 * (not endways)]
                quarter = canvas.piece(f"{style}_{edging}", variant).crop((left, top, right, bottom))
                canvas.image.paste(quarter, (x * px + left, y * px + top), quarter)


def _draw_wall_fittings(canvas: Canvas, faces: set[Cell]) -> None:
    for run in strips(faces, period=1_000_000):
        cells = sorted(run.cells)
        for cell in cells:
            if stable_hash("fitting", cell) % 5 < 2:
                canvas.draw("wall_stain", centre(cell))
        if run.width > 2 and stable_hash(run) % 4:
            name = "wall_pipe" if stable_hash(run) % 4 > 1 else "wall_cable"
            for cell in cells:
                canvas.draw(name, centre(cell), 0 if cell == cells[0] else 2 if cell == cells[-1] else 1)
