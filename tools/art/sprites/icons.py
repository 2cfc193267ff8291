"""Draws the pictures that icons.toml describes."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

import skia

from tools.art.pen import Pen, box, outline, oval

ICONS: dict[str, str] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

_MATERIALS = {
    "wood": ("#b06a30", "#5e3014"),
    "steel": ("#5d666c", "#1d2124"),
    "black": ("#34373a", "#111213"),
    "track": ("#55524b", "#2a2825"),
    "hub": ("#c4c4b0", "#7d7f6e"),
    "bright": ("#e8eef0", "#8e999f"),
    "white": ("#fffbe8", "#f3e6bd"),
    "brass": ("#ffe08a", "#b8842c"),
    "copper": ("#e89a58", "#8a4420"),
    "glass": ("#a8e2f0", "#23617e"),
    "red": ("#e04a32", "#96200f"),
    "fire": ("#e8381a", "#ffb02e"),
    "orange": ("#f08a30", "#b8480f"),
    "pink": ("#f4b8a8", "#c87868"),
    "canvas": ("#e4d09c", "#a08a58"),
    "violet": ("#8a5ab8", "#3c2060"),
}
_UNIFORMS = {
    "neutral": {"paint": ("#c2b894", "#857c5e"), "pale": ("#e6dcbc", "#aaa07e"), "band": _MATERIALS["red"]},
    "soviet": {"paint": ("#66793a", "#34431e"), "pale": ("#8a9e54", "#53652e"), "band": _MATERIALS["red"]},
    "german": {"paint": ("#56646e", "#272f36"), "pale": ("#7b8a95", "#434f59"), "band": ("#3c5a48", "#1e3328")},
}


def icon(pen: Pen, name: str, side: str = "soviet") -> None:
    """A heavy outline round the whole picture, then each part with a fine one."""
    lines = [line.split() for line in ICONS.get(f"{name}_{side}", ICONS[name]).splitlines()]
    colours = _MATERIALS | _UNIFORMS[side]
    for heavy in (True, False):
        turn, flip = 0.0, False
        for first, *rest in lines:
            if first in ("turn", "mirror"):
                turn, flip = float(rest[0]), first == "mirror"
            elif first == "mark":
                with pen.at(turn=turn):
                    if side != "neutral":
                        pen.emblem(side, *map(float, rest))
            else:
                with pen.at(turn=turn, flip=flip):
                    for material, shape, width in _parts(first, rest[0], rest[1:]):
                        pen.path(shape, "#15110d", width=width + (3.6 if heavy else 1.3))
                        if not heavy:
                            pen.path(shape, colours[material], width=width)


def _parts(material: str, shape: str, words: list[str]) -> Iterator[tuple[str, skia.Path, float]]:
    if shape in "DP":
        yield material, outline(" ".join(words) + " Z"), 0
        return
    if shape in "LS":
        yield material, outline(" ".join(words[1:])), float(words[0])
        return
    numbers = [float(word) for word in words]
    if shape == "O":
        yield material, oval(*numbers[1:]), numbers[0]
    elif shape == "R":
        yield material, box(*numbers), 0
    elif shape == "C":
        yield from ((material, oval(*numbers[at : at + 3]), 0) for at in range(0, len(numbers), 3))
    else:
        y, radius, *axles = numbers
        for ring, share in ((material, 1), ("hub", 0.56), (material, 0.14)):
            yield from ((ring, oval(x, y, radius * share), 0) for x in axles)
