"""The state of many rollouts, side by side in arrays, so that one operation plays a step in all of them."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.evaluation.situation import Situation
from game.ai.evaluation.units import UnitInfo
from game.board.places import Place, PlaceSet, members
from game.content.units import UnitClass
from game.rules.dice import FACES
from game.rules.hooks import HIT_LANDS
from game.rules.systems.stats import PER_MARKER, REDUCED_COMBAT, REDUCED_DEFENCE
from game.rules.world import World

Ints: TypeAlias = NDArray[np.int_]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

NOBODY = 0
"""The piece on an empty place. It is on no side, and has no steps."""
DICE_EACH = 4
"""A blast covers at most this many squares."""
_HITS_FORESEEN = 4


class UnitTable:
    """The figures of the units on the board. Each is an array by piece, with `NOBODY` first."""

    def __init__(self, ours: Situation, theirs: Situation) -> None:
        units = [unit for unit in (*ours.counters, *theirs.counters) if unit.place is not None]
        self.units = dict(enumerate(units, 1))
        self.piece_of = {unit.id: piece for piece, unit in self.units.items()}
        self.sign: Ints = np.array([0, *(1 if unit.side is ours.side else -1 for unit in units)])
        """1 for this side, and -1 for the enemy."""
        self.steps: Ints = np.array([0, *map(_hits_to_kill, units)])
        self.markers: Ints = np.array([0, *(unit.markers for unit in units)])
        rolls = [(unit, (ours if unit.side is ours.side else theirs).rolls) for unit in units]
        self.assault_dice, self.resistance = np.array([(1, 0), *(each.resistance[unit] for unit, each in rolls)]).T
        self.on_foot: Flags = np.array([False, *(unit.on_foot for unit in units)])
        losses = [(0.0, 0.0), *(ours.losses(unit, holding=0) for unit in units)]
        # These four are by `[piece, steps left]`.
        self.value: Floats = np.array([(0, kill - hit if hit < kill else kill, kill) for hit, kill in losses])
        self.hit_cost: Floats = np.diff(self.value, prepend=0)
        reduced = np.outer([False, *(unit.steps > 1 for unit in units)], [0, 1, 0])
        defence = np.array([1, *(each.defence[unit] for unit, each in rolls)])
        self.defence: Ints = defence[:, None] + REDUCED_DEFENCE.amount * reduced
        self.roll_modifier: Ints = REDUCED_COMBAT.amount * reduced
        self.hit_lands = _hits_that_land(theirs.world, units)
        """`hit_lands[piece, hits so far]`, or None if all do."""


def _hits_to_kill(unit: UnitInfo) -> int:
    """Return 1 or 2. A heavy vehicle's damage roll is not modelled: it is taken to stand one hit."""
    return 2 if unit.kind.unit_class is UnitClass.HEAVY else min(2, unit.steps)


def _hits_that_land(world: World, units: list[UnitInfo]) -> Flags | None:
    if not HIT_LANDS.handlers(world):
        return None
    trial = world.copy()
    lands = [[HIT_LANDS.apply(trial, True, unit.entity) for _ in range(_HITS_FORESEEN)] for unit in units]
    return np.array([[True] * _HITS_FORESEEN, *lands])


class RolloutBatch:
    """What changes as a turn is played out. Arrays are `[piece, rollout]`, and `rows` picks the rollouts to act in."""

    def __init__(self, table: UnitTable, key_squares: PlaceSet, luck: Floats) -> None:
        """`luck[piece, die, rollout]` is from 0 to 1. With dice of its own, a piece rolls alike whenever it acts."""
        self.table, self.luck, self.count = table, luck, luck.shape[-1]
        self.steps: Ints = np.repeat(table.steps[:, None], self.count, axis=1)
        self.new_markers: Ints = np.zeros_like(self.steps)
        self.acted: Flags = np.zeros_like(self.steps, dtype=bool)
        self.watching: Flags = np.zeros_like(self.steps, dtype=bool)
        self.has_rerolled: dict[int, Flags] = {sign: np.zeros(self.count, dtype=bool) for sign in (1, -1)}
        self.extra_value: Floats = np.zeros(self.count)
        """The value of whatever this side did that the model leaves out."""
        self.extra_material: Floats = np.zeros(self.count)
        """The same, where that is harm done or spared, which counts as the units' own losses do."""
        self._hits_taken: Ints = np.zeros_like(self.steps)
        self._start = dict.fromkeys(members(key_squares), NOBODY) | {unit.at: n for n, unit in table.units.items()}
        self._at: dict[Place, Ints] = {}

    def occupant(self, place: Place, rows: Ints) -> tuple[Ints, Ints]:
        """Return the living piece on a place, and its steps."""
        who = self._pieces_at(place)[rows]
        steps = self.steps[who, rows]
        return who * (steps > 0), steps

    def roll_modifier(self, who: Ints | int, rows: Ints) -> Ints:
        """Return what hits and markers have added to a piece's rolls since the rollout began."""
        modifier: Ints = self.table.roll_modifier[who, self.steps[who, rows]] + PER_MARKER * self.new_markers[who, rows]
        return modifier

    def is_unshaken(self, piece: int, rows: Ints) -> Flags:
        """Return whether a piece has had neither a hit nor a marker since the rollout began."""
        unshaken: Flags = (self.steps[piece, rows] == self.table.steps[piece]) & (self.new_markers[piece, rows] == 0)
        return unshaken

    def face(self, piece: int, die: int, rows: Ints) -> Ints:
        """Return the index in `FACES` that one of a piece's dice shows."""
        luck: Floats = self.luck[piece, die % DICE_EACH, rows]
        return (luck * len(FACES)).astype(np.int_)

    def hit(self, who: Ints | int, rows: Ints, hits: Ints | Flags) -> None:
        """Apply 1 as a hit, and any more as a kill."""
        if self.table.hit_lands is not None:
            plain = hits == 1
            hits = hits * (self.table.hit_lands[who, self._hits_taken[who, rows] % _HITS_FORESEEN] | ~plain)
            self._hits_taken[who, rows] += plain
        self.steps[who, rows] = np.maximum(self.steps[who, rows] - hits, 0)

    def leave(self, piece: int, rows: Ints) -> None:
        """Take a piece off its starting square, to no place in particular, where nothing is aimed at it."""
        home = self._pieces_at(self.table.units[piece].at)
        home[rows[home[rows] == piece]] = NOBODY

    def move(self, piece: int, place: Place, rows: Ints) -> None:
        """Put a piece on a place, driving back whoever stood there."""
        self.leave(piece, rows)
        self._pieces_at(place)[rows] = piece

    def _pieces_at(self, place: Place) -> Ints:
        if place not in self._at:
            self._at[place] = np.full(self.count, self._start[place])
        return self._at[place]
