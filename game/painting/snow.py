"""Draws snow on the ground, and on whatever else is flat and under the sky."""

from collections.abc import Collection

from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cells import Cell, widened
from game.painting.masks import SoftMask, threshold
from game.painting.plan import PaintPlan

_COVERING = [frost + drift for frost, drift in zip(threshold(50, 125, 135), threshold(120, 146, 120), strict=True)]
"""How much of the ground is hidden, by the snow's depth. Drifts have crisp edges, or they would look like smoke."""
_IN_PATCHES = threshold(122, 138, 240)
_DEEP, _PATCHY = 205, 118
_DEPTHS = {"cobbles": 112, "ballast": 140, "cinders": 145, "shingle": 140, "pavement": 165, "platform": 160, "ice": 92}
"""Thinner on some floors, so that the streets can still be made out."""
_IN_A_RUIN, _TRODDEN = 84, 108


def draw_snow(canvas: Canvas, plan: PaintPlan) -> None:
    if not plan.snowy:
        return
    depth = SoftMask(plan.width, plan.height, 40)
    depth.fill(plan.snowy, _DEEP)
    for floor, strength in _DEPTHS.items():
        depth.fill(plan.with_floor(floor) & plan.snowy, strength)
    depth.fill(plan.with_terrain(Terrain.RUIN), _IN_A_RUIN)
    depth.fill(plan.snowy & {*plan.decor["tank_tracks"], *plan.with_feature("crater")}, _TRODDEN)
    depth.blur(0.2)
    # It drifts a little way into a hall, but never into a whole building.
    _lay(canvas, depth, (widened(plan.snowy) & plan.terrain.keys()) - plan.with_terrain(Terrain.BUILDING), _COVERING)


def draw_snow_patches(canvas: Canvas, plan: PaintPlan, cells: set[Cell], inset: bool = False) -> None:
    """Draw thin snow on a roof, a jetty or a cliff, leaving enough bare to tell it from the ground.

    `inset` keeps it back from the squares' outer edges, for a thing that does not fill them.
    """
    if cells := cells & plan.snowy:
        depth = SoftMask(plan.width, plan.height, 0 if inset else _PATCHY)
        if inset:
            depth.fill(cells, _PATCHY + 14)
            depth.blur(0.2)
        _lay(canvas, depth, cells, _IN_PATCHES)


def _lay(canvas: Canvas, depth: SoftMask, cells: Collection[Cell], covering: list[int]) -> None:
    depth.add_noise(1.1, 18, seed=21)
    for strip, strengths in depth.strips(canvas, cells, ragged=True):
        canvas.image.paste(canvas.texture_part("snow", strip), canvas.box(strip), strengths.point(covering))
