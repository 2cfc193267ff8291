"""Keeps the whole interface in one texture, so that a frame costs the same however much text it shows."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce

from arcade import ArcadeContext
from arcade.gl import geometry
from PIL import Image
from pyglet import gl

from game.ui.kit.box import Box
from game.ui.kit.paint.canvas import DrawCommand
from game.ui.kit.paint.primitives import ImageCache

_VERTEX_SHADER = """#version 330
in vec2 in_vert;
void main() { gl_Position = vec4(in_vert, 0.0, 1.0); }
"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D sheet;
uniform int last_row;
out vec4 colour;
void main() { colour = texelFetch(sheet, ivec2(gl_FragCoord.x, last_row - int(gl_FragCoord.y)), 0); }
"""
_SCREENFULS_CACHED = 6
_WORTH_PATCHING = 60
"""With more changed marks than this, as after scrolling, one large patch is quicker than many small ones."""


class Compositor:
    """Paints draw commands into a texture, and draws that."""

    _commands: list[DrawCommand]
    _covered: list[Box]

    def __init__(self, context: ArcadeContext) -> None:
        self._context = context
        self._program = context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._quad = geometry.quad_2d_fs()
        self._start_afresh((1, 1))

    def show(self, commands: list[DrawCommand], size: tuple[int, int]) -> None:
        """Repaint the places where these commands differ from the last."""
        if size != self._sheet.size:
            self._start_afresh(size)
        if commands == self._commands:
            return
        covered = _merged(command.shown for command in commands)
        new, old = Counter(commands), Counter(self._commands)
        changed = list((new - old) + (old - new)) or commands
        boxes = [command.shown for command in changed]
        for box in _merged(boxes) if len(boxes) < _WORTH_PATCHING else [reduce(Box.union, boxes)]:
            self._sheet.write(self._painted(box, commands).tobytes(), viewport=box)
        self._commands, self._covered = commands, covered

    def draw(self) -> None:
        context, height = self._context, self._sheet.height
        self._sheet.use(0)
        blending = context.blend_func
        context.blend_func = (context.SRC_ALPHA, context.ONE_MINUS_SRC_ALPHA, context.ZERO, context.ONE)
        with context.enabled_only(context.BLEND):
            # arcade takes scissors in window units, which are not pixels on a dense screen.
            for box in self._covered:
                gl.glScissor(box.x, height - box.bottom, box.width, box.height)
                self._quad.render(self._program)
        gl.glScissor(0, 0, *self._sheet.size)
        context.blend_func = blending

    def _start_afresh(self, size: tuple[int, int]) -> None:
        self._sheet = self._context.texture(size, data=bytes(4 * size[0] * size[1]))
        self._program["last_row"] = size[1] - 1
        self._images = ImageCache(_SCREENFULS_CACHED * size[0] * size[1])
        self._commands, self._covered = [], []

    def _painted(self, box: Box, commands: list[DrawCommand]) -> Image.Image:
        touching = [(command, command.shown.overlap(box)) for command in commands if command.shown.meets(box)]
        lowest = max((index for index, (command, _) in enumerate(touching) if command.hides(box)), default=0)
        patch = Image.new("RGBA", (box.width, box.height))
        for command, part in touching[lowest:]:
            picture = self._images.picture(command.primitive)
            if command is touching[lowest][0] and part == box:
                patch.paste(picture, (command.x - box.x, command.y - box.y))
            else:
                source = (part.x - command.x, part.y - command.y, part.right - command.x, part.bottom - command.y)
                patch.alpha_composite(picture, (part.x - box.x, part.y - box.y), source)
        return patch


def _merged(boxes: Iterable[Box]) -> list[Box]:
    """Return boxes that cover all of these and do not overlap each other."""
    apart: list[Box] = []
    for box in boxes:
        if apart and apart[-1].holds(box):  # Most marks lie on the plate that came just before them.
            continue
        while touching := next((other for other in apart if box.meets(other)), None):
            apart.remove(touching)
            box = box.union(touching)
        apart.append(box)
    return apart
