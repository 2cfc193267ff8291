"""Solid squares. Their brick faces and tops lie within them, so that the floor squares stay whole."""

from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cells import Cell, centre, luck, strips
from game.painting.plan import EARTHWORKS, Plan

FACE = 0.44
"""How much of a solid square its south face takes up."""

EDGINGS = ("pillar", "across", "along", "corners")
"""Solid squares as they are baked: open all round, to north and south, to east and west, and only diagonally."""

_WAIST = 0.3
"""Where a baked square is cut into its northern and southern quarters: above the face and the top of its wall."""


def raise_earthworks(canvas: Canvas, plan: Plan) -> None:
    for look in EARTHWORKS:
        canvas.lay("roof" if look == "masonry" and not plan.sewer else look, plan.featuring(look))
    solid = plan.featuring(*EARTHWORKS)
    hollow = plan.terrain.keys() - solid - (plan.pictured & plan.having(Terrain.SOLID, Terrain.CONDUIT))
    for cell in solid:
        _edge(canvas, cell, hollow, "vault" if plan.sewer else "block")
    if plan.sewer:
        _fit_faces(canvas, {(x, y) for x, y in solid if (x, y + 1) in hollow and plan.terrain[x, y] is Terrain.SOLID})


def _edge(canvas: Canvas, cell: Cell, hollow: set[Cell], style: str) -> None:
    """Each quarter of the square depends only on the three squares that it touches."""
    (x, y), px = cell, canvas.px
    middle, waist, variant = px // 2, round(px * _WAIST), luck(cell)
    for across, left, right in ((-1, 0, middle), (1, middle, px)):
        for down, top, bottom in ((-1, 0, waist), (1, waist, px)):
            sideways, endways = (x + across, y) in hollow, (x, y + down) in hollow
            if sideways or endways or (x + across, y + down) in hollow:
                edging = EDGINGS[(not sideways) + 2 * (not endways)]
                quarter = canvas.piece(f"{style}_{edging}", variant).crop((left, top, right, bottom))
                canvas.image.paste(quarter, (x * px + left, y * px + top), quarter)


def _fit_faces(canvas: Canvas, faces: set[Cell]) -> None:
    for run in strips(faces, period=1_000_000):
        cells = sorted(run.cells)
        for cell in cells:
            if luck("fitting", cell) % 5 < 2:
                canvas.put("wall_stain", centre(cell))
        if run.width > 2 and luck(run) % 4:
            name = "wall_pipe" if luck(run) % 4 > 1 else "wall_cable"
            for cell in cells:
                canvas.put(name, centre(cell), 0 if cell == cells[0] else 2 if cell == cells[-1] else 1)
