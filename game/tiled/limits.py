"""How big a map may be. Each limit is tested before the work that it bounds is done."""

from collections import Counter
from enum import Enum

from game.scenario.limits import MOST_PARTS
from game.tiled.faults import UnreadableMap

SIDE = 128
FILE_MEGABYTES = 20
GROUP_DEPTH = 16
PARTS = MOST_PARTS
PACK_FILES = 2000
PACK_MEGABYTES = 200
CONTENT_KILOBYTES = 100
CONTENT_LINE = 1000
NAME_LENGTH = 64
TEXT_LENGTH = 20_000
NUMBER_LENGTH = 40
LARGEST_NUMBER = 2**32
"""For any number in the file's own structure: a size, a position, an id."""


class Quota(Enum):
    """What one map, with its tilesets and templates, may have in all."""

    LEVELS = "levels", 8
    UNITS = "units", 200
    EVENTS = "events", 200
    EVENT_CHARACTERS = "event_characters", 100_000
    MOUTHS = "mouths", 400
    FILES = "files", 256
    BYTES = "bytes", 40 * 2**20
    MARKUP = "markup", 600_000
    LAYERS = "layers", 512
    CELLS = "cells", 650_000
    TILES = "tiles", 100_000
    OBJECTS = "objects", 10_000
    PROPERTIES = "properties", 50_000
    POINTS = "points", 50_000
    COVERED = "covered", 300_000

    def __init__(self, key: str, most: int) -> None:
        self.key = key
        self.most = most


class QuotaTracker:
    """Counts what one map has used of each quota, and raises `UnreadableMap` past a limit."""

    def __init__(self) -> None:
        self._spent = Counter[Quota]()

    def spent(self, quota: Quota) -> int:
        return self._spent[quota]

    def spend(self, quota: Quota, amount: int = 1) -> None:
        self._spent[quota] += amount
        if self._spent[quota] > quota.most:
            raise UnreadableMap(f"too_many_{quota.key}", most=f"{quota.most:,}")
