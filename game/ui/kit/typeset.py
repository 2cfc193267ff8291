"""Breaks styled text into lines."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ui.kit.paint.fonts import Font
from game.ui.kit.theme import Colour, Metrics, Style

_WORD = re.compile(r"\n|[^ \n]+ *| +")


class Span(NamedTuple):
    """Some text in one style."""

    text: str
    style: Style


class Run(NamedTuple):
    """Some text in one font and colour, at its place in a line."""

    text: str
    font: Font
    colour: Colour
    x: float = 0

    @property
    def right(self) -> float:
        return self.x + self.font.width(self.text.rstrip(" "))


class TextLine(NamedTuple):
    """One line of wrapped text."""

    runs: tuple[Run, ...]
    width: int


def font_of(style: Style, metrics: Metrics) -> Font:
    return Font(style.face, metrics.font_px(style.size), style.tracking * metrics.zoom)


@lru_cache(maxsize=4096)
def widest_word(spans: tuple[Span, ...], metrics: Metrics) -> int:
    return max((math.ceil(_length(word)) for word in _words(spans, metrics)), default=0)


@lru_cache(maxsize=4096)
def typeset(spans: tuple[Span, ...], metrics: Metrics, width: float = math.inf) -> tuple[TextLine, ...]:
    """Return lines no wider than `width`. A word that is wider by itself, such as a path, is split."""
    lines: list[list[Run]] = [[]]
    x = 0.0
    for whole in _words(spans, metrics):
        for word in [whole] if _length(whole) <= width else _letters(whole):
            forced = word[0].text == "\n"
            if forced or (lines[-1] and x + _length(word) > width):
                lines.append([])
                x = 0
            for run in () if forced else word:
                _extend(lines[-1], run._replace(x=x))
                x += run.font.width(run.text)
    return tuple(TextLine(tuple(runs), math.ceil(runs[-1].right) if runs else 0) for runs in lines)


@lru_cache(maxsize=4096)
def natural_width(spans: tuple[Span, ...], metrics: Metrics) -> int:
    """Return the least width at which no line wraps."""
    # Kerning makes a joined line a shade narrower than the words that were measured to fill it.
    widest = x = 0.0
    for word in _words(spans, metrics):
        if word[0].text == "\n":
            x = 0
        else:
            widest = max(widest, x + _length(word))
            x += sum(run.font.width(run.text) for run in word)
    return math.ceil(widest + 0.01)


def _words(spans: tuple[Span, ...], metrics: Metrics) -> Iterator[list[Run]]:
    """Yield the pieces that may not be broken. One word has several runs where the style changes inside it."""
    word: list[Run] = []
    for text, style in spans:
        font = font_of(style, metrics)
        for part in _WORD.findall(text.upper() if style.capitals else text):
            if word and (part == "\n" or word[-1].text[-1] in " \n"):
                yield word
                word = []
            word.append(Run(part, font, style.colour))
    if word:
        yield word


def _length(word: list[Run]) -> float:
    return 0 if word[0].text == "\n" else sum(run.font.width(run.text) for run in word[:-1]) + word[-1].right


def _letters(word: list[Run]) -> list[list[Run]]:
    return [[run._replace(text=letter)] for run in word for letter in run.text]


def _extend(line: list[Run], run: Run) -> None:
    if line and (line[-1].font, line[-1].colour) == (run.font, run.colour):
        line[-1] = line[-1]._replace(text=line[-1].text + run.text)
    else:
        line.append(run)
