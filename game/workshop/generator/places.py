"""Draws the landmarks down the middle of the surface. Each says which of its rows would hold an objective."""

from collections.abc import Callable, Iterator
from random import Random

from game.painting.cells import Block
from game.workshop.generator import lots
from game.workshop.generator.brush import Brush


def _middle_row(block: Block) -> int:
    return block.top + block.height // 2


def _fountain(brush: Brush, block: Block) -> int:
    row = _middle_row(block)
    brush.paint(block.cells, "plaza")
    brush.paint(brush.centred(3, row - 1, 3).cells, "fountain_basin")
    brush.paint(brush.centred(1, row, 1).cells, "fountain_statue")
    start = brush.rng.choice((row - 1, row))
    brush.paint(brush.vacant([(block.left, start), (block.left, start + 1)]), "sandbags")
    brush.litter(block.cells, 0.15, "leaves", "papers")
    return row - 1 if row > brush.height / 2 else row + 1


def _hall(brush: Brush, block: Block) -> int:
    # A tall one stands back behind a forecourt.
    hall = block._replace(height=block.height - (block.height > 4))
    brush.paint(block.cells, "plaza")
    lots.house(brush, hall, doors_at_the_ends=True)
    brush.scatter(block.cells - hall.cells, 1, "sandbags")
    return _middle_row(hall)


def _redoubt(brush: Brush, block: Block) -> int:
    row, ring = _middle_row(block), brush.centred(5 - (block.width < 5), _middle_row(block) - 1, 3)
    brush.paint(block.cells, "earth")
    brush.paint([(ring.left + across, row + down) for across in (0, 1) for down in (-1, 1)], "sandbags")
    brush.keep_clear(ring.cells)
    brush.scatter(block.cells, len(block.cells) // 12, "tank_traps", "crater", apart=2)
    brush.litter(block.cells, 0.2, "scorch", "debris")
    return row


def _depot(brush: Brush, block: Block) -> int:
    row = _middle_row(block)
    brush.paint(block.cells, "concrete")
    bays = (block.cells - brush.centred(1, block.top, block.height).cells) & brush.west
    brush.scatter(bays, len(block.cells) // 5, "crates", "crates", "barrels", "wrecked_lorry")
    brush.litter(block.cells, 0.2, "puddle", "papers")
    return row


def _garden(brush: Brush, block: Block) -> int:
    row = _middle_row(block)
    path = brush.centred(1, block.top, block.height).cells
    brush.paint(block.cells, "grass")
    brush.paint(path, "pavement")
    brush.scatter((block.cells - path) & brush.west, len(block.cells) // 6, "dead_tree", "dead_tree", "crater", apart=2)
    brush.litter(block.cells, 0.3, "leaves")
    return row


PLACES: dict[str, Callable[[Brush, Block], int]] = {
    "fountain": _fountain,
    "hall": _hall,
    "redoubt": _redoubt,
    "depot": _depot,
    "garden": _garden,
}


def deal(rng: Random) -> Iterator[str]:
    """Choose the landmarks' order: one fit to be the primary objective first, and a hall among the first two."""
    first = rng.choice(("fountain", "hall", "hall", "redoubt"))
    yield first
    if first != "hall":
        yield "hall"
    rest = [kind for kind in PLACES if kind not in (first, "hall")]
    while True:
        yield from rng.sample(rest, len(rest))
        rest = ["hall", "hall", "redoubt", "depot", "garden"]
