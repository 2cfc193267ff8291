"""Draws the large and the small board with OpenGL: each a level's picture under layers of sprites."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import arcade
from arcade.gl import Texture2D, geometry
from arcade.types import LRBT, Rect
from PIL import Image

from game.board.grid import Grid, column_letters
from game.scenario.scenery import Scenery
from game.ui.battle.board.ambient import smoke_clouds
from game.ui.battle.board.callouts import place_callouts
from game.ui.battle.board.camera import Viewport
from game.ui.battle.board.graphics import Graphic, Symbol, Tag, paint
from game.ui.battle.board.insets import flattened, on_plan, on_shown_floors
from game.ui.battle.board.level_images import LevelImages
from game.ui.battle.board.pieces import (
    CounterSprites,
    Pose,
    counters,
    ground_markers,
    high_markers,
    objective_names,
    poses,
)
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.sprites import Highlights, Sprite, ZoomRange, bar
from game.ui.battle.geometry import Point
from game.ui.kit import Window, theme

_VERTEX_SHADER = """#version 330
uniform vec4 edges;
in vec2 in_uv;
out vec2 uv;
void main() {
    uv = vec2(in_uv.x, 1.0 - in_uv.y);
    gl_Position = vec4(mix(edges.xy, edges.zw, in_uv) * 2.0 - 1.0, 0.0, 1.0);
}
"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D picture;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(picture, uv); }
"""


@lru_cache(maxsize=1200)
def _texture(picture: Graphic, height: int) -> arcade.Texture:
    return arcade.Texture(
        paint(picture, height), hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=f"{picture!r} {height}"
    )


@lru_cache(maxsize=1)
def _program(context: arcade.ArcadeContext) -> arcade.gl.Program:
    return context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)


@contextmanager
def clipped(window: arcade.Window, rect: Rect) -> Iterator[None]:
    screen = window.ctx.screen
    screen.scissor = round(rect.left), round(rect.bottom), max(0, round(rect.width)), max(0, round(rect.height))
    try:
        yield
    finally:
        screen.scissor = None


def _kept_inside(room: Rect, x: float, y: float, width: float, height: float) -> tuple[float, float]:
    return (
        min(max(x, room.left + width / 2), room.right - width / 2),
        min(max(y, room.bottom + height / 2), room.top - height / 2),
    )


class BackgroundQuad:
    """One opaque picture. Unblended and outside the atlas, it costs software rendering least."""

    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._quad = geometry.quad_2d_fs()
        self._image: Image.Image | None = None
        self._texture: Texture2D | None = None

    def draw(self, image: Image.Image, extent: Rect) -> None:
        window, context = self._window, self._window.ctx
        if self._texture is None or image is not self._image:
            self._image = image
            self._texture = context.texture(image.size, data=image.convert("RGBA").tobytes())
        exact = abs(image.width - extent.width * window.get_pixel_ratio()) < 1
        sampling = context.NEAREST if exact else context.LINEAR
        self._texture.filter = sampling, sampling
        self._texture.use(0)
        program, (width, height) = _program(context), window.size
        program["edges"] = extent.left / width, extent.bottom / height, extent.right / width, extent.top / height
        with context.enabled_only():
            self._quad.render(program)


class SpriteLayer:
    """Draws a list of sprites. Only those that differ from the last frame's are updated."""

    def __init__(self, window: arcade.Window, nearness: float = 1) -> None:
        """Make an empty layer. With less `nearness`, plain signs take the counters' place sooner."""
        self._window, self._nearness = window, nearness
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._last: list[Sprite] = []
        self._viewport: Viewport | None = None

    def draw(self, sprites: Sequence[Sprite], viewport: Viewport, extent: Rect) -> None:
        """Draw the sprites of the viewport's level. `extent` is where the whole level lies, in sight or not."""
        ranges = [each for each in ZoomRange if each.value[0] <= viewport.square * self._nearness < each.value[1]]
        wanted = [sprite for sprite in sprites if sprite.at.level == viewport.level and sprite.visible_at in ranges]
        earlier = self._last if viewport == self._viewport else []
        for index, sprite in enumerate(wanted):
            if index == len(self._sprites):
                self._sprites.append(arcade.Sprite())
            if index >= len(earlier) or earlier[index] != sprite:
                self._update_sprite(self._sprites[index], sprite, viewport, extent)
        while len(self._sprites) > len(wanted):
            self._sprites.pop()
        self._last, self._viewport = wanted, viewport
        self._sprites.draw()

    def _update_sprite(self, shown: arcade.Sprite, sprite: Sprite, viewport: Viewport, extent: Rect) -> None:
        density = self._window.get_pixel_ratio()
        texture = _texture(
            sprite.picture, max(2, round(max(sprite.size * viewport.square, sprite.min_height) * density))
        )
        width, height = texture.width / density, texture.height / density
        x, y = viewport.to_window(sprite.at)
        if sprite.length is not None:
            width = sprite.length * viewport.square
        if sprite.keep_inside:
            x, y = _kept_inside(viewport.rect.union(extent), x, y, width, height)
        if sprite.scale == 1:  # On whole pixels, a picture is copied and not blurred.
            x, y = (round((at - side / 2) * density) / density + side / 2 for at, side in ((x, width), (y, height)))
        shown.texture = texture
        shown.size = width * sprite.scale, height * sprite.scale
        shown.position = x, y
        shown.angle = sprite.angle
        shown.alpha = round(255 * min(1, max(0, sprite.alpha)))


