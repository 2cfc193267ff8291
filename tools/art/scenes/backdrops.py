"""The full-screen pictures behind the menus."""

import numpy as np
from PIL import Image

from tools.art.fields import Bond, mix, noise, picture, ramp, relief, stain
from tools.art.palette import blend
from tools.art.pen import Pen, oval
from tools.art.scenes import city
from tools.art.scenes.city import BLACK, DAWN, HEIGHT, NIGHT, WIDTH, Hour
from tools.art.scenes.figures import children, soldier
from tools.art.scenes.tunnel import Lamp, Tunnel
from tools.art.sprites.drawing import Named
from tools.art.sprites.markers import lamp

_STREET = 730
"""Where the title picture is cut open to show the sewer."""


def backdrops() -> Named:
    yield "title", city.graded(_title(), 0.55)
    yield "briefing_street", city.graded(_street())
    yield "briefing_sewer", city.graded(_sewer(), 0.5)
    yield "briefing_river", city.graded(_river())
    yield "curtain", city.graded(sewer((960, 520), [(-1.5, -0.45, 2.9), (1.5, -0.45, 2.9)], 0.9)[0].result(), 0)


def burning_city(hour: Hour, horizon: float, fire_x: float, seed: int) -> Pen:
    pen, dice = Pen(WIDTH, HEIGHT), np.random.default_rng(seed)
    city.sky(pen, hour, (fire_x, horizon - 60), seed)
    city.skyline(pen, dice, horizon - 30, 13, blend(hour.haze, hour.blaze, 0.3) + "b0", (-20, WIDTH), 6)
    city.haze(pen, horizon, hour.blaze, 0.4)
    for span in ((-60, fire_x - 480), (fire_x + 300, WIDTH)):
        city.skyline(pen, dice, horizon, 30, blend(hour.haze, BLACK, 0.45), span, 6)
    pen.glow(fire_x, horizon - 40, 560, hour.blaze, 0.4)
    city.ridge(pen, dice, horizon + 5, 16, blend(hour.haze, BLACK, 0.62))
    return pen


def _title() -> Image.Image:
    pen, dice = burning_city(NIGHT, _STREET - 35, 1290, 11), np.random.default_rng(5)
    for x, bays, storeys in ((1700, 5, 7), (330, 6, 5), (-60, 5, 7)):
        with pen.at(x, _STREET, 62):
            city.ruin(pen, dice, bays, storeys, "#100c0d", burning=x > 1000)
    city.sparks(pen, dice, 1300, 420)
    with pen.at(1290, _STREET - 112, 1.72):
        with pen.at(scale=1.2):
            children(pen, BLACK)
        pen.path(
            "M -186 -10 186 -10 186 9 168 12 168 40 232 40 232 34 252 34 252 70 "
            "-252 70 -252 34 -232 34 -232 40 -168 40 -168 12 -186 9 Z",
            BLACK,
        )
        for flip in (False, True):
            with pen.at(flip=flip):
                pen.path("M 252 35 Q 252 20 238 17 Q 236 11 231 14 L 225 17 Q 230 24 233 26 L 232 35 Z", BLACK)
    city.ridge(pen, dice, _STREET - 4, 11, BLACK)
    _cutaway(pen)
    return pen.result()


