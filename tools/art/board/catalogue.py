"""Every piece that game.painting asks for, with its variants."""

from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image

from game.painting.props import SIZES
from tools.art.board import decor, fountain, machines, riverside, ruins, slopes, stores
from tools.art.board.earthworks import earthworks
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
}
_SIZED = {
    "pump": machines.pump,
    "wrecked_tram": machines.wrecked_tram,
    "wrecked_lorry": machines.wrecked_lorry,
    "wrecked_wagon": riverside.wrecked_wagon,
}


def pieces() -> Iterator[tuple[str, list[Image.Image]]]:
    for name, (make, count) in _VARIED.items():
        yield name, [make(variant) for variant in range(count)]
    for name, sizes in SIZES.items():
        for width, height in sizes:
            yield f"{name}_{width}x{height}", [_SIZED[name](width, height, seed) for seed in range(2)]
    yield "fountain", [fountain.fountain()]
    yield "small_fountain", [fountain.small_fountain()]
    yield "pedestal", [fountain.pedestal()]
    yield "plinth", [fountain.plinth()]
    yield "statue", [fountain.statue()]
    yield from walls()
    yield from earthworks()
    yield from ways()
    yield from stairs()
