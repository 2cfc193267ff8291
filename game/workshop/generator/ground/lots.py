"""What can stand on one plot of a district."""

from collections.abc import Callable, Iterable, Mapping

from game.painting.cells import Block
from game.workshop.generator.ground.brush import inner
from game.workshop.generator.ground.town import Town

Lot = Callable[[Town, Block], None]


def fill(town: Town, blocks: Iterable[Block], weights: Mapping[Lot, int]) -> None:
    """Fill plots from a shuffled deck with that many of each lot, so that no district goes without its staples."""
    deck: list[Lot] = []
    for block in blocks:
        if not deck:
            deck = [lot for lot, copies in weights.items() for _ in range(copies)]
            town.rng.shuffle(deck)
        build(town, block, deck.pop())


def build(town: Town, block: Block, lot: Lot) -> None:
    town.built |= block.cells
    lot(town, block)


# Houses


def flats(town: Town, lot: Block) -> None:
    town.house(lot, "flats", storeys=town.rng.choice((1, 1, 1, 2)), furniture=("stove",))


def cottage(town: Town, lot: Block) -> None:
    """Build a small house in a corner of its kitchen garden."""
    width, height = min(lot.width, 3), min(lot.height, town.rng.choice((2, 3)))
    left, top = lot.left + town.rng.choice((0, lot.width - width)), lot.top + town.rng.choice((0, lot.height - height))
    home = Block(left, top, width, height)
    garden = lot.cells - home.cells
    town.street.paint(garden, "grass")
    town.street.scatter(garden, len(garden) // 4, "dead_tree", apart=2)
    town.house(home, "cottage", floors=("floorboards",), furniture=("stove",))


def public_building(town: Town, lot: Block) -> None:
    storeys = town.rng.choice((1, 1, 2))
    town.house(lot, "public", storeys=storeys, floors=("parquet", "tiled_floor"), ruined_share=0.4)


def shop(town: Town, lot: Block) -> None:
    town.house(lot, "shop", floors=("tiled_floor", "parquet"), furniture=("shop_counter", "shelves"))


def office(town: Town, lot: Block) -> None:
    town.house(lot, "office", storeys=1, furniture=("shelves", "map_table"), ruined_share=0.5)


def station(town: Town, lot: Block) -> None:
    town.house(lot, "station", storeys=1, floors=("tiled_floor",), furniture=("shop_counter",), ruined_share=0.5)


def signal_box(town: Town, lot: Block) -> None:
    town.house(lot, "signal_box", storeys=1, floors=("floorboards",))


def mill(town: Town, lot: Block) -> None:
    town.house(lot, "mill", storeys=1, floors=("floorboards", "concrete"), furniture=("crates",))


def warehouse(town: Town, lot: Block) -> None:
    town.house(lot, "warehouse", floors=("concrete", "floorboards"), furniture=("crates", "barrels"))


def gutted_block(town: Town, lot: Block) -> None:
    """Draw a block that cannot be entered, with one corner fallen."""
    brush = town.street
    x, y = lot.left + town.rng.choice((0, lot.width - 1)), lot.top + town.rng.choice((0, lot.height - 1))
    fallen = {cell for cell in lot.cells if abs(cell[0] - x) + abs(cell[1] - y) <= 2}
    brush.paint(lot.cells, "earth")
    brush.paint(lot.cells - fallen, "masonry")
    brush.scatter(fallen, 3, "rubble")
    brush.litter(fallen, 0.6, "debris", "embers")


# Open ground


def park(town: Town, lot: Block) -> None:
    brush = town.street
    brush.paint(lot.cells, "grass")
    brush.add_spot("garden", lot)
    brush.scatter(lot.cells, len(lot.cells) // 3, "dead_tree", "dead_tree", "dead_tree", "crater", apart=2)
    brush.litter(lot.cells, 0.3, "leaves")


def yard(town: Town, lot: Block) -> None:
    brush = town.street
    brush.paint(lot.cells, "concrete")
    brush.add_spot("depot", lot)
    brush.scatter(lot.cells, len(lot.cells) // 3, "crates", "crates", "barrels", "wrecked_lorry")
    brush.litter(lot.cells, 0.2, "puddle", "papers", "debris")


def bomb_site(town: Town, lot: Block) -> None:
    brush = town.street
    brush.paint(lot.cells, "earth")
    brush.add_spot("ruin", lot)
    brush.scatter(lot.cells, len(lot.cells) // 4, "rubble")
    brush.scatter(lot.cells, 1 + len(lot.cells) // 10, "crater", apart=2)
    brush.litter(lot.cells, 0.4, "scorch", "debris", "embers")


def square(town: Town, lot: Block) -> None:
    """Lay out a paved square round a fountain."""
    brush, (x, y) = town.street, map(int, lot.centre)
    brush.paint(lot.cells, "plaza")
    brush.paint(Block(x - 1, y - 1, 3, 3).cells, "fountain_basin")
    brush.paint([(x, y)], "fountain_statue")
    brush.add_spot("fountain", lot)
    brush.place(lot.cells - inner(lot).cells, (1, 2), "sandbags")
    brush.place(lot.cells - inner(lot).cells, (2, 1), "sandbags")
    brush.scatter(lot.cells, len(lot.cells) // 12, "dead_tree", "crater", apart=3)
    brush.litter(lot.cells, 0.15, "leaves", "papers")


# Industry


def foundry(town: Town, lot: Block) -> None:
    brush = town.street
    _open_shop(town, lot, "foundry", (min(3, lot.width - 3), min(2, lot.height - 3)), "furnace")
    brush.scatter(lot.cells, len(lot.cells) // 5, "ladle", "ingots", "ingots", "slag", apart=2)
    brush.litter(lot.cells, 0.2, "scorch", "embers", "swarf")


def machine_shop(town: Town, lot: Block) -> None:
    brush = town.street
    _open_shop(town, lot, "machine_shop", (1, 1), "press")
    line = Block(lot.left, town.rng.choice((lot.top, lot.top + lot.height - 1)), lot.width, 1).cells
    brush.paint(line, "assembly_line")
    brush.place(line, (2, 1), "unfinished_tank")
    brush.place(lot.cells - line, (1, 3), "gantry")
    brush.scatter(lot.cells - line, len(lot.cells) // 7, "lathe", "lathe", "gun_barrels", apart=2)
    brush.litter(lot.cells, 0.25, "oil_stain", "swarf", "debris")


def _open_shop(town: Town, lot: Block, kind: str, size: tuple[int, int], machine: str) -> None:
    """Wall in a factory hall, with its largest machine standing clear of the walls."""
    town.street.paint(lot.cells, "factory_floor", "factory_floor", "steel_plates")
    town.hall(lot)
    if min(size) > 0:
        town.street.place(inner(lot).cells, size, machine)
    town.street.add_spot(kind, lot)


def slag_heap(town: Town, lot: Block) -> None:
    _heaps(town, lot, "slag", "chimney")


def coal_stage(town: Town, lot: Block) -> None:
    _heaps(town, lot, "coal", "water_tower")


def _heaps(town: Town, lot: Block, heap: str, tower: str) -> None:
    brush = town.street
    brush.paint(lot.cells, "cinders")
    brush.place(lot.cells, (2, 2) if len(lot.cells) > 9 else (1, 1), tower)
    brush.add_spot(heap, lot)
    for _ in range(1 + len(lot.cells) // 12):
        brush.place(lot.cells, town.rng.choice(((2, 1), (1, 2))), heap)


def oil_store(town: Town, lot: Block) -> None:
    brush = town.street
    brush.paint(lot.cells, "concrete")
    brush.place(lot.cells, (2, 2), "oil_tank")
    brush.add_spot("oil", lot)
    brush.place(lot.cells, (3, 1), "big_pipe")
    brush.scatter(lot.cells, len(lot.cells) // 8, "barrels")
    brush.litter(lot.cells, 0.4, "oil_stain", "scorch")
