"""Many copies of a sketched position, side by side in arrays, so that one operation plays a step in all of them."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.board.places import Place, PlaceSet, members
from game.content.kinds import Ability, UnitClass
from game.rules.dice import FACES
from game.rules.systems.figures import PER_MARKER

Ints: TypeAlias = NDArray[np.int_]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

NOBODY = 0
"""The piece on an empty place. It is on no side, and has no steps."""
DICE_EACH = 4
"""A blast covers at most this many squares."""


class Pieces:
    """The units on the board, by number. Each figure is an array, with `NOBODY` first."""

    def __init__(self, ours: Situation, theirs: Situation) -> None:
        own = [friend for friend in ours.friends if friend.place is not None]
        self.troops = dict(enumerate([*own, *(each for each in theirs.friends if each.place is not None)], 1))
        self.numbers = {trooper.id: number for number, trooper in self.troops.items()}
        troops = self.troops.values()
        self.sign: Ints = np.array([0, *(1 if each.side is ours.side else -1 for each in troops)])
        """1 for this side, and -1 for the enemy."""
        self.steps: Ints = np.array([0, *map(_hits_to_kill, troops)])
        self.markers: Ints = np.array([0, *(each.markers for each in troops)])
        self.defence: Ints = np.array([1, *(each.defence for each in troops)])
        self.power: Ints = np.array([0, *(each.power(UnitClass.INFANTRY) or 0 for each in troops)])
        self.hits_back: Ints = np.array([0, *(each.can(Ability.ASSAULT) for each in troops)])
        self.on_foot: Flags = np.array([False, *(each.on_foot for each in troops)])
        losses = [(0.0, 0.0), *(ours.losses(each, holding=0) for each in troops)]
        self.worth: Floats = np.array([(0, kill - hit if hit < kill else kill, kill) for hit, kill in losses])
        """`worth[piece, steps]`"""


def _hits_to_kill(trooper: Trooper) -> int:
    """A heavy vehicle is taken to stand one hit, like a squad."""
    return 2 if trooper.kind.unit_class is UnitClass.HEAVY else min(2, trooper.steps)


class Copies:
    """Arrays are `[piece, copy]`. A method acts only in the copies that `rows` numbers."""

    def __init__(self, pieces: Pieces, prizes: PlaceSet, luck: Floats) -> None:
        """`luck[piece, die, copy]` is from 0 to 1. With dice of its own, a piece rolls alike whenever it acts."""
        self.pieces, self.luck, self.count = pieces, luck, luck.shape[-1]
        self.steps: Ints = np.repeat(pieces.steps[:, None], self.count, axis=1)
        self.new_markers: Ints = np.zeros_like(self.steps)
        self.acted: Flags = np.zeros_like(self.steps, dtype=bool)
        self.sundries: Floats = np.zeros(self.count)
        """The worth of whatever this side's deeds did that the sketch leaves out."""
        self._standing = dict.fromkeys(members(prizes), NOBODY) | {each.at: n for n, each in pieces.troops.items()}
        self._at: dict[Place, Ints] = {}

    def at(self, place: Place) -> Ints:
        """The piece there, in each copy."""
        if place not in self._at:
            self._at[place] = np.full(self.count, self._standing[place])
        return self._at[place]

    def occupant(self, place: Place, rows: Ints) -> Ints:
        who = self.at(place)[rows]
        return np.where(self.steps[who, rows] > 0, who, NOBODY)

    def wear(self, who: Ints | int, rows: Ints) -> Ints:
        """1 where it has been reduced since the sketch was made (U2)."""
        wear: Ints = self.pieces.steps[who] - self.steps[who, rows]
        return wear

    def handicap(self, who: Ints | int, rows: Ints) -> Ints:
        """What its own rolls have lost since then."""
        markers: Ints = self.new_markers[who, rows]
        return self.wear(who, rows) - PER_MARKER * markers

    def markers(self, who: Ints | int, rows: Ints) -> Ints:
        markers: Ints = self.pieces.markers[who] + self.new_markers[who, rows]
        return markers

    def losses(self, who: Ints | int, rows: Ints) -> tuple[Floats, Floats]:
        """What its side would lose by a hit on it, and by its destruction."""
        steps = self.steps[who, rows]
        whole = self.pieces.worth[who, steps]
        return whole - self.pieces.worth[who, np.maximum(steps - 1, 0)], whole

    def die(self, piece: int, which: int, rows: Ints) -> Ints:
        luck: Floats = self.luck[piece, which % DICE_EACH, rows]
        return (luck * len(FACES)).astype(np.int_) + 1

    def hit(self, who: Ints | int, rows: Ints, hits: Ints | Flags) -> None:
        self.steps[who, rows] = np.maximum(self.steps[who, rows] - hits, 0)

    def leave(self, piece: int, rows: Ints) -> None:
        """For no place in particular, where nothing is aimed at it."""
        home = self.at(self.pieces.troops[piece].at)
        home[rows[home[rows] == piece]] = NOBODY

    def move(self, piece: int, place: Place, rows: Ints) -> None:
        """Whoever stood there is driven back."""
        self.leave(piece, rows)
        self.at(place)[rows] = piece
