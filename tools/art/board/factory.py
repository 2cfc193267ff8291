"""What stands in a steel works or a gun shop. Long things are modelled lying east to west, and turned to fit."""

import numpy as np
from PIL import Image

from tools.art.board.machines import RUST, SOOT, footing, handwheel, yard
from tools.art.board.model import Model, arm_turns, lifted, trimmed
from tools.art.fields import Bond, ramp, stain
from tools.art.palette import shade
from tools.art.pen import box, oval

STEEL, IRON = "#c4ccd0", "#4a4e52"
BRICKWORK = Bond(38, 9, "#e4e4e4", "#ffffff", "#a8a4a0", bevel=2)
_MACHINE_GREEN, _PRIMER, _CRANE_YELLOW = "#6c8c78", "#b8583a", "#e0b040"


def furnace(width: int, height: int, seed: int) -> Image.Image:
    """An open hearth: a brick vault in a cage of girders, with fire in its charging doors."""
    model = Model(width + 0.6, height + 0.7, seed)
    across, down = width * 50 - 8, height * 50 - 10
    footing(model, width, height, "#4a4440")
    model.block(0, 2, across * 2, down * 2 - 8, 40, "#96583c", side="#c8744c", bevel=2)
    model.block(0, 2, across * 2 - 12, down * 2 - 20, 54, "#a87c58", bevel=down - 10, rise=14, r=4)
    for y in np.arange(14 - down, down - 8, 8):
        model.paint(f"M {8 - across} {y} {across - 8} {y}", "#6a4028", width=0.9, alpha=0.6)
    stain(model.top, SOOT, ramp(model.y / down + model.noise(40, 1.2) * 0.35, -0.6, 1.6) * 0.6)
    bays = np.linspace(3 - across, across - 3, width * 2 + 1 if width > 1 else 2)
    for x in bays:
        model.block(x, 2, 5, down * 2 - 8, 56, "#5c6268", bevel=1)
        model.block(x, down, 8, 9, 54, "#747a80", bevel=1)
    if height > 1:
        model.tube(f"M {10 - across} {24 - down} {across - 10} {24 - down}", 13, 68, "#7c6a5c")
        for x in (bays[1:] + bays[:-1])[::2] / 2:
            model.drum(x, 6, 15, 62, "#54585c")
            model.drum(x, 6, 11, 60, "#c8400c", carve=True)
            model.paint(oval(x, 7, 7), "#ffd060")
    model.weather(RUST, 0.15, 12, 0.5)
    model.courses = BRICKWORK
    fire = model.overlay()
    for x in (bays[1:] + bays[:-1]) / 2:
        fire.path(oval(x, down + 3, 19, 8), "#ff7a1c", alpha=0.55, blur=5)
        fire.inked(box(x - 11, down - 17, 22, 14, 4), ("#c8300a", "#ff9a24", "#fff0a0"), 1.5)
    return model.photograph()


def press(seed: int) -> Image.Image:
    model, paint = Model(1.6, 1.9, seed), ("#5c7c94", _MACHINE_GREEN)[seed % 2]
    footing(model, 1, 1)
    model.block(0, 20, 52, 44, 18, IRON)
    model.block(0, 27, 30, 16, 22, STEEL)
    for x in (-32, 32):
        model.block(x, 8, 20, 52, 52, paint, r=3, bevel=3)
        for y in (-8, 24):
            model.drum(x, y, 5, 57, STEEL)
    model.block(0, 0, 60, 34, 60, shade(paint, 1.15), r=5, bevel=5)
    model.drum(0, 0, 17, 70, shade(paint, 1.3), bevel=3)
    model.drum(0, 0, 8, 75, STEEL, bevel=3)
    for x in range(-42, 42, 14):
        model.paint(f"M {x} 48 {x + 5} 42 {x + 12} 42 {x + 7} 48 Z", _CRANE_YELLOW)
    model.weather(SOOT, 0.24, 26, 0.5)
    model.weather(RUST, 0.18, 10, 0.6)
    return model.photograph()


