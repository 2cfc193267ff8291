"""Draws the props that give a square its cover. Neighbours of one kind merge."""

from collections import Counter
from collections.abc import Container

from game.board.grid import STRAIGHT
from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cells import EAST, NORTH, SOUTH, WEST, Cell, arms, beside, blocks, centre
from game.painting.plan import WRECK, PaintPlan

SIZES = {
    "pump": ((2, 2), (3, 1), (1, 3), (2, 1), (1, 2), (1, 1)),
    "wrecked_tram": ((3, 1), (1, 3), (2, 1), (1, 2), (1, 1)),
    "wrecked_lorry": ((2, 1), (1, 2), (1, 1)),
    "wrecked_wagon": ((1, 2), (2, 1), (1, 1)),
}
"""The things that are baked in several sizes, largest first."""

_SINGLES = (
    "crates",
    "barrels",
    "valves",
    "tank_traps",
    "dead_tree",
    "silo",
    "beached_boat",
    "bluff",
    "furnace",
    "press",
    "chimney",
    "ladle",
    "lathe",
    "gantry",
    "unfinished_tank",
    "gun_barrels",
    "ingots",
    "slag",
    "coal",
    "locomotive",
    "tank_wagon",
    "buffers",
    "water_tower",
    "oil_tank",
    "boat",
    "barge",
    "dugout",
    "sluice_gate",
    "cistern",
    "big_pipe",
    "shelves",
    "bunks",
    "map_table",
    "shop_counter",
    "radio",
    "stove",
)


def draw_craters(canvas: Canvas, plan: PaintPlan) -> None:
    for turn, cell in enumerate(sorted(plan.with_feature("crater"))):
        canvas.draw("crater", centre(cell), turn)


def draw_props(canvas: Canvas, plan: PaintPlan) -> None:
    _draw_rubble(canvas, plan)
    sandbags = plan.with_feature("sandbags")
    # Variants are dealt in turn, so that none comes twice until all have been seen.
    dealt = Counter[str]()
    for cell, look in sorted(plan.features.items(), key=lambda item: item[0][::-1]):
        dealt[look] += 1
        if look in _SINGLES:
            canvas.draw(look, centre(cell), dealt[look])
        elif look == "narrow":
            canvas.draw(f"narrow_{'along' if _runs_north(plan, cell) else 'across'}", centre(cell), dealt[look])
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


def _runs_north(plan: PaintPlan, cell: Cell) -> bool:
    """Return whether a narrow passage is more hemmed in to the east and west than to the north and south."""
    neighbours = _open_neighbours(plan, cell, plan.terrain)
    ways = arms(cell, {other for other in neighbours if plan.terrain[other] not in (Terrain.SOLID, Terrain.CONDUIT)})
    return (ways & (NORTH | SOUTH)).bit_count() > (ways & (EAST | WEST)).bit_count()


def _open_neighbours(plan: PaintPlan, cell: Cell, cells: Container[Cell]) -> set[Cell]:
    """Return the cell's straight neighbours among `cells` with nothing standing between."""
    near = (beside(cell, offset) for offset in STRAIGHT)
    return {other for other in near if other in cells and (min(cell, other), max(cell, other)) not in plan.barriers}


def _draw_rubble(canvas: Canvas, plan: PaintPlan) -> None:
    rubble = plan.with_feature("rubble")
    in_rows = sorted(rubble, key=lambda cell: cell[::-1])
    for cell in in_rows:
        canvas.draw("rubble", centre(cell), _variant_by_position(cell))
    for x, y in in_rows:
        joined = _open_neighbours(plan, (x, y), rubble)
        if {(x + 1, y), (x, y + 1)} <= joined and (x + 1, y + 1) in rubble:
            canvas.draw("rubble_spill", (x + 1, y + 1))
        if (x + 1, y) in joined:
            canvas.draw("rubble_spill", (x + 1, y + 0.5))
        if (x, y + 1) in joined:
            canvas.draw("rubble_spill", (x + 0.5, y + 1))
