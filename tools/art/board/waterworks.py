"""What stands in a waterworks: sluice gates, cisterns and mains."""

import numpy as np
from PIL import Image

from tools.art.board.factory import BRICKWORK, IRON, STEEL
from tools.art.board.machines import RUST, SOOT, footing, handwheel, yard
from tools.art.board.model import Model, arm_turns, trimmed
from tools.art.palette import shade
from tools.art.pen import oval

_MAIN = "#6c868c"


def sluice_gate(width: int, height: int, seed: int) -> Image.Image:
    """A steel leaf in each square, between stone piers, under a walkway with its wheel."""
    model, length, turn = yard(width, height, seed)
    piers = np.arange(-length / 2, length / 2 + 1, 100)
    with model.at(0, 4, turn):
        model.block(0, 0, length - 2, 92, 6, "#2c3c40")
        for x in piers[1:] - 50:
            model.block(x, 0, 84, 62, 26, "#8c5034", bevel=2)
            for rib in range(-28, 29, 14):
                model.block(x + rib, 0, 4, 66, 29, "#b0683c", bevel=1)
        for x in np.clip(piers, 10 - length / 2, length / 2 - 10):
            model.block(x, 0, 19, 92, 38, "#d0c8b0", r=7, bevel=3)
        model.block(0, 0, length - 10, 26, 42, _MAIN, bevel=1)
        model.tube(f"M {14 - length / 2} 0 {length / 2 - 14} 0", 2.5, 46, STEEL)
        model.weather(RUST, 0.2, 12, 0.6)
        model.weather("#566a38", 0.15, 18, 0.6)
        for x in piers[1:] - 50:
            model.drum(x, 0, 19, 45, "#24282a")
            handwheel(model, x, 0, 17, 51, "#e04a30")
    return model.photograph()


def cistern(width: int, height: int, seed: int) -> Image.Image:
    """A brick tank under a grating, so that nobody takes it for a pool."""
    model = Model(width + 0.6, height + 0.7, seed)
    radius = width * 50 - 6
    water = radius - 8 - width * 2
    footing(model, width, height)
    model.drum(0, 4, radius, 36, "#d0c4a8", side="#e08858", bevel=2)
    for turn in range(0, 360, 24 // width):
        with model.at(0, 4, turn):
            model.paint(f"M {water} 0 {radius} 0", "#6c6454", width=1.1)
    model.weather("#566a38", 0.2, 16, 0.6)
    model.drum(0, 4, water, 26, "#34646c", side="#54604c", carve=True, bevel=0.1)
    for share in (0.45, 0.75):
        model.paint(oval(0, 4, water * share), "#88b8b8", width=1.2, alpha=0.5)
    for turn in range(seed * 25, seed * 25 + 180, 180 // (width + 1)):
        with model.at(0, 4, turn):
            model.block(0, 0, radius * 2 - 8, 4 + width, 37, "#8c9498", bevel=1)
    model.drum(0, 4, 9 + width * 5, 40, IRON)
    handwheel(model, 0, 4, 6 + width * 4, 45, "#e04a30")
    model.courses = BRICKWORK
    return model.photograph()


def big_pipe(arms: int) -> Image.Image:
    model, turns = Model(1.8, 1.8, arms), arm_turns(arms)
    ends = [(np.cos(np.radians(turn)), np.sin(np.radians(turn))) for turn in turns or (0, 180)]
    reach = 120 if turns else 14
    model.tube(" ".join(f"M 0 8 {x * reach} {8 + y * reach}" for x, y in ends), 23, 34, _MAIN, rise=26)
    for turn in turns or (0, 180):
        with model.at(0, 8, turn):
            model.block(30, 0, 15, 64, 8, "#b0a894")
            model.block(30, 0, 7, 54, 37, shade(_MAIN, 1.25), r=2, bevel=3, rise=3)
            for y in (-16, 0, 16):
                model.drum(30, y, 2, 39, STEEL)
    model.weather(SOOT, 0.24, 26, 0.5)
    model.weather(RUST, 0.2, 10, 0.7)
    if len(turns) != 2:
        model.drum(0, 8, 9, 39, IRON)
        handwheel(model, 0, 8, 14, 44, "#e04a30")
    return trimmed(model.photograph(), 1, 1)