def chimney(width: int, height: int, seed: int) -> Image.Image:
    """A brick stack, shot off short, on a square base."""
    model = Model(width + 1.2, height + 1.2, seed)
    radius, tall = width * 36, 62 + width * 22
    footing(model, width, height)
    model.block(0, 4, width * 88, height * 86, 20, "#b0a48c", side="#c8744c", bevel=2)
    model.drum(0, 8, radius, tall * 0.45, "#8c5038", side="#e08858")
    model.drum(0, 8, radius * 0.9, tall, "#c07850", side="#f09462", bevel=2)
    for turn in range(0, 360, 30 // width):
        with model.at(0, 8, turn):
            model.paint(f"M 0 0 {radius * 0.9} 0", "#54301e", width=1, alpha=0.7)
    model.weather(SOOT, 0.25, 22, 0.6)
    model.drum(0, 8, radius * 0.68, tall - 3, "#30241e", side="#30241e", carve=True)
    model.drum(0, 8, radius * 0.56, tall - 14, "#080706", side="#1c1612", carve=True)
    model.courses = BRICKWORK
    return model.photograph()


def ladle(seed: int) -> Image.Image:
    """A pot for molten steel on its cradle, long gone cold."""
    model = Model(1.5, 1.6, seed)
    with model.at(0, 10, (0, 24, -30)[seed % 3]):
        for x in (-40, 40):
            model.block(x, 0, 10, 62, 14, _PRIMER, bevel=1)
            model.block(x, 0, 11, 18, 32, IRON, r=3, bevel=4)
        model.tube("M -45 0 45 0", 5, 36, STEEL)
        model.add("M -12 28 0 44 12 28 Z", 40, "#a09890", side="#8c8480")
        model.drum(0, 0, 34, 42, "#b0aaa0", side="#a49890", bevel=3)
        model.drum(0, 0, 29, 39, "#c08454", carve=True)
        model.drum(0, 0, 24, 28, "#3c3430", side="#7a4428", carve=True)
        model.paint("M -16 8 -6 4 0 12 9 5 17 9 M -6 4 -3 -6", "#f08830", width=1.8)
    model.weather(RUST, 0.3, 10, 0.7)
    return model.photograph()


def lathe(width: int, height: int, seed: int) -> Image.Image:
    model, length, turn = yard(width, height, seed)
    half, paint = length / 2 - 8, (_MACHINE_GREEN, "#7890a0")[seed % 2]
    with model.at(0, 8, turn):
        model.block(0, 0, half * 2, 56, 8, "#3c4040", r=5)
        model.block(0, 0, half * 2 - 8, 34, 19, paint, r=2)
        for y in (-11, 11):
            model.block(0, y, half * 2 - 12, 4, 21, STEEL, bevel=1)
        model.block(16 - half, -3, 28, 48, 38, shade(paint, 1.15), r=5, bevel=6)
        model.block(35 - half, 0, 9, 32, 36, STEEL, r=2, bevel=12, rise=10)
        model.tube(f"M {38 - half} 0 {half - 18} 0", 5.5, 30, "#e8e4d8")
        model.block(half - 13, 0, 17, 24, 32, shade(paint, 1.15), r=4, bevel=5)
        model.block(half * 0.28, 12, 16, 34, 25, shade(paint, 0.85), r=2)
        model.weather(SOOT, 0.24, 26, 0.5)
        model.weather(RUST, 0.22, 10, 0.6)
        handwheel(model, half * 0.28, 28, 8, 28, "#e04a30")
        handwheel(model, 16 - half, 4, 7, 42, "#e8bc60")
    return model.photograph()


def gantry(arms: int) -> Image.Image:
    """A crane's lattice girder, on a trestle in every square, since each is cover."""
    legs, girder = Model(1.8, 1.8, arms), Model(1.8, 1.8, arms)
    turns = arm_turns(arms)
    for x in (-29, 29):
        for y in (-14, 34):
            legs.block(x, y, 19, 17, 6, "#a8a294")
            legs.block(x, y, 9, 8, 30, "#8c7434", side="#c89c40")
    for turn in turns or (0, 180):
        reach = 100 if turns else 40
        with girder.at(0, 8, turn):
            girder.add(f"M 0 -20 25 20 50 -20 {min(75, reach)} 20" if turns else "M 0 -20 36 20", 5, "#c09434", width=5)
            girder.add(f"M 0 20 25 -20 50 20 {min(75, reach)} -20" if turns else "M 0 20 36 -20", 5, "#c09434", width=5)
            for y in (-23, 23):
                girder.block(reach / 2 - 13, y, reach + 26, 9, 9, _CRANE_YELLOW, bevel=1)
    if turns not in ([0, 180], [90, 270]):
        girder.block(0, 8, 58, 52, 13, _PRIMER, r=3)
        girder.tube("M -14 8 14 8", 13, 24, IRON)
        for x in range(-12, 13, 4):
            girder.paint(f"M {x} -3 {x} 19", STEEL, width=1.2)
    girder.weather(RUST, 0.25, 10, 0.7)
    return trimmed(lifted(legs.photograph(), girder.photograph(shadow=0.2), 26), 1, 1)


def unfinished_tank(width: int, height: int, seed: int) -> Image.Image:
    """A T-34 in red primer, on stands: with an empty turret ring, or with a turret and only one track."""
    model, length, turn = yard(width, height, seed)
    half, wide = (76, 38) if length > 100 else (43, 28)
    with model.at(0, 8, turn):
        for x in (-half * 0.6, half * 0.6):
            model.block(x, 0, 9, wide * 2 + 18, 6, "#c8a468")
        for y in (7 - wide, wide - 7):
            # One track is still to be fitted, and shows its road wheels.
            if y > 0 and not seed % 2:
                for x in np.linspace(10 - half, half - 12, 5):
                    model.block(x, y, half * 0.33, 17, 15, "#7c8084", r=3, bevel=4)
                continue
            model.block(0, y, half * 2, 17, 12, "#242426", r=3)
            for x in np.arange(3 - half, half, 7):
                model.block(x, y, 5.4, 18, 15, "#8c8c88", bevel=1)
        model.block(0, 0, half * 2 - 6, wide * 2 - 24, 27, "#a85a40", r=2, bevel=9, rise=10)
        model.block(-half * 0.58, 0, half * 0.42, wide * 0.8, 21, "#1c1816", carve=True)
        for y in (-wide * 0.19, wide * 0.19):
            model.block(-half * 0.58, y, half * 0.34, wide * 0.24, 26, "#8c9498", r=2)
        model.block(half * 0.78, -wide * 0.25, 9, 11, 27, shade(_PRIMER, 0.6))
        ring = wide * 0.56
        if seed % 2:
            model.drum(half * 0.1, 0, ring, 30, STEEL)
            model.drum(half * 0.1, 0, ring - 4, 20, "#141210", carve=True)
        else:
            model.tube(f"M 0 0 {half + 5} 0", 3.4, 37, "#9ca4a4")
            model.block(ring * 1.25, 0, 14, 14, 39, "#747c78", r=3, bevel=3)
            model.block(0, 0, ring * 2.5, ring * 2, 42, "#98a094", r=ring * 0.8, bevel=7)
            model.block(-4, 0, ring * 0.7, ring, 38, "#141210", r=3, carve=True)
    model.weather(SOOT, 0.24, 26, 0.5)
    model.weather("#6a3420", 0.25, 14, 0.5)
    return model.photograph()


def gun_barrels(width: int, height: int, seed: int) -> Image.Image:
    model, length, turn = yard(width, height, seed)
    half = length / 2 - 8
    with model.at(0, 7, turn):
        for x in (-half * 0.55, half * 0.55):
            model.block(x, 0, 11, 82, 10, "#c09860")
        for row, y in enumerate((-27, -9, 9, 27)):
            metal = shade(("#aab6bc", "#84946c")[(row + seed) % 3 == 0], model.rng.uniform(0.9, 1.1))
            with model.at(model.rng.uniform(-3, 3), y, 180 * (row % 2)):
                model.block(0, 0, half * 2, 9, 20, metal, bevel=4.5)
                model.block(-half * 0.5, 0, half, 13, 23, metal, bevel=6.5)
                model.block(8 - half, 0, 17, 17, 25, shade(metal, 0.8), r=2, bevel=3)
                model.block(half - 4, 0, 8, 12, 22, shade(metal, 0.7), bevel=4)
    model.weather(RUST, 0.2, 10, 0.6)
    return model.photograph()


def ingots(seed: int) -> Image.Image:
    """Billets of steel, stacked crosswise."""
    model = Model(1.4, 1.5, seed)
    for layer, count in enumerate((4, 4, 3 - seed % 2)):
        with model.at(0, 8, (layer + seed) * 90 + model.rng.uniform(-5, 5)):
            for place in range(count):
                metal = shade("#98a4b0", model.rng.uniform(0.8, 1.05) + layer * 0.06)
                y = (place - (count - 1) / 2) * 19
                model.block(model.rng.uniform(-3, 3), y, 78 - layer * 5, 15, 11 + layer * 10, metal, bevel=3)
    model.weather(RUST, 0.3, 12, 0.7)
    return model.photograph()
