"""Paints one level of the board, unlit."""

from PIL import Image, ImageDraw

from game.board.ground import Ground
from game.painting.canvas import Canvas
from game.painting.earthworks import raise_earthworks
from game.painting.floors import cast_shadows, lay_floors, scatter_decor
from game.painting.fountains import build_fountains
from game.painting.landings import build_jetties, mark_ferry
from game.painting.layering import Pass
from game.painting.pictures import draw_pictures
from game.painting.plan import EARTHWORKS, Plan, survey
from game.painting.props import dig_craters, draw_wrecks, place_props
from game.painting.relief import draw_slopes, shape_the_land
from game.painting.walls import raise_walls
from game.painting.water import fill_pools, fill_river
from game.painting.ways import draw_ways
from game.scenario.scenery import Scenery

_GRID = ((10, 10, 12, 128), (240, 234, 216, 66))
_FAINT_GRID = ((10, 10, 12, 0), (240, 234, 216, 20))


def paint_level(ground: Ground, scenery: Scenery, level: int, square_px: int = 96) -> Image.Image:
    """An RGB picture, `square_px` to a square. Time and memory are in step with its area."""
    plan = survey(ground, scenery, level)
    canvas = Canvas(Image.new("RGB", (plan.width * square_px, plan.height * square_px)), square_px)
    lay_floors(canvas, plan)
    draw_pictures(canvas, plan.pictures[Pass.FLOORS])
    shape_the_land(canvas, plan)
    scatter_decor(canvas, plan)
    draw_pictures(canvas, plan.pictures[Pass.DECOR])
    dig_craters(canvas, plan)
    fill_pools(canvas, plan)
    fill_river(canvas, plan)
    build_jetties(canvas, plan)
    cast_shadows(canvas, plan)
    raise_earthworks(canvas, plan)
    _rule_grid(canvas, plan)
    draw_slopes(canvas, ground, level)
    build_fountains(canvas, plan)
    place_props(canvas, plan)
    draw_pictures(canvas, plan.pictures[Pass.FEATURES])
    draw_wrecks(canvas, plan)
    raise_walls(canvas, plan)
    draw_ways(canvas, ground, level)
    mark_ferry(canvas, ground, plan, level)
    return canvas.image


def _rule_grid(canvas: Canvas, plan: Plan) -> None:
    """A dark line beside a pale one reads on any ground."""
    pen, px = ImageDraw.Draw(canvas.image, "RGBA"), canvas.px
    thick, solid = max(1, round(px / 48)), plan.featuring(*EARTHWORKS)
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
