"""Seamless textures. Those of the sewer are bright, because its light darkens them."""

from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image

from game.painting.art import BAKED_PX, TEXTURE_SQUARES
from tools.art.fields import Bond, chance, mix, noise, picture, ramp, relief, stain
from tools.art.palette import Field
from tools.art.pen import Pen

PX = BAKED_PX * 2
SIDE = PX * TEXTURE_SQUARES


@cache
def _clouds(squares: float, seed: int, rough: float = 1.4, stretch: float = 1) -> Field:
    return noise((SIDE, SIDE), squares * PX, seed, rough, stretch)


def _points(wobble: float = 0.5) -> tuple[Field, Field]:
    y, x = np.indices((SIDE, SIDE), np.float32) + 0.5
    return x + _clouds(0.12, 1) * wobble, y + _clouds(0.12, 2) * wobble


def _cracks(seed: int, count: int) -> Field:
    pen, rng = Pen(SIDE, SIDE), np.random.default_rng(seed)
    for x, y, heading in rng.uniform((PX * 0.6, PX * 0.6, 0), (SIDE - PX * 0.6, SIDE - PX * 0.6, 6.3), (count, 3)):
        for fork in (0, 2.3, 4.1)[: rng.integers(2, 4)]:
            turns = heading + fork + rng.normal(0, 0.55, rng.integers(5, 12))
            course = np.cumsum(np.c_[np.cos(turns), np.sin(turns)] * 9, axis=0) + np.array([x, y])
            pen.line([(x, y), *course], "#ffffff", 1.3)
            pen.line([(x, y), *course[: len(course) // 2]], "#ffffff", 2.4)
    return np.asarray(pen.result(), np.float32)[..., 3] / 255


def _grimy(colour: Field, height: Field, seed: int) -> Field:
    """Ash and brick dust, which lie deepest in the joints."""
    stain(colour, "#5e564a", ramp(_clouds(1.1, seed + 100, 1.1) - height * 0.8, -0.5, 1.8) * 0.5)
    stain(colour, "#b8ae9a", ramp(_clouds(0.9, seed + 101, 1.05), 0.6, 2.4) * 0.35)
    grit = _pebbles(0.045, seed + 102, 2.5) * ramp(_clouds(1, seed + 103), -0.6, 0.8)
    stain(colour, "#8a7460", ramp(grit, 0, 0.4) * 0.7)
    return _worn(colour, height + grit * 1.6, seed, cracks=0.7, depth=0.38)


def _worn(colour: Field, height: Field, seed: int, cracks: float = 0.5, depth: float = 0.5) -> Field:
    broad, grit = _clouds(1.4, seed), _clouds(0.03, 3, 0.9)
    crack = _cracks(seed, round(cracks * 26)) * 0.7
    stain(colour, "#24221f", crack)
    mottle = 1 + broad * 0.035 + _clouds(0.25, 4, 1.0) * 0.04 + grit * 0.035
    return np.asarray(colour * relief(height * 1.6 + grit * 0.1 - crack, depth) * mottle[..., None])


def _pebbles(size: float, seed: int, rarity: float) -> Field:
    return np.sqrt(ramp(_clouds(size, seed, 3), rarity, rarity + 0.8))


def _cobbles() -> Field:
    x, y = _points(1.0)
    bond = Bond(PX / 6, PX / 8, "#606264", "#7a7a78", "#474644", bevel=7)
    colour, height = bond.laid(x + chance(y // (PX / 8) % 56, 5) * 14, y, 1, SIDE)
    stain(colour, "#7c786e", ramp(_clouds(0.8, 11), 0.2, 2) * 0.45)
    return _grimy(colour, height * 1.3, 12)


def _pavement() -> Field:
    bond = Bond(PX / 3, PX / 3, "#98948a", "#aaa598", "#757168", stagger=0)
    return _grimy(*bond.laid(*_points(0.6), 2, SIDE), 14)


def _plaza() -> Field:
    x, y = _points(0.3)
    colour, height = Bond(PX / 2, PX / 2, "#ada48e", "#bfb59e", "#858074", stagger=0).laid(x, y, 3, SIDE)
    diamond = abs(x % PX - PX / 2) + abs(y % PX - PX / 2)
    stain(colour, "#8c8b86", ramp(diamond, 20, 18) * 0.8)
    return _grimy(colour, np.where(diamond < 21, ramp(abs(diamond - 20), 0, 3), height), 16)


def _soil(dark: str, light: str, stone: str, seed: int, rarity: float = 2.3) -> Field:
    lumps = _clouds(0.3, seed, 1.25)
    colour = mix(dark, light, ramp(_clouds(1.3, seed + 1) + lumps * 0.6, -2.6, 2.6))
    stones = np.maximum(_pebbles(0.07, seed + 2, rarity), _pebbles(0.12, seed + 3, rarity + 0.6))
    stain(colour, stone, ramp(stones, 0, 0.4) * 0.7)
    return _worn(colour, lumps * 1.3 + _clouds(0.06, seed + 5, 1.2) * 0.4 + stones * 3, seed + 4, cracks=0.1, depth=0.4)


def _grass() -> Field:
    blades = _clouds(0.07, 31, 0.9, 0.25)
    colour = mix("#626043", "#9c8e5e", ramp(_clouds(0.5, 32) + blades * 0.7, -2.2, 2.2))
    stain(colour, "#6a5c46", ramp(_clouds(0.6, 35, 1.1) - blades * 0.3, 0.2, 1.3) * 0.85)
    return _worn(colour, blades * 0.35 + _clouds(0.2, 33) * 0.7, 34, cracks=0, depth=0.3)


def _floorboards() -> Field:
    x, y = _points(0.2)
    bond = Bond(SIDE / 5, PX / 6, "#8c6a48", "#b08a60", "#4c3624", stagger=0.37, bevel=2.5)
    colour, height = bond.laid(x, y, 4, SIDE)
    colour *= (1 + _clouds(0.04, 41, 1.1, 16) * 0.05)[..., None]
    stain(colour, "#8e8472", ramp(_clouds(0.9, 43, 1.1), 0, 2) * 0.6)
    return _worn(colour, height, 42, cracks=0, depth=0.3)


def _tiled_floor() -> Field:
    x, y = _points(0.2)
    colour, height = Bond(PX / 4, PX / 4, "#bdb49a", "#cbc2a8", "#7b7666", stagger=0, bevel=2.5).laid(x, y, 5, SIDE)
    stain(colour, "#9c7a62", (x // (PX / 4) + y // (PX / 4)) % 2 * np.float32(0.5))
    lost = chance(x // (PX / 4) % 28 + 40, y // (PX / 4) % 28) < 0.03
    stain(colour, "#7d7668", lost.astype(np.float32))
    return _grimy(colour, height * ~lost, 44)


def _concrete() -> Field:
    bond = Bond(PX, PX, "#979184", "#a49e90", "#6c6a64", stagger=0)
    colour, height = bond.laid(*_points(0.3), 6, SIDE)
    stain(colour, "#6c675c", ramp(_clouds(0.7, 45, 1.2), 0.5, 2.2) * 0.5)
    return _worn(colour, height - _pebbles(0.05, 46, 2.4), 47, cracks=0.7)


def _damp(colour: Field, height: Field, seed: int) -> Field:
    stain(colour, "#564c38", ramp(_clouds(0.9, seed, 1.2), 0.2, 2.2) * 0.45)
    stain(colour, "#566a38", ramp(_clouds(0.8, seed + 1, 1.1) - height * 0.9, 0.2, 1.4) * 0.5)
    return _worn(colour, height, seed + 2, cracks=0.65)


def _flagstones() -> Field:
    x, y = _points(0.6)
    slide = (chance(x // PX % 7, y * 3 // PX % 21) - 0.5) * 70 * (1 - abs(x % PX / PX * 2 - 1))
    bond = Bond(PX / 2, PX / 3, "#878378", "#a39b8a", "#57534a", stagger=0, bevel=5)
    return _damp(*bond.laid(x + slide, y, 7, SIDE), 50)


def _brick_floor(dark: str, light: str) -> Field:
    return _damp(*Bond(PX / 4, PX / 8, dark, light, "#5c5448", bevel=4).laid(*_points(0.6), 8, SIDE), 54)


def _masonry() -> Field:
    bond = Bond(PX / 4, PX / 8, "#43302a", "#574036", "#28201c", bevel=4)
    colour, height = bond.laid(*_points(0.6), 9, SIDE)
    stain(colour, "#3c3833", ramp(_clouds(0.7, 58, 1.2), 0, 1.6) * 0.8)
    return _worn(colour, height, 59)


def _roof() -> Field:
    """Sheet iron with standing seams, on the solid blocks of the street."""
    x, y = _points(0.4)
    colour, height = Bond(SIDE / 10, PX / 5, "#303336", "#45494a", "#191b1c", stagger=0.37).laid(y, x, 11, SIDE)
    stain(colour, "#683c26", ramp(_clouds(0.4, 91, 1.05, 0.3), 0.3, 1.7) * 0.75)
    stain(colour, "#1a1816", ramp(_clouds(1.2, 92, 1.2), 0.6, 2) * 0.7)
    return _worn(colour, 1.5 * ramp(abs(x % (PX / 5) - 5), 4, 0) + height * 0.5, 93, cracks=0, depth=0.7)


def _water() -> Field:
    colour = mix("#1c607a", "#308898", ramp(_clouds(0.9, 60), -2, 2))
    for seed, size, strength in ((61, 0.26, 0.42), (62, 0.15, 0.24)):
        crest = ramp(abs(_clouds(size, seed, 3, 1.9)), 0.2, 0) ** 2
        stain(colour, "#b8f0dc", crest * strength * ramp(_clouds(0.6, seed + 2), -1.4, 1))
    # Bright wavelets tell water from a dark floor by more than its colour.
    stain(colour, "#d8fff0", ramp(_clouds(0.07, 66, 3, 4.5), 1.55, 2.2) * 0.75)
    return colour * relief(_clouds(0.3, 65, 3, 2) * 3, 0.3)


def _river() -> Field:
    """Bluer than a pool, and streaked by a current that runs from north to south."""
    colour = mix("#1f4058", "#386a80", ramp(_clouds(1.3, 110, 1.5, 0.35), -2, 2))
    for seed, size, strength in ((111, 0.9, 0.3), (112, 0.45, 0.2)):
        crest = ramp(abs(_clouds(size, seed, 3, 0.3)), 0.16, 0) ** 2
        stain(colour, "#b4dce8", crest * strength * ramp(_clouds(0.8, seed + 2), -0.8, 1.2))
    stain(colour, "#e0f4f8", ramp(_clouds(0.07, 66, 3, 4.5), 1.9, 2.6) * 0.6)
    return colour * relief(_clouds(0.22, 115, 3, 2) * 3, 0.3)


def _sand() -> Field:
    colour = _soil("#a39270", "#c4b48c", "#8a8478", 120, rarity=2.7)
    return colour * relief(_clouds(0.3, 126, 3, 0.4) * 2, 0.25)


def _ballast() -> Field:
    stones = _clouds(0.05, 130, 2.5)
    colour = mix("#57524c", "#8a847a", ramp(stones + _clouds(0.04, 131, 2), -2.4, 2.4))
    stain(colour, "#5e4430", ramp(_clouds(0.9, 132, 1.2), 0, 2) * 0.5)
    return _worn(colour, abs(stones) * 1.2, 133, cracks=0, depth=0.45)


def _platform() -> Field:
    return _grimy(*Bond(PX / 2, PX / 4, "#a8957e", "#bcaa90", "#7a6e5e").laid(*_points(0.4), 13, SIDE), 136)


def _jetty() -> Field:
    x, y = _points(0.3)
    colour, height = Bond(SIDE, PX / 6, "#8c7654", "#bca478", "#241c14", stagger=0, bevel=4).laid(y, x, 14, SIDE)
    colour *= (1 + _clouds(0.5, 140, 1.1, 0.06) * 0.06)[..., None]
    return _worn(colour, height, 141, cracks=0, depth=0.4)


def _hill() -> Field:
    """Burnt grass, pocked by shells."""
    colour = _grass() * np.array([1.24, 1.12, 0.86], np.float32)
    pocks = _pebbles(0.2, 150, 2.1)
    stain(colour, "#54422e", ramp(pocks, 0, 0.6) * 0.55)
    return colour * relief(pocks * -5, 0.4)


def _balka() -> Field:
    colour = _soil("#5c4630", "#866a46", "#a8a08c", 160, rarity=1.9)
    stain(colour, "#465230", ramp(_clouds(0.35, 166, 1.0), 0.6, 1.4) * 0.7)
    return colour


def _factory_floor() -> Field:
    """Slabs, black with oil."""
    colour, height = Bond(PX, PX / 2, "#74726c", "#848178", "#4c4a46", stagger=0).laid(*_points(0.4), 15, SIDE)
    stain(colour, "#34322f", ramp(_clouds(0.8, 170, 1.15), 0.3, 2.2) * 0.55)
    stain(colour, "#8a5c3a", ramp(_clouds(0.6, 171, 1.05), 0.7, 2.2) * 0.45)
    return _worn(colour, height - _pebbles(0.05, 172, 2.4), 173, cracks=0.8, depth=0.4)


def _steel_plates() -> Field:
    x, y = _points(0.15)
    plate = PX / 2
    colour, height = Bond(plate, plate, "#6c747a", "#80888c", "#34383a", stagger=0).laid(x, y, 16, SIDE)
    tread = ramp(np.sin((x + y) * np.pi / 8) * np.sin((x - y) * np.pi / 8), 0.3, 0.8)
    rivets = ramp(np.hypot(abs(x % plate - plate / 2) - 38, abs(y % plate - plate / 2) - 38), 4.5, 2)
    stain(colour, "#84502e", ramp(_clouds(0.6, 175, 1.05) - height * 0.5, 0, 1.6) * 0.65)
    return _worn(colour, height + tread * 0.35 + rivets * 1.6, 176, cracks=0, depth=0.45)


def _shingle() -> Field:
    colour, height = _soil("#857a64", "#a09478", "#8a8478", 180), np.zeros((SIDE, SIDE), np.float32)
    for seed, stone in enumerate(("#7c7e7c", "#b8b0a0", "#94846c", "#a4a6a2"), 186):
        stones = _pebbles(0.11, seed, 0.9)
        stain(colour, stone, ramp(stones, 0, 0.3) * 0.85)
        height = np.where(stones > 0, stones, height)
    return _worn(colour, height * 2.6, 191, cracks=0, depth=0.36)


def _cellar_floor() -> Field:
    """Dry quarry tiles, with straw trodden into them."""
    bond = Bond(PX / 3, PX / 3, "#a08a74", "#b8a48a", "#645a4c", bevel=4)
    colour, height = bond.laid(*_points(0.6), 17, SIDE)
    straw = ramp(_clouds(0.03, 193, 2, 7), 1.7, 2.2) * ramp(_clouds(0.8, 194), 0, 1)
    stain(colour, "#e0c880", straw * 0.8)
    return _grimy(colour, height, 195)


def _parquet() -> Field:
    x, y = _points(0.2)
    turned = (x // (PX / 2) + y // (PX / 2)) % 2 == 1
    bond = Bond(PX / 2, PX / 8, "#96683e", "#b88a54", "#54381f", stagger=0, bevel=2.5)
    colour, height = bond.laid(np.where(turned, y, x), np.where(turned, x, y), 18, SIDE)
    stain(colour, "#a09684", ramp(_clouds(0.9, 197, 1.1), 0, 2) * 0.55)
    return _worn(colour, height, 198, cracks=0, depth=0.3)


def _ice() -> Field:
    """Pale and matt, since it bears weight and must not pass for water."""
    colour = mix("#a8b8bc", "#ccd6d6", ramp(_clouds(1, 200, 1.2), -2, 2))
    stain(colour, "#eef6fa", ramp(abs(_clouds(1.2, 201, 1.7)), 0.035, 0) * 0.7)
    stain(colour, "#48606c", _cracks(202, 70) * 0.8)
    stain(colour, "#d4dce4", ramp(_clouds(0.3, 203, 1.1, 4), 0.4, 1.8) * 0.7)
    return colour


def _snow() -> Field:
    """Greyer than real snow, so that white figures and highlights still show on it."""
    drifts = _clouds(0.7, 210, 1.8, 2.2)
    colour = mix("#b4bfce", "#d6dbe0", ramp(drifts * 0.6 + _clouds(1.5, 211), -2.6, 1.8))
    stain(colour, "#8c8a88", ramp(_clouds(0.8, 212, 1.0), 1, 2.8) * 0.4)
    return colour * relief(drifts * 7 + _clouds(0.12, 213, 1.3) * 0.3 + _clouds(0.03, 3, 0.9) * 0.08, 0.2)


def _winter_river() -> Field:
    """Nearly black, with small floes."""
    colour, floes = _river() * np.float32(0.72), _clouds(0.34, 215, 2.2, 0.7)
    stain(colour, "#6c94a8", ramp(floes, 1.15, 1.4) * 0.5)
    stain(colour, "#c8d8e2", ramp(floes, 1.45, 1.52))
    return colour * relief(ramp(floes, 1.4, 1.6) * 3, 0.4)


def _bluff() -> Field:
    """Clay, deeply eroded."""
    ridges = -abs(_clouds(0.8, 220, 1.7)) - abs(_clouds(0.3, 221, 1.6)) * 0.35
    colour = mix("#ac9064", "#846844", ramp(ridges, -1.8, 0))
    stain(colour, "#6c6038", ramp(_clouds(0.3, 222, 1.0), 0.7, 1.6) * 0.6)
    return _worn(colour, ridges * -7 + _pebbles(0.1, 223, 2) * 3, 224, cracks=0.3, depth=0.6)


def _rim() -> Field:
    """Multiplies the rim of a fountain that is not round."""
    x, y = _points()
    colour, height = Bond(PX / 3, PX / 3, "#dcdcd8", "#ffffff", "#8a8880", stagger=0).laid(
        x + PX / 6, y + PX / 6, 12, SIDE
    )
    stain(colour, "#8a8874", ramp(_clouds(0.25, 69, 1.1), 0.4, 1.8) * 0.6)
    return _worn(colour, height, 69, cracks=0)


def basin() -> Field:
    """The fountain is dry, so that nobody takes it for water."""
    colour, height = Bond(PX / 8, PX / 8, "#7c7c72", "#8e8c80", "#5c5c56", stagger=0).laid(*_points(), 10, SIDE)
    stain(colour, "#5a5343", ramp(_clouds(0.6, 66, 1.2), -0.3, 1.5) * 0.75)
    stain(colour, "#a8792f", ramp(_pebbles(0.035, 67, 2.2), 0, 0.4) * 0.6)
    return _worn(colour, height, 68, cracks=0.8, depth=0.3)


TEXTURE_RECIPES: dict[str, Callable[[], Field]] = {
    "cobbles": _cobbles,
    "pavement": _pavement,
    "plaza": _plaza,
    "earth": lambda: _soil("#6a5e4e", "#8e8068", "#9a9488", 20),
    "grass": _grass,
    "floorboards": _floorboards,
    "tiled_floor": _tiled_floor,
    "concrete": _concrete,
    "flagstones": _flagstones,
    "brick_floor": lambda: _brick_floor("#93806c", "#ad977e"),
    "gutter": lambda: _brick_floor("#877f70", "#a09784"),
    "silt": lambda: _soil("#585840", "#7a7055", "#8e8672", 70),
    "solid_earth": lambda: _soil("#261f1a", "#43372b", "#54493e", 80, rarity=2.0),
    "masonry": _masonry,
    "roof": _roof,
    "water": _water,
    "basin": basin,
    "rim": _rim,
    "hill": _hill,
    "balka": _balka,
    "river": _river,
    "sand": _sand,
    "ballast": _ballast,
    "platform": _platform,
    "jetty": _jetty,
    "factory_floor": _factory_floor,
    "steel_plates": _steel_plates,
    "cinders": lambda: _soil("#4a4644", "#6a645e", "#94806e", 230, rarity=1.7),
    "shingle": _shingle,
    "cellar_floor": _cellar_floor,
    "parquet": _parquet,
    "ice": _ice,
    "bluff": _bluff,
    "snow": _snow,
    "winter_river": _winter_river,
    # What roughens the edge of a soft mask: 128 leaves it alone.
    "ragged": lambda: 0.5 + _clouds(0.4, 90, 0.95) * 0.075,
}


def texture(name: str) -> Image.Image:
    return picture(TEXTURE_RECIPES[name]()).resize((SIDE // 2, SIDE // 2), Image.Resampling.LANCZOS)
