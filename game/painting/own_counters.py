"""Paints a map's own picture and letters onto one of the baked counters."""

from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

from game.content.sides import Side
from game.content.units import LONGEST_TAG, UnitType
from game.resources import font_file
from game.scenario.images import decode_small

_SIZE = 768
"""The counter is painted this large and then shrunk, for smooth edges. The measures below are in these pixels."""
_FACE = (122, 122, 646, 646)
_FACE_CORNERS = {Side.SOVIET: 262, Side.GERMAN: 36}
_BAND_TOP, _BASELINE, _WIDEST_TAG = 510, 612, 290
_FIELDS = {Side.SOVIET: "#f3d384", Side.GERMAN: "#cfdeeb"}
_BANDS = {Side.SOVIET: "#a32116", Side.GERMAN: "#1f4b7c"}


def personalised(baked: Image.Image, side: Side, kind: UnitType) -> Image.Image:
    """Return a copy of a counter with the kind's `picture` in its field, and its `tag` on the band below."""
    layer = Image.new("RGBA", (_SIZE, _SIZE))
    pen, (left, top, right, bottom) = ImageDraw.Draw(layer), _FACE
    if picture := decode_small(kind.picture) if kind.picture else None:
        field = (right - left, _BAND_TOP - top)
        # A photograph fills the field, and a cut-out is shown whole.
        is_cut_out = picture.getchannel("A").getextrema() != (255, 255)
        fitted = ImageOps.contain(picture, field) if is_cut_out else ImageOps.fit(picture, field)
        pen.rectangle((left, top, right, _BAND_TOP), _FIELDS[side])
        layer.alpha_composite(fitted, ((_SIZE - fitted.width) // 2, _BAND_TOP - fitted.height))
    if tag := kind.tag[:LONGEST_TAG]:
        font = ImageFont.truetype(font_file("Sans_Bold"), 120)
        font = font.font_variant(size=min(120, 120 * _WIDEST_TAG / max(1, font.getlength(tag))))
        pen.rectangle((left, _BAND_TOP, right, bottom), _BANDS[side])
        pen.text((_SIZE / 2, _BASELINE), tag, "white", font, "ms")
    face = Image.new("L", layer.size)
    ImageDraw.Draw(face).rounded_rectangle(_FACE, _FACE_CORNERS[side], 255)
    layer.putalpha(ImageChops.multiply(layer.getchannel("A"), face))
    whole = baked.copy()
    whole.alpha_composite(layer.resize(baked.size, Image.Resampling.LANCZOS))
    return whole
