"""Fills the lots on the flanks."""

from collections.abc import Callable

from game.painting.cells import Block, Cell, beside
from game.painting.walls import ends_of
from game.workshop.generator.brush import Brush, rim_of

_WINDOW_SHARE = 0.4
_ROOM = 4
"""A house at least this long has two rooms."""


def fill(brush: Brush, lot: Block, *, screens: bool, paved: set[Cell]) -> None:
    """Fill one lot. `paved` is the ground round about that must stay as it is."""
    kinds: dict[Callable[[Brush, Block], None], int]
    if screens:
        kinds = {house: 1}
    elif lot.left == 0:
        kinds = {gutted_block: 5, house: 2, park: 2, yard: 2, bomb_site: 1}
    else:
        kinds = {house: 6, park: 2, yard: 2, bomb_site: 2, gutted_block: 1}
    (build,) = brush.rng.choices(list(kinds), list(kinds.values()))
    kerbs = rim_of(lot) - paved - brush.kept_clear
    brush.paint((cell for cell in kerbs if brush.level.floor.get(cell) == "cobbles"), "pavement")
    build(brush, lot)


def house(brush: Brush, lot: Block, *, doors_at_the_ends: bool = False) -> None:
    rng = brush.rng
    brush.cover("building", lot, ruined=rng.random() < 0.7)
    for room in [lot] if doors_at_the_ends else _rooms(brush, lot):
        brush.paint(room.cells, "floorboards", "floorboards", "tiled_floor")
    outside = rim_of(lot) & brush.board
    ways = {
        way: [(cell, beside(cell, way)) for cell in brush.shuffled(lot.cells) if beside(cell, way) in outside]
        for way in ((-1, 0), (1, 0), *brush.shuffled([(0, -1), (0, 1)]))
    }
    sides = [edges for edges in ways.values() if edges]
    if not doors_at_the_ends:
        rng.shuffle(sides)
    for edges in sides[: 3 if doors_at_the_ends else rng.choice((2, 3))]:
        brush.add("door", *ends_of(*edges[0]))
        brush.keep_clear(edges[0][1:])
    for edge in (edge for edges in sides for edge in edges):
        if rng.random() < _WINDOW_SHARE / (1 + doors_at_the_ends):
            brush.add("window", *ends_of(*edge))
    brush.litter(lot.cells, 0.16, "debris", "debris", "papers", "scorch", "embers")


def _rooms(brush: Brush, lot: Block) -> list[Block]:
    left, top, width, height = lot
    if max(width, height) < _ROOM:
        return [lot]
    if height >= width:
        depth, door = brush.rng.randint(2, height - 2), left + brush.rng.randrange(width)
        brush.add("wall", (left, top + depth), (left + width, top + depth))
        brush.add("door", (door, top + depth), (door + 1, top + depth))
        return [Block(left, top, width, depth), Block(left, top + depth, width, height - depth)]
    depth, door = brush.rng.randint(2, width - 2), top + brush.rng.randrange(height)
    brush.add("wall", (left + depth, top), (left + depth, top + height))
    brush.add("door", (left + depth, door), (left + depth, door + 1))
    return [Block(left, top, depth, height), Block(left + depth, top, width - depth, height)]


def park(brush: Brush, lot: Block) -> None:
    brush.paint(lot.cells, "grass", "grass", "earth")
    brush.scatter(lot.cells, len(lot.cells) // 4, "dead_tree", "dead_tree", "dead_tree", "crater", apart=2)
    brush.litter(lot.cells, 0.3, "leaves")


def yard(brush: Brush, lot: Block) -> None:
    brush.paint(lot.cells, "concrete", "earth")
    brush.scatter(lot.cells, len(lot.cells) // 3, "crates", "crates", "barrels", "wrecked_lorry")
    brush.litter(lot.cells, 0.2, "puddle", "papers", "debris")


def bomb_site(brush: Brush, lot: Block) -> None:
    brush.paint(lot.cells, "earth")
    brush.scatter(lot.cells, len(lot.cells) // 3, "rubble")
    brush.scatter(lot.cells, 1 + len(lot.cells) // 10, "crater", apart=2)
    brush.litter(lot.cells, 0.4, "scorch", "debris", "embers")


def gutted_block(brush: Brush, lot: Block) -> None:
    """Draw a block that cannot be entered, with one corner fallen."""
    left, top, width, height = lot
    x, y = left + width - 1, top if top + height / 2 > brush.height / 2 else top + height - 1
    fallen = {cell for cell in lot.cells if abs(cell[0] - x) + abs(cell[1] - y) <= 1}
    brush.paint(lot.cells, "earth")
    brush.paint(brush.vacant(lot.cells - fallen), "masonry")
    brush.scatter(fallen, 2, "rubble")
    brush.litter(fallen, 0.6, "debris", "embers")
