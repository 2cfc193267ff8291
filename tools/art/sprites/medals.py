"""The game's own medal, which is no real one: a manhole cover in a wreath, in a metal for each opponent."""

from tools.art.palette import GOLD, PAPER, shade
from tools.art.pen import Pen, box, oval
from tools.art.sprites.drawing import Named, drawn

_SIZE = 192
_RIBBON = "M -21 -47 21 -47 21 -27 7 -13 -7 -13 -21 -27 Z"
_CENTRE, _RADIUS = 17, 30
_METALS = {
    "human": (("#a9c9c0", "#6c968d", "#41625c"), "#5b4a78"),
    "conscript": (("#eab083", "#bb7443", "#7c4422"), "#55683a"),
    "veteran": (("#ffffff", "#c6ccd2", "#818991"), "#2c6a78"),
    "elite": (GOLD, "#23505e"),
}


def medals() -> Named:
    for opponent, (metal, ribbon) in _METALS.items():
        yield f"medal_{opponent}", drawn(_SIZE, _medal, metal, ribbon)
    yield "medal_unearned", drawn(_SIZE, _outline)


def _medal(pen: Pen, metal: tuple[str, ...], ribbon: str) -> None:
    light, _, dark = metal
    groove = shade(dark, 0.62)
    pen.inked(_RIBBON, (shade(ribbon, 1.3), shade(ribbon, 0.8)), 1.2)
    for x in (-12, 12):
        pen.line([(x, -45), (x, -28), (x / 3.5, -16)], PAPER, 2.6)
    pen.inked(box(-23, -48, 46, 5, 1.5), metal, 1)
    pen.inked(oval(0, _CENTRE, _RADIUS), metal, 1.4)
    with pen.at(0, _CENTRE):
        pen.circle(0, 0, _RADIUS - 1.5, (light, dark), width=1.6)
        for flip in (False, True):
            for turn in range(14, 165, 19):
                with pen.at(flip=flip), pen.at(turn=turn), pen.at(0, 23, turn=-18):
                    pen.path("M 5 0 Q 0 -4.4 -5 0 Q 0 4.4 5 0 Z", groove)
                    pen.path("M 3.6 -0.4 Q 0 -3.2 -3.8 -0.4 Q 0 2.2 3.6 -0.4 Z", light)
        pen.circle(0, 0, 17.5, groove)
        pen.circle(0, 0, 16, metal)
        with pen.at(clip=oval(0, 0, 13)):
            for x in range(-15, 15, 6):
                for y in range(-15, 15, 6):
                    pen.rect(x + 1, y + 1.7, 4, 4, light, r=0.6)
                    pen.rect(x + 1, y + 1, 4, 4, groove, r=0.6)


def _outline(pen: Pen) -> None:
    for shape in (_RIBBON, oval(0, _CENTRE, _RADIUS)):
        pen.path(shape, "#80786a", alpha=0.18)
        pen.path(shape, "#80786a", width=3)
    pen.circle(0, _CENTRE, 17, "#80786a", width=2)
