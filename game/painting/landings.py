"""Draws jetties, and the ferry's landings and course."""

import math

from game.board.ground import Ground
from game.painting.canvas import Canvas
from game.painting.cells import Cell, Point, centre, widened
from game.painting.masks import SoftMask
from game.painting.plan import PaintPlan
from game.painting.snow import draw_snow_patches

_SHADOW_MARGIN = 0.04
"""How far a jetty's shadow stands out from it."""


def jetties_afloat(plan: PaintPlan) -> set[Cell]:
    """Return the jetty squares that have the river under them."""
    return (plan.with_floor("jetty") - plan.with_feature("river", "water")) & widened(plan.with_feature("river"))


def draw_jetties(canvas: Canvas, plan: PaintPlan) -> None:
    afloat = jetties_afloat(plan)
    if not afloat:
        return
    shadow = SoftMask(plan.width, plan.height)
    for x, y in afloat:
        shadow.rectangle((x - _SHADOW_MARGIN, y - _SHADOW_MARGIN), (x + 1.12, y + 1.2), 220)
    shadow.blur(0.06)
    for strip, strengths in shadow.strips(canvas, widened(afloat)):
        canvas.image.paste((6, 12, 18), canvas.box(strip), strengths)
    canvas.fill_texture("jetty", afloat)
    draw_snow_patches(canvas, plan, afloat, inset=True)
    for corner in sorted({(x + east, y + south) for x, y in afloat for east in (0, 1) for south in (0, 1)}):
        canvas.draw("piles", corner)


def draw_ferry(canvas: Canvas, ground: Ground, plan: PaintPlan, level: int) -> None:
    """Draw the two landings and, if they are on one level, a dashed course that bows out over the water."""
    ends = [centre(ground.grid.cell(end)) for end in ground.board.landings if ground.grid.level(end) == level]
    if len(ends) == 2:
        water = plan.with_feature("river", "water")
        courses = (_course(ends[0], ends[1], bow) for bow in (0, 1, -1))
        course = max(courses, key=lambda points: sum((int(x), int(y)) in water for x, y in points))
        for before, point, after in zip(course, course[1:], course[2:], strict=False):
            if (int(point[0]), int(point[1])) in water:
                canvas.draw_rotated("dash", point, math.degrees(math.atan2(after[1] - before[1], after[0] - before[0])))
    for end in ends:
        canvas.draw("landing", end)


def _course(start: Point, end: Point, bow: float) -> list[Point]:
    length = math.dist(start, end)
    across, down, steps = (end[0] - start[0]) / length, (end[1] - start[1]) / length, round(length * 2.6)
    offsets = ((length * step / steps, bow * math.sin(math.pi * step / steps) ** 0.6) for step in range(steps))
    return [(start[0] + across * on + down * out, start[1] + down * on - across * out) for on, out in offsets] + [end]
