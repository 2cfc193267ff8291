"""The canvas that widgets paint on. It only lists draw commands; the compositor turns them into pixels."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PIL import Image

from game.ui.kit.box import Box
from game.ui.kit.paint.fonts import Font
from game.ui.kit.paint.primitives import Fade, Fitted, Glyph, ImageKey, Plate, Primitive, Shadow, Words
from game.ui.kit.theme import Colour, Metrics, PlateStyle, flat


class DrawCommand(NamedTuple):
    """A primitive at a position, and the part of it that is not clipped."""

    primitive: Primitive
    x: int
    y: int
    shown: Box

    def hides(self, box: Box) -> bool:
        """Return whether nothing beneath it shows anywhere in the box."""
        plate = self.primitive
        if not isinstance(plate, Plate) or not plate.opaque:
            return False
        return self.shown.holds(box) and Box(self.x, self.y, *plate.size).inset(plate.radius).holds(box)


class InteractionState(NamedTuple):
    """The keys of the widgets that are under the pointer, held down, and in focus."""

    hovered: Hashable = None
    pressed: Hashable = None
    focused: Hashable = None


class WidgetCanvas:
    """Collects one frame's draw commands."""

    def __init__(self, bounds: Box, metrics: Metrics) -> None:
        self.metrics = metrics
        self.clip = bounds
        self.interaction = InteractionState()
        self.commands: list[DrawCommand] = []

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer, self.clip = self.clip, self.clip.overlap(box)
        yield
        self.clip = outer

    def plate(self, box: Box, look: PlateStyle) -> None:
        px = self.metrics.px
        if look.shadow:
            blur = px(look.shadow)
            spread = box.inset(-blur)
            self._put(Shadow(spread[2:], blur), spread.x, spread.y + blur // 2)
        edge_width = max(1, px(look.edge_width))
        self._put(Plate(box[2:], look.top, look.bottom, look.edge, px(look.radius), edge_width), box.x, box.y)

    def fill(self, box: Box, colour: Colour) -> None:
        self.plate(box, flat(colour))

    def fade(self, box: Box, left: Colour, right: Colour) -> None:
        self._put(Fade(box[2:], left, right), box.x, box.y)

    def words(self, text: str, x: int, baseline: int, font: Font, colour: Colour) -> None:
        self._put(Words(text, font, colour), x - font.margin, baseline - font.ascent)

    def glyph(self, name: str, box: Box, colour: Colour) -> None:
        side = min(box.width, box.height)
        self._put(Glyph((side, side), name, colour), *box.centred(side, side)[:2])

    def image(self, image: Image.Image, box: Box, opacity: float = 1, shade: float = 0) -> None:
        """Cover `box` with an image. The scaled copy is cached by identity, so keep images and never draw on them."""
        self._put(Fitted(box[2:], ImageKey(image), opacity, shade), box.x, box.y)

    def _put(self, primitive: Primitive, x: int, y: int) -> None:
        shown = self.clip.overlap(Box(x, y, *primitive.size))
        if not shown.empty:
            self.commands.append(DrawCommand(primitive, x, y, shown))