_GUTTER = 19


class _Pane:
    """One level in one rectangle of the window."""

    def __init__(self, window: Window, images: LevelImages, layers: int, nearness: float = 1) -> None:
        self._window, self._images = window, images
        self._background = BackgroundQuad(window)
        self._layers = [SpriteLayer(window, nearness) for _ in range(layers)]

    def draw(self, scene: Scene, viewport: Viewport, layers: Sequence[Sequence[Sprite]]) -> None:
        window = self._window
        square_px = viewport.square * window.get_pixel_ratio()
        picture = self._images.picture(scene, viewport.level, square_px, window.settings.sewer_brightness)
        extent = viewport.extent(scene.grid)
        viewport = viewport._replace(level=scene.ground.board.street_of(viewport.level))
        with clipped(window, viewport.rect):
            self._background.draw(picture, extent)
            for layer, sprites in zip(self._layers, layers, strict=False):
                layer.draw(sprites, viewport, extent)


class _SceneSprites(NamedTuple):
    """A scene's sprites with nothing in motion."""

    scene: Scene
    low: list[Sprite]
    standing: CounterSprites
    high: list[Sprite]
    names: list[Sprite]

    @classmethod
    def of(cls, scene: Scene) -> "_SceneSprites":
        low, high = list(on_shown_floors(scene, ground_markers(scene))), list(high_markers(scene))
        return cls(scene, low, counters(scene, {}), high, objective_names(scene))


