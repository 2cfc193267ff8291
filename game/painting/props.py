"""Whatever gives a square its cover. Neighbours of one kind merge."""

from collections import Counter
from collections.abc import Container

from game.board.grid import STRAIGHT
from game.board.terrain import Terrain
from game.painting.canvas import Canvas
from game.painting.cells import EAST, NORTH, SOUTH, WEST, Cell, arms, beside, blocks, centre
from game.painting.plan import WRECK, Plan

SIZES = {
    "pump": ((2, 2), (3, 1), (1, 3), (2, 1), (1, 2), (1, 1)),
    "wrecked_tram": ((3, 1), (1, 3), (2, 1), (1, 2), (1, 1)),
    "wrecked_lorry": ((2, 1), (1, 2), (1, 1)),
    "wrecked_wagon": ((1, 2), (2, 1), (1, 1)),
}
"""The things that are baked in several sizes, largest first."""

_SINGLES = ("crates", "barrels", "valves", "tank_traps", "dead_tree", "silo", "beached_boat")


def dig_craters(canvas: Canvas, plan: Plan) -> None:
    for turn, cell in enumerate(sorted(plan.featuring("crater"))):
        canvas.put("crater", centre(cell), turn)


def place_props(canvas: Canvas, plan: Plan) -> None:
    _heap_rubble(canvas, plan)
    sandbags = plan.featuring("sandbags")
    # Variants are dealt in turn, so that none comes twice until all have been seen.
    dealt = Counter[str]()
    for cell, look in sorted(plan.features.items(), key=lambda item: item[0][::-1]):
        dealt[look] += 1
        if look in _SINGLES:
            canvas.put(look, centre(cell), dealt[look])
        elif look == "narrow":
            canvas.put(f"narrow_{'along' if _runs_north(plan, cell) else 'across'}", centre(cell), dealt[look])
        elif look == "sandbags":
            joins = arms(cell, _unwalled(plan, cell, sandbags))
            canvas.put("sandbags" if joins else "sandbag_nest", centre(cell), joins or dealt[look])
    for look, sizes in SIZES.items():
        for turn, block in enumerate(blocks(plan.featuring(look), sizes)):
            canvas.put(f"{look}_{block.width}x{block.height}", block.centre, turn)


def draw_wrecks(canvas: Canvas, plan: Plan) -> None:
    for cell in sorted(plan.featuring(WRECK), key=lambda cell: cell[::-1]):
        canvas.put(WRECK, centre(cell), _unlike_its_neighbours(cell))


def _unlike_its_neighbours(cell: Cell) -> int:
    """A variant for things that appear during a battle, which must not change when another appears."""
    return 5 * cell[0] + 2 * cell[1]


def _runs_north(plan: Plan, cell: Cell) -> bool:
    """Whether a narrow passage is more hemmed in to the east and west than to the north and south."""
    neighbours = _unwalled(plan, cell, plan.terrain)
    ways = arms(cell, {other for other in neighbours if plan.terrain[other] not in (Terrain.SOLID, Terrain.CONDUIT)})
    return (ways & (NORTH | SOUTH)).bit_count() > (ways & (EAST | WEST)).bit_count()


def _unwalled(plan: Plan, cell: Cell, cells: Container[Cell]) -> set[Cell]:
    """Its straight neighbours among `cells` with nothing standing between."""
    near = (beside(cell, offset) for offset in STRAIGHT)
    return {other for other in near if other in cells and (min(cell, other), max(cell, other)) not in plan.barriers}


def _heap_rubble(canvas: Canvas, plan: Plan) -> None:
    rubble = plan.featuring("rubble")
    in_rows = sorted(rubble, key=lambda cell: cell[::-1])
    for cell in in_rows:
        canvas.put("rubble", centre(cell), _unlike_its_neighbours(cell))
    for x, y in in_rows:
        joined = _unwalled(plan, (x, y), rubble)
        if {(x + 1, y), (x, y + 1)} <= joined and (x + 1, y + 1) in rubble:
            canvas.put("rubble_spill", (x + 1, y + 1))
        if (x + 1, y) in joined:
            canvas.put("rubble_spill", (x + 1, y + 0.5))
        if (x, y + 1) in joined:
            canvas.put("rubble_spill", (x + 0.5, y + 1))
