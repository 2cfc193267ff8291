"""Walls, doors and windows, which stand on the edges between squares."""

from collections import defaultdict

from game.board.board import Barrier
from game.board.grid import STRAIGHT
from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cells import EAST, NORTH, SOUTH, WEST, Cell, beside
from game.painting.plan import EARTHWORKS, INDOORS, Plan


def ends_of(a: Cell, b: Cell) -> tuple[Cell, Cell]:
    """The grid corners at the ends of the edge between two squares, the north-western first."""
    x, y = max(a, b)
    return (x, y), ((x + 1, y) if a[0] == b[0] else (x, y + 1))


def raise_walls(canvas: Canvas, plan: Plan) -> None:
    earthworks = plan.featuring(*EARTHWORKS)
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
        canvas.put(f"{style}_{barrier}_{'across' if across else 'along'}", middle)
        for corner, arm in zip((start, end), (EAST, WEST) if across else (SOUTH, NORTH), strict=True):
            junctions[corner] |= arm
            styles[corner] = min(style, styles.get(corner, style))
    for corner, joined in junctions.items():
        if joined not in (EAST | WEST, NORTH | SOUTH):
            canvas.put(f"{styles[corner]}_junction", corner, joined)


def _with_board_edges(plan: Plan) -> dict[tuple[Cell, Cell], Barrier]:
    """The rules need no wall where a building meets the edge of the board, but the eye does."""
    outer = {
        (min(cell, beyond), max(cell, beyond)): Barrier.WALL
        for cell in plan.having(*INDOORS)
        for offset in STRAIGHT
        if (beyond := beside(cell, offset)) not in plan.terrain
    }
    return outer | plan.barriers
