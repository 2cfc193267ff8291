"""Puts a level's picture and its stamps on the screen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import arcade
from arcade.gl import Texture2D, geometry
from arcade.types import Rect
from PIL import Image

from game.ui.battle.board.camera import Viewport
from game.ui.battle.board.pictures import Picture, paint
from game.ui.battle.board.stamps import Scale, Stamp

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


@lru_cache(maxsize=600)
def _texture(picture: Picture, height: int) -> arcade.Texture:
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


class Backcloth:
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


class Layer:
    """Stamps as sprites. Only those that differ from the last frame's are touched."""

    def __init__(self, window: arcade.Window, nearness: float = 1) -> None:
        """With less `nearness`, plain signs take the counters' place sooner."""
        self._window, self._nearness = window, nearness
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._shown: list[Stamp] = []
        self._viewport: Viewport | None = None

    def draw(self, stamps: Sequence[Stamp], viewport: Viewport, extent: Rect) -> None:
        """`extent` is where the whole level lies, in sight or not."""
        scales = [scale for scale in Scale if scale.value[0] <= viewport.square * self._nearness < scale.value[1]]
        wanted = [stamp for stamp in stamps if stamp.at.level == viewport.level and stamp.scale in scales]
        earlier = self._shown if viewport == self._viewport else []
        for index, stamp in enumerate(wanted):
            if index == len(self._sprites):
                self._sprites.append(arcade.Sprite())
            if index >= len(earlier) or earlier[index] != stamp:
                self._dress(self._sprites[index], stamp, viewport, extent)
        while len(self._sprites) > len(wanted):
            self._sprites.pop()
        self._shown, self._viewport = wanted, viewport
        self._sprites.draw()

    def _dress(self, sprite: arcade.Sprite, stamp: Stamp, viewport: Viewport, extent: Rect) -> None:
        density = self._window.get_pixel_ratio()
        texture = _texture(stamp.picture, max(2, round(max(stamp.size * viewport.square, stamp.least) * density)))
        width, height = texture.width / density, texture.height / density
        x, y = viewport.to_window(stamp.at)
        if stamp.length is not None:
            width = stamp.length * viewport.square
        if stamp.whole:
            x, y = _kept_inside(viewport.rect.union(extent), x, y, width, height)
        # On whole pixels, a picture is copied and not blurred.
        x, y = (round((at - side / 2) * density) / density + side / 2 for at, side in ((x, width), (y, height)))
        sprite.texture = texture
        sprite.size = width * stamp.swell, height * stamp.swell
        sprite.position = x, y
        sprite.angle = stamp.angle
        sprite.alpha = round(255 * min(1, max(0, stamp.alpha)))
