"""Digs the sewers: mains two squares wide and drains one wide, with chambers at some of its junctions."""

from itertools import pairwise

from game.painting.cells import Block, Cell, widened
from game.workshop.generator.ground.brush import Brush, FailedAttempt

_FLOORS = ("flagstones", "brick_floor")
_PITCH = (6.2, 5.6)
"""About how far apart junctions are, across and down."""
_LOOP_SHARE = 0.45
_CHAMBER_SHARE = 0.3
_MAIN_SHARE = 0.55
_CAVE_SHARE = 0.14

Tunnel = tuple[Cell, Cell]
"""By its two junctions, each the north-western of four squares."""


def dig_sewers(brush: Brush) -> None:
    rng, columns = brush.rng, _junctions(brush)
    tunnels = _choose(brush, _possible_tunnels(columns))
    routes = [_route(brush, *tunnel) for tunnel in tunnels]
    ends = [end for tunnel in tunnels for end in tunnel]
    junctions = [cell for column in columns for cell in column]
    chambers = [_chamber(brush, cell) for cell in junctions if ends.count(cell) == 1 or rng.random() < _CHAMBER_SHARE]
    widths = [1 + (rng.random() < _MAIN_SHARE) for _ in routes]
    squares = (Block(*cell, width, width).cells for route, width in zip(routes, widths, strict=True) for cell in route)
    dug = set[Cell]().union(*squares)
    brush.paint(dug, *_FLOORS)
    for route in routes:
        if len(route) > 4 and rng.random() < 0.4:
            brush.paint(route, "gutter")
    dug.update(*(chamber.cells for chamber in chambers))
    # Tunnels that run side by side would make one shapeless cave.
    if sum(widened([cell]) <= dug for cell in dug) > _CAVE_SHARE * len(dug):
        raise FailedAttempt
    kinds = rng.sample(list(_FITTINGS), len(_FITTINGS))
    for number, chamber in enumerate(brush.shuffled(chambers)):
        _furnish(brush, chamber, kinds[number % len(kinds)], dug)
    for cell in junctions:
        if not any(cell in chamber.cells for chamber in chambers):
            brush.add_spot("junction", Block(*cell, 1, 1))


def _junctions(brush: Brush) -> list[list[Cell]]:
    """Return the junctions, column by column from the west."""

    def lines(start: int, length: int, pitch: float) -> list[int]:
        gaps = max(1, round((length - 3) / pitch + brush.rng.uniform(-0.3, 0.2)))
        margin = 1 + (gaps == 1)
        return [start + margin + round((length - 2 - 2 * margin) * number / gaps) for number in range(gaps + 1)]

    def near(line: int) -> int:
        return line + brush.rng.choice((-1, 0, 0, 1))

    left, top, width, height = brush.room
    rows = lines(top, height, _PITCH[1])
    return [[(near(x), near(y)) for y in rows] for x in lines(left, width, _PITCH[0])]


def _possible_tunnels(columns: list[list[Cell]]) -> list[Tunnel]:
    return [pair for line in (*columns, *zip(*columns, strict=True)) for pair in pairwise(line)]


def _choose(brush: Brush, tunnels: list[Tunnel]) -> list[Tunnel]:
    """Choose enough tunnels to join everything, and a few more for loops."""
    brush.rng.shuffle(tunnels)
    joined = {cell: {cell} for tunnel in tunnels for cell in tunnel}
    chosen = []
    for a, b in tunnels:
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


def _chamber(brush: Brush, junction: Cell) -> Block:
    rng, room = brush.rng, brush.room
    width, height = rng.choice(((3, 3), (4, 3), (4, 3), (3, 4)))
    left, top = junction[0] - rng.randint(0, width - 2), junction[1] - rng.randint(0, height - 2)
    left = min(max(left, room.left), room.left + room.width - width)
    return Block(left, min(max(top, room.top), room.top + room.height - height), width, height)


def _furnish(brush: Brush, chamber: Block, kind: str, dug: set[Cell]) -> None:
    floor, *fittings = _FITTINGS[kind]
    brush.paint(chamber.cells, floor)
    spot = brush.add_spot(kind, chamber)
    # Only what stands against the earth, and clear of the tunnels, is sure to close no way.
    alcoves = {cell for cell in chamber.cells if widened([cell]) & dug <= chamber.cells and widened([cell]) - dug}
    for look in fittings:
        brush.scatter(alcoves, 1, look)
    if spot and brush.rng.random() < 0.6:
        brush.level.add("light", spot, spot)


_FITTINGS = {
    "pumps": ("concrete", "pump", "valves"),
    "cistern": ("flagstones", "cistern", "barrels"),
    "vault": ("brick_floor", "crates", "barrels"),
    "shelter": ("cellar_floor", "bunks", "stove", "shelves"),
}
"""For each kind of chamber, its floor and what stands in it. Two solid things could wall off a corner."""
