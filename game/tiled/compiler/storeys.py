"""Compiles the levels' heights, stairs and the contours of hills, and checks that storeys stand on something."""

from collections import defaultdict
from itertools import pairwise

from game.board.board import Board, Building, Contour, Stairs
from game.board.layout import Layout
from game.board.places import Place, first, has, set_of
from game.board.terrain import FLOORLESS, Environment, Terrain
from game.tiled.compiler.markers import Marker, Markers, location_of
from game.tiled.compiler.terrain import heights_of, report_no_floor
from game.tiled.drawing import Drawing
from game.tiled.faults import FaultLog, Location


def compile_heights(drawing: Drawing, board: Board, log: FaultLog) -> tuple[int, ...]:
    """Return each level's height, or nothing if none is upstairs."""
    heights, names = heights_of(drawing), board.grid.levels
    for level, drawn in enumerate(drawing.levels):
        where = Location(names[level])
        if drawn.height and board.environments[level] is Environment.SEWER:
            log.warn("sewer_upstairs", where, name=names[level])
        elif drawn.height and not heights[level]:
            log.warn("storey_without_street", where, name=names[level], height=drawn.height)
        elif drawn.height and heights[level + 1] >= drawn.height:
            log.error("storeys_out_of_order", where, name=names[level], height=drawn.height, below=names[level + 1])
    return tuple(heights) if any(heights) else ()


def compile_stairs(markers: Markers, layout: Layout, log: FaultLog) -> tuple[Stairs, ...]:
    """Return the flights of stairs. One name may run through several levels, as a stairwell does."""
    grid = layout.grid
    by_name: dict[str, list[Marker]] = defaultdict(list)
    for marker in markers["stairs"]:
        by_name[marker.name].append(marker)
        if layout.terrain[marker.square] in FLOORLESS:
            report_no_floor(marker, "flight of stairs", layout.terrain, log)
    flights: dict[Place, Stairs] = {}
    hatches = {marker.square for marker in markers["hatch"]}
    for name, ends in by_name.items():
        if len(ends) == 1:
            log.error("lone_stairs", ends[0].where, name=name)
        for top, bottom in pairwise(ends):
            levels_apart = grid.level(bottom.square) - grid.level(top.square)
            if not levels_apart:
                log.error("stairs_on_one_level", bottom.where, name=name, other=top.where.square)
            elif levels_apart > 1:
                log.error("stairs_skip_a_level", top.where, name=name, square=grid.name(top.square + grid.area))
            elif bottom.square != top.square + grid.area:
                log.error("stairs_out_of_line", bottom.where, name=name, square=grid.name(top.square + grid.area))
            elif top.square in flights or top.square in hatches:
                log.error("two_ways_down", top.where)
            else:
                flights[top.square] = Stairs(name, top.square, bottom.square)
    return tuple(flight for _, flight in sorted(flights.items()))


def compile_contours(markers: Markers, board: Board, log: FaultLog) -> tuple[Contour, ...]:
    contours = []
    for marker in markers["contour"]:
        if board.is_sewer(marker.square) or has(board.upstairs, marker.square):
            log.error("contour_off_the_street", marker.where)
        else:
            contours.append(Contour(tuple(sorted(marker.squares)), marker.values["height"]))
    return tuple(contours)


def check_storeys(markers: Markers, layout: Layout, log: FaultLog) -> None:
    """Warn of an upper room with nothing under it, and of what is drawn in mid-air or has no effect upstairs."""
    board, grid = layout.board, layout.grid
    load_bearing = layout.indoors | layout.squares_of[Terrain.SOLID]
    for building in board.buildings:
        if overhang := set_of(building.squares) & board.upstairs & ~(load_bearing >> grid.area):
            log.warn("room_over_nothing", location_of(grid, first(overhang)), count=overhang.bit_count())
    for what in ("door", "window"):
        for marker in markers[what]:
            in_the_air = [has(layout.air, end) for end in marker.edges[0]]
            if all(in_the_air):
                log.warn("in_the_air", marker.where, what=what)
            elif any(in_the_air) and what == "door":
                log.warn("door_to_the_air", marker.where)
    for marker in markers["building"]:
        _check_strength(marker, layout, log)


def _check_strength(marker: Marker, layout: Layout, log: FaultLog) -> None:
    """Warn of a strength that is set on an upper storey, and differs from the house's."""
    index = next((layout.building_at[square] for square in marker.squares if square in layout.building_at), None)
    if index is not None:
        lowest = layout.board.buildings[layout.houses[index].storeys[0]]
        if marker.values["strength"] not in (lowest.strength, Building.strength):
            log.warn("strength_upstairs", marker.where, strength=lowest.strength)
