"""What stands in a rail yard: engines, tank wagons, buffers, and the tanks that feed them."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.board.factory import BRICKWORK, IRON, STEEL
from tools.art.board.machines import RUST, SOOT, footing, handwheel, hole, yard
from tools.art.board.model import Model
from tools.art.palette import shade
from tools.art.pen import box, oval, star

_SIGNAL_RED, _BRASS = "#d84028", "#e8bc60"


def locomotive(width: int, height: int, seed: int) -> Image.Image:
    """A steam engine as wide as its squares, since it is solid. The longest has a tender."""
    model, length, turn = yard(width, height, seed)
    nose, paint = length / 2 - 4, ("#486850", "#4c565e")[seed % 2]
    tail = 88 - nose if length > 200 else -nose
    cab = min(54, length * 0.32)
    with model.at(0, 8, turn + 180 * (seed % 2)):
        model.block((nose + tail) / 2, 0, nose - tail, 84, 18, "#34363a", side=_SIGNAL_RED, r=3)
        model.block(nose - 4, 0, 8, 86, 20, _SIGNAL_RED)
        for y in (-40, 40):
            model.paint(f"M {tail} {y} {nose} {y}", _SIGNAL_RED, width=3)
            model.block(nose - 26, y * 0.8, 26, 17, 26, IRON, r=3, bevel=8)
        back, front = tail + cab - 20, nose - 12
        model.block((back + front) / 2, 0, front - back, 54, 48, paint, r=6, bevel=27, rise=24)
        model.paint(box(front - 30, -26, 30, 52), "#2c2e32")
        for x in np.arange(front - 32, tail + cab, -27):
            model.paint(box(x - 1, -26, 2.4, 52), _BRASS)
        for x in np.arange(front - 58, tail + cab + 10, -40):
            model.drum(x, 0, 11, 57, _BRASS if x == front - 58 else shade(paint, 1.2), bevel=9)
        model.drum(front - 17, 0, 11, 64, "#5c5e62")
        model.drum(front - 17, 0, 7.5, 58, "#080706", carve=True)
        model.block(tail + cab / 2, 0, cab, 76, 52, shade(paint, 0.8), side=paint, r=3)
        model.block(tail + cab / 2, 0, cab + 3, 72, 59, "#8c908c", r=4, bevel=24, rise=6)
        model.paint(star(tail + cab / 2, 0, cab * 0.27), _SIGNAL_RED)
        if length > 200:
            model.block(41 - nose, 0, 82, 82, 40, paint, r=4)
            model.block(49 - nose, 0, 56, 68, 34, "#1c1c20", carve=True)
            for x, y in model.rng.uniform((26 - nose, -29), (72 - nose, 29), (70, 2)):
                model.drum(x, y, 4.5, 43 - abs(y) / 5, shade("#3c3e46", model.rng.uniform(0.6, 1.4)), bevel=4)
    model.weather(SOOT, 0.24, 26, 0.5)
    model.weather(RUST, 0.12, 12, 0.5)
    return model.photograph()


def tank_wagon(width: int, height: int, seed: int) -> Image.Image:
    model, length, turn = yard(width, height, seed)
    half, paint = length / 2 - 9, ("#d0c8b0", "#c89848")[seed % 2]
    with model.at(0, 9, turn):
        for y in (-17, 17):
            model.block(0, y, half * 2 + 16, 8, 13, "#3a3836", r=2)
        model.block(0, 0, half * 2 + 2, 62, 15, "#54463c")
        model.block(0, 0, half * 2 - 4, 56, 45, paint, r=18, bevel=28, rise=26)
        for x in (-half * 0.58, half * 0.58):
            model.paint(box(x - 2, -28, 4, 56), "#3a342e")
        model.paint(oval(0, 4, 17, 24), SOOT, alpha=0.6)
        model.drum(0, 0, 12, 52, paint, bevel=3)
        model.drum(0, 0, 7, 54, IRON)
    model.weather(RUST, 0.25, 14, 0.7)
    return model.photograph()


def buffers(side: int) -> Image.Image:
    """A buffer stop that faces north, east, south or west."""
    model = Model(1.4, 1.5, side)
    with model.at(0, 6, side * 90):
        model.block(0, 18, 74, 48, 18, "#8c7c64", r=10, bevel=18)
        for x in (-22, 22):
            model.block(x, 10, 9, 56, 25, "#7a5438")
            model.block(x, -26, 7, 16, 24, IRON)
            model.block(x, -35, 20, 6, 27, STEEL, r=2)
        model.block(0, -13, 82, 16, 31, "#f0e8d8")
        for x in (-33, 0, 33):
            model.block(x, -13, 16, 16, 31.2, _SIGNAL_RED)
    model.weather(RUST, 0.18, 10, 0.5)
    return model.photograph()


def water_tower(width: int, height: int, seed: int) -> Image.Image:
    """A brick drum, a timber tank and a pointed roof, with a spout for the engines."""
    model = Model(width + 1, height + 1.2, seed)
    radius = width * 43
    footing(model, width, height)
    model.drum(0, 8, radius, 36, "#b0a48c", side="#e08858")
    model.tube(f"M 0 8 {radius * 0.95} {8 + radius * 0.85}", 3 + width, 44, IRON)
    corners = [(np.cos(turn), np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 9) + np.pi / 8]
    for (x, y), (next_x, next_y) in pairwise(corners):
        reach = radius * 0.98
        facet = f"M 0 8 {x * reach} {8 + y * reach} {next_x * reach} {8 + next_y * reach} Z"
        slope = (-(x + next_x) * 0.28, -(y + next_y) * 0.28)
        model.add(facet, 66 + width * 6, "#6c8470", side="#d0a468", bevel=0.8, slope=slope)
    model.drum(0, 8, 3 + width * 2, 76 + width * 20, _BRASS, bevel=4)
    model.weather(SOOT, 0.24, 26, 0.5)
    model.weather(RUST, 0.2, 14, 0.6)
    model.courses = BRICKWORK
    return model.photograph()


def oil_tank(width: int, height: int, seed: int) -> Image.Image:
    model = Model(width + 0.7, height + 0.8, seed)
    radius, tall = width * 50 - 7, 34 + width * 6
    footing(model, width, height, "#4c463e")
    model.drum(0, 4, radius, tall, "#d8dcd8", side="#e4e4dc", bevel=2)
    model.drum(0, 4, radius - 4, tall + 6, "#aab2b4", bevel=radius, rise=9, carve=True)
    for turn in range(0, 360, 60 // width):
        with model.at(0, 4, turn):
            model.paint(f"M {radius * 0.2} 0 {radius - 5} 0", "#4c5254", width=1.1, alpha=0.7)
    model.paint(oval(0, 4, radius * 0.6), "#4c5254", width=1.1, alpha=0.7)
    model.paint(oval(0, 4, radius - 9), _SIGNAL_RED, width=2 + width, alpha=0.8)
    model.weather(RUST, 0.26, 20, 0.75)
    model.drum(0, 4, radius * 0.18, tall + 10, IRON)
    with model.at(0, 4, 40 + seed * 95):
        model.block(radius * 0.58, 0, radius * 0.84, 9, tall + 9, "#c8a050", bevel=1)
        if seed % 2:
            hole(model, -radius * 0.4, 0, radius * 0.36, tall - 14)
    handwheel(model, radius * 0.88, radius * 0.88, 4 + width * 2, 16, _SIGNAL_RED)
    model.weather(SOOT, 0.12, 40, 0.6)
    return model.photograph()
