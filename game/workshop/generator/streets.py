"""Draws the surface: an avenue, a row of landmarks down the middle, and blocks on either flank."""

from collections.abc import Iterator
from dataclasses import replace

from game.painting.cells import Block
from game.workshop.generator import lots, places
from game.workshop.generator.brush import Brush, FailedAttempt, cut

_ZONE_WIDTH = 3
_TURNED_SHARE = 0.45


def lay_streets(brush: Brush, objectives: int, zone_rows: int) -> None:
    rng, height = brush.rng, brush.height
    flank = replace(brush, turned=rng.random() < _TURNED_SHARE)
    middle = brush.centred(rng.choice((5, 5, 7) if brush.width > 20 else (5,)) - 1 + brush.width % 2, 0, height)
    side_street = range(middle.left - (1 if middle.left < 10 else 2), middle.left)
    zone_top = (height - zone_rows) // 2 + (0 if flank.turned else rng.randint(-3, 3))
    zone = Block(0, zone_top, _ZONE_WIDTH, zone_rows)
    avenue_top = rng.choice([top for top in range(2, height - 3) if not zone_top - 2 < top < zone_top + zone_rows])
    avenue = range(avenue_top, avenue_top + 2)

    brush.paint(brush.board, "cobbles")
    flank.cover("zone", zone, "west")
    flank.keep_clear(zone.cells)
    _fill_the_middle(brush, middle, range(0) if flank.turned else avenue, objectives)
    built = middle.cells
    roads = Block(0, avenue_top, brush.width, 2).cells | Block(side_street[-1], 0, 1, height).cells
    for lot in _flank_lots(brush, range(side_street.start), avenue, zone):
        # What stands before a zone hides it from the other.
        screens = lot.left <= _ZONE_WIDTH + 1 and zone.top - lot.height < lot.top < zone.top + zone.height
        lots.fill(flank, lot, screens=screens, paved=built | roads)
        built |= lot.cells
    brush.require_zones_hidden(zone)
    _lay_tram_lines(flank, rng.choice(avenue), side_street[-1])
    _shell_the_streets(flank, {cell for cell in brush.west - built if cell[0] < middle.left})


def _rows_beside(height: int, *taken: range) -> Iterator[range]:
    top = 0
    for rows in sorted(filter(None, taken), key=lambda rows: rows.start):
        yield range(top, rows.start)
        top = rows.stop
    yield range(top, height)


def _fill_the_middle(brush: Brush, middle: Block, avenue: range, objectives: int) -> None:
    rows = [each for span in _rows_beside(brush.height, avenue) for each in cut(brush.rng, span, 3, 6)]
    blocks = [middle._replace(top=each.start, height=len(each)) for each in rows]
    roomy = sorted((b for b in blocks if b.height >= 3), key=lambda block: abs(block.centre[1] - brush.height / 2))
    if len(roomy) < objectives:
        raise FailedAttempt
    wanted = [roomy[0], *brush.shuffled(roomy[1 : objectives + 1])[: objectives - 1]]
    kinds = places.deal(brush.rng)
    for block in [*wanted, *(block for block in blocks if block not in wanted)]:
        kind = next(kinds) if block.height >= 3 else "garden"
        row = places.PLACES[kind](brush, block)
        if block in wanted:
            brush.objective(row, kind, primary=block == wanted[0])


def _flank_lots(brush: Brush, columns: range, avenue: range, zone: Block) -> Iterator[Block]:
    rng = brush.rng
    inland = columns[_ZONE_WIDTH + (len(columns) > 6 and rng.random() < 0.6) :]
    for band in [columns[:_ZONE_WIDTH], *cut(rng, inland, 3, 5, (1, 2))]:
        taken = (avenue, range(zone.top, zone.top + zone.height)) if band.start == 0 else (avenue,)
        for span in _rows_beside(brush.height, *taken):
            for rows in cut(rng, span, 2 if brush.height < 20 else 3, 5, (1, 1, 2) if brush.height > 20 else (1,)):
                if len(rows) > 1:
                    yield Block(band.start, rows.start, len(band), len(rows))


def _lay_tram_lines(brush: Brush, row: int, side_street: int) -> None:
    """Lay tram lines straight across, or else round the corner and away."""
    along = [(x, row) for x in range(side_street + 1 if brush.turned else brush.width)]
    away = range(row) if row < brush.height / 2 else range(row, brush.height)
    brush.paint([*along, *((side_street, y) for y in away if brush.turned)], "tram_lines")
    if brush.rng.random() < 0.75:
        length = brush.rng.choice((2, 3))
        start = brush.rng.randint(1, side_street - length)
        if len(wreck := brush.vacant(along[start : start + length])) == length:
            brush.paint(wreck, "wrecked_tram", *(["wrecked_lorry"] if length == 2 else []))


def _shell_the_streets(brush: Brush, streets: set[tuple[int, int]]) -> None:
    brush.scatter(streets, len(streets) // 11, "crater", "crater", "tank_traps", "wrecked_lorry", apart=3)
    brush.scatter(streets, len(streets) // 30, "rubble", apart=4)
    brush.litter(streets, 0.13, "scorch", "debris", "debris", "puddle", "papers")
