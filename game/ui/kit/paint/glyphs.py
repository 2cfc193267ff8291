"""Small signs that the fonts lack, drawn on a square of 100 by 100."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

Points = Sequence[tuple[float, float]]


def _star() -> Points:
    turns = [(math.pi * k / 5, 21 if k % 2 else 52) for k in range(10)]
    return [(50 + radius * math.sin(angle), 54 - radius * math.cos(angle)) for angle, radius in turns]


def _oblong(left: float, top: float, right: float, bottom: float) -> Points:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360, step: int = 10) -> Points:
    angles = map(math.radians, range(start, end + 1, step))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _mirrored(shapes: list[Points]) -> list[Points]:
    return [[(100 - x, y) for x, y in shape] for shape in shapes]


_BRACKET = ((9, 9), (46, 9), (46, 22), (22, 22), (22, 46), (9, 46))
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_FILLED: dict[str, list[Points]] = {
    "soviet": [_star()],
    "star": [_star()],
    "german": [[(50 + x * across, 50 + y * down) for across, down in _BRACKET] for x in (-1, 1) for y in (-1, 1)],
    "up": [[(18, 70), (50, 26), (82, 70)]],
    "down": [[(18, 30), (50, 74), (82, 30)]],
    "play": [[(26, 16), (84, 50), (26, 84)]],
    "pause": [_oblong(24, 18, 43, 82), _oblong(57, 18, 76, 82)],
    "dot": [_arc(50, 50, 30)],
    "square": [_oblong(22, 22, 78, 78)],
    "diamond": [[(50, 12), (88, 50), (50, 88), (12, 50)]],
    "flag": [_oblong(16, 8, 25, 94), [(25, 12), (90, 12), (74, 34), (90, 56), (25, 56)]],
    "lock": [_oblong(20, 44, 80, 90)],
    "eye": [_arc(50, 50, 14)],
    "warning": [_arc(50, 73, 5.5), _oblong(45.5, 38, 54.5, 62)],
    "undo": [[(6, 38), (36, 12), (36, 64)]],
    "ruler": [_arc(17, 80, 14), _arc(83, 20, 14)],
    "bulb": [_arc(50, 50, 19)],
    "zone": [_arc(50, 50, 16)],
    "chat": [_oblong(10, 16, 90, 68), [(24, 68), (50, 68), (24, 92)]],
    "person": [_arc(50, 28, 19), _arc(50, 90, 36, 180, 360)],
    **{f"pips{n}": [_arc(26 + 24 * (int(k) % 3), 26 + 24 * (int(k) // 3), 9.5) for k in at] for n, at in _PIPS.items()},
}
_STROKED: dict[str, tuple[float, list[Points]]] = {
    "tick": (14, [[(16, 54), (40, 77), (85, 24)]]),
    "close": (13, [[(23, 23), (77, 77)], [(77, 23), (23, 77)]]),
    "plus": (14, [[(50, 18), (50, 82)], [(18, 50), (82, 50)]]),
    "minus": (14, [[(18, 50), (82, 50)]]),
    "left": (13, [[(64, 18), (32, 50), (64, 82)]]),
    "right": (13, [[(36, 18), (68, 50), (36, 82)]]),
    "menu": (11, [[(15, y), (85, y)] for y in (24, 50, 76)]),
    "ruler": (9, [[(17, 80), (83, 20)]]),
    "bulb": (8, [list(ends) for ends in zip(_arc(50, 50, 33, step=45), _arc(50, 50, 46, step=45), strict=True)]),
    "zone": (8, [[(50 + x * 16, 50 + y * 42), (50 + x * 42, 50 + y * 42), (50 + x * 42, 50 + y * 16)]
                 for x in (-1, 1) for y in (-1, 1)]),
    "ring": (9, [_arc(50, 50, 30)]),
    "lock": (10, [[(32, 46), *_arc(50, 32, 18, 180, 360), (68, 46)]]),
    "eye": (8, [_arc(50, 78, 52, 210, 330), _arc(50, 22, 52, 30, 150)]),
    "warning": (8, [[(50, 11), (94, 88), (6, 88), (50, 11)]]),
    "undo": (12, [[(30, 38), *_arc(62, 60, 22, -90, 90), (40, 82)]]),
}  # fmt: skip
_FILLED["redo"] = _mirrored(_FILLED["undo"])
_STROKED["redo"] = (12, _mirrored(_STROKED["undo"][1]))

GLYPHS = frozenset(_FILLED) | frozenset(_STROKED)
_FINENESS = 4


def glyph_stencil(name: str, size: int) -> Image.Image:
    if name not in GLYPHS:
        raise KeyError(name)
    stencil = Image.new("L", (size * _FINENESS, size * _FINENESS))
    draw, scale = ImageDraw.Draw(stencil), size * _FINENESS / 100
    for shape in _FILLED.get(name, ()):
        draw.polygon([(x * scale, y * scale) for x, y in shape], 255)
    thickness, lines = _STROKED.get(name, (0, []))
    for line in lines:
        points = [(x * scale, y * scale) for x, y in line]
        draw.line(points, 255, round(thickness * scale))
        for point in points:
            draw.circle(point, thickness * scale / 2 - 0.5, 255)
    return stencil.reduce(_FINENESS)
