"""The tiles of our own tileset. A tile's id is its position here, so new looks go at the end."""

from enum import Enum, auto
from typing import NamedTuple

from game.board.terrain import Terrain


class Role(Enum):
    FLOOR = auto()
    """Covers its square, and hides whatever was drawn there before."""
    FEATURE = auto()
    """Gives its square a terrain. It stands on the floor drawn under it, or else on its neighbours' floor."""
    DECOR = auto()
    """Flat, faint and of no account to the rules."""


class Look(NamedTuple):
    role: Role
    terrain: Terrain | None = None


_FLOOR = Look(Role.FLOOR, Terrain.OPEN)
_COVER = Look(Role.FEATURE, Terrain.COVER)
_SOLID = Look(Role.FEATURE, Terrain.SOLID)
_RUBBLE = Look(Role.FEATURE, Terrain.RUBBLE)
_DECOR = Look(Role.DECOR)

LOOKS = {
    "cobbles": _FLOOR,
    "pavement": _FLOOR,
    "plaza": _FLOOR,
    "earth": _FLOOR,
    "grass": _FLOOR,
    "floorboards": _FLOOR,
    "tiled_floor": _FLOOR,
    "concrete": _FLOOR,
    "flagstones": _FLOOR,
    "brick_floor": _FLOOR,
    "gutter": _FLOOR,
    "narrow": Look(Role.FEATURE, Terrain.NARROW),
    "water": Look(Role.FEATURE, Terrain.WATER),
    "solid_earth": _SOLID,
    "masonry": _SOLID,
    "pump": _SOLID,
    "crater": _COVER,
    "crates": _COVER,
    "barrels": _COVER,
    "dead_tree": _COVER,
    "wrecked_tram": _COVER,
    "tank_traps": _COVER,
    "fountain_basin": _COVER,
    "fountain_statue": _SOLID,
    "sandbags": Look(Role.FEATURE, Terrain.SANDBAGS),
    "rubble": _RUBBLE,
    "valves": _COVER,
    "wrecked_lorry": _COVER,
    "tram_lines": _DECOR,
    "tank_tracks": _DECOR,
    "scorch": _DECOR,
    "debris": _DECOR,
    "puddle": _DECOR,
    "leaves": _DECOR,
    "papers": _DECOR,
    "moss": _DECOR,
    "embers": _DECOR,
    "hill": Look(Role.FEATURE, Terrain.HILL),
    "balka": Look(Role.FEATURE, Terrain.BALKA),
    "river": Look(Role.FEATURE, Terrain.WATER),
    "sand": _FLOOR,
    "ballast": _FLOOR,
    "platform": _FLOOR,
    "jetty": _FLOOR,
    "silo": _SOLID,
    "wrecked_wagon": _COVER,
    "beached_boat": _COVER,
    "railway": _DECOR,
    "factory_floor": _FLOOR,
    "steel_plates": _FLOOR,
    "cinders": _FLOOR,
    "shingle": _FLOOR,
    "cellar_floor": _FLOOR,
    "parquet": _FLOOR,
    "ice": _FLOOR,
    "bluff": _SOLID,
    "furnace": _SOLID,
    "press": _SOLID,
    "chimney": _SOLID,
    "ladle": _COVER,
    "lathe": _COVER,
    "gantry": _COVER,
    "unfinished_tank": _COVER,
    "gun_barrels": _COVER,
    "ingots": _COVER,
    "slag": _RUBBLE,
    "coal": _RUBBLE,
    "locomotive": _SOLID,
    "tank_wagon": _COVER,
    "buffers": _COVER,
    "water_tower": _SOLID,
    "oil_tank": _SOLID,
    "boat": _COVER,
    "barge": _COVER,
    "dugout": _COVER,
    "sluice_gate": _SOLID,
    "cistern": _SOLID,
    "big_pipe": _COVER,
    "shelves": _COVER,
    "bunks": _COVER,
    "map_table": _COVER,
    "shop_counter": _COVER,
    "radio": _COVER,
    "stove": _COVER,
    "assembly_line": _DECOR,
    "oil_stain": _DECOR,
    "swarf": _DECOR,
    "footprints": _DECOR,
}
