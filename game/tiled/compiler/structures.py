"""Compiles buildings, walls, doors, windows, lights and field works."""

from dataclasses import replace

from game.board.board import Barrier, Board, Building, Edge
from game.board.grid import Corner
from game.board.houses import houses_of
from game.board.layout import Layout
from game.board.places import Place
from game.board.terrain import FLOORLESS, TERRAIN, Environment, Gait
from game.scenario.scenario import WorkKind
from game.tiled.compiler.markers import Markers
from game.tiled.compiler.terrain import report_no_floor
from game.tiled.faults import FaultLog


def compile_buildings(markers: Markers, board: Board, log: FaultLog) -> tuple[Building, ...]:
    """Return the buildings in reading order, each with the strength of its house's lowest storey."""
    buildings = []
    taken: set[Place] = set()
    for marker in markers["building"]:
        squares = tuple(square for square in marker.squares if board.painted[square] not in FLOORLESS)
        if not squares:
            report_no_floor(marker, "building", board.painted, log)
        elif shared := taken.intersection(squares):
            log.error("buildings_overlap", marker.where, square=board.grid.name(min(shared)))
        else:
            taken.update(squares)
            buildings.append(Building(squares, **marker.values))
    buildings.sort(key=lambda building: building.squares)
    houses = houses_of(replace(board, buildings=tuple(buildings)))
    return tuple(
        replace(building, strength=buildings[house.storeys[0]].strength)
        for building, house in zip(buildings, houses, strict=True)
    )


def compile_edges(markers: Markers, log: FaultLog) -> tuple[Edge, ...]:
    """Return one barrier for each edge. A door or a window takes the place of a wall."""
    barriers: dict[tuple[Place, Place], Barrier] = {}
    for barrier in (Barrier.WALL, Barrier.DOOR, Barrier.WINDOW):
        for marker in markers[barrier]:
            for ends in marker.edges:
                if barrier is Barrier.WINDOW and barriers.get(ends) is Barrier.DOOR:
                    log.error("door_and_window", marker.where)
                barriers[ends] = barrier
    return tuple(Edge(*ends, barrier) for ends, barrier in sorted(barriers.items()))


def compile_lights(markers: Markers, board: Board, log: FaultLog) -> tuple[Corner, ...]:
    for marker in markers["light"]:
        if board.environments[marker.corners[0].level] is Environment.DAYLIGHT:
            log.warn("light_in_daylight", marker.where)
    return tuple(sorted({marker.corners[0] for marker in markers["light"]}))


def compile_works(markers: Markers, layout: Layout, log: FaultLog) -> tuple[tuple[WorkKind, Place], ...]:
    works: dict[Place, WorkKind] = {}
    for marker in markers["work"]:
        terrain = layout.terrain[marker.square]
        if Gait.FOOT not in TERRAIN[terrain].admits or TERRAIN[terrain].blocks_sight:
            log.error("no_site_for_work", marker.where, terrain=terrain)
        elif marker.square in works:
            log.error("square_shared", marker.where, what="work")
        elif marker.values["kind"]:
            works[marker.square] = WorkKind(marker.values["kind"])
    return tuple((kind, square) for square, kind in works.items())
