"""People in silhouette, about 100 units tall, facing east with their feet on the origin."""

from itertools import pairwise

import numpy as np

from tools.art.pen import Pen, oval

Joints = tuple[tuple[float, float], ...]

# Hip and neck; each leg's knee, ankle and toe; the elbow and hand; the rifle's butt and muzzle.
_POSES: dict[str, Joints] = {
    "run": (
        (0, -46), (15, -74), (21, -33), (15, -7), (25, -3), (-11, -25), (-33, -17), (-34, -6),
        (13, -54), (31, -57), (-6, -46), (60, -69),
    ),
    "creep": (
        (-4, -42), (17, -64), (17, -29), (12, -4), (22, -2), (-9, -21), (-27, -6), (-20, -1),
        (15, -45), (35, -48), (0, -43), (62, -53),
    ),
    "stand": (
        (0, -49), (3, -81), (8, -26), (9, -4), (18, -2), (-5, -26), (-11, -4), (-3, -2),
        (6, -59), (22, -62), (-8, -50), (46, -76),
    ),
    "kneel": (
        (-6, -24), (2, -55), (18, -27), (18, -4), (27, -2), (-2, -5), (-24, -7), (-27, -1),
        (16, -41), (29, -54), (3, -54), (60, -57),
    ),
}  # fmt: skip


def limb(pen: Pen, joints: Joints, radii: tuple[float, ...], colour: str) -> None:
    for (start, thick), (end, thin) in pairwise(zip(np.array(joints, float), radii, strict=True)):
        aside = (end - start)[::-1] * (1, -1) / np.hypot(*(end - start))
        pen.poly([start + aside * thick, end + aside * thin, end - aside * thin, start - aside * thick], colour)
    for (x, y), radius in zip(joints, radii, strict=True):
        pen.circle(x, y, radius, colour)


def soldier(pen: Pen, pose: str, colour: str) -> None:
    hip, neck, knee, ankle, toe, far_knee, far_ankle, far_toe, elbow, hand, butt, muzzle = _POSES[pose]
    limb(pen, (hip, knee, ankle, toe), (8, 5.8, 3.4, 2.2), colour)
    limb(pen, (hip, far_knee, far_ankle, far_toe), (8, 5.8, 3.4, 2.2), colour)
    chest = (neck[0] * 0.8 + hip[0] * 0.2, neck[1] * 0.8 + hip[1] * 0.2)
    limb(pen, (hip, chest), (8.2, 9.4), colour)
    pen.poly(
        [
            (hip[0] - 7, hip[1] - 6),
            (hip[0] + 8, hip[1] - 4),
            (knee[0], knee[1] + 3),
            (far_knee[0] - 9, far_knee[1] - 1),
        ],
        colour,
    )
    limb(pen, (chest, elbow, hand), (5.4, 4.2, 2.8), colour)
    grip = (butt[0] * 0.75 + muzzle[0] * 0.25, butt[1] * 0.75 + muzzle[1] * 0.25)
    limb(pen, (butt, grip, muzzle), (3.4, 2, 0.8), colour)
    with pen.at(*chest, turn=np.degrees(np.arctan2(neck[0] - hip[0], hip[1] - neck[1]))):
        pen.rect(-17, -3, 12, 17, colour, r=4)
        pen.circle(-10, 20, 4, colour)
    with pen.at(neck[0] + 3.5, neck[1] - 8, turn=8):
        pen.path("M -5 0 5.5 -1 7 3.4 5.4 4 5 7.6 1 8.4 0 12 -6 10 Z", colour)
        pen.path("M -9.4 3.4 Q -9 -9 0 -9 Q 7.6 -9 8 -2 L 10 0 Z", colour)


def children(pen: Pen, colour: str) -> None:
    """The fountain's six dancers, hand in hand round their crocodile, as seen from the street."""
    angles = np.radians(np.arange(6) * 60 + 15)
    places = np.c_[np.cos(angles) * 128, np.sin(angles) * 2 - 6]
    for child, (x, y) in enumerate(places):
        size, way = 1 + np.sin(angles[child]) / 13, 1 if child < 3 else -1
        lean = x / 16 + way * 3
        for other in (child - 1, (child + 1) % 6):
            shoulder, hand = (x + lean * 1.2, y - 73 * size), (x + places[other][0]) / 2
            limb(pen, (shoulder, ((shoulder[0] + hand) / 2, y - 63 * size), (hand, -68)), (3.6, 2.6, 2), colour)
        with pen.at(x, y, size, lean * way, flip=way < 0):
            _child(pen, child, colour)
    with pen.at(-8, -7, 0.8):
        pen.path("M -46 4 Q -36 -12 -14 -12 Q -4 -14 -4 -26 L 8 -50 12 -48 7 -32 23 -41 25 -37 9 -21 14 4 Z", colour)


def _child(pen: Pen, child: int, colour: str) -> None:
    limb(pen, ((0, -44), (3, -23), (0, -3), (6, 0)), (5.6, 3.6, 2.3, 1.7), colour)
    kick = ((-9, -26), (-27, -27), (-31, -21)) if child % 3 else ((16, -31), (13, -13), (18, -9))
    limb(pen, ((0, -44), *kick), (5.6, 3.6, 2.3, 1.7), colour)
    limb(pen, ((0, -48), (0, -70)), (6.6, 7.2), colour)
    limb(pen, ((0, -72), (1, -84)), (2.8, 2.6), colour)
    pen.path(oval(1.5, -88, 7, 8), colour)
    pen.poly([(8, -90), (10, -86), (7, -84)], colour)
    if child % 2:
        pen.path("M -6 -60 6 -60 Q 12 -46 14 -33 Q -4 -29 -20 -38 Q -10 -46 -6 -60 Z", colour)
        pen.path("M -3 -94 Q -11 -95 -12 -86 Q -12 -80 -17 -77 Q -6 -78 -4 -86 Z", colour)
    else:
        pen.path("M -7 -52 7 -52 9 -34 -10 -35 Z", colour)
