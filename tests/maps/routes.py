"""How far it is across an empty board, in steps and in moves, with or without each kind of short cut."""

from heapq import heappop, heappush
from math import inf

from game.board.links import ROAMING, LinkKind
from game.board.places import has, members
from game.board.terrain import Gait, Terrain

WALKING = frozenset({LinkKind.STEP, LinkKind.HATCH, LinkKind.STAIRS})
CONDUITS = WALKING | {LinkKind.CONDUIT}
OVERFLOWS = CONDUITS | {LinkKind.FLUSH}
EVERY_LINK = frozenset(LinkKind)

_ENDS_MOVE = (LinkKind.FLUSH, LinkKind.SURFACE)


def ways_on(ground, place, gait, kinds):
    """Each link that the gait may take. A flush goes on to where the unit is washed up."""
    usable = set(ROAMING[gait])
    usable |= {LinkKind.SWIM, LinkKind.SURFACE} if gait is Gait.AMPHIBIOUS else set()
    usable |= {LinkKind.FLUSH} if LinkKind.CONDUIT in usable else set()
    for kind in usable & kinds:
        for to in members(ground.links.of[kind][place]):
            if kind is LinkKind.FLUSH:
                yield from ((kind, shore) for shore in members(ground.links.of[LinkKind.WASH_UP][to]))
            elif kind is LinkKind.DIG or has(ground.footing[gait], to):
                yield kind, to


def steps(ground, starts, goals, gait=Gait.FOOT, kinds=EVERY_LINK):
    frontier = {start for start in starts if has(ground.footing[gait], start)}
    seen, taken = set(frontier), 0
    while frontier and frontier.isdisjoint(goals):
        frontier = {to for place in frontier for _, to in ways_on(ground, place, gait, kinds)} - seen
        seen |= frontier
        taken += 1
    return taken if frontier else inf


def moves(ground, starts, goals, kind, kinds=EVERY_LINK, *, spent=0):
    return next((move for place, move in arrivals(ground, starts, kind, kinds, spent=spent) if place in goals), inf)


def arrivals(ground, starts, kind, kinds=EVERY_LINK, *, spent=0):
    """Each place and the move on which it is reached, earliest first.

    Rubble, overflows and surfacing end a move, and nobody stops in the earth (B2, O2, W2, W3, M5).
    """
    gait = kind.gait
    queue = [(1, spent, at, ground.grid.is_submerged(at)) for at in sorted(starts) if has(ground.footing[gait], at)]
    seen = set()
    while queue:
        move, used, place, began_under = heappop(queue)
        if (used, place, began_under) in seen:
            continue
        seen.add((used, place, began_under))
        yield place, move
        if ground.terrain_at(place) is not Terrain.SOLID:
            heappush(queue, (move + 1, 0, place, ground.grid.is_submerged(place)))
        for link, to in ways_on(ground, place, gait, kinds) if used < kind.move else ():
            if link is not LinkKind.SURFACE or began_under:
                ends = link in _ENDS_MOVE or has(ground.ends_move, to)
                heappush(queue, (move, kind.move if ends else used + 1, to, began_under))


def separate_approaches(ground, starts, goals):
    """How many walking routes lead to the goals with no square in common: the most that the enemy must block."""
    source, sink = "source", "sink"
    room = {source: {(start, "in") for start in starts}, sink: set()}
    for place in members(ground.footing[Gait.FOOT]):
        onward = {sink if to in goals else (to, "in") for _, to in ways_on(ground, place, Gait.FOOT, WALKING)}
        room[place, "in"], room[place, "out"] = {(place, "out")}, onward
    found = 0
    while path := _path(room, source, sink):
        for a, b in path:
            room[a].remove(b)
            room[b].add(a)
        found += 1
    return found


def _path(room, source, sink):
    came_from, queue = {source: None}, [source]
    for node in queue:
        for to in room[node] - came_from.keys():
            came_from[to] = node
            queue.append(to)
    path, node = [], sink
    while came_from.get(node) is not None:
        path.append((came_from[node], node))
        node = came_from[node]
    return path
