"""Jetties, and the ferry's landings and course."""

import math

from game.board.ground import Ground
from game.painting.canvas import Canvas
from game.painting.cells import Cell, Point, centre, widened
from game.painting.plan import Plan
from game.painting.wash import Wash

_PLANKING = 0.04
"""How far a jetty's shadow stands out from it."""


def jetties_afloat(plan: Plan) -> set[Cell]:
    """The river runs on under these."""
    return (plan.floored("jetty") - plan.featuring("river", "water")) & widened(plan.featuring("river"))


def build_jetties(canvas: Canvas, plan: Plan) -> None:
    afloat = jetties_afloat(plan)
    if not afloat:
        return
    shadow = Wash(plan.width, plan.height)
    for x, y in afloat:
        shadow.rectangle((x - _PLANKING, y - _PLANKING), (x + 1.12, y + 1.2), 220)
    shadow.blur(0.06)
    for strip, strengths in shadow.over(canvas, widened(afloat)):
        canvas.image.paste((6, 12, 18), canvas.box(strip), strengths)
    canvas.lay("jetty", afloat)
    for corner in sorted({(x + east, y + south) for x, y in afloat for east in (0, 1) for south in (0, 1)}):
        canvas.put("piles", corner)


def mark_ferry(canvas: Canvas, ground: Ground, plan: Plan, level: int) -> None:
    """The two landings and, if they are on one level, a dashed course that bows out over the water."""
    ends = [centre(ground.grid.cell(end)) for end in ground.board.landings if ground.grid.level(end) == level]
    if len(ends) == 2:
        water = plan.featuring("river", "water")
        courses = (_course(ends[0], ends[1], bow) for bow in (0, 1, -1))
        course = max(courses, key=lambda points: sum((int(x), int(y)) in water for x, y in points))
        for before, point, after in zip(course, course[1:], course[2:], strict=False):
            if (int(point[0]), int(point[1])) in water:
                canvas.put_turned("dash", point, math.degrees(math.atan2(after[1] - before[1], after[0] - before[0])))
    for end in ends:
        canvas.put("landing", end)


def _course(start: Point, end: Point, bow: float) -> list[Point]:
    length = math.dist(start, end)
    across, down, steps = (end[0] - start[0]) / length, (end[1] - start[1]) / length, round(length * 2.6)
    offsets = ((length * step / steps, bow * math.sin(math.pi * step / steps) ** 0.6) for step in range(steps))
    return [(start[0] + across * on + down * out, start[1] + down * on - across * out) for on, out in offsets] + [end]