def _cutaway(pen: Pen) -> None:
    """The sewer under the square, with a patrol creeping towards a ladder."""
    roof, water, lamp_x, shaft = 830, 1015, 1330, 1700
    y, x = np.indices((HEIGHT - _STREET, WIDTH), np.float32)
    y += _STREET
    grit, cloud = noise(x.shape, 5, 1, 1), noise(x.shape, 120, 2, 1.2)
    mirrored = np.where(y > water, 2 * water - y, y)
    ripple = noise(x.shape, 7, 3, 2, 9) * (y > water)
    bricks, height = Bond(34, 13, "#7a4630", "#b4744e", "#2c221c").laid(x + ripple * 5, mirrored)
    stain(bricks, "#34402a", ramp(cloud * 14 + mirrored, water - 50, water) * 0.8)
    pier = abs((x + 110) % 320 - 160)
    arch = np.hypot(pier / 132, np.maximum(roof + 95 - mirrored, 0) / 78)
    bricks *= (np.where(arch < 1, 0.45 + 0.4 * ramp(arch, 1, 0.75), 1.1) * (1 + cloud * 0.1))[..., None] * relief(
        height + grit * 0.15, 0.5
    )
    warm = 2.3 / (1 + (np.hypot(x + ripple * 22 - lamp_x, mirrored - 885) / 190) ** 2.4)
    cold = 0.2 + 0.9 * np.exp(-(((x - shaft) / 70) ** 2))
    hollow = bricks * (
        warm[..., None] * np.array([1, 0.74, 0.36], np.float32)
        + cold[..., None] * np.array([0.35, 0.8, 1.4], np.float32)
    )
    hollow *= np.where(
        (y > water)[..., None], np.array([0.5, 0.62, 0.6], np.float32) * (1 + ripple * 0.2)[..., None], 1
    )
    earth = mix(BLACK, "#1c1714", ramp(y, _STREET, roof + 40) * ramp(cloud + grit * 0.5, -2.5, 2))
    inside = (y > roof) | (abs(x - shaft) < 36)
    pen.image(picture(np.where(inside[..., None], hollow, earth)), 0, _STREET, WIDTH, HEIGHT - _STREET)
    for left, right in ((0, shaft - 36), (shaft + 36, WIDTH)):
        pen.line([(left, roof - 8), (right, roof - 8)], "#2e1d17", 18, dash=[11, 2])
    pen.poly(
        [(shaft - 34, _STREET), (shaft + 34, _STREET), (shaft + 80, water), (shaft - 80, water)],
        ("#a8d0f060", "#a8d0f008"),
        blur=8,
    )
    rungs = " ".join(f"M {shaft - 17} {rung} {shaft + 17} {rung}" for rung in range(_STREET + 6, water, 21))
    pen.path(
        f"M {shaft - 17} {_STREET} {shaft - 17} {water + 6} M {shaft + 17} {_STREET} {shaft + 17} {water + 6} {rungs}",
        BLACK,
        width=4.5,
    )
    pen.line([(lamp_x, roof), (lamp_x, 866)], BLACK, 2.5)
    pen.glow(lamp_x, 885, 230, "#ffa040", 0.4)
    with pen.at(lamp_x, 885, 0.8):
        lamp(pen)
    for across, pose in ((1440, "creep"), (1215, "creep"), (1050, "stand")):
        with pen.at(across, water + 14, 1.62):
            soldier(pen, pose, BLACK)
        pen.path(oval(across, water + 14, 62, 5), "#e8b070", width=1.5, alpha=0.35)


def _street() -> Image.Image:
    pen, dice = burning_city(DAWN, 830, 1300, 23), np.random.default_rng(9)
    for x, y, size in ((1180, 230, 1), (1290, 180, 0.85), (1370, 260, 0.7)):
        with pen.at(x, y, size, -14):
            pen.path(
                "M -52 -8 -17 4 -5 -2 -3 -9 0 -19 3 -9 5 -2 17 4 52 -8 18 9 17 17 14 9 0 6 -14 9 -17 17 -18 9 Z",
                "#1c2028",
            )
    for x, bays, storeys, bay in ((1600, 5, 8, 84), (380, 5, 6, 70), (-90, 5, 8, 90)):
        with pen.at(x, 960, bay):
            city.ruin(pen, dice, bays, storeys, "#111317", burning=True)
    pen.path("M 930 940 936 520 M 900 560 972 552 M 908 590 964 584", "#111317", width=8)
    pen.path("M 972 552 Q 1300 720 1610 520 M 900 560 Q 860 760 800 900", "#111317", width=2)
    for x, y, size, pose in ((1075, 925, 2.1, "run"), (1290, 915, 2.35, "run"), (1480, 925, 2.2, "kneel")):
        with pen.at(x, y, size):
            soldier(pen, pose, BLACK)
    city.ridge(pen, dice, 925, 14, BLACK)
    city.sparks(pen, dice, 1400, 560, 90)
    return pen.result()


