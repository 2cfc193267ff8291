"""Decides what to paint on each square of a level.

A look is used only where the square has that look's terrain, so nothing on the
board seems to be cover, or water, or a wall, unless the rules count it so.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TypeVar

from game.board.board import Barrier
from game.board.grid import AROUND
from game.board.ground import Ground
from game.board.places import members
from game.board.terrain import Environment, Terrain
from game.painting.cells import Block, Cell, beside, stable_hash, widened
from game.painting.layering import Layering, Pass
from game.painting.pictures import PlacedPicture, cells_touched, cells_under, load_pictures
from game.scenario.looks import LOOKS, Role
from game.scenario.scenery import Scenery, Season, Stamp

T = TypeVar("T")

WRECK = "wreck"
EARTHWORKS = ("solid_earth", "masonry")
INDOORS = (Terrain.BUILDING, Terrain.RUIN)

SWEPT_FLOORS = ("factory_floor", "steel_plates", "cellar_floor", "parquet", "ice")
"""The floors on which no earth lies."""

_ROOFED_FLOORS = ("floorboards", "tiled_floor", "factory_floor", "steel_plates", "cellar_floor", "parquet")
_INDOOR_FLOORS = (*_ROOFED_FLOORS, "concrete")
_FURNITURE = (
    *("shelves", "bunks", "map_table", "shop_counter", "radio", "stove"),
    *("ladle", "lathe", "gantry", "unfinished_tank", "gun_barrels", "ingots", "big_pipe"),
)
"""The cover that still shows inside a building, where every square is cover anyway."""
_DEFAULT_FEATURES = {
    Terrain.NARROW: "narrow",
    Terrain.SANDBAGS: "sandbags",
    Terrain.RUBBLE: "rubble",
    Terrain.WATER: "water",
    Terrain.HILL: "hill",
    Terrain.BALKA: "balka",
}
_DEFAULT_COVER = {True: ("crates", "barrels", "valves"), False: ("crater", "crates", "tank_traps", "crater", "barrels")}


@dataclass
class PaintPlan:
    """The terrain, floor, feature and decor of each square of a level."""

    width: int
    height: int
    sewer: bool
    terrain: dict[Cell, Terrain] = field(default_factory=dict)
    floors: dict[Cell, str] = field(default_factory=dict)
    features: dict[Cell, str] = field(default_factory=dict)
    decor: dict[str, dict[Cell, Stamp]] = field(default_factory=lambda: defaultdict(dict))
    barriers: dict[tuple[Cell, Cell], Barrier] = field(default_factory=dict)
    pictures: dict[Pass, list[PlacedPicture]] = field(default_factory=dict)
    """The map's own pictures, by the pass that each is drawn after."""
    pictured: set[Cell] = field(default_factory=set)
    """Where such a picture stands for the terrain."""
    bombed: set[Cell] = field(default_factory=set)
    """The buildings that were whole on the map, and are now ruins."""
    objectives: set[Cell] = field(default_factory=set)
    heights: dict[Cell, int] = field(default_factory=dict)
    """Of the squares inside a hill's contours."""
    snowy: set[Cell] = field(default_factory=set)
    """The squares under the sky, if it is winter."""

    def only(self, cells: set[Cell]) -> "PaintPlan":
        """Return the plan for some of the squares, with the barriers round them."""

        def kept(by_cell: dict[Cell, T]) -> dict[Cell, T]:
            return {cell: value for cell, value in by_cell.items() if cell in cells}

        return replace(
            self,
            terrain=kept(self.terrain),
            floors=kept(self.floors),
            features=kept(self.features),
            decor=defaultdict(dict, {look: kept(stamps) for look, stamps in self.decor.items()}),
            barriers={edge: barrier for edge, barrier in self.barriers.items() if not cells.isdisjoint(edge)},
            bombed=self.bombed & cells,
            snowy=self.snowy & cells,
        )

    def with_feature(self, *looks: str) -> set[Cell]:
        return {cell for cell, look in self.features.items() if look in looks}

    def fires(self) -> set[Cell]:
        return set(self.decor["embers"]) | self.with_feature(WRECK)

    def with_floor(self, *looks: str) -> set[Cell]:
        return {cell for cell, look in self.floors.items() if look in looks}

    def with_terrain(self, *terrains: Terrain) -> set[Cell]:
        return {cell for cell, terrain in self.terrain.items() if terrain in terrains}


