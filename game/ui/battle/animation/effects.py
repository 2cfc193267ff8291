"""Visual effects. Each is a function from a time `t`, which runs from 0 to 1, to sprites."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from game.ui.battle.board.graphics import Graphic, Symbol, Tag
from game.ui.battle.board.sprites import LEGIBLE, Sprite
from game.ui.battle.geometry import Point
from game.ui.kit import theme

Effect = Callable[[float], Iterable[Sprite]]

_TUMBLE = (5, 2, 6, 3, 1, 4)
_DIE = 0.72


def together(*effects: Effect) -> Effect:
    return lambda t: [sprite for effect in effects for sprite in effect(t)]


def during(start: float, end: float, effect: Effect) -> Effect:
    """Return the effect squeezed into part of the time."""
    return lambda t: effect((t - start) / (end - start)) if start <= t <= end else ()


def ease_out(t: float) -> float:
    return 1 - (1 - min(1, max(0, t))) ** 2


def burst(picture: Graphic, at: Point, size: float) -> Effect:
    return lambda t: [Sprite(picture, at, size, min(1, 2.4 * (1 - t)), scale=0.35 + 0.65 * ease_out(t * 1.5))]


def ripple(at: Point, colour: str) -> Effect:
    return burst(Symbol("ring", colour), at, 1.9)


def _words(words: Tag, at: Point, alpha: float = 1) -> Sprite:
    return Sprite(words, at, 0.52, alpha, keep_inside=True, min_height=LEGIBLE + 5)


def caption(text: str, at: Point, fill: str = theme.INK, ink: str = theme.TEXT) -> Effect:
    """Return words that rise from a square, or sink from one on the top rows."""
    way = 1 if at.y < 1.6 else -1
    return lambda t: [_words(Tag(text, fill, ink), at.shifted(0, way * (0.6 + 0.3 * ease_out(t))), 5 * (1 - t))]


def dice(side: str, faces: Sequence[int], at: Point, verdict: str = "", fill: str = theme.INK) -> Effect:
    """Return dice that tumble beside a square and settle, with a verdict under them."""
    centre = at.shifted(0, 1.05 if at.y < 2 else -1.05)

    def frame(t: float) -> Iterator[Sprite]:
        rolling = max(0, 1 - t / 0.35)
        for index, face in enumerate(faces):
            shown = _TUMBLE[(int(t * 22) + 2 * index) % 6] if rolling else face
            place = centre.shifted((index - (len(faces) - 1) / 2) * (_DIE + 0.06), -abs(math.sin(rolling * 6)) * 0.2)
            yield Sprite(f"die_{side}_{shown}", place, _DIE, angle=200 * rolling**2)
        if verdict and not rolling:
            yield _words(Tag(verdict, fill, theme.TEXT), centre.shifted(0, 0.72 if at.y < 2 else -0.72))

    return frame


def gunfire(origin: Point, target: Point, rounds: int) -> Effect:
    angle, length = origin.bearing(target), max(0.5, origin.distance(target))

    def frame(t: float) -> Iterator[Sprite]:
        flown = t * rounds % 1
        if flown < 0.6:
            yield Sprite("muzzle_flash", origin.towards(target, 0.75 / length), 1.1, angle=angle)
        yield Sprite("tracer", origin.towards(target, 0.1 + 0.8 * flown), 0.45, angle=angle)

    return frame


def jet(origin: Point, target: Point) -> Effect:
    def frame(t: float) -> Iterator[Sprite]:
        for puff in range(7):
            if 0 < (flown := t * 1.7 - puff * 0.11) < 1:
                yield Sprite("flame", origin.towards(target, flown), 1.2, angle=puff * 50, scale=0.35 + 0.75 * flown)

    return frame


def lob(picture: Graphic, origin: Point, target: Point) -> Effect:
    start = origin if origin.level == target.level else target.shifted(0, -0.6)

    def frame(t: float) -> list[Sprite]:
        height = math.sin(t * math.pi)
        return [Sprite(picture, start.towards(target, t).shifted(0, -0.5 * height), 0.42, 1, 540 * t, 1 + height / 2)]

    return frame


def explosion(squares: Sequence[Point], picture: str = "explosion") -> Effect:
    if not squares:
        return together()
    centre = Point(squares[0].level, *(sum(axis) / len(squares) for axis in list(zip(*squares, strict=True))[1:]))
    flames = (
        during(0.06 * (index % 4), 0.8 + 0.06 * (index % 4), burst(picture, square, 1.7))
        for index, square in enumerate(squares)
    )
    return together(burst("shockwave", centre, 3.6), *flames)
