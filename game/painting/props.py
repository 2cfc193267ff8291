"""Draws the props that give a square its cover. Neighbours of one kind merge."""

from collections import Counter
from collections.abc import Container

from game.board.grid import STRAIGHT
from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cells import EAST, NORTH, SOUTH, WEST, Cell, arms, beside, blocks, centre, line_arms
from game.painting.plan import WRECK, PaintPlan

_UP_TO_TWO = ((2, 1), (1, 2), (1, 1))
_UP_TO_THREE = ((3, 1), (1, 3), *_UP_TO_TWO)

SIZES = {
    "pump": ((2, 2), *_UP_TO_THREE),
    "furnace": ((3, 2), (2, 3), (2, 2), *_UP_TO_TWO),
    "barge": ((3, 2), (2, 3), *_UP_TO_THREE),
    "wrecked_wagon": ((1, 2), (2, 1), (1, 1)),
    **dict.fromkeys(("wrecked_tram", "locomotive", "sluice_gate"), _UP_TO_THREE),
    **dict.fromkeys(
        ("wrecked_lorry", "tank_wagon", "unfinished_tank", "lathe", "gun_barrels", "map_table"), _UP_TO_TWO
    ),
    **dict.fromkeys(("oil_tank", "cistern"), ((3, 3), (2, 2), (1, 1))),
    **dict.fromkeys(("water_tower", "chimney"), ((2, 2), (1, 1))),
}
"""The things that are baked in several sizes, largest first."""

JOINING = ("gantry", "big_pipe", "shop_counter")
"""The things that are baked in sixteen variants, one for each set of neighbours."""

_SINGLES = (
    *("crates", "barrels", "valves", "tank_traps", "dead_tree", "silo", "beached_boat", "boat"),
    *("press", "ladle", "ingots", "shelves", "bunks", "radio", "stove"),
)
_HEAPS = ("rubble", "slag", "coal")


def draw_craters(canvas: Canvas, plan: PaintPlan) -> None:
    for turn, cell in enumerate(sorted(plan.with_feature("crater"))):
        canvas.draw("crater", centre(cell), turn)


def draw_props(canvas: Canvas, plan: PaintPlan) -> None:
    for look in _HEAPS:
        _draw_heaps(canvas, plan, look)
    for look in JOINING:
        line = plan.with_feature(look)
        for cell in sorted(line):
            joins = line_arms(cell, line) & arms(cell, _open_neighbours(plan, cell, line))
            canvas.draw(look, centre(cell), joins)
    sandbags = plan.with_feature("sandbags")
    # Variants are dealt in turn, so that none comes twice until all have been seen.
    dealt = Counter[str]()
    for cell, look in sorted(plan.features.items(), key=lambda item: item[0][::-1]):
        dealt[look] += 1
        if look in _SINGLES:
            canvas.draw(look, centre(cell), dealt[look])
        elif look == "narrow":
            canvas.draw(f"narrow_{'along' if _runs_north(plan, cell) else 'across'}", centre(cell), dealt[look])
        elif look == "buffers":
            canvas.draw(look, centre(cell), _side_towards(cell, plan.decor["railway"]))
        elif look == "dugout":
            canvas.draw(look, centre(cell), _dugout_mouth(plan, cell))
        elif look == "sandbags":
            joins = arms(cell, _open_neighbours(plan, cell, sandbags))
            canvas.draw("sandbags" if joins else "sandbag_nest", centre(cell), joins or dealt[look])
    for look, sizes in SIZES.items():
        for turn, block in enumerate(blocks(plan.with_feature(look), sizes)):
            canvas.draw(f"{look}_{block.width}x{block.height}", block.centre, turn)


def draw_wrecks(canvas: Canvas, plan: PaintPlan) -> None:
    for cell in sorted(plan.with_feature(WRECK), key=lambda cell: cell[::-1]):
        canvas.draw(WRECK, centre(cell), _variant_by_position(cell))


def _variant_by_position(cell: Cell) -> int:
    """Return a variant that differs from its neighbours', and does not change when more appear during a battle."""
    return 5 * cell[0] + 2 * cell[1]


def _side_towards(cell: Cell, cells: Container[Cell]) -> int:
    """Return the first side, clockwise from north, on which a cell has one of `cells`, or north if it has none."""
    return next((side for side, offset in enumerate(STRAIGHT) if beside(cell, offset) in cells), 0)


def _dugout_mouth(plan: PaintPlan, cell: Cell) -> int:
    """Return the side on which a dugout opens: one that is not solid, and has solid ground opposite if it can."""
    solid = [plan.terrain.get(beside(cell, offset)) is Terrain.SOLID for offset in STRAIGHT]
    return min((2, 1, 3, 0), key=lambda side: (solid[side], not solid[side - 2]))


def _runs_north(plan: PaintPlan, cell: Cell) -> bool:
    """Return whether a narrow passage is more hemmed in to the east and west than to the north and south."""
    neighbours = _open_neighbours(plan, cell, plan.terrain)
    ways = arms(cell, {other for other in neighbours if plan.terrain[other] not in (Terrain.SOLID, Terrain.CONDUIT)})
    return (ways & (NORTH | SOUTH)).bit_count() > (ways & (EAST | WEST)).bit_count()


def _open_neighbours(plan: PaintPlan, cell: Cell, cells: Container[Cell]) -> set[Cell]:
    """Return the cell's straight neighbours among `cells` with nothing standing between."""
    near = (beside(cell, offset) for offset in STRAIGHT)
    return {other for other in near if other in cells and (min(cell, other), max(cell, other)) not in plan.barriers}


def _draw_heaps(canvas: Canvas, plan: PaintPlan, look: str) -> None:
    heaps = plan.with_feature(look)
    in_rows = sorted(heaps, key=lambda cell: cell[::-1])
    for cell in in_rows:
        canvas.draw(look, centre(cell), _variant_by_position(cell))
    for x, y in in_rows:
        joined = _open_neighbours(plan, (x, y), heaps)
        if {(x + 1, y), (x, y + 1)} <= joined and (x + 1, y + 1) in heaps:
            canvas.draw(f"{look}_spill", (x + 1, y + 1))
        if (x + 1, y) in joined:
            canvas.draw(f"{look}_spill", (x + 1, y + 0.5))
        if (x, y + 1) in joined:
            canvas.draw(f"{look}_spill", (x + 0.5, y + 1))
