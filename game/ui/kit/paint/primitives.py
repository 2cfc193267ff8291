"""The primitives that the interface is painted from. Each is a value, so that its image can be cached."""

import math
from collections import OrderedDict
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageOps

from game.ui.kit.paint.fonts import Font
from game.ui.kit.paint.glyphs import glyph_stencil
from game.ui.kit.theme import Colour


class Plate(NamedTuple):
    """A rounded rectangle with a gradient and an edge."""

    size: tuple[int, int]
    top: Colour
    bottom: Colour
    edge: Colour | None
    radius: int
    edge_width: int

    @property
    def opaque(self) -> bool:
        return all(len(colour) == len("#rrggbb") for colour in (self.top, self.bottom, self.edge or self.top))

    def render(self) -> Image.Image:
        width, height = self.size
        plate = _gradient(self.top, self.bottom, height).resize(self.size, Image.Resampling.NEAREST)
        rim = self.edge_width
        if self.edge and min(self.size) > 2 * rim:
            outside = Image.new("L", self.size, 255)
            outside.paste(0, (rim, rim), _rounded(width - 2 * rim, height - 2 * rim, self.radius - rim))
            plate.paste(self.edge, mask=outside)
        if self.radius:
            plate.putalpha(ImageChops.multiply(plate.getchannel("A"), _rounded(width, height, self.radius)))
        return plate


class Fade(NamedTuple):
    """A wash from one colour on the left to another on the right."""

    size: tuple[int, int]
    left: Colour
    right: Colour

    def render(self) -> Image.Image:
        strip = _gradient(self.left, self.right, self.size[0]).transpose(Image.Transpose.TRANSPOSE)
        return strip.resize(self.size, Image.Resampling.NEAREST)


class Shadow(NamedTuple):
    """A blurred rectangle."""

    size: tuple[int, int]
    blur: int

    def render(self) -> Image.Image:
        # A blur has no detail to lose, so it is made small and enlarged.
        step = max(1, self.blur // 3)
        small = Image.new("L", (max(1, self.size[0] // step), max(1, self.size[1] // step)))
        rim = self.blur // step
        small.paste(150, (rim, rim, max(rim, small.width - rim), max(rim, small.height - rim)))
        blurred = small.filter(ImageFilter.GaussianBlur(rim / 2.2))
        return _inked(blurred.resize(self.size, Image.Resampling.BILINEAR), "#000000")


class Words(NamedTuple):
    """A run of text in one font and colour."""

    text: str
    font: Font
    colour: Colour

    @property
    def size(self) -> tuple[int, int]:
        return math.ceil(self.font.width(self.text)) + 2 * self.font.margin, self.font.height

    def render(self) -> Image.Image:
        return _inked(self.font.stencil(self.text, self.size[0]), self.colour)


class Glyph(NamedTuple):
    """One of `GLYPHS` in a colour."""

    size: tuple[int, int]
    name: str
    colour: Colour

    def render(self) -> Image.Image:
        return _inked(glyph_stencil(self.name, self.size[0]), self.colour)


class ImageKey:
    """An image as a key: equal only to the very same image, whose pixels are never compared."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    def __hash__(self) -> int:
        return id(self.image)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ImageKey) and other.image is self.image


class Fitted(NamedTuple):
    """An image scaled to cover `size`, and cropped to it."""

    size: tuple[int, int]
    source: ImageKey
    opacity: float = 1
    shade: float = 0

    def render(self) -> Image.Image:
        fitted = ImageOps.fit(self.source.image, self.size, Image.Resampling.BICUBIC).convert("RGBA")
        if self.shade:
            fitted = fitted.point([round(value * (1 - self.shade)) for value in range(256)] * 3 + list(range(256)))
        if self.opacity < 1:
            fitted.putalpha(fitted.getchannel("A").point(lambda alpha: round(alpha * self.opacity)))
        return fitted


Primitive = Plate | Fade | Shadow | Words | Glyph | Fitted


class ImageCache:
    """A cache of the images of the primitives most lately used, up to a number of pixels."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._pictures: OrderedDict[Primitive, Image.Image] = OrderedDict()

    def picture(self, primitive: Primitive) -> Image.Image:
        if primitive in self._pictures:
            self._pictures.move_to_end(primitive)
            return self._pictures[primitive]
        picture = self._pictures[primitive] = primitive.render()
        self._room -= picture.width * picture.height
        while self._room < 0:
            _, oldest = self._pictures.popitem(last=False)
            self._room += oldest.width * oldest.height
        return picture


def _inked(stencil: Image.Image, colour: Colour) -> Image.Image:
    picture = Image.new("RGBA", stencil.size, colour)
    picture.putalpha(ImageChops.multiply(stencil, picture.getchannel("A")))
    return picture


def _gradient(first: Colour, last: Colour, length: int) -> Image.Image:
    ramp = Image.linear_gradient("L").resize((1, length), Image.Resampling.BILINEAR)
    strip = Image.new("RGBA", (1, length), ImageColor.getrgb(first))
    strip.paste(Image.new("RGBA", strip.size, last), mask=ramp)
    return strip


def _rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height), 255)
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        for right in (0, 1):
            for low in (0, 1):
                corner = _disc(radius).crop((right * radius, low * radius, (right + 1) * radius, (low + 1) * radius))
                mask.paste(corner, (right * (width - radius), low * (height - radius)))
    return mask


@lru_cache(maxsize=32)
def _disc(radius: int) -> Image.Image:
    disc = Image.new("L", (radius * 16, radius * 16))
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    return disc.reduce(8)
