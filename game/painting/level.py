"""Paints one level of the board, unlit."""

from PIL import Image, ImageDraw

from game.board.ground import Ground
from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cutaway import stack_of
from game.painting.earthworks import draw_earthworks
from game.painting.floors import draw_decor, draw_floors, draw_shadows
from game.painting.fountains import draw_fountains
from game.painting.landings import draw_ferry, draw_jetties
from game.painting.layering import Pass
from game.painting.links import draw_links
from game.painting.pictures import draw_pictures
from game.painting.plan import EARTHWORKS, PaintPlan, plan_level
from game.painting.props import draw_craters, draw_props, draw_wrecks
from game.painting.relief import draw_bluffs, draw_contours, draw_relief, draw_slopes
from game.painting.snow import draw_snow
from game.painting.storeys import draw_facades, draw_stairs, draw_storey_shadows, seen_from_above
from game.painting.walls import draw_walls
from game.painting.water import draw_pools, draw_river
from game.scenario.scenery import Scenery

_GRID = ((10, 10, 12, 128), (240, 234, 216, 66))
_FAINT_GRID = ((10, 10, 12, 0), (240, 234, 216, 20))


def paint_level(ground: Ground, scenery: Scenery, level: int, square_px: int = 96) -> Image.Image:
    """Return an RGB picture with `square_px` to a square. Time and memory are in step with its area.

    An upper storey is shown standing on the floors beneath it.
    """
    street, *storeys = stack = stack_of(ground.board, level)
    plan = plan_level(ground, scenery, street)
    canvas = Canvas(Image.new("RGB", (plan.width * square_px, plan.height * square_px)), square_px, plan.snowy)
    _draw_plan(canvas, ground, plan, street)
    draw_storey_shadows(canvas, ground, street)
    picture = canvas.image
    for storey in storeys[: stack.index(level)]:
        picture = paint_storey(picture, ground, scenery, storey)
    return picture


def paint_storey(beneath: Image.Image, ground: Ground, scenery: Scenery, level: int) -> Image.Image:
    """Return the picture of an upper level, given that of the level beneath it."""
    plan = plan_level(ground, scenery, level)
    plan = plan.only(plan.terrain.keys() - plan.with_terrain(Terrain.AIR))
    if not plan.terrain:
        return beneath
    canvas = Canvas(seen_from_above(beneath), beneath.width // plan.width, plan.snowy)
    draw_facades(canvas, ground, level, set(plan.terrain))
    _draw_plan(canvas, ground, plan, level)
    return canvas.image


def _draw_plan(canvas: Canvas, ground: Ground, plan: PaintPlan, level: int) -> None:
    draw_floors(canvas, plan)
    draw_snow(canvas, plan)
    draw_pictures(canvas, plan.pictures[Pass.FLOORS])
    draw_relief(canvas, plan)
    draw_contours(canvas, plan)
    draw_decor(canvas, plan)
    draw_pictures(canvas, plan.pictures[Pass.DECOR])
    draw_craters(canvas, plan)
    draw_pools(canvas, plan)
    draw_river(canvas, plan)
    draw_jetties(canvas, plan)
    draw_bluffs(canvas, plan)
    draw_shadows(canvas, plan)
    draw_earthworks(canvas, plan)
    _draw_grid(canvas, plan)
    draw_slopes(canvas, ground, level)
    draw_fountains(canvas, plan)
    draw_props(canvas, plan)
    draw_pictures(canvas, plan.pictures[Pass.FEATURES])
    draw_wrecks(canvas, plan)
    draw_stairs(canvas, ground, level)
    draw_walls(canvas, plan)
    draw_links(canvas, ground, level)
    draw_ferry(canvas, ground, plan, level)


def _draw_grid(canvas: Canvas, plan: PaintPlan) -> None:
    """Draw the grid as a dark line beside a pale one, which shows on any ground."""
    pen, px = ImageDraw.Draw(canvas.image, "RGBA"), canvas.px
    thick, solid = max(1, round(px / 48)), plan.with_feature(*EARTHWORKS)
    for x, y in plan.terrain:
        left, top = x * px, y * px
        if x:
            dark, pale = _FAINT_GRID if {(x, y), (x - 1, y)} <= solid else _GRID
            pen.rectangle((left - thick, top, left - 1, top + px - 1), dark)
            pen.rectangle((left, top, left + thick - 1, top + px - 1), pale)
        if y:
            dark, pale = _FAINT_GRID if {(x, y), (x, y - 1)} <= solid else _GRID
            pen.rectangle((left, top - thick, left + px - 1, top - 1), dark)
            pen.rectangle((left, top, left + px - 1, top + thick - 1), pale)
