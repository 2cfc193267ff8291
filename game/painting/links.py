"""Draws the links that are not steps: hatches, conduits, overflows and aquatic passages, with their signs.

The light map is told where these fall, and leaves them undarkened.
"""

import math
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from game.board.grid import STRAIGHT
from game.board.ground import Ground
from game.board.links import LinkKind
from game.board.places import Place, has, members
from game.painting.canvas import Canvas
from game.painting.cells import Point, centre
from game.painting.sprites import sprite

_LETTER = (255, 226, 160)


def draw_links(canvas: Canvas, ground: Ground, level: int) -> None:
    _draw_conduits(canvas, ground, level)
    _draw_passages(canvas, ground, level)
    _draw_mouth_signs(canvas, ground, level)
    for hatch in ground.board.hatches:
        for square, piece in ((hatch.top, "manhole"), (hatch.bottom, "ladder")):
            if ground.grid.level(square) == level:
                x, y = _middle(ground, square)
                canvas.draw(piece, (x, y))
                plate = _letter_plate(hatch.letter, max(1, round(canvas.px * 0.42)))
                canvas.paste(plate, (x, y) if piece == "manhole" else (x + 0.28, y + 0.28))


def _middle(ground: Ground, square: Place) -> Point:
    return centre(ground.grid.cell(square))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _draw_conduits(canvas: Canvas, ground: Ground, level: int) -> None:
    here = ground.grid.whole_level(level)
    for conduit in ground.conduits:
        if not conduit.squares & here:
            continue
        for a, b in conduit.joints:
            start, end = _middle(ground, a), _middle(ground, b)
            straight = start[0] == end[0] or start[1] == end[1]
            canvas.draw_rotated(
                "pipe" if straight else "long_pipe", _between(start, end, 0.5), _bearing(start, end) % 180
            )
    for mouth in ground.board.mouths:
        if has(here, mouth.square):
            canvas.draw(
                "mouth", _middle(ground, mouth.square), STRAIGHT.index(ground.grid.offset(mouth.square, mouth.front))
            )
    for conduit in ground.conduits:
        for square in members(conduit.gaps & here):
            canvas.draw("gap", _middle(ground, square))


def _draw_mouth_signs(canvas: Canvas, ground: Ground, level: int) -> None:
    for mouth in ground.board.mouths:
        if ground.grid.level(mouth.square) != level:
            continue
        inside, front = _middle(ground, mouth.square), _middle(ground, mouth.front)
        canvas.draw_rotated("front_arrow", _between(inside, front, 0.72), _bearing(inside, front))
        behind = _between(inside, front, -0.14)
        if mouth.overflow:
            outfalls = [_middle(ground, water) for water in members(ground.links.of[LinkKind.FLUSH][mouth.square])]
            if outfalls:
                _draw_flow(canvas, inside, min(outfalls, key=lambda water: math.dist(water, inside)))
            canvas.draw("overflow", behind)
        if mouth.entry is not None:
            aside = (behind[0] - 0.38, behind[1]) if inside[0] == front[0] else (behind[0], behind[1] - 0.42)
            canvas.draw("entry", aside if mouth.overflow else behind)


def _draw_flow(canvas: Canvas, start: Point, end: Point) -> None:
    steps = round(math.dist(start, end) * 4)
    for step in range(2, steps):
        canvas.draw_rotated("flow", _between(start, end, step / steps), _bearing(start, end))


def _draw_passages(canvas: Canvas, ground: Ground, level: int) -> None:
    ends = [
        (_middle(ground, passage.a), _middle(ground, passage.b))
        for passage in ground.board.passages
        if ground.grid.level(passage.a) == level
    ]
    for start, end in ends:
        dashes = max(2, round(math.dist(start, end) * 3.2))
        for dash in range(1, dashes):
            canvas.draw_rotated("dash", _between(start, end, dash / dashes), _bearing(start, end))
    for access in sorted({end for pair in ends for end in pair}):
        canvas.draw("access", access)


@lru_cache(maxsize=64)
def _letter_plate(letter: str, size: int) -> Image.Image:
    plate = sprite("hatch_plate").copy()
    font = ImageFont.load_default(plate.width * 0.62 / max(1, len(letter) * 0.7))
    middle = (plate.width / 2, plate.height / 2)
    ImageDraw.Draw(plate).text(middle, letter.upper(), _LETTER, font, "mm", stroke_width=2, stroke_fill=_LETTER)
    return plate.resize((size, size), Image.Resampling.LANCZOS)
