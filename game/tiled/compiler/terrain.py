"""Compiles the levels, and the terrain painted on them."""

import re
from collections.abc import Sequence

from game.board.grid import Grid
from game.board.places import Place
from game.board.terrain import PAINTED, Environment, Terrain
from game.labels import label_of
from game.tiled import limits
from game.tiled.compiler.markers import Marker, location_of
from game.tiled.drawing import Drawing, DrawnLayer, DrawnLevel, DrawnTile
from game.tiled.faults import FaultLog, Location
from game.tiled.names import closest, display_id, is_usable
from game.tiled.schema import OBJECT_CLASSES, TILE_CLASSES, default_environment

TERRAIN_OF_CLASS = {terrain.value: terrain for terrain in PAINTED}

_COMMON_NOUNS = ("surface", "sewer")
"""The game's own words for levels, which take no capital in a sentence however the group is spelt."""

_UNDERGROUND = re.compile(
    "drain|tunnel|cellar|basement|underground|kanalis|keller|égout|alcantarill|cloaca|esgoto|fogn|riool|kanał"
    "|канализ|каналіз|коллектор|подзем|подвал|下水"
)
"""Words that make even a top level sound dark. They only prompt a warning."""


def compile_grid(drawing: Drawing, log: FaultLog) -> Grid:
    names = tuple(display_id(level.name) for level in drawing.levels)
    for name in names:
        if not name:
            log.error("unnamed", what="group")
        elif not is_usable(name):
            log.error("bad_name", name=name, most=limits.NAME_LENGTH)
        elif names.count(name) > 1:
            log.error("level_clash", Location(name), name=str(name))
    ids = tuple(name[: limits.NAME_LENGTH] for name in names)
    labels = tuple("" if name in _COMMON_NOUNS else label_of(name) for name in names)
    return Grid(ids, drawing.width, drawing.height, labels if any(labels) else ())


def compile_environments(drawing: Drawing, log: FaultLog) -> tuple[Environment, ...]:
    """Return each level's environment, and warn where daylight is assumed of what may be a sewer."""
    environments = []
    for depth, level in enumerate(drawing.levels):
        name = display_id(level.name)
        environments.append(environment_of(level))
        assumed = not level.environment and environments[-1] is Environment.DAYLIGHT and name not in ("", "surface")
        below_ground = any(not above.height for above in drawing.levels[:depth])
        if assumed and not level.height and (below_ground or _UNDERGROUND.search(name)):
            log.warn("daylight_assumed", Location(name), name=name)
    return tuple(environments)


def environment_of(level: DrawnLevel) -> Environment:
    return Environment(level.environment or default_environment(display_id(level.name)))


def heights_of(drawing: Drawing) -> list[int]:
    """Return the levels' heights. One counts only above ground, with another such level listed below it."""
    outdoors = [environment_of(level) is not Environment.SEWER for level in drawing.levels] + [False]
    return [
        level.height if outdoors[index] and outdoors[index + 1] else 0 for index, level in enumerate(drawing.levels)
    ]


def compile_terrain(drawing: Drawing, grid: Grid, log: FaultLog) -> tuple[Terrain, ...]:
    terrain_of = {key: TERRAIN_OF_CLASS.get(tile.tile_class) for key, tile in drawing.tiles.items()}
    painted: dict[Place, Terrain] = {}
    pictured: set[Place] = set()
    odd: dict[str, Place] = {}
    for layer in drawing.layers:
        if layer.stray and any(terrain_of[key] for _, key in _painted_squares(layer, grid)):
            log.error("outside_levels", layer=layer.name)
        for square, key in () if layer.decor else _painted_squares(layer, grid):
            if terrain := terrain_of[key]:
                painted[square] = terrain
            else:
                pictured.add(square)
                odd.setdefault(drawing.tiles[key].tile_class, square)
    _report_odd_classes(odd, grid, log)
    for level in range(len(grid.levels)):
        if bare := [square for square in pictured if square not in painted and square // grid.area == level]:
            log.warn("no_terrain_class", location_of(grid, min(bare)), count=len(bare), classes=", ".join(TILE_CLASSES))
    unpainted = [Terrain.AIR if height else Terrain.SOLID for height in heights_of(drawing)]
    return tuple(painted.get(square, unpainted[square // grid.area]) for square in range(grid.squares))


def report_no_floor(marker: Marker, what: str, terrain: Sequence[Terrain], log: FaultLog) -> None:
    """Log that an object lies wholly on solid ground or in the air."""
    log.error("in_the_air" if terrain[marker.square] is Terrain.AIR else "on_solid", marker.where, what=what)


def terrain_of_tile(tile: DrawnTile) -> Terrain | None:
    return TERRAIN_OF_CLASS.get(tile.tile_class)


def _painted_squares(layer: DrawnLayer, grid: Grid) -> list[tuple[Place, int]]:
    keys = (key for row in layer.rows for key in row)
    return [(square, key) for square, key in enumerate(keys, layer.level * grid.area) if key]


def _report_odd_classes(first_use: dict[str, Place], grid: Grid, log: FaultLog) -> None:
    """Warn of tile classes that look like slips. Other games' tilesets have classes of their own, which pass."""
    for tile_class, square in first_use.items():
        if tile_class in OBJECT_CLASSES:
            log.warn("object_as_tile", location_of(grid, square), name=tile_class)
        elif suggestion := closest(tile_class, TILE_CLASSES):
            log.warn("unknown_tile_class", location_of(grid, square), suggestion=suggestion, name=tile_class)
