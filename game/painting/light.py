"""Light in the sewers and at night: cold dark or moonlight, warm lamps, and daylight down the hatchways.

A light map multiplies the board. Its 128 leaves a colour as it is, and 255 doubles it.
"""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.board.board import Barrier
from game.board.grid import Corner
from game.board.ground import Ground
from game.board.places import NOWHERE, PlaceSet, has, members
from game.board.terrain import Environment, Terrain
from game.painting.canvas import Stencil
from game.painting.cells import Cell
from game.painting.cutaway import stack_of
from game.painting.earthworks import FACE
from game.painting.links import draw_links
from game.painting.masks import threshold
from game.painting.plan import plan_level
from game.painting.storeys import draw_stairs, footprint
from game.painting.walls import ends_of
from game.scenario.scenery import Scenery

Rgb = tuple[int, int, int]


class LightColours(NamedTuple):
    core: Rgb
    """On the squares that the rules call lit."""
    rim: Rgb
    glow: Rgb
    """The most that falls round about them, however many lamps there are: nobody may take those squares for lit."""


class Darkness(NamedTuple):
    floor: Rgb
    walls: Rgb
    water: Rgb
    on_cover: Rgb
    """Added where the terrain counts for something, so that it can be made out in the dark."""


_LAMP = LightColours((255, 192, 118), (255, 250, 200), (122, 90, 62))
_FLARE = LightColours((250, 178, 160), (255, 226, 214), (124, 78, 76))
_FLOODLIGHT = LightColours((222, 178, 122), (255, 250, 200), (116, 94, 74))
_FIRELIGHT = (140, 94, 64)
"""Fires light nothing in the rules, so they have no frame and are no brighter than a lamp's glow."""
_AS_PAINTED = (128, 128, 128)
_DARKNESS = {
    Environment.SEWER: Darkness((54, 70, 90), (70, 69, 78), (78, 100, 112), (58, 42, 26)),
    Environment.NIGHT: Darkness((62, 79, 116), (72, 84, 116), (70, 84, 112), (16, 18, 22)),
}
_LINKS_IN_THE_DARK = (120, 122, 128)
_DAYLIGHT = (84, 92, 96)
_ON_WATER = (215, 190, 185)
"""Lamplight is mixed with this there, or it would turn the water green."""
_GLOW_SQUARES = 3
_NO_SCENERY = Scenery()
_BAND_PX = 128
_FINEST_PX, _MOST_PIXELS = 32, 4_000_000


def make_light_map(
    ground: Ground,
    level: int,
    lights: Collection[Corner],
    flares: Collection[Corner] = (),
    floodlit: PlaceSet = NOWHERE,
    scenery: Scenery = _NO_SCENERY,
) -> Image.Image:
    """Return a level's light map, which is smaller than the board. `lights` are those still burning, on any level.

    What shows through the air round an upper storey has the light of its own level.
    """
    stack = stack_of(ground.board, level)
    street, *storeys = shown = stack[: stack.index(level) + 1]
    if all(ground.board.environments[each] is Environment.DAYLIGHT for each in shown):
        return Image.new("RGB", (1, 1), _AS_PAINTED)
    light_map, px = _light_level(ground, street, lights, flares, floodlit, scenery), _map_px(ground)
    for storey in storeys:
        above = _light_level(ground, storey, lights, flares, floodlit, scenery)
        light_map.paste(above, mask=_mask_of(footprint(ground, storey), above.size, px))
    return light_map


def _light_level(
    ground: Ground,
    level: int,
    lights: Collection[Corner],
    flares: Collection[Corner],
    floodlit: PlaceSet,
    scenery: Scenery,
) -> Image.Image:
    px = _map_px(ground)
    if ground.board.environments[level] is Environment.DAYLIGHT:
        return Image.new("RGB", (ground.grid.width * px, ground.grid.height * px), _AS_PAINTED)
    dark, links = _darkness(ground, level, scenery)
    light_map = dark.copy()
    burning = [(at, colours) for corners, colours in ((lights, _LAMP), (flares, _FLARE)) for at in sorted(corners)]
    burning = [(at, colours) for at, colours in burning if at.level == level]
    for at, colours in burning:
        light_map.paste(
            colours.glow, ((at.column - _GLOW_SQUARES) * px, (at.row - _GLOW_SQUARES) * px), _glow(ground, at, px)
        )
    light_map.paste(_LINKS_IN_THE_DARK, mask=links)
    _floodlight(light_map, ground, floodlit & ground.grid.whole_level(level) & ~ground.opaque & ~ground.air, px)
    for at, colours in burning:
        core = _core(colours, px)
        for square in members(ground.grid.touching(at) & ~ground.opaque):
            x, y = ground.grid.cell(square)
            left, top = (x - at.column + 1) * px, (y - at.row + 1) * px
            quarter = core.crop((left, top, left + px, top + px))
            if ground.terrain[square] is Terrain.WATER:
                quarter = Image.blend(quarter, Image.new("RGB", quarter.size, _ON_WATER), 0.6)
            light_map.paste(quarter, (x * px, y * px))
    return light_map


