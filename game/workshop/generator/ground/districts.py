"""The street plan of each kind of district. Battles are fought across it, between its west and its east."""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from game.painting.cells import Block, widened
from game.workshop.generator.ground import lots
from game.workshop.generator.ground.brush import block_of, cut, plots
from game.workshop.generator.ground.town import Town


class District(StrEnum):
    """A kind of ground."""

    HOUSING = "housing"
    FACTORY = "factory"
    RAIL_YARD = "rail_yard"
    RIVER_BANK = "river_bank"
    TOWN_CENTRE = "town_centre"


def build_town(district: District, size: tuple[int, int], rng: Random) -> Town:
    town = Town(size, rng)
    _PLANS[district](town)
    town.cut_openings()
    return town


def _housing(town: Town) -> None:
    """Lay out blocks of flats and cottages, close together on crooked lanes."""
    town.street.paint(town.area.cells, "cobbles")
    blocks = plots(town.rng, town.area, (3, 4), (3, 5), (1, 1, 2))
    lots.fill(town, blocks, {lots.flats: 4, lots.cottage: 4, lots.shop: 1, lots.park: 2, lots.bomb_site: 1})
    _shell_the_streets(town, "crater", "crater", "wrecked_lorry", "tank_traps")


def _town_centre(town: Town) -> None:
    """Lay out large buildings round a square, on an avenue with a tram line."""
    rng, brush, (_, _, width, height) = town.rng, town.street, town.area
    brush.paint(town.area.cells, "cobbles")
    top = (
        rng.choice((rng.randint(3, 4), height - rng.randint(5, 6))) if height < 18 else height // 2 + rng.randint(-3, 1)
    )
    avenue = Block(0, top, width, 2)
    narrow, wide = sorted(_above_and_below(town.area, avenue), key=lambda side: side.height)
    plaza = Block(width // 2 + rng.randint(-5, -1), wide.top, rng.randint(6, 7), min(wide.height, 5))
    plaza = plaza._replace(top=wide.top if wide.top else top - plaza.height)
    lots.build(town, plaza, lots.square)
    column = plaza._replace(top=wide.top, height=wide.height)
    behind = max(_above_and_below(column, plaza, gap=1), key=lambda side: side.height)
    blocks = [
        block
        for side in (narrow, behind, *_left_and_right(wide, plaza))
        for block in plots(rng, side, (3, 5), (3, 5), (1, 1, 2))
    ]
    lots.fill(town, blocks, {lots.public_building: 4, lots.shop: 3, lots.gutted_block: 1, lots.bomb_site: 1})
    brush.paint(widened(town.built) - town.built - avenue.cells, "pavement")
    rails = Block(0, top + rng.randrange(2), width, 1).cells
    brush.paint(rails, "tram_lines")
    for _ in range(width // 10):
        brush.place(rails, (3, 1), "wrecked_tram")
        brush.place(avenue.cells, (1, 2), "sandbags", "tank_traps", "rubble")
    _shell_the_streets(town, "crater", "tank_traps", "wrecked_lorry")


def _factory(town: Town) -> None:
    """Lay out great halls, with strips of offices, stores and heaps between them."""
    rng, (_, _, width, height) = town.rng, town.area
    town.street.paint(town.area.cells, "cinders", "concrete")
    halls, small = list[Block](), list[Block]()
    for number, rows in enumerate(cut(rng, range(height), 4, 6, (1, 2))):
        if rows.start:
            _lay_track(town, Block(0, rows.start - 1, width, 1), trains=width // 10)
        left, is_hall = 0, number % 2 == rng.randrange(5) // 4
        while width - left >= 3:
            columns = range(left, min(width, left + (rng.randint(6, 8) if is_hall else rng.randint(3, 4))))
            if len(columns) >= 5:
                halls.append(block_of(columns, rows))
            else:
                small += plots(rng, block_of(columns, rows), (3, 4), (2, 4))
            left, is_hall = columns.stop + 1, not is_hall
    lots.fill(town, halls, {lots.foundry: 1, lots.machine_shop: 1})
    lots.fill(town, small, {lots.office: 2, lots.warehouse: 1, lots.slag_heap: 1, lots.oil_store: 1})
    _shell_the_streets(town, "crater", "ingots", "barrels", "wrecked_lorry")


def _rail_yard(town: Town) -> None:
    """Lay out a fan of sidings from north to south, which has to be crossed from wagon to wagon."""
    rng, brush, (_, _, width, height) = town.rng, town.street, town.area
    brush.paint(town.area.cells, "cinders", "earth")
    sidings = Block(width // 2 + rng.randint(-4, -2), 0, rng.randint(6, 7), height)
    brush.paint(sidings.cells, "ballast")
    island = sidings.left + rng.randint(2, sidings.width - 4)
    platform = Block(island, rng.randint(0, height // 4), 2, height - height // 3)
    brush.paint(platform.cells, "platform")
    for rows in cut(rng, range(platform.top, platform.top + platform.height), 7, 12):
        lots.build(town, Block(island, rng.choice(rows[1:-3]), 2, 3), lots.signal_box)
    brush.scatter(platform.cells - widened(town.built), platform.height // 3, "crates", "sandbags", apart=2)
    for x in range(sidings.left, sidings.left + sidings.width):
        if not island <= x < island + 2:
            _lay_track(town, Block(x, 0, 1, height), trains=height // 5)
    for rows in (range(2, height // 2 - 1), range(height // 2 + 2, height - 1)):
        brush.add_spot("sidings", block_of(range(sidings.left, sidings.left + sidings.width), rows))
    town.built |= sidings.cells
    for side in _left_and_right(town.area, sidings):
        blocks = plots(rng, side, (2, 4), (3, 5))
        lots.fill(town, blocks, {lots.station: 1, lots.warehouse: 2, lots.coal_stage: 1, lots.yard: 1})
    _shell_the_streets(town, "crater", "barrels", "crates")


def _river_bank(town: Town) -> None:
    """Lay out a beach under a bluff with a few ways up, and the edge of the town above it."""
    rng, brush, (_, _, width, height) = town.rng, town.street, town.area
    brush.paint(town.area.cells, "earth")
    is_north = rng.random() < 0.5

    def strip(near: int, depth: int, columns: range = range(width)) -> Block:
        """Return the rows that begin that far from the river's edge of the map."""
        return Block(columns.start, near if is_north else height - near - depth, len(columns), depth)

    shore = 2 + height // 20
    brush.paint(strip(0, shore + 2).cells, "shingle", "sand")
    for reach in cut(rng, range(width), 3, 7, (0,)):
        brush.paint(strip(0, shore - (rng.random() < 0.4), reach).cells, "river")
    for quay in cut(rng, range(width), 8, 12, (0,)):
        x = rng.choice(quay[2:-2])
        jetty = strip(0, shore, range(x, x + 1))
        for cell in jetty.cells:
            brush.level.features.pop(cell, None)
        brush.paint(jetty.cells, "jetty")
        brush.add_spot("landing", strip(shore, 1, range(x, x + 1)))
        brush.place(strip(shore, 1, quay).cells, (rng.randint(2, 3), 1), "boat", "barge")
    for cliff in cut(rng, range(width), 2, 5, (1, 2, 2)):
        brush.paint(strip(shore + 2, 1, cliff).cells, "bluff")
        brush.scatter(strip(shore + 1, 1, cliff).cells, len(cliff) // 3, "dugout")
    brush.paint(brush.vacant(strip(shore + 2, 1).cells), "balka")
    town.built |= strip(0, shore + 3).cells
    town.drained = strip(shore, height - shore)
    blocks = plots(rng, strip(shore + 4, height - shore - 4), (3, 4), (2 + (height > 12), 4), (1, 1, 2))
    lots.fill(town, blocks, {lots.cottage: 2, lots.warehouse: 2, lots.mill: 2, lots.oil_store: 1, lots.bomb_site: 1})
    _shell_the_streets(town, "crater", "crater", "crates", "dead_tree")


def _lay_track(town: Town, line: Block, trains: int) -> None:
    brush = town.street
    brush.paint(line.cells, "ballast")
    brush.paint(line.cells, "railway")
    free = line.cells
    for _ in range(trains):
        look = town.rng.choice(("wrecked_wagon", "wrecked_wagon", "tank_wagon", "locomotive"))
        # A locomotive is solid, so it stands only where there is a way round it.
        if look == "locomotive" and line.height == 1:
            look = "wrecked_wagon"
        if train := brush.place(free, (2, 1) if line.height == 1 else (1, 2), look):
            free -= widened(train.cells)
    town.built |= line.cells


def _shell_the_streets(town: Town, *obstacles: str) -> None:
    streets = town.area.cells - town.built
    town.street.scatter(streets, len(streets) // 8, *obstacles, apart=3)
    town.street.scatter(streets, len(streets) // 40, "rubble", apart=4)
    town.street.litter(streets, 0.13, "scorch", "debris", "debris", "puddle", "papers")


def _above_and_below(area: Block, band: Block, gap: int = 0) -> tuple[Block, Block]:
    below = band.top + band.height + gap
    above = area._replace(height=band.top - gap - area.top)
    return above, area._replace(top=below, height=area.top + area.height - below)


def _left_and_right(area: Block, band: Block) -> tuple[Block, Block]:
    """Return what is left of an area on either side of a band, less a lane beside it."""
    right = band.left + band.width + 1
    return area._replace(width=band.left - 1 - area.left), area._replace(left=right, width=area.width - right)


_PLANS: dict[District, Callable[[Town], None]] = {
    District.HOUSING: _housing,
    District.FACTORY: _factory,
    District.RAIL_YARD: _rail_yard,
    District.RIVER_BANK: _river_bank,
    District.TOWN_CENTRE: _town_centre,
}
