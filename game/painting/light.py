"""Light on a sewer level: cold dark, warm lamps, and daylight down the hatchways.

A light map multiplies the board. Its 128 leaves a colour as it is, and 255 doubles it.
"""

from collections.abc import Iterable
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
from game.painting.earthworks import FACE
from game.painting.links import draw_links
from game.painting.walls import ends_of

Rgb = tuple[int, int, int]


class LightColours(NamedTuple):
    core: Rgb
    """On the squares that the rules call lit."""
    rim: Rgb
    glow: Rgb
    """The most that falls round about them, however many lamps there are: nobody may take those squares for lit."""


_LAMP = LightColours((255, 192, 118), (255, 250, 200), (122, 90, 62))
_FLARE = LightColours((250, 178, 160), (255, 226, 214), (124, 78, 76))
_FLOODLIGHT = (178, 156, 132)
_AS_PAINTED = (128, 128, 128)
_DARK_FLOOR, _DARK_WALLS = (54, 70, 90), (70, 69, 78)
_DARK_WATER = (78, 100, 112)
_LINKS_IN_THE_DARK = (120, 122, 128)
_DAYLIGHT = (84, 92, 96)
_ON_COVER = (58, 42, 26)
"""Added where the terrain counts for something, so that it can be made out in the dark."""
_ON_WATER = (215, 190, 185)
"""Lamplight is mixed with this there, or it would turn the water green."""
_GLOW_SQUARES = 3
_BAND_PX = 128
_FINEST_PX, _MOST_PIXELS = 32, 4_000_000


def make_light_map(
    ground: Ground, level: int, lights: Iterable[Corner], flares: Iterable[Corner] = (), floodlit: PlaceSet = NOWHERE
) -> Image.Image:
    """Return a level's light map, which is smaller than the board. `lights` are those still burning, on any level."""
    if ground.board.environments[level] is Environment.DAYLIGHT:
        return Image.new("RGB", (1, 1), _AS_PAINTED)
    dark, links, px = _darkness(ground, level)
    light_map = dark.copy()
    burning = [(at, colours) for corners, colours in ((lights, _LAMP), (flares, _FLARE)) for at in sorted(corners)]
    burning = [(at, colours) for at, colours in burning if at.level == level]
    for at, colours in burning:
        light_map.paste(
            colours.glow, ((at.column - _GLOW_SQUARES) * px, (at.row - _GLOW_SQUARES) * px), _glow(ground, at, px)
        )
    light_map.paste(_LINKS_IN_THE_DARK, mask=links)
    for square in members(floodlit & ground.grid.whole_level(level) & ~ground.opaque):
        x, y = ground.grid.cell(square)
        light_map.paste(_FLOODLIGHT, (x * px, y * px, (x + 1) * px, (y + 1) * px))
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


@lru_cache(maxsize=4)
def _darkness(ground: Ground, level: int) -> tuple[Image.Image, Image.Image, int]:
    """Return the light map with every lamp out, a mask of where links are drawn, and their pixels to a square."""
    grid = ground.grid
    px = max(4, min(_FINEST_PX, int((_MOST_PIXELS / grid.area) ** 0.5)))
    dark = Image.new("RGB", (grid.width * px, grid.height * px), _DARK_WALLS)
    for square in members(grid.whole_level(level) & ~ground.opaque):
        x, y = grid.cell(square)
        dark.paste(
            _DARK_WATER if ground.terrain[square] is Terrain.WATER else _DARK_FLOOR,
            (x * px, y * px, (x + 1) * px, (y + 1) * px),
        )
    dark = dark.filter(ImageFilter.BoxBlur(px / 10))
    for square in members(grid.whole_level(level) & ground.hiding_places & ~ground.opaque):
        x, y = grid.cell(square)
        _add(dark, _spot(_ON_COVER, round(px * 0.72), 0.5), round((x + 0.5) * px), round((y + 0.5) * px))
    for hatch in ground.board.hatches:
        if grid.level(hatch.bottom) == level and not ground.board.is_sewer(hatch.top):
            x, y = grid.cell(hatch.bottom)
            _add(dark, _spot(_DAYLIGHT, round(px * 0.95), 1.3), round((x + 0.5) * px), round((y + 0.5) * px))
    links = Stencil(Image.new("L", dark.size), px)
    draw_links(links, ground, level)
    return dark, links.image, px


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
