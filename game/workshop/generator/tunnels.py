"""Digs the sewers: chambers, and tunnels two squares wide between them."""

from itertools import pairwise

from game.painting.cells import Block, Cell, widened
from game.workshop.generator.brush import Brush, FailedAttempt

_FLOORS = ("flagstones", "brick_floor")
_PITCH = 7
"""About how far apart junctions are, from west to east."""
_LOOP_SHARE = 0.35
_CAVE_SHARE = 0.07

Tunnel = tuple[Cell, Cell]
"""By its two junctions, each the north-western of four squares."""


def dig_sewers(brush: Brush, objectives: int) -> None:
    brush.paint(brush.board, "solid_earth")
    halls = _halls(brush)
    columns = _junctions(brush, halls[0].left)
    start = brush.rng.choice(sorted(columns[0], key=lambda cell: abs(cell[1] + 1 - brush.height / 2))[:2])
    doors = [(hall.left, hall.top + brush.rng.randrange(1, hall.height - 1)) for hall in halls]
    if len(halls) == 1:
        # The far north or south gets a crossing that passes the hall by.
        doors.append((brush.width // 2 - 1, brush.rng.choice((0, brush.height - 2))))
    tunnels = _choose(brush, _possible_tunnels([*columns, doors]), start)

    routes = [_route(brush, *tunnel) for tunnel in tunnels]
    ends = [end for tunnel in tunnels for end in tunnel]
    zone = _chamber(brush, start, 3, 3)._replace(left=max(0, start[0] - 1))
    dug = {each for route in routes for cell in route for each in Block(*cell, 2, 2).cells} | zone.cells
    _keep_tunnels_apart(dug, zone, halls)
    for junction in (cell for column in columns for cell in column if cell != start):
        if ends.count(junction) == 1 or brush.rng.random() < 0.2:
            dug |= _chamber(brush, junction, brush.rng.choice((3, 4)), 3).cells
    brush.paint({cell for cell in dug if cell[0] < halls[0].left}, *_FLOORS)
    brush.paint({cell for cell in dug if cell[0] >= halls[0].left}, "flagstones")
    for route in routes:
        if len(route) > 4 and brush.rng.random() < 0.5:
            brush.paint([cell for cell in route if cell[0] < halls[0].left - 1], "gutter")
    brush.cover("zone", zone, "west")
    brush.keep_clear(zone.cells)
    _furnish_halls(brush, halls, objectives)
    brush.require_zones_hidden(zone)


def _keep_tunnels_apart(dug: set[Cell], zone: Block, halls: list[Block]) -> None:
    """Guard against tunnels that run side by side, which would make one shapeless cave."""
    tunnels = {cell for cell in dug - zone.cells if cell[0] < halls[0].left}
    if sum(widened([cell]) <= dug for cell in tunnels) > _CAVE_SHARE * len(tunnels):
        raise FailedAttempt


def _halls(brush: Brush) -> list[Block]:
    """Return the chambers down the middle, from north to south."""
    number = max(2, brush.height // 8) - (brush.height < 24 and brush.rng.random() < 0.3)
    width = brush.rng.choice((5, 5, 7) if brush.width > 22 else (5,)) - 1 + brush.width % 2
    bounds = [round(brush.height * each / number) for each in range(number + 1)]
    halls = []
    for top, bottom in pairwise(bounds):
        height = brush.rng.choice((4, 4, 5))
        slack = (bottom - top - height) // 3 * (number == 1)
        row = brush.rng.randint(top + (top > 0) + slack, max(top + 1, bottom - height - 1 - slack))
        halls.append(brush.centred(width, row, height))
    return halls


def _junctions(brush: Brush, flank: int) -> list[list[Cell]]:
    """Return the junctions, column by column from the west."""
    rng, across = brush.rng, max(1, round(flank / _PITCH))
    down = max(2, round(brush.height / rng.uniform(5, 7.5)))
    pitch = (brush.height - 2) / (down - 1) if down > 2 else brush.height - 5

    def row(number: int) -> int:
        near = round(number * pitch) + (down == 2) * 2 + rng.randint(-1, 1)
        return min(max(near, 1), brush.height - 2)

    lefts = [number * flank // across for number in range(across)]
    return [[(left + rng.choice((0, 1, 1, 2, 3)), row(number)) for number in range(down)] for left in lefts]


def _possible_tunnels(columns: list[list[Cell]]) -> set[Tunnel]:
    def nearest(cell: Cell, column: list[Cell]) -> Cell:
        return min(column, key=lambda other: abs(other[1] - cell[1]))

    tunnels = {pair for column in columns[:-1] for pair in pairwise(column)}
    for west, east in pairwise(columns):
        tunnels |= {(cell, nearest(cell, east)) for cell in west} | {(nearest(cell, west), cell) for cell in east}
    return tunnels


def _choose(brush: Brush, possible: set[Tunnel], start: Cell) -> list[Tunnel]:
    """Choose enough tunnels to join everything, two ways out of the start, and a few more for loops."""
    tunnels = sorted(possible)
    brush.rng.shuffle(tunnels)
    exits = [tunnel for tunnel in tunnels if start in tunnel][:2]
    joined = {cell: {cell} for tunnel in tunnels for cell in tunnel}
    chosen = []
    for a, b in dict.fromkeys(exits + tunnels):
        if b not in joined[a] or brush.rng.random() < _LOOP_SHARE:
            chosen.append((a, b))
            both = joined[a] | joined[b]
            joined |= dict.fromkeys(both, both)
    return chosen


def _route(brush: Brush, a: Cell, b: Cell) -> list[Cell]:
    """Return a tunnel's route: along its longer direction, with one dog-leg."""
    axis = int(abs(a[1] - b[1]) > abs(a[0] - b[0]))
    bend = brush.rng.randint(*sorted((a[axis], b[axis])))
    corners = [a, (a[0], bend), (b[0], bend), b] if axis else [a, (bend, a[1]), (bend, b[1]), b]
    legs = (Block(*min(p, q), abs(p[0] - q[0]) + 1, abs(p[1] - q[1]) + 1) for p, q in pairwise(corners))
    return sorted({cell for leg in legs for cell in leg.cells})


def _chamber(brush: Brush, junction: Cell, width: int, height: int) -> Block:
    left, top = junction[0] - brush.rng.randint(0, width - 2), junction[1] - brush.rng.randint(0, height - 2)
    return Block(max(left, 0), min(max(top, 0), brush.height - height), width, height)


def _furnish_halls(brush: Brush, halls: list[Block], objectives: int) -> None:
    for hall in halls:
        brush.paint(hall.cells, "concrete", *_FLOORS)
    for upper, lower in pairwise(halls):
        between = range(upper.top + upper.height, lower.top)
        if brush.rng.random() < 0.6:
            culvert = brush.centred(1, between.start, len(between))
            brush.paint(culvert.cells, "brick_floor")
            brush.paint(culvert.cells if culvert.width == 1 else (), "narrow")
    kinds = brush.rng.sample(list(_HALLS), len(_HALLS))
    for number, hall in enumerate(brush.shuffled(halls)):
        kind = kinds[number % len(kinds)]
        row = _HALLS[kind](brush, hall)
        if number < objectives:
            brush.objective(row, kind)
        for corner in {(brush.width // 2, row + (kind == "pumps")), ((brush.width + 1) // 2, row + (kind == "pumps"))}:
            if number < objectives or brush.rng.random() < 0.4:
                brush.add("light", corner, corner)


def _pump_room(brush: Brush, hall: Block) -> int:
    brush.paint(brush.centred(3 if brush.width % 2 else 2, hall.top, 1).cells, "pump")
    brush.paint([(hall.left, hall.top)], "water")
    brush.paint([(hall.left + 1, hall.top + hall.height - 1)], "valves")
    return hall.top + 1


def _cistern(brush: Brush, hall: Block) -> int:
    pool = Block(hall.left, hall.top, (hall.width - 1) // 2, 1).cells | {
        (brush.centred(1, 0, 1).left - 1, hall.top + 1)
    }
    brush.paint(pool, "water")
    return hall.top + 2


def _vault(brush: Brush, hall: Block) -> int:
    brush.paint([(brush.centred(1, 0, 1).left - 1, hall.top + hall.height - 2)], "masonry")
    brush.paint([(hall.left, hall.top)], "crates", "barrels")
    return hall.top + 1


_HALLS = {"pumps": _pump_room, "cistern": _cistern, "vault": _vault}
