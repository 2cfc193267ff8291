"""Every piece that game.painting asks for, with its variants."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image

from game.painting.art import SNOWY
from game.painting.props import SIZES
from tools.art.board import (
    decor,
    factory,
    fountain,
    furniture,
    machines,
    rail_yard,
    riverside,
    ruins,
    slopes,
    stores,
    waterworks,
)
from tools.art.board.earthworks import earthworks
from tools.art.board.model import SNOWING
from tools.art.board.stairs import stairs
from tools.art.board.walls import walls
from tools.art.board.ways import ways

# Each function takes the number of a variant. Where there are sixteen, that says which neighbours it joins.
_VARIED: dict[str, tuple[Callable[[int], Image.Image], int]] = {
    "rubble": (ruins.rubble, 17),
    "rubble_spill": (partial(ruins.rubble, radius=27), 7),
    "crater": (ruins.crater, 6),
    "dead_tree": (ruins.dead_tree, 5),
    "crates": (stores.crates, 8),
    "barrels": (stores.barrels, 6),
    "tank_traps": (stores.girders, 4),
    "sandbags": (stores.sandbags, 16),
    "sandbag_nest": (stores.sandbag_nest, 4),
    "narrow_across": (partial(stores.narrow, turn=0), 3),
    "narrow_along": (partial(stores.narrow, turn=90), 3),
    "low_wall": (fountain.low_wall, 16),
    "valves": (machines.valves, 4),
    "wreck": (machines.wreck, 6),
    "tram_lines": (decor.tram_lines, 16),
    "tank_tracks": (decor.tank_tracks, 16),
    "gutter": (decor.gutter, 16),
    "scorch": (decor.scorch, 5),
    "debris": (decor.debris, 8),
    "puddle": (decor.puddle, 5),
    "leaves": (decor.leaves, 4),
    "papers": (decor.papers, 6),
    "moss": (decor.moss, 4),
    "shore": (decor.shore, 8),
    "ripples": (decor.ripples, 4),
    "embers": (decor.embers, 3),
    **{f"kerb_{name}": (partial(decor.kerb, side), 4) for side, name in enumerate("nesw")},
    "railway": (decor.railway, 16),
    "silo": (riverside.silo, 6),
    "beached_boat": (riverside.beached_boat, 4),
    "piles": (riverside.piles, 1),
    "landing": (riverside.landing, 1),
    "wadi_across": (partial(slopes.wadi, 0), 3),
    "wadi_along": (partial(slopes.wadi, 90), 3),
    **{f"escarpment_{name}": (partial(slopes.escarpment, side), 3) for side, name in enumerate("nesw")},
    **{f"platform_edge_{name}": (partial(riverside.platform_edge, side), 2) for side, name in enumerate("nesw")},
    "slag": (partial(ruins.spoil_heap, ruins.SLAG), 4),
    "slag_spill": (partial(ruins.spoil_heap, ruins.SLAG, radius=30), 3),
    "coal": (partial(ruins.spoil_heap, ruins.COAL), 4),
    "coal_spill": (partial(ruins.spoil_heap, ruins.COAL, radius=30), 3),
    "press": (factory.press, 2),
    "ladle": (factory.ladle, 3),
    "gantry": (factory.gantry, 16),
    "ingots": (factory.ingots, 4),
    "buffers": (rail_yard.buffers, 4),
    "crag": (riverside.crag, 6),
    "crag_spill": (partial(riverside.crag, radius=40), 5),
    "boat": (riverside.boat, 4),
    "dugout": (riverside.dugout, 4),
    "big_pipe": (waterworks.big_pipe, 16),
    "shelves": (furniture.shelves, 4),
    "bunks": (furniture.bunks, 3),
    "shop_counter": (furniture.shop_counter, 16),
    "radio": (furniture.radio, 2),
    "stove": (furniture.stove, 1),
    "assembly_line": (decor.assembly_line, 16),
    "footprints": (decor.footprints, 16),
    "oil_stain": (decor.oil_stain, 4),
    "swarf": (decor.swarf, 3),
}
_SIZED = {
    "pump": machines.pump,
    "wrecked_tram": machines.wrecked_tram,
    "wrecked_lorry": machines.wrecked_lorry,
    "wrecked_wagon": riverside.wrecked_wagon,
    "furnace": factory.furnace,
    "chimney": factory.chimney,
    "lathe": factory.lathe,
    "unfinished_tank": factory.unfinished_tank,
    "gun_barrels": factory.gun_barrels,
    "locomotive": rail_yard.locomotive,
    "tank_wagon": rail_yard.tank_wagon,
    "water_tower": rail_yard.water_tower,
    "oil_tank": rail_yard.oil_tank,
    "barge": riverside.barge,
    "sluice_gate": waterworks.sluice_gate,
    "cistern": waterworks.cistern,
    "map_table": furniture.map_table,
}
_UNVARIED = (fountain.fountain, fountain.small_fountain, fountain.pedestal, fountain.plinth, fountain.statue)

_NEVER_SNOWY = (
    *("tram_lines", "tank_tracks", "railway", "assembly_line", "footprints", "gutter", "scorch", "debris", "puddle"),
    *("leaves", "papers", "moss", "embers", "oil_stain", "swarf", "ripples", "landing", "kerb", "platform_edge"),
    *("wadi", "escarpment", "wreck", "furnace", "stove", "map_table", "radio", "shelves", "bunks", "shop_counter"),
)
"""The looks that are flat, hot, or kept indoors."""
_MOST_SNOWY_VARIANTS = 4


def pieces(wanted: Callable[[str], bool]) -> Iterator[tuple[str, list[Image.Image]]]:
    """Yield the pieces whose names are wanted, each followed by its version for winter if it has one."""
    for look, name, make, count in _recipes():
        if wanted(name):
            yield name, [make(variant) for variant in range(count)]
        if wanted(name + SNOWY) and look not in _NEVER_SNOWY:
            # A piece that joins its neighbours needs all sixteen.
            variants = range(count if count == 16 else min(count, _MOST_SNOWY_VARIANTS))
            snowing = SNOWING.set(True)
            snowy = [make(variant) for variant in variants]
            SNOWING.reset(snowing)
            yield name + SNOWY, snowy
    for family in (walls, earthworks, ways, stairs):
        if wanted(family.__name__):
            yield from family()


def _recipes() -> Iterator[tuple[str, str, Callable[[int], Image.Image], int]]:
    """Yield each piece's look, its name, what makes a variant of it, and how many there are."""
    for name, (make, count) in _VARIED.items():
        yield re.sub(r"_([nesw]|across|along)$", "", name), name, make, count
    for look, sizes in SIZES.items():
        for width, height in sizes:
            yield look, f"{look}_{width}x{height}", partial(_SIZED[look], width, height), 2
    for make in _UNVARIED:
        yield make.__name__, make.__name__, lambda _, make=make: make(), 1
