"""Unit counters, Soviet round and German square, and the overlays that fit them."""

from typing import NamedTuple

import skia

from game.content.library import shipped_library
from tools.art.palette import GOLD, INK, UNDERWATER, WARNING, shade
from tools.art.pen import Pen, box, oval, star
from tools.art.sprites.drawing import Named, drawn
from tools.art.sprites.icons import ICONS, icon

SIZE, UNITS = 192, 128


class Livery(NamedTuple):
    field: tuple[str, str]
    band: str
    edge: str


LIVERIES = {
    "soviet": Livery(("#ffe49a", "#eab95c"), "#962016", "#ffd77e"),
    "german": Livery(("#f8fbfd", "#bcd4e4"), "#1f4670", "#f2f8ff"),
}
_TAGS = {
    "officer": "CMD",
    "rifle": "RIF",
    "recon": "REC",
    "at_rifle": "ATR",
    "at_gun": "ATG",
    "mortar": "MOR",
    "flamer": "FLM",
    "sniper": "SNP",
    "diver": "DIV",
    "sapper": "SAP",
    "halftrack": "HT",
    "light_tank": "LT",
    "mystic": "MYS",
    "medic": "MED",
    "commissar": "COM",
    "decoy": "DCY",
    "t34": "T-34",
    "kv1": "KV-1",
    "panzer3": "Pz III",
    "stug": "StuG",
    "panzer38t": "38(t)",
    "panzergrenadiers": "PzG",
    "ferryman": "FER",
    "night_owl": "OWL",
    "old_fox": "FOX",
}
_HEROES = ("ferryman", "night_owl", "mole", "old_fox")


def counters() -> Named:
    for side in LIVERIES:
        for name in shipped_library().kinds:
            if name in ICONS:
                yield f"counter_{side}_{name}", drawn(SIZE, counter, side, name, units=UNITS)
        yield f"counter_{side}_concealed", drawn(SIZE, _concealed, side, units=UNITS)
        yield f"suppressed_ring_{side}", drawn(SIZE, _suppressed_ring, side, units=UNITS)
        yield f"selected_ring_{side}", drawn(SIZE, _selected_ring, side, units=UNITS)
    yield "facing", drawn(SIZE, _facing, units=UNITS)
    yield "submerged", drawn(SIZE, _ripples, units=UNITS)


def map_pictures() -> Named:
    """Yield the cut-outs that built-in maps name as the `picture` of a unit of their own."""
    yield "stretcher", drawn(SIZE, icon, "stretcher", units=104)


def _plate(side: str, radius: float) -> skia.Path:
    if side == "soviet":
        return oval(0, 0, radius)
    half = radius - 3
    return box(-half, -half, 2 * half, 2 * half, half - 37)


def _blank(pen: Pen, side: str, band: tuple[str, ...]) -> None:
    with pen.at(2, 5):
        pen.path(_plate(side, 51), "#000000", alpha=0.8, blur=3)
    with pen.at(0, 3.5):
        pen.inked(_plate(side, 50), shade(LIVERIES[side].edge, 0.5), 2.5)
    pen.inked(_plate(side, 50), LIVERIES[side].edge, 1.5)
    pen.path(_plate(side, 47.8), band)


def counter(pen: Pen, side: str, kind: str) -> None:
    livery, hero = LIVERIES[side], kind in _HEROES
    _blank(pen, side, (shade(livery.band, 1.4), shade(livery.band, 0.85)))
    with pen.at(clip=_plate(side, 43.5)), pen.at(clip=box(-50, -50, 100, 71)):
        pen.rect(-50, -44, 100, 66, livery.field)
        if hero:
            pen.path(star(0, -6, 70, 14, 0.3), livery.band, alpha=0.5)
        pen.path(_plate(side, 44), INK, width=3, alpha=0.3, blur=1.5)
    pen.text(_TAGS.get(kind, kind.upper()), 0, 40.5, 21 if side == "german" else 20, "#ffdf80" if hero else "#ffffff")
    with pen.at(0, -7, scale=0.93):
        icon(pen, kind, side)
    if hero:
        for flip in (False, True):
            for leaf in range(5):
                with pen.at(flip=flip, turn=46 - leaf * 14):
                    pen.inked("M 47 7 Q 40 -3 45 -9 L 48 -3 54 -8 Q 55 2 47 7 Z", GOLD, 1.1)


def _concealed(pen: Pen, side: str) -> None:
    livery = LIVERIES[side]
    _blank(pen, side, (shade(livery.band, 1.25), shade(livery.band, 0.7)))
    with pen.at(clip=_plate(side, 42)):
        for x in range(-90, 90, 12):
            pen.line([(x - 50, 50), (x + 50, -50)], livery.edge, 3.5, alpha=0.16)
    pen.path(_plate(side, 42), livery.edge, width=2)
    pen.text("?", 1.5, 27, 72, INK, "Serif")
    pen.text("?", 0, 24, 72, livery.field[0], "Serif")


def _suppressed_ring(pen: Pen, side: str) -> None:
    pen.path(_plate(side, 49), "#303030", alpha=0.2)
    pen.path(_plate(side, 50), INK, width=8)
    pen.path(_plate(side, 50), WARNING, width=5.5, dash=[13, 6.6])


def _selected_ring(pen: Pen, side: str) -> None:
    pen.path(_plate(side, 55), "#ffc850", width=7, blur=2.5)
    pen.inked(_plate(side, 54.5), "#fff3c8", 1, width=3.5)


def _facing(pen: Pen) -> None:
    pen.inked("M 0 -61.5 25 -43 0 -47 -25 -43 Z", ("#ffffff", "#ffe9a8"), 2.4)


def _ripples(pen: Pen) -> None:
    pen.circle(0, 0, 55, ("#2a9a9a40", "#0c4a5aa0"), blur=2)
    pen.inked(oval(0, 0, 56), UNDERWATER, 1.5, width=3, dash=[30, 9])
    for y in (-22, 12):
        pen.path(f"M -45 {y} Q -34 {y - 9} -22 {y} Q -11 {y + 9} 0 {y} Q 11 {y - 9} 22 {y} Q 34 {y + 9} 45 {y}",
                 "#d8fff6", width=2.6, alpha=0.7)  # fmt: skip
    for x, y, radius in ((38, -44, 6), (48, -53, 3.6), (28, -55, 2.8)):
        pen.inked(oval(x, y, radius), ("#ffffff", UNDERWATER), 1.2)
