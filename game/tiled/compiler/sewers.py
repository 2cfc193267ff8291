"""Compiles hatches, conduit mouths, overflows and aquatic passages."""

from game.board.board import Board, Hatch, Mouth, Passage
from game.board.grid import AROUND, DIAGONAL, Direction
from game.board.layout import Layout
from game.board.links import FLUSH_RANGE
from game.board.places import Place, members, size
from game.board.terrain import FLOORLESS, Terrain
from game.text.names import counting_order
from game.tiled.compiler.areas import beside, flood
from game.tiled.compiler.markers import Marker, Markers, first_of_each_name
from game.tiled.compiler.terrain import report_no_floor
from game.tiled.faults import FaultLog
from game.tiled.names import closest

LONGEST_PASSAGE = 6


def compile_mouths(markers: Markers, board: Board, log: FaultLog) -> tuple[Mouth, ...]:
    by_square: dict[Place, Marker] = {}
    for marker in markers["conduit"]:
        if by_square.setdefault(marker.square, marker) is not marker:
            log.error("square_shared", marker.where, what="conduit")
    for marker in markers["overflow"]:
        if marker.square not in by_square:
            log.error("overflow_without_mouth", marker.where)
    overflows, zones = {marker.square for marker in markers["overflow"]}, {marker.name for marker in markers["zone"]}
    mouths = []
    for square, marker in by_square.items():
        for other in beside(board.grid, square, DIAGONAL):
            if other < square and other in by_square:
                log.error("mouths_at_corner", marker.where, other=board.grid.name(other))
        if (entry := marker.values["entry"]) and entry not in zones:
            log.error("unknown_entry", marker.where, suggestion=closest(entry, zones), name=entry)
        # A mouth with no good front stays on the board, so that its neighbours are not reported as lone.
        mouths.append(Mouth(square, _front(marker, by_square, board, log), square in overflows, entry))
    return tuple(mouths)


def _front(marker: Marker, mouths: dict[Place, Marker], board: Board, log: FaultLog) -> Place:
    grid, square = board.grid, marker.square
    sides = {way: side for way in Direction if (side := grid.shifted(square, way.offset)) is not None}
    if given := marker.values["front"]:
        front = sides.get(Direction(given))
        if front is not None and (front in mouths or board.painted[front] is not Terrain.SOLID):
            return front
        log.error("solid_front", marker.where, front=given)
        return square
    fitting = [way for way, side in sides.items() if side not in mouths and board.painted[side] is not Terrain.SOLID]
    fitting = [way for way in fitting if board.painted[sides[way]] is not Terrain.WATER] or fitting
    if len(fitting) == 1:
        return sides[fitting[0]]
    log.error("which_front" if fitting else "no_front", marker.where, choices=", ".join(fitting))
    return square


def check_conduits(markers: Markers, layout: Layout, log: FaultLog) -> None:
    lone = {square for conduit in layout.conduits if size(conduit.squares) == 1 for square in members(conduit.squares)}
    overflows = {marker.square for marker in markers["overflow"]}
    for marker in markers["conduit"]:
        if marker.square in lone and marker.square not in overflows and not marker.values["entry"]:
            log.warn("lone_mouth", marker.where)
    for marker in markers["overflow"]:
        if not layout.grid.within(marker.square, FLUSH_RANGE) & layout.squares_of[Terrain.WATER]:
            log.warn("dry_overflow", marker.where, most=FLUSH_RANGE)


def compile_hatches(markers: Markers, layout: Layout, log: FaultLog) -> tuple[Hatch, ...]:
    grid = layout.grid
    tops, bottoms = (first_of_each_name(markers[what], what, log) for what in ("hatch", "hatchway"))
    for what, ends in (("hatch", tops), ("hatchway", bottoms)):
        taken: dict[Place, Marker] = {}
        for letter, end in ends.items():
            if layout.terrain[end.square] in FLOORLESS:
                report_no_floor(end, what, layout.terrain, log)
            if taken.setdefault(end.square, end) is not end:
                log.error("square_shared", end.where, what=what)
            if letter not in tops or letter not in bottoms:
                log.error(f"lone_{what}", end.where, letter=letter)
    hatches = []
    for letter in sorted(tops.keys() & bottoms.keys(), key=counting_order):
        top, bottom = tops[letter], bottoms[letter]
        if grid.level(bottom.square) != grid.level(top.square) + 1:
            log.error("hatchway_level", bottom.where, letter=letter, hatch=top.where.square)
        elif bottom.square != top.square + grid.area:
            log.error("hatchway_square", bottom.where, letter=letter, square=grid.name(top.square + grid.area))
        hatches.append(Hatch(letter, top.square, bottom.square))
    return tuple(hatches)


def compile_passages(markers: Markers, layout: Layout, log: FaultLog) -> tuple[Passage, ...]:
    grid = layout.grid
    body_of: dict[Place, Place] = {}

    def water_beside(square: Place) -> list[Place]:
        return [other for other in beside(grid, square, AROUND) if layout.terrain[other] is Terrain.WATER]

    passages = set()
    for marker in markers["aquatic_passage"]:
        a, b = sorted(marker.squares)
        if dry := [end for end in (a, b) if layout.terrain[end] is not Terrain.WATER]:
            log.error("passage_on_land", marker.where, square=grid.name(dry[0]))
            continue
        if a not in body_of:
            body_of |= dict.fromkeys(flood([a], water_beside), a)
        if body_of.get(b) == body_of[a]:
            log.error("passage_in_one_body", marker.where, a=grid.name(a), b=grid.name(b))
        if grid.distance(a, b) > LONGEST_PASSAGE:
            log.error("passage_too_long", marker.where, length=grid.distance(a, b), most=LONGEST_PASSAGE)
        passages.add((a, b))
    return tuple(Passage(*ends) for ends in sorted(passages))
