"""Sight and movement worked out the slow way, from the text of the rules. It shares no logic with the game.

A square is (level, column, row). A submerged position has a fourth part, "~".
"""

from fractions import Fraction
from itertools import combinations, pairwise, product

PENALTY = {"cover": 1, "narrow": 1, "sandbags": 1, "rubble": 2}
CLOSED = ("solid", "conduit")


def distance(a, b):
    return max(abs(a[1] - b[1]), abs(a[2] - b[2]))


def is_straight(a, b):
    return abs(a[1] - b[1]) + abs(a[2] - b[2]) == 1


class ReferenceBoard:
    """An undamaged board. `wire` names the squares that have wire on them."""

    def __init__(self, board, wire=()):
        self.board, self.grid = board, board.grid
        self.wire = {self.spot(self.grid.place_named(name)) for name in wire}
        self.terrain = {self.spot(place): str(terrain) for place, terrain in enumerate(board.painted)}
        self.building = {self.spot(square): each for each in board.buildings for square in each.squares}
        self.edges = {frozenset(map(self.spot, (edge.a, edge.b))): str(edge.barrier) for edge in board.edges}
        self.hatches = [(self.spot(hatch.top), self.spot(hatch.bottom)) for hatch in board.hatches]
        self.stairs = [(self.spot(flight.top), self.spot(flight.bottom)) for flight in board.stairs]
        self.passages = {frozenset((*self.spot(end), "~") for end in (each.a, each.b)) for each in board.passages}
        self.overflows = {self.spot(mouth.square) for mouth in board.mouths if mouth.overflow}
        self.links = {frozenset(map(self.spot, (mouth.square, mouth.front))) for mouth in board.mouths}
        mouths = sorted(self.spot(mouth.square) for mouth in board.mouths)
        gaps = [gap for a, b in combinations(mouths, 2) if a[0] == b[0] and (gap := self._join(a, b, mouths))]
        self.terrain |= dict.fromkeys(self.building, "building") | dict.fromkeys(mouths + gaps, "conduit")

    def spot(self, place):
        level, rest = divmod(place % self.grid.squares, self.grid.area)
        square = (level, rest % self.grid.width, rest // self.grid.width)
        return (*square, "~") if place >= self.grid.squares else square

    def place(self, spot):
        return self.grid.place(*spot[:3]) + (self.grid.squares if len(spot) == 4 else 0)

    def name(self, spot):
        return self.grid.name(self.place(spot))

    def around(self, square, reach=1):
        """In reading order."""
        level, x, y = square
        span = range(-reach, reach + 1)
        return [
            to for dy, dx in product(span, span) if (to := (level, x + dx, y + dy)) in self.terrain and to != square
        ]

    def _join(self, a, b, mouths):
        """C1."""
        if is_straight(a, b):
            self.links.add(frozenset((a, b)))
        touching = [square for square in self.around(a) if square in self.around(b)]
        solid = [square for square in touching if self.terrain[square] == "solid"]
        if distance(a, b) != 2 or not solid or any(square in mouths for square in touching):
            return None
        middle = (a[0], (a[1] + b[1]) / 2, (a[2] + b[2]) / 2)
        gap = next((square for square in solid if square == middle), solid[0])
        self.links |= {frozenset((a, gap)), frozenset((b, gap))}
        return gap

    def barrier(self, a, b):
        return self.edges.get(frozenset((a, b))) or ("wall" if self.building.get(a) != self.building.get(b) else None)

    def ways_round(self, a, b):
        return [(a[0], a[1], b[2]), (a[0], b[1], a[2])]

    def steps(self, a):
        """M1 and C2, whatever the terrain."""
        return [b for b in self.around(a) if frozenset((a, b)) in self.links or self._is_step(a, b)]

    def _is_step(self, a, b):
        if self.terrain[a] in CLOSED or self.terrain[b] in CLOSED:
            return False
        if is_straight(a, b):
            return self.barrier(a, b) in (None, "door")
        return any(
            self.terrain[side] not in CLOSED and not self.barrier(a, side) and not self.barrier(side, b)
            for side in self.ways_round(a, b)
        )

    def zone(self, guard):
        """M3 and M4."""
        narrow = [square for square in self.terrain if self.terrain[square] == "narrow"]
        return {to for to in self.steps(guard) if is_straight(guard, to) or not (guard in narrow or to in narrow)}

    def line(self, a, b):
        """The squares between and their penalty, or None if it is blocked (L1-L4, C3)."""
        if self.terrain[a] in CLOSED or self.terrain[b] in CLOSED:
            return ([], 0) if frozenset((a, b)) in self.links else None

        def passes(one, other):
            barrier = self.barrier(one, other)
            at_an_end = barrier != "wall" and {one, other} & {a, b}
            return self.terrain[one] not in CLOSED and self.terrain[other] not in CLOSED and (not barrier or at_an_end)

        crossed = self._crossed(a, b)
        for one, other in pairwise(crossed):
            if is_straight(one, other):
                free = passes(one, other)
            else:
                free = any(passes(one, side) and passes(side, other) for side in self.ways_round(one, other))
            if not free:
                return None
        return crossed[1:-1], sum(PENALTY.get(self.terrain[square], 0) for square in crossed[1:-1])

    def _crossed(self, a, b):
        """Cut the segment wherever it meets a grid line: the middle of each piece lies inside one square."""
        half, cuts = Fraction(1, 2), {Fraction(0), Fraction(1)}
        for start, end in zip(a[1:], b[1:], strict=True):
            cuts |= {(line - start - half) / (end - start) for line in range(min(start, end) + 1, max(start, end) + 1)}
        middles = [(early + late) / 2 for early, late in pairwise(sorted(cuts))]
        return [(a[0], int(a[1] + half + t * (b[1] - a[1])), int(a[2] + half + t * (b[2] - a[2]))) for t in middles]


class ReferenceMover:
    """Every legal route of one unit, found by trying them all. `view` is its own side's."""

    def __init__(self, ground, view, unit_id):
        self.ground, self.view, self.unit = ground, view, view.units[unit_id]
        self.start, self.can = ground.spot(self.unit.place), set(map(str, self.unit.kind.abilities))
        self.unit_class = str(self.unit.kind.unit_class)
        self.points = max(0, self.unit.kind.move - ("starving" in self.unit.marks) - 2 * self.unit.suppressed)
        on_board = [each for each in view.units.values() if each.place is not None]
        self.others = [(ground.spot(each.place), each) for each in on_board if each is not self.unit]
        self.enemies = [(spot, each) for spot, each in self.others if each.side is not self.unit.side]
        guards = [spot for spot, each in self.enemies if self._on_foot(each) and not each.suppressed and len(spot) == 3]
        self.zones = [ground.zone(guard) for guard in guards] if self.unit_class == "infantry" else []

    def routes(self):
        """Each is a tuple of (kind, place). It may end where the unit cannot stop."""
        found, growing = [], [()]
        while growing:
            route = growing.pop()
            found.append(route)
            been = {self.start, *(to for _, to in route)}
            longer = ((*route, link) for link in self._links(route) if link[1] not in been and self._may(route, *link))
            growing += (each for each in longer if self.cost(each) <= self.points)
        ways = self._ways_down()
        return [route for route in found if not ways or any([to for _, to in route[: len(way)]] == way for way in ways)]

    def moves(self):
        return [route for route in self.routes() if route and self.may_stop(self.end(route))]

    def assaults(self):
        """For each (target, from), the routes there."""
        found = {}
        for route in self.routes() if "assault" in self.can else ():
            if self.cost(route) < self.points and self.may_stop(self.end(route)):
                reached = [to for kind, to in self._links(route) if kind not in ("flush", "wash_up")]
                for spot, enemy in self.enemies:
                    values = self.unit.kind.values
                    able = getattr(values, str(enemy.kind.unit_class) if enemy.kind else "infantry") is not None
                    if spot in reached and able:
                        found.setdefault((enemy.id, self.end(route)), []).append(route)
        return found

    def end(self, route):
        return route[-1][1] if route else self.start

    def cost(self, route):
        return sum(kind != "wash_up" for kind, _ in route)

    def may_stop(self, spot):
        company = [each for where, each in self.others if where == spot]
        if len(spot) == 4:
            return all(each.side is self.unit.side for each in company)
        return not company and self._may_enter(spot)

    def _on_foot(self, unit):
        return unit.kind is None or unit.kind.unit_class == "infantry"

    def _may_enter(self, square):
        """B2, E1 and U6."""
        terrain = self.ground.terrain[square]
        if terrain == "water":
            return "amphibious" in self.can
        if terrain in ("building", "conduit"):
            return self.unit_class == "infantry" and "bulky" not in self.can
        if terrain == "hill":
            return self.unit_class == "infantry"
        return terrain not in ("solid", "air") and not (
            self.unit_class == "light" and terrain in ("sandbags", "rubble")
        )

    def _links(self, route):
        """Where the ground and the move so far let it go next, whoever is there."""
        ground, here, kinds = self.ground, self.end(route), [kind for kind, _ in route]
        if "surface" in kinds or "wash_up" in kinds:
            return []
        if len(here) == 4:
            far = [end for ends in ground.passages if here in ends for end in ends - {here} if "swim" not in kinds]
            return [("swim", end) for end in far] + ([("surface", here[:3])] if self.unit.may_surface else [])
        if kinds[-1:] == ["flush"] and "amphibious" not in self.can:
            return [("wash_up", to) for to in ground.steps(here) if self._may_enter(to)]
        ends_move = ground.terrain[here] == "rubble" or (here in ground.wire and self.unit_class == "infantry")
        return [] if route and ends_move else self._links_from_square(here)

    def _links_from_square(self, here):
        ground, terrain = self.ground, self.ground.terrain
        links = [("step", to) for to in ground.steps(here) if self._may_enter(to)]
        if self.unit_class == "infantry" and "bulky" not in self.can:
            for kind, pairs in (("hatch", ground.hatches), ("stairs", ground.stairs)):
                ends = (end for pair in pairs if here in pair for end in pair if end != here)
                links += [(kind, end) for end in ends if self._may_enter(end)]
        if "burrower" in self.can and "sewer" in ground.grid.levels[here[0]] and terrain[here] != "conduit":
            digs = (to for to in ground.around(here) if ("step", to) not in links)
            links += [("dig", to) for to in digs if terrain[to] not in ("water", "conduit")]
        if here in ground.overflows:
            links += [("flush", to) for to in ground.around(here, 2) if terrain[to] == "water"]
        if "amphibious" in self.can and any((*here, "~") in ends for ends in ground.passages):
            links.append(("dive", (*here, "~")))
        return links

    def _may(self, route, kind, to):
        """M2, M3, O1, O2 and W2: what other units forbid."""
        company = [each for where, each in self.others if where == to]
        if kind in ("flush", "wash_up", "surface") or self.unit_class != "infantry":
            return not company
        if any(each.side is not self.unit.side or not self._on_foot(each) for each in company):
            return False
        return not any(self.end(route) in zone and to in zone for zone in self.zones)

    def _ways_down(self):
        """D1 and D3."""
        ground, start = self.ground, self.start
        goals = [ground.spot(square) for objective in ground.board.objectives for square in objective.squares]
        if self.unit.side not in self.view.config.solo or any(
            g[0] == start[0] and distance(g, start) < 2 for g in goals
        ):
            return []
        firsts = [(link,) for link in self._links(()) if link[0] in ("step", "dig") and self._may((), *link)]
        return [
            [*(to for _, to in route), bottom]
            for top, bottom in ground.hatches
            for route in [(), *firsts]
            if self.end(route) == top and ("hatch", bottom) in self._links(route) and len(route) < self.points
            if self.may_stop(top) and self.may_stop(bottom)
        ]
