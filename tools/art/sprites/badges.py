"""Small signs: what a unit carries or suffers, dice, insignia and the icons of the panels."""

from tools.art.palette import BLOOD, BRASS, GOLD, INK, PAPER, WARNING, shade
from tools.art.pen import Pen, box, oval, star
from tools.art.sprites.counters import LIVERIES
from tools.art.sprites.drawing import Named, drawn
from tools.art.sprites.icons import icon
from tools.art.sprites.medals import medals

SIZE = 96
_HEXAGON = "M 0 -44 38 -22 38 22 0 44 -38 22 -38 -22 Z"
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_DICE = {"soviet": ("#b82a1c", "#fff3d8"), "german": ("#2a5a8e", "#ffffff"), "neutral": ("#e9e0c8", "#1a1714")}
_PANEL_ICONS = {
    "icon_sight": "eye",
    "icon_fire": "sniper",
    "icon_assault": "rifle",
    "icon_points": "medal",
    "icon_command": "telephone",
    "icon_initiative_pool": "pennant",
}
_HELPFUL_MARKS = {
    "cautious": "eye",
    "double_time": "boot",
    "tank_ace": "medal",
    "command_tank": "pennant",
    "shrugged": "shield",
    "enclave": "house",
    "expert": "stripes",
}
_HARMFUL_MARKS = {
    "second_rate": None,
    "unreliable": "white_flag",
    "mice": "mouse",
    "overrun": "chevrons",
    "starving": "bowl",
}


def badges() -> Named:
    yield "reduced", drawn(SIZE, _reduced)
    yield "suppressed", drawn(SIZE, _suppressed)
    yield "token", drawn(SIZE, _token, GOLD)
    yield "token_spent", drawn(SIZE, _token, ("#b4b2aa", "#77756e"))
    yield "token_hidden", drawn(SIZE, _token, ("#5a5044", "#2a251f"))
    yield "star", drawn(SIZE, lambda pen: pen.inked(star(0, 4, 46, waist=0.46), GOLD, 3.5))
    yield "grenade", drawn(SIZE, _roundel, "grenade")
    yield "reserve", drawn(SIZE, _reserve)
    yield "hatch_plate", drawn(SIZE, _hatch_plate)
    for part, picture in (("crew", "helmet"), ("tracks", "wheel"), ("gun", "shell")):
        yield f"damage_{part}", drawn(SIZE, _damage, picture)
    for name, picture in _HELPFUL_MARKS.items():
        yield f"mark_{name}", drawn(SIZE, _roundel, picture)
    for name, sign in _HARMFUL_MARKS.items():
        yield f"mark_{name}", drawn(SIZE, _harmful_mark, sign)
    for name, picture in _PANEL_ICONS.items():
        yield name, drawn(SIZE, _panel_icon, picture, units=108)
    for side in LIVERIES:
        yield f"insignia_{side}", drawn(192, _insignia, side)
    yield from medals()
    for owner, colours in _DICE.items():
        for face in _PIPS:
            yield f"die_{owner}_{face}", drawn(SIZE, die, face, *colours)


def _reduced(pen: Pen) -> None:
    pen.inked(oval(0, 0, 43), PAPER, 5)
    pen.circle(0, 0, 39, (shade(BLOOD, 1.15), shade(BLOOD, 0.75)))
    pen.text("½", 0, 23, 66, "#ffffff")


def _suppressed(pen: Pen) -> None:
    pen.inked("M 0 -42 44 36 -44 36 Z", ("#ffc050", WARNING), 5)
    pen.text("!", 0, 30, 66, INK)


def _token(pen: Pen, metal: tuple[str, ...]) -> None:
    pen.inked(_HEXAGON, metal, 5)
    with pen.at(scale=0.9):
        pen.path(_HEXAGON, (PAPER, BRASS, "#6a4a18"), width=4, alpha=0.8)


def _roundel(pen: Pen, picture: str) -> None:
    pen.inked(oval(0, 0, 43), (PAPER, "#d2c5a0"), 5)
    with pen.at(scale=0.88):
        icon(pen, picture)


def _damage(pen: Pen, picture: str) -> None:
    _roundel(pen, picture)
    pen.circle(0, 0, 40, BLOOD, width=8)
    pen.inked("M -28 -28 28 28", "#ee3a24", 2, width=9)


def _harmful_mark(pen: Pen, picture: str | None) -> None:
    """Dark and square, where a helpful one is pale and round."""
    pen.inked(box(-41, -41, 82, 82, 12), WARNING, 5)
    pen.rect(-36, -36, 72, 72, ("#4a4440", "#201d1b"), r=8)
    if picture is None:
        pen.text("II", 0, 22, 66, PAPER, "Serif")
        return
    with pen.at(scale=0.8):
        icon(pen, picture)


def _reserve(pen: Pen) -> None:
    pen.inked(oval(0, 0, 43), ("#4a4d50", "#232527"), 5)
    pen.circle(0, 0, 41, BRASS, width=4)
    pen.inked("M -22 -19 -4 0 -22 19 M 4 -19 22 0 4 19", PAPER, 2, width=9)


def _hatch_plate(pen: Pen) -> None:
    pen.inked(oval(0, 0, 44), GOLD, 4)
    pen.circle(0, 0, 38, ("#26221c", "#0d0c0b"))


def _panel_icon(pen: Pen, picture: str) -> None:
    icon(pen, picture, "neutral")


def _insignia(pen: Pen, side: str) -> None:
    if side == "soviet":
        pen.path(star(0, 4, 42), INK, width=16)
        pen.emblem(side, 0, 4, 42)
        return
    for shape in (box(-43, -20, 86, 40), box(-20, -43, 40, 86)):
        pen.path(shape, "#59636a", width=4)
    pen.emblem(side, 0, 0, 43)


def die(pen: Pen, face: int, body: str, pip: str) -> None:
    pen.inked(box(-44, -44, 88, 90, 17), shade(body, 0.55), 3)
    pen.rect(-44, -44, 88, 83, (shade(body, 1.2), shade(body, 0.9)), r=17)
    pen.rect(-41, -41, 82, 77, ("#ffffff70", "#ffffff00"), r=14, width=2)
    for place in _PIPS[face]:
        x, y = (place % 3 - 1) * 23, (place // 3 - 1) * 23 - 2.5
        pen.circle(x, y - 1, 9.8, INK, alpha=0.45)
        pen.circle(x, y, 8.8, pip)
