"""Compiles the divisions: their sectors and their units."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.board import Board, Division
from game.content.library import Library
from game.content.sides import Side
from game.labels import label_of
from game.scenario.scenario import Squad
from game.tiled.compiler.forces import read_army
from game.tiled.compiler.markers import Marker, Markers, first_of_each_name
from game.tiled.faults import FaultLog
from game.tiled.limits import QuotaTracker
from game.tiled.names import closest


def compile_divisions(markers: Markers, board: Board, log: FaultLog) -> tuple[Division, ...]:
    """Return the divisions of a board that has its zones, side by side and in reading order."""
    named, divisions = first_of_each_name(markers["division"], "division", log), []
    for side in Side:
        own = {name: marker for name, marker in named.items() if marker.values["side"] == side}
        if len(own) not in (0, 2):
            log.error("two_divisions", next(iter(own.values())).where, side=side, count=len(own))
        divisions += [_division(marker, side, board, log) for marker in own.values()]
        for arrival in markers["arrival"]:
            if arrival.values["side"] == side and (name := arrival.values["division"]) and name not in own:
                log.error("division_unknown", arrival.where, suggestion=closest(name, own), name=name)
    return tuple(divisions)


def division_squads(library: Library, markers: Markers, log: FaultLog, quotas: QuotaTracker) -> Iterator[Squad]:
    """Yield the units that the divisions list."""
    for marker in markers["division"]:
        if side := marker.values["side"]:
            squads = read_army(library, marker.values, "units", Side(side), log, marker.where, quotas)
            yield from (replace(squad, division=marker.name) for squad in squads)


def _division(marker: Marker, side: Side, board: Board, log: FaultLog) -> Division:
    grid = board.grid
    squares = [grid.place(level, *grid.cell(square)) for level in range(len(grid.levels)) for square in marker.squares]
    if {square for zone in board.main_zones if zone.side == side for square in zone.squares}.isdisjoint(squares):
        log.error("division_outside_zone", marker.where, name=marker.name)
    return Division(marker.name, side.value, tuple(squares), label=label_of(marker.name))