def _floodlight(light_map: Image.Image, ground: Ground, squares: PlaceSet, px: int) -> None:
    """Light an area as a lamp lights its squares: with a glow outside, and a bright frame that states the rule."""
    if not squares:
        return
    area = _mask_of(map(ground.grid.cell, members(squares)), light_map.size, px)
    light_map.paste(_FLOODLIGHT.glow, mask=area.filter(ImageFilter.GaussianBlur(px * 0.6)).point(threshold(0, 150)))
    light_map.paste(_FLOODLIGHT.rim, mask=area)
    inside = area.filter(ImageFilter.BoxBlur(1)).point(threshold(254, 255))
    light_map.paste(_FLOODLIGHT.core, mask=inside)
    water = map(ground.grid.cell, members(squares & ground.squares_of[Terrain.WATER]))
    light_map.paste(_ON_WATER, mask=ImageChops.multiply(inside, _mask_of(water, light_map.size, px)))


def _mask_of(cells: Iterable[Cell], size: tuple[int, int], px: int) -> Image.Image:
    mask = Image.new("L", size)
    for x, y in cells:
        mask.paste(255, (x * px, y * px, (x + 1) * px, (y + 1) * px))
    return mask


def _map_px(ground: Ground) -> int:
    """Return a light map's pixels to a square."""
    return max(4, min(_FINEST_PX, int((_MOST_PIXELS / ground.grid.area) ** 0.5)))


def apply_light(board: Image.Image, light_map: Image.Image, brightness: float = 1.0) -> Image.Image:
    """Return the board multiplied by a light map. A brightness above 1 lifts the dark, and leaves the lamplight."""
    if light_map.getextrema() == tuple((part, part) for part in _AS_PAINTED):
        return board
    lifted = [value if value > 128 else round(128 * (value / 128) ** (1 / brightness)) for value in range(256)]
    light_map, scale = light_map.point(lifted * 3), light_map.height / board.height
    result = Image.new("RGB", board.size)
    # Band by band, so that no more than one picture of the board's size is ever made.
    for top in range(0, board.height, _BAND_PX):
        band = board.crop((0, top, board.width, min(top + _BAND_PX, board.height)))
        source = (0, top * scale, light_map.width, min((top + band.height) * scale, light_map.height))
        light = light_map.resize(band.size, Image.Resampling.BILINEAR, source)
        result.paste(ImageChops.multiply(band, light).point(_DOUBLED), (0, top))
    return result


def _doubled(value: int) -> int:
    """Double a channel, rolling highlights off gently so that lamplit stone keeps its grain."""
    over = max(0, 2 * value - 190)
    return 2 * value - over + round(65 * over / (over + 65))


_DOUBLED = [_doubled(value) for value in range(256)] * 3


