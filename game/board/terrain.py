"""The terrain table (B2)."""

from dataclasses import dataclass
from enum import StrEnum


class Environment(StrEnum):
    """Whether a level is under the sky, by day or by night, or underground."""

    DAYLIGHT = "daylight"
    SEWER = "sewer"
    NIGHT = "night"


class Terrain(StrEnum):
    """What a square is made of."""

    OPEN = "open"
    COVER = "cover"
    NARROW = "narrow"
    SANDBAGS = "sandbags"
    RUBBLE = "rubble"
    WATER = "water"
    SOLID = "solid"
    HILL = "hill"
    BALKA = "balka"
    BUILDING = "building"
    RUIN = "ruin"
    CONDUIT = "conduit"
    AIR = "air"


_WITHOUT_TILES = (Terrain.BUILDING, Terrain.RUIN, Terrain.CONDUIT, Terrain.AIR)

PAINTED = tuple(terrain for terrain in Terrain if terrain not in _WITHOUT_TILES)
"""The terrains that tiles have. Air is the lack of a tile upstairs, and the rest come from objects."""

FLOORLESS = (Terrain.SOLID, Terrain.AIR)
"""The terrains on which nothing stands or is built."""


class Gait(StrEnum):
    """A way of getting about: it decides which terrain and which links a unit may use."""

    FOOT = "foot"
    AMPHIBIOUS = "amphibious"
    BURROWING = "burrowing"
    BULKY = "bulky"
    WHEELED = "wheeled"
    TRACKED = "tracked"


@dataclass(frozen=True)
class TerrainRules:
    """What a terrain does to movement, fire and sight."""

    admits: frozenset[Gait]
    defence: int = 0
    sight_penalty: int = 0
    blocks_sight: bool = False
    hides: bool = False
    ends_move: bool = False


_ALL = frozenset(Gait)
NIMBLE = frozenset({Gait.FOOT, Gait.AMPHIBIOUS, Gait.BURROWING})
"""The gaits that fit through doors, hatches and conduits."""

TERRAIN: dict[Terrain, TerrainRules] = {
    Terrain.OPEN: TerrainRules(_ALL),
    Terrain.COVER: TerrainRules(_ALL, defence=1, sight_penalty=1, hides=True),
    Terrain.NARROW: TerrainRules(_ALL, defence=1, sight_penalty=1, hides=True),
    Terrain.SANDBAGS: TerrainRules(_ALL - {Gait.WHEELED}, defence=2, sight_penalty=1, hides=True),
    Terrain.RUBBLE: TerrainRules(_ALL - {Gait.WHEELED}, defence=2, sight_penalty=2, hides=True, ends_move=True),
    Terrain.WATER: TerrainRules(frozenset({Gait.AMPHIBIOUS})),
    Terrain.SOLID: TerrainRules(frozenset(), blocks_sight=True),
    Terrain.HILL: TerrainRules(_ALL - {Gait.WHEELED, Gait.TRACKED}),
    Terrain.BALKA: TerrainRules(_ALL, defence=1),
    Terrain.BUILDING: TerrainRules(NIMBLE, defence=3, hides=True),
    Terrain.RUIN: TerrainRules(NIMBLE, defence=2, hides=True),
    Terrain.CONDUIT: TerrainRules(NIMBLE, blocks_sight=True, hides=True),
    Terrain.AIR: TerrainRules(frozenset()),
}