class BoardDisplay:
    """The large levels with their coordinates, and the small one."""

    LAYERS = 5
    """Beneath the counters, the counters, rings and lines, the counters' labels, and all else."""

    def __init__(self, window: Window, scenery: Scenery) -> None:
        self._window = window
        self._images = images = LevelImages(scenery)
        self._large: dict[int, tuple[_Pane, SpriteLayer]] = defaultdict(
            lambda: (_Pane(window, images, self.LAYERS + 1), SpriteLayer(window))
        )
        """From left to right: each large level's pane, and its coordinates."""
        self._small = _Pane(window, images, self.LAYERS + 1, nearness=0.8)
        self._at_rest: _SceneSprites | None = None
        self._callouts: tuple[tuple[list[Sprite], float], list[Sprite]] | None = None
        """The callouts that were last asked for, with the size of a square, and how they were placed."""

    def inside_gutters(self, rect: Rect) -> Rect:
        gutter = self._gutter
        return LRBT(rect.left + gutter, max(rect.left + gutter + 1, rect.right - 3), rect.bottom + 3, rect.top - gutter)

    def draw(
        self,
        scene: Scene,
        moving: Mapping[str, Pose],
        highlights: Highlights,
        viewports: tuple[Sequence[Viewport], Viewport | None],
        pointed_at: Point | None,
        ambient_seconds: float,
    ) -> None:
        large, small = viewports
        layers = self._layers(scene, moving, highlights, ambient_seconds, large[0].square)
        levels = [viewport.level for viewport in (*large, small) if viewport]
        self._images.prepare(scene, levels, large[0].square * self._window.get_pixel_ratio())
        self._window.default_camera.use()
        for index, viewport in enumerate(large):
            pane, coordinates = self._large[index]
            ambient = list(self._images.emitters(viewport.level).sprites(ambient_seconds))
            ambient = list(on_shown_floors(scene, ambient)) if scene.floor else ambient
            pane.draw(scene, viewport, [ambient, *layers])
            labels = list(self._labels(scene.grid, viewport, pointed_at))
            coordinates.draw(labels, viewport, viewport.extent(scene.grid))
        if small:
            frame = flattened(scene.ground.board, _part_shown(scene.grid, large[0], small.level))
            self._small.draw(scene, small, [*layers, frame])

    def _layers(
        self, scene: Scene, moving: Mapping[str, Pose], highlights: Highlights, ambient_seconds: float, square: float
    ) -> list[Sequence[Sprite]]:
        if self._at_rest is None or self._at_rest.scene is not scene:
            self._at_rest, self._callouts = _SceneSprites.of(scene), None
        (_, low, standing, high, names), board = self._at_rest, scene.ground.board
        has_storeys = bool(board.upstairs)
        plates, badges, labels = counters(scene, moving) if moving else standing
        callouts = [sprite for sprite in (*high, *highlights.over) if sprite.about]
        high, over = ([sprite for sprite in each if not sprite.about] for each in (high, highlights.over))
        if self._callouts is None or self._callouts[0] != (callouts, square):
            centres = [on_plan(board, pose.at) for pose in poses(scene).values()]
            asked = [each._replace(about=on_plan(board, each.about or each.at)) for each in flattened(board, callouts)]
            self._callouts = (callouts, square), list(place_callouts(asked, centres, names, scene.grid, square))
        if has_storeys:
            marks = on_shown_floors(scene, (sprite for sprite in over if sprite.on_ground))
            over = [*marks, *(sprite for sprite in over if not sprite.on_ground)]
        over += self._callouts[1]
        layers: list[Sequence[Sprite]] = [
            [*(on_shown_floors(scene, highlights.under) if has_storeys else highlights.under), *low],
            [*plates, *highlights.frames, *smoke_clouds(scene, ambient_seconds), *high, *badges],
            [sprite for sprite in over if isinstance(sprite.picture, Symbol)],
            [*names, *labels],
            [sprite for sprite in over if not isinstance(sprite.picture, Symbol)],
        ]
        return [flattened(board, layer) for layer in layers] if has_storeys else layers

    @property
    def _gutter(self) -> int:
        metrics = self._window.metrics
        return int(_GUTTER * metrics.zoom * (1 + metrics.text) / 2 / self._window.get_pixel_ratio())

    def _labels(self, grid: Grid, viewport: Viewport, pointed_at: Point | None) -> Iterator[Sprite]:
        size = self._gutter / viewport.square
        first, last = _corners(grid, viewport)
        every = int(size * 0.9) + 1
        column_lit, row_lit = (int(pointed_at.x), int(pointed_at.y)) if pointed_at else (None, None)

        def label(text: str, lit: bool, x: float, y: float) -> Sprite:
            picture = Tag(text, theme.BRASS, theme.INK) if lit else Tag(text, None, theme.DIM)
            return Sprite(picture, Point(viewport.level, x, y), size * 0.92)

        for column in range(0, grid.width, every):
            if first.x < column + 0.5 < last.x:
                yield label(column_letters(column), column == column_lit, column + 0.5, first.y - size / 2)
        for row in range(0, grid.height, every):
            if first.y < row + 0.5 < last.y:
                yield label(str(row + 1), row == row_lit, first.x - size / 2, row + 0.5)


def _corners(grid: Grid, viewport: Viewport) -> tuple[Point, Point]:
    """Return two opposite corners of as much of the board as is in sight."""
    rect, level = viewport.rect, viewport.level
    first, last = viewport.to_board(rect.left, rect.top), viewport.to_board(rect.right, rect.bottom)
    return (
        Point(level, max(0, first.x), max(0, first.y)),
        Point(level, min(grid.width, last.x), min(grid.height, last.y)),
    )


def _part_shown(grid: Grid, large: Viewport, level: int) -> Iterator[Sprite]:
    """Frame, on the small board, what the large one is zoomed in on."""
    (_, left, top), (_, right, bottom) = _corners(grid, large)
    if right - left < grid.width or bottom - top < grid.height:
        corners = [Point(level, x, y) for x, y in ((left, top), (right, top), (right, bottom), (left, bottom))]
        for index, corner in enumerate(corners):
            yield bar(corners[index - 1], corner, theme.TEXT, grid.width / 80)