def _river() -> Image.Image:
    """The city from the far bank, with the ferries going over."""
    shore, dice = 640, np.random.default_rng(14)
    pen = burning_city(NIGHT, shore - 14, 1330, 31)
    pen.path(f"M 1010 {shore} Q 1180 {shore - 190} 1300 {shore - 120} Q 1380 {shore - 70} 1480 {shore} Z", "#2a1614")
    for silo in range(5):
        pen.rect(1560 + silo * 40, shore - 190, 38, 190, "#140e0e", r=9)
    pen.path(f"M 1755 {shore} 1755 {shore - 270} 1790 {shore - 290} 1825 {shore - 270} 1825 {shore} Z", "#140e0e")
    city.ridge(pen, dice, shore - 4, 9, "#120c0c")
    bank = np.asarray(pen.result().convert("RGB"), np.float32) / 255
    y, x = np.indices((HEIGHT - shore, WIDTH))
    swell = noise(x.shape, 6, 5, 2, 12) * (0.3 + y / 300) + noise(x.shape, 18, 6, 2, 9) * y / 300
    rows = np.clip(shore - 12 - y * 0.8 + swell * 34, 0, shore - 1).astype(int)
    water = bank[rows, np.clip(x + swell * 9, 0, WIDTH - 1).astype(int)] * (0.78 + swell * 0.09)[..., None]
    stain(water, "#0c1822", ramp(y, -120, 620))
    pen.image(picture(water), 0, shore, WIDTH, HEIGHT - shore)
    for place in ((980, 715, 0.62), (1690, 760, 0.85), (1270, 935, 1.9)):
        with pen.at(*place):
            _ferry(pen, dice)
    city.sparks(pen, dice, 1380, 380, 110)
    return pen.result()


def _ferry(pen: Pen, dice: city.Dice) -> None:
    pen.path(oval(0, 30, 190, 22), BLACK, alpha=0.7, blur=9)
    for x, pose in ((-58, "stand"), (-28, "kneel"), (8, "stand"), (42, "kneel"), (76, "stand"), (116, "kneel")):
        with pen.at(x, -6, dice.uniform(0.66, 0.74)):
            soldier(pen, pose, BLACK)
    pen.path("M -180 -20 -150 -16 140 -16 188 -32 160 22 -166 22 Z M -150 -14 -150 -66 -88 -66 -82 -14 Z", BLACK)
    pen.path("M -128 -64 -131 -106 M -156 -67 -82 -67", BLACK, width=11)
    pen.rect(-108, -54, 13, 13, "#e8903c")
    pen.path("M -215 25 Q -60 19 176 24", "#e8a060", width=1.6, alpha=0.5)


def sewer(vanishing: tuple[float, float], lamps: list[Lamp], power: float = 4.2) -> tuple[Pen, Tunnel]:
    tunnel, pen = Tunnel((WIDTH, HEIGHT), vanishing, lamps, power), Pen(WIDTH, HEIGHT)
    pen.image(tunnel.photograph(), 0, 0, WIDTH, HEIGHT)
    for right, down, away in lamps:
        x, y = tunnel.place(right, down, away)
        pen.line([(x, y), tunnel.place(right, -((1.9**2 - right**2) ** 0.5), away)], BLACK, 12 / away)
        pen.glow(x, y, 900 / away, "#ff9a40", 0.4)
        with pen.at(x, y, 3.4 / away):
            lamp(pen)
    return pen, tunnel


def _sewer() -> Image.Image:
    pen, tunnel = sewer((1230, 520), [(1.2, -0.6, 4.9), (-1.1, -0.7, 8.6), (1.1, -0.7, 15.2)])
    for right, away, pose in ((-0.75, 7.2, "creep"), (0.85, 3.9, "stand")):
        x, y = tunnel.place(right, 1.05, away)
        size = tunnel.focus / away * 0.017
        with pen.at(x, y, size, flip=True, clip=oval(0, -200, 400, 200)), pen.at(0, 12):
            soldier(pen, pose, "#0a0c0e")
        pen.path(oval(x, y + 26 * size, 13 * size, 28 * size), BLACK, alpha=0.6, blur=4 * size)
        for radius in (20, 34):
            pen.path(oval(x, y, radius * size, radius * size * 0.14), "#d8a468", width=1.6, alpha=7 / radius)
    return pen.result()
