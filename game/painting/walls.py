"""Draws walls, doors and windows, which stand on the edges between squares."""

from collections import defaultdict

from game.board.board import Barrier
from game.board.grid import STRAIGHT
from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cells import EAST, NORTH, SOUTH, WEST, Cell, beside
from game.painting.plan import EARTHWORKS, INDOORS, PaintPlan


def ends_of(a: Cell, b: Cell) -> tuple[Cell, Cell]:
    """Return the grid corners at the ends of the edge between two squares, the north-western first."""
    x, y = max(a, b)
    return (x, y), ((x + 1, y) if a[0] == b[0] else (x, y + 1))


def draw_walls(canvas: Canvas, plan: PaintPlan) -> None:
    earthworks = plan.with_feature(*EARTHWORKS)
    junctions: dict[Cell, int] = defaultdict(int)
    styles: dict[Cell, str] = {}
    for edge, barrier in sorted(_with_board_edges(plan).items()):
        if earthworks.issuperset(edge):
            continue
        start, end = ends_of(*edge)
        sides = {plan.terrain.get(cell) for cell in edge}
        style = "ruin" if Terrain.RUIN in sides and Terrain.BUILDING not in sides else "house"
        across = start[1] == end[1]
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        canvas.draw(f"{style}_{barrier}_{'across' if across else 'along'}", middle)
        for corner, arm in zip((start, end), (EAST, WEST) if across else (SOUTH, NORTH), strict=True):
            junctions[corner] |= arm
            styles[corner] = min(style, styles.get(corner, style))
    for corner, joined in junctions.items():
        if joined not in (EAST | WEST, NORTH | SOUTH):
            canvas.draw(f"{styles[corner]}_junction", corner, joined)


def _with_board_edges(plan: PaintPlan) -> dict[tuple[Cell, Cell], Barrier]:
    """Return the barriers, with walls where a building meets the edge of the board. The rules need none there."""
    outer = {
        (min(cell, beyond), max(cell, beyond)): Barrier.WALL
        for cell in plan.with_terrain(*INDOORS)
        for offset in STRAIGHT
        if (beyond := beside(cell, offset)) not in plan.terrain
    }
    return outer | plan.barriers
