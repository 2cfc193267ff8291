"""The things that are built, laid or heaped on a square."""

from enum import StrEnum


class WorkKind(StrEnum):
    """Something that is built, laid or heaped on a square."""

    TRENCH = "trench"
    DUGOUT = "dugout"
    WIRE = "wire"
    MINES = "mines"
    TANK_TRAP = "tank_trap"
    PONTOON = "pontoon"
    HEAP = "heap"


PLACED_AT_SET_UP = (WorkKind.TRENCH, WorkKind.DUGOUT, WorkKind.WIRE, WorkKind.MINES, WorkKind.TANK_TRAP)