@lru_cache(maxsize=6)
def _darkness(ground: Ground, level: int, scenery: Scenery) -> tuple[Image.Image, Image.Image]:
    """Return the light map with every lamp out, and a mask of where links and stairs are drawn."""
    grid, px, colours = ground.grid, _map_px(ground), _DARKNESS[ground.board.environments[level]]
    dark = Image.new("RGB", (grid.width * px, grid.height * px), colours.walls)
    for square in members(grid.whole_level(level) & ~ground.opaque):
        x, y = grid.cell(square)
        dark.paste(
            colours.water if ground.terrain[square] is Terrain.WATER else colours.floor,
            (x * px, y * px, (x + 1) * px, (y + 1) * px),
        )
    dark = dark.filter(ImageFilter.BoxBlur(px / 10))
    for square in members(grid.whole_level(level) & ground.hiding_places & ~ground.opaque):
        x, y = grid.cell(square)
        _add(dark, _spot(colours.on_cover, round(px * 0.72), 0.5), round((x + 0.5) * px), round((y + 0.5) * px))
    for hatch in ground.board.hatches:
        if (
            grid.level(hatch.bottom) == level
            and ground.board.environments[grid.level(hatch.top)] is Environment.DAYLIGHT
        ):
            x, y = grid.cell(hatch.bottom)
            _add(dark, _spot(_DAYLIGHT, round(px * 0.95), 1.3), round((x + 0.5) * px), round((y + 0.5) * px))
    plan, firelight = plan_level(ground, scenery, level), _falloff(round(px * 1.5), 1.1)
    furnaces = plan.with_feature("furnace")
    doors = {(x, y + 0.5) for x, y in furnaces if (x, y + 1) not in furnaces}
    for left, top in sorted(plan.fires() | plan.with_feature("stove") | doors):
        dark.paste(_FIRELIGHT, (round((left - 1) * px), round((top - 1) * px)), firelight)
    links = Stencil(Image.new("L", dark.size), px)
    draw_links(links, ground, level)
    draw_stairs(links, ground, level)
    return dark, links.image


def _add(light_map: Image.Image, light: Image.Image, x: int, y: int) -> None:
    left, top = x - light.width // 2, y - light.height // 2
    box = (left, top, left + light.width, top + light.height)
    light_map.paste(ImageChops.add(light_map.crop(box), light), box)


@cache
def _falloff(radius: int, power: float, least: float = 0) -> Image.Image:
    # Pillow's gradient reaches 255 in its corners, and so 181 at the middle of a side.
    table = [round(255 * (least + (1 - least) * max(0, 1 - value / 181) ** power)) for value in range(256)]
    return Image.radial_gradient("L").point(table).resize((2 * radius, 2 * radius), Image.Resampling.BILINEAR)


def _tinted(strengths: Image.Image, colour: Rgb) -> Image.Image:
    light = Image.new("RGB", strengths.size)
    light.paste(colour, mask=strengths)
    return light


@cache
def _spot(colour: Rgb, radius: int, power: float) -> Image.Image:
    return _tinted(_falloff(radius, power), colour)


@cache
def _core(colours: LightColours, px: int) -> Image.Image:
    """Return the light on a lamp's four squares: brightest inside, with a hard bright edge that states the rule."""
    margin = px // 2
    strengths = _falloff(px + margin, 1, least=0.68).crop((margin, margin, margin + 2 * px, margin + 2 * px))
    core = _tinted(strengths, colours.core)
    ImageDraw.Draw(core).rectangle((1, 1, 2 * px - 2, 2 * px - 2), outline=colours.rim)
    return core


@lru_cache(maxsize=96)
def _glow(ground: Ground, at: Corner, px: int) -> Image.Image:
    """Return a mask of how strongly a lamp shines on what is round it, walls casting shadows."""
    radius = _GLOW_SQUARES * px
    reached = Image.new("L", (2 * radius, 2 * radius), 255)
    pen = ImageDraw.Draw(reached)
    for ends in _shadow_casters(ground, at):
        near = [(x - at.column, y - at.row) for x, y in ends]
        if (0, 0) not in near:
            far = [(x * 12, y * 12) for x, y in reversed(near)]
            pen.polygon([(radius + x * px, radius + y * px) for x, y in near + far], 0)
    # The faces of walls stand north of the floor that they rise from, and catch its light.
    faces = reached.crop((0, round(FACE * px), reached.width, reached.height + round(FACE * px)))
    soft = ImageChops.lighter(reached, faces).filter(ImageFilter.GaussianBlur(px / 8))
    return ImageChops.multiply(_falloff(radius, 0.95), soft)


def _shadow_casters(ground: Ground, at: Corner) -> Iterable[tuple[Cell, Cell]]:
    grid = ground.grid
    near = [
        (x, y)
        for x in range(at.column - _GLOW_SQUARES - 1, at.column + _GLOW_SQUARES)
        for y in range(at.row - _GLOW_SQUARES - 1, at.row + _GLOW_SQUARES)
    ]
    for cell in near:
        for other in ((cell[0] + 1, cell[1]), (cell[0], cell[1] + 1)):
            if grid.contains(*cell) and grid.contains(*other):
                a, b = grid.place(at.level, *cell), grid.place(at.level, *other)
                if has(ground.opaque, a) or has(ground.opaque, b) or ground.barrier(a, b) is Barrier.WALL:
                    yield ends_of(cell, other)
