"""The look: colours, text styles and plates, and how design sizes become pixels."""

from typing import Literal, NamedTuple

Colour = str
"""`#rrggbb` or `#rrggbbaa`."""
Face = Literal["sans", "bold", "italic", "serif", "prose", "mono"]

INK = "#0d0c0b"
NIGHT = "#161718"
SLATE = "#1f2123"
RULE = "#3e4042"
TEXT = "#e6dcc3"
DIM = "#aaa493"
FADED = "#7b786f"
BRASS = "#e8b85a"
OLD_BRASS = "#6b5730"
GOOD = "#9cc47c"
DANGER = "#f47560"
REACH = "#a5e3f2"
SIDE_COLOURS = {"soviet": "#ee6a52", "german": "#86b4ea"}


class Style(NamedTuple):
    """A style of text."""

    face: Face
    size: float
    colour: Colour = TEXT
    tracking: float = 0
    capitals: bool = False
    leading: float = 1.3

    def inked(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)


BANNER = Style("serif", 62, BRASS, tracking=5, capitals=True, leading=1.1)
TITLE = Style("serif", 32, TEXT, leading=1.15)
HEADING = Style("serif", 21, TEXT, leading=1.2)
PROSE = Style("prose", 18, TEXT, leading=1.4)
FIGURE = Style("bold", 22, TEXT, leading=1.15)
BODY = Style("sans", 14.5)
STRONG = Style("bold", 14.5)
SMALL = Style("sans", 12.5)
NOTE = Style("sans", 12.5, DIM)
CAPTION = Style("bold", 11, BRASS, tracking=1, capitals=True)


class PlateStyle(NamedTuple):
    """A rounded plate, shaded from `top` to `bottom`."""

    top: Colour
    bottom: Colour
    edge: Colour | None = None
    radius: float = 4
    edge_width: float = 1
    shadow: float = 0


def flat(colour: Colour, edge: Colour | None = None, radius: float = 0) -> PlateStyle:
    return PlateStyle(colour, colour, edge, radius)


PANEL = PlateStyle("#292b2d", SLATE, RULE, shadow=3)
GLASS = PlateStyle("#212325", "#161719", "#4a463b", radius=6, shadow=10)
DIALOG = PlateStyle("#2b2d2f", "#1c1e20", OLD_BRASS, radius=6, shadow=16)
BAR = PlateStyle("#303234", SLATE, radius=0)
WELL = flat(NIGHT, radius=3)
PAPER = PlateStyle("#e9dec2", "#c9b992", radius=5, shadow=3)
TIP = PlateStyle("#121314", "#121314", OLD_BRASS, shadow=5)
FOCUS = PlateStyle("#00000000", "#00000000", REACH, radius=6, edge_width=2)
SIDE_LOOKS = {
    "soviet": PlateStyle("#962a1f", "#681a13", radius=14),
    "german": PlateStyle("#2a5f9e", "#1a3c68", radius=14),
}


class Skin(NamedTuple):
    """How a control looks at rest, under the pointer, and when it is the chosen one."""

    rest: PlateStyle | None
    hover: PlateStyle
    chosen: PlateStyle
    ink: Colour = TEXT
    chosen_ink: Colour = TEXT


_GOLD = PlateStyle("#f3cb78", "#c8953a", "#ffe6a8")
_LIT = PlateStyle("#453d2b", "#332e23", BRASS)
PLAIN = Skin(PlateStyle("#35383a", "#26282a", "#4b4d4f"), PlateStyle("#464a4d", "#313436", "#9a8450"), _GOLD, TEXT, INK)
PRIMARY = Skin(_GOLD, PlateStyle("#ffe09a", "#dcab4c", "#fff3d0"), _GOLD, INK, INK)
GRAVE = Skin(
    PlateStyle("#962a1f", "#681a13", "#b8493a"), PlateStyle("#b3382a", "#7f2118", "#f0806a"), _GOLD, "#fff3da", INK
)
QUIET = Skin(None, flat("#ffffff14", radius=4), _LIT)
TILE = Skin(PlateStyle("#2c2f31", "#242628", RULE), PlateStyle("#383b3e", "#2c2f31", "#9a8450"), _LIT)
SEGMENT = Skin(flat("#151617", RULE, 4), flat("#2a2c2e", "#9a8450", 4), _GOLD, TEXT, INK)
DISABLED = flat("#202224", "#313335", 4)

_LARGEST_BODY_SIZE = 15


class Metrics(NamedTuple):
    """Pixels in one design unit, and the player's text size (1 to 2)."""

    zoom: float = 1
    text: float = 1

    def px(self, units: float) -> int:
        return round(units * self.zoom)

    def text_px(self, units: float) -> int:
        """Return the pixels for a length that has to keep up with the text, such as a column's width."""
        return round(units * self.zoom * self.text)

    def font_px(self, size: float) -> float:
        """Return a font's size in pixels. Headings are large already, so they gain only as much as body text."""
        return round((size + min(size, _LARGEST_BODY_SIZE) * (self.text - 1)) * self.zoom, 1)
