"""The children's fountain: six children dance in a ring round a crocodile, and frogs sit on the rim."""

import numpy as np
from PIL import Image

from game.board.grid import STRAIGHT
from tools.art.board.floors import PX, basin
from tools.art.board.model import Model, finished, flat
from tools.art.board.ruins import STONES, chunk
from tools.art.fields import picture
from tools.art.palette import INK, shade
from tools.art.pen import Colour, Pen, oval

_STONE, _GRANITE = "#d6cfba", "#8f877c"


def fountain() -> Image.Image:
    """Three squares across, with a step and a frog in each corner so that those squares show their cover too."""
    model = Model(3.4, 3.4, 1)
    with model.ground.at(clip=oval(0, 4, 135)):
        model.ground.image(picture(basin()[: PX * 3, : PX * 3]), -150, -150, 300, 300)
    for turn in range(45, 360, 90):
        with model.at(0, 4, turn):
            model.block(158, 0, 48, 50, 12, shade(_STONE, 0.86), r=5, bevel=2)
            _frog(model, 162)
    model.add(oval(0, 4, 142), 6, shade(_STONE, 0.78), width=14)
    for stone in range(24):
        with model.at(0, 4, stone * 15):
            height = 9 if stone in (8, 9, 20) else 21
            colour = shade(_STONE, model.rng.uniform(0.9, 1.03))
            model.add("M 117 -15.2 139 -18 140 0 139 18 117 15.2 Z", height, colour, bevel=2.6)
    for turn in (128, 300):
        for x, y in model.rng.normal(0, 13, (26, 2)) + 118 * np.array(
            [np.cos(np.radians(turn)), np.sin(np.radians(turn))]
        ):
            chunk(model, x, y, model.rng.uniform(2, 6.5), STONES)
    model.weather("#6a6650", 0.25, 16, 0.5)
    return model.photograph(ink=0.7)


def _frog(model: Model, x: float) -> None:
    for y in (-11.0, 11.0):
        model.add(oval(x + 6, y, 9, 5.5), 19, "#a9b49c", bevel=5)
    model.add(oval(x, 0, 15, 10), 25, "#b9c4aa", bevel=9)
    for y in (-5.5, 5.5):
        model.drum(x - 9, y, 3.6, 28, "#d8e0c8", bevel=3)


def small_fountain() -> Image.Image:
    """Return a basin that fits one square."""
    model = Model(1.25, 1.25, 3)
    model.drum(0, 3, 46, 13, _STONE, bevel=2.5)
    model.drum(0, 3, 37, 4, "#55605c", carve=True)
    model.weather("#6a6650", 0.2, 12, 0.4)
    return model.photograph()


def pedestal() -> Image.Image:
    """Return a tall, bare block that fills its square."""
    model = Model(1.6, 1.6, 4)
    model.block(0, 2, 92, 90, 10, shade(_GRANITE, 0.8), bevel=2)
    model.block(0, 10, 76, 66, 52, _GRANITE, bevel=3)
    for x, y in model.rng.normal(0, 13, (5, 2)):
        model.block(x, y + 10, 16, 12, 58, shade(_GRANITE, model.rng.uniform(0.8, 1.1)), r=3, bevel=4)
    model.weather("#33322c", 0.35, 16, 0.6)
    return model.photograph()


def low_wall(joins: int) -> Image.Image:
    """Return a broken, knee-high wall that runs towards its neighbours, whom `joins` numbers as `arms` does."""
    model = Model(1.4, 1.4, joins)
    ways = [way for side, way in enumerate(STRAIGHT) if joins >> side & 1] or [(1, 0)]
    if len(ways) == 1:
        ways.append((-ways[0][0], -ways[0][1]))
    for x, y in [(0, 0), *((across * 25, down * 25) for across, down in ways)]:
        colour = shade(_GRANITE, model.rng.uniform(0.9, 1.15))
        model.block(x, y + 4, 25, 25, model.rng.uniform(14, 28), colour, r=2, bevel=2.5)
    for x, y in model.rng.uniform(-38, 38, (9, 2)):
        chunk(model, x, y, model.rng.uniform(2, 5.5), STONES)
    model.weather("#4a4a3c", 0.3, 14, 0.5)
    return model.photograph()


def plinth() -> Image.Image:
    model = Model(2.5, 2.5, 2)
    model.drum(0, 10, 97, 14, shade(_STONE, 0.72), bevel=3)
    model.drum(0, 12, 88, 32, shade(_STONE, 0.9), bevel=3)
    model.drum(0, 12, 78, 29, "#78756a", carve=True)
    model.weather("#4a4a3c", 0.25, 22, 0.5)
    return model.photograph()


def statue() -> Image.Image:
    pen = flat(2.4, 2.6)
    with pen.at(0, 0, scale=0.98):
        dancers(pen, ("#fffcf0", "#c9c2ae"), edge=1.7, squash=0.72)
    return finished(pen)


def dancers(pen: Pen, stone: Colour, edge: float, squash: float) -> None:
    """The ring as seen from above (`squash` near 1) or from the street (near 0), with its feet round the origin."""
    angles = np.radians(np.arange(6) * 60 + 8)
    feet = np.c_[np.cos(angles) * 60, np.sin(angles) * 60 * squash + 12 * squash]

    def stroke(course: str, width: float) -> None:
        pen.path(course, INK, width=width + edge * 2, alpha=float(edge > 0))
        pen.path(course, stone, width=width)

    def fill(shape: object) -> None:
        pen.path(shape, INK, width=edge * 2 + 0.01, alpha=float(edge > 0))
        pen.path(shape, stone)

    for place, child in enumerate(np.argsort(feet[:, 1])):
        if place == 3:
            with pen.at(0, 4 * squash):
                stroke("M -30 -2 Q -22 14 0 6 Q 10 2 12 -6", 6)
                stroke("M -12 6 Q 6 6 10 -6", 13)
                fill("M 5 -12 28 -26 29 -22 17 -11 33 -10 32 -6 9 0 Z")
        x, y = feet[child]
        if edge:
            pen.path(oval(x + 9, y + 4, 17, 6), INK, alpha=0.45, blur=3)
        lean = -np.sin(angles[child]) * 7 + np.cos(angles[child]) * 6
        for other in (child - 1, (child + 1) % 6):
            hand = (feet[child] + feet[other]) / 2 - (0, 33)
            stroke(f"M {x + lean * 0.7} {y - 41} Q {(x + hand[0]) / 2} {(y - 36 + hand[1]) / 2} {hand[0]} {hand[1]}", 4)
        with pen.at(x, y, turn=lean, flip=bool(child % 2)):
            stroke("M -2 -22 -3 -10 -2 0 2 0", 5)
            stroke("M 3 -22 10 -13 18 -16" if child % 3 else "M 3 -22 8 -11 13 -2", 5)
            fill(
                "M -6 -44 6 -44 5 -33 13 -18 Q 0 -14 -12 -18 L -5 -33 Z"
                if child % 2
                else "M -6.5 -44 6.5 -44 6 -30 8 -18 -7 -18 -6 -30 Z"
            )
            if child % 2:
                stroke("M -5 -53 Q -12 -52 -13 -46", 3)
            fill(oval(0, -52, 6.6, 7.2))