def plan_level(ground: Ground, scenery: Scenery, level: int) -> PaintPlan:
    grid = ground.grid
    plan = PaintPlan(grid.width, grid.height, ground.board.environments[level] is Environment.SEWER)
    painted = {}
    for cell in sorted(Block(0, 0, grid.width, grid.height).cells):
        square = grid.place(level, *cell)
        plan.terrain[cell], painted[cell] = ground.terrain[square], ground.board.painted[square]
    plan.barriers = {
        (grid.cell(a), grid.cell(b)): barrier for (a, b), barrier in ground.barriers.items() if grid.level(a) == level
    }
    counted = (square for objective in ground.board.objectives for square in objective.squares)
    plan.objectives = {grid.cell(square) for square in counted if grid.level(square) == level}
    for contour in sorted(ground.board.contours, key=lambda contour: contour.height):
        plan.heights |= {grid.cell(square): contour.height for square in contour.squares if grid.level(square) == level}
    repainted = {grid.cell(square) for square in ground.board.repainted if grid.level(square) == level}
    _read_stamps(plan, scenery, level, painted, repainted)
    plan.pictured -= repainted
    _choose_features(plan, painted)
    built = (square for building in ground.board.buildings for square in building.squares)
    _choose_floors(plan, widened(grid.cell(square) for square in built if grid.level(square) == level))
    _choose_room_floors(plan, ground, level)
    whole = (square for building in ground.board.buildings if not building.ruined for square in building.squares)
    plan.bombed = {grid.cell(square) for square in whole if grid.level(square) == level} & plan.with_terrain(
        Terrain.RUIN
    )
    if scenery.season is Season.WINTER and not plan.sewer:
        roofed = plan.with_terrain(Terrain.BUILDING) | plan.with_floor(*_ROOFED_FLOORS)
        plan.snowy = plan.terrain.keys() - roofed | plan.with_terrain(Terrain.RUIN) | plan.with_feature(*EARTHWORKS)
    return plan


def _read_stamps(
    plan: PaintPlan, scenery: Scenery, level: int, painted: dict[Cell, Terrain], repainted: set[Cell]
) -> None:
    regions, layering = load_pictures(scenery, level), Layering()
    for stamp in scenery.stamps:
        if stamp.level != level:
            continue
        tile, cells = scenery.tiles[stamp.tile], cells_under(stamp, plan.width, plan.height)
        if tile.look is not None and tile.look in LOOKS:
            for cell in cells:
                _add_look(plan, cell, tile.look, stamp)
                layering.add_look(cell, LOOKS[tile.look].role)
        elif tile.terrain is not None and repainted and repainted.issuperset(cells):
            continue
        elif tile.picture and (region := regions.get(tile.picture)):
            for cell in cells:
                if tile.terrain is painted[cell] or (cell not in plan.features and cell not in plan.floors):
                    plan.pictured.add(cell)
                    if plan.features.pop(cell, None):
                        layering.remove_feature(cell)
            layering.add_picture(PlacedPicture(stamp, region), cells_touched(stamp, plan.width, plan.height))
        elif tile.terrain is not None:
            plan.pictured.difference_update(cells)
    plan.pictures = layering.by_pass()


def _add_look(plan: PaintPlan, cell: Cell, look: str, stamp: Stamp) -> None:
    role = LOOKS[look].role
    if role is Role.DECOR:
        plan.decor[look][cell] = stamp
        return
    plan.pictured.discard(cell)
    if role is Role.FEATURE:
        plan.features[cell] = look
        return
    plan.floors[cell] = look
    plan.features.pop(cell, None)
    for stamps in plan.decor.values():
        stamps.pop(cell, None)


def _choose_features(plan: PaintPlan, painted: dict[Cell, Terrain]) -> None:
    for cell, terrain in plan.terrain.items():
        look = plan.features.pop(cell, None)
        if terrain is not painted[cell]:
            if terrain not in INDOORS or look not in _FURNITURE:
                look = WRECK if terrain is Terrain.COVER else _default_feature(plan, cell)
        elif cell in plan.pictured:
            continue
        elif look is None or LOOKS[look].terrain is not terrain:
            look = _default_feature(plan, cell)
        if look is not None:
            plan.features[cell] = look


def _default_feature(plan: PaintPlan, cell: Cell) -> str | None:
    terrain = plan.terrain[cell]
    if terrain is Terrain.COVER:
        choices = _DEFAULT_COVER[plan.sewer]
        return choices[stable_hash(cell) % len(choices)]
    if terrain is Terrain.SOLID or (terrain is Terrain.CONDUIT and cell not in plan.pictured):
        return "solid_earth" if plan.sewer else "masonry"
    return _DEFAULT_FEATURES.get(terrain)


def _choose_floors(plan: PaintPlan, kerbside: set[Cell]) -> None:
    """Give each square that has no floor of its own the commonest one round it."""
    drawn = dict(plan.floors)

    def near(cell: Cell) -> Iterator[str]:
        return (drawn[other] for offset in AROUND if (other := beside(cell, offset)) in drawn)

    for cell in plan.terrain.keys() - drawn.keys():
        plain = "flagstones" if plan.sewer else "pavement" if cell in kerbside else "cobbles"
        commonest = next((look for look, _ in Counter(near(cell)).most_common(1)), plain)
        plan.floors[cell] = "brick_floor" if commonest == "gutter" else commonest


def _choose_room_floors(plan: PaintPlan, ground: Ground, level: int) -> None:
    for room in ground.rooms:
        cells = [ground.grid.cell(square) for square in members(room & ground.grid.whole_level(level))]
        for cell in cells:
            if plan.floors[cell] not in _INDOOR_FLOORS:
                plan.floors[cell] = "tiled_floor" if stable_hash(cells[0]) % 4 == 0 else "floorboards"
