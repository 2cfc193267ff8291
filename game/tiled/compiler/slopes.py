"""Compiles wadis and escarpments."""

from game.board.board import Board, Slope, SlopeKind
from game.board.places import Place
from game.board.terrain import Terrain
from game.tiled.compiler.markers import Marker, Markers
from game.tiled.faults import FaultLog

_HEIGHTS = {Terrain.HILL: 1, Terrain.BALKA: -1, Terrain.WATER: -2}


def compile_slopes(markers: Markers, board: Board, log: FaultLog) -> tuple[Slope, ...]:
    slopes: dict[tuple[Place, Place], Slope] = {}
    for slant in SlopeKind:
        for marker in markers[slant]:
            for ends in marker.edges:
                slope = Slope(*ends, slant) if slant is SlopeKind.WADI else _escarpment(marker, *ends, board)
                if slope is None:
                    log.error("which_side_is_high", marker.where)
                elif slopes.setdefault(ends, slope) != slope:
                    log.error("slopes_clash", marker.where)
    return tuple(slope for _, slope in sorted(slopes.items()))


def _escarpment(marker: Marker, first: Place, second: Place, board: Board) -> Slope | None:
    """Return an edge's slope, by `high` or else by the terrain, or None. `first` is north or west of `second`."""
    high = marker.values["high"] or ""
    back, forth = "ns" if second - first == board.grid.width else "we"
    rise = (forth in high) - (back in high)
    rise = rise or _HEIGHTS.get(board.painted[second], 0) - _HEIGHTS.get(board.painted[first], 0)
    if not rise:
        return None
    return Slope(first, second, SlopeKind.ESCARPMENT) if rise > 0 else Slope(second, first, SlopeKind.ESCARPMENT)
