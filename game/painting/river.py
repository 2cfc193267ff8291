"""The river, its jetties, and the ferry's landings."""

import math

from game.board.ground import Ground
from game.painting.canvas import Canvas
from game.painting.cells import Point, centre, widened
from game.painting.plan import Plan
from game.painting.wash import Wash, coloured, gradient, threshold

_WATERLINE = threshold(124, 128)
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
_PLANKING = 0.04
"""How far a jetty's shadow stands out from it."""


def fill_river(canvas: Canvas, plan: Plan) -> None:
    river, jetties = plan.featuring("river"), plan.floored("jetty") - plan.featuring("river", "water")
    afloat = jetties & widened(river)
    if river:
        depth = Wash(plan.width, plan.height)
        depth.fill(river | afloat, 255)
        depth.blur(0.24)
        depth.blur(0.7, share=0.35)
        depth.mottle(0.9, 22, seed=12)
        depth.mottle(0.25, 7, seed=13)
        for strip, strengths in depth.over(canvas, widened(river | afloat)):
            canvas.image.paste(canvas.swatch("river", strip), canvas.box(strip), strengths.point(_WATERLINE))
            canvas.paste(coloured(strengths, _BEACH), strip.centre)
    if afloat:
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
