"""What a piece can do in a playout. Each deed is aimed at places, and so meets whoever stands there by then."""

from typing import NamedTuple, TypeAlias

import numpy as np

from game.ai.judgement.odds import duel_chances
from game.ai.judgement.suppression import LASTING_MARKERS, PINNED_OFF
from game.ai.judgement.troops import FIRST_STEP_SHARE
from game.ai.search.copies import NOBODY, Copies, Flags, Floats, Ints
from game.ai.tactics.attacks import DRIVEN_OFF
from game.board.places import Place
from game.rules.dice import FACES
from game.rules.systems.figures import PER_MARKER

_WIDEST_EDGE = len(FACES)
_DUELS = np.array([[duel_chances(edge, dice) for edge in range(-_WIDEST_EDGE, _WIDEST_EDGE + 1)] for dice in (1, 2)])


class Mark(NamedTuple):
    """A place that is attacked."""

    place: Place
    bonus: int
    shelter: int
    """What the place adds to its occupant's own defence."""
    hold: float
    """The worth of holding it."""


class Strike(NamedTuple):
    """A shot, or a blast."""

    marks: tuple[Mark, ...]
    aimed: bool = True
    suppresses: bool = False
    burns: bool = False

    def promise(self, copies: Copies, piece: int, rows: Ints) -> Floats:
        promise = np.zeros(len(rows))
        for mark in self.marks:
            who, bonus, defence = self._terms(copies, piece, mark, rows)
            hold = mark.hold * copies.pieces.on_foot[who]
            if self.suppresses:
                harm = PINNED_OFF * hold * _chance((LASTING_MARKERS - copies.markers(who, rows)) * defence - bonus)
                harm *= copies.markers(who, rows) < LASTING_MARKERS
            else:
                hit, kill = copies.losses(who, rows)
                hit += hold * np.where(copies.steps[who, rows] > 1, FIRST_STEP_SHARE, 1)
                harm = _chance(defence - bonus) * hit + _chance(2 * defence - bonus) * (kill + hold - hit)
            promise -= harm * copies.pieces.sign[who] * copies.pieces.sign[piece]
        return promise

    def carry_out(self, copies: Copies, piece: int, rows: Ints) -> None:
        for number, mark in enumerate(self.marks):
            who, bonus, defence = self._terms(copies, piece, mark, rows)
            multiples = np.maximum(copies.die(piece, number, rows) + bonus, 0) // defence
            if self.suppresses or self.burns:
                copies.new_markers[who, rows] += multiples if self.suppresses else 1
            if not self.suppresses:
                copies.hit(who, rows, multiples)

    def _terms(self, copies: Copies, piece: int, mark: Mark, rows: Ints) -> tuple[Ints, Ints | int, Ints]:
        who = copies.occupant(mark.place, rows)
        bonus = mark.bonus - copies.handicap(piece, rows) if self.aimed else mark.bonus
        return who, bonus, np.maximum(copies.pieces.defence[who] + copies.wear(who, rows) + mark.shelter, 1)


class Charge(NamedTuple):
    """An assault. The mark's shelter is what the defender adds to its own combat value."""

    mark: Mark
    quits_a_prize: bool = False

    def promise(self, copies: Copies, piece: int, rows: Ints) -> Floats:
        who, win, lose = self._terms(copies, piece, rows)
        gain = copies.losses(who, rows)[0] + (1 + DRIVEN_OFF) * self.mark.hold * copies.pieces.on_foot[who]
        return win * gain - lose * copies.losses(piece, rows)[0]

    def carry_out(self, copies: Copies, piece: int, rows: Ints) -> None:
        who, win, lose = self._terms(copies, piece, rows)
        luck = 1 - copies.luck[piece, 0, rows]
        copies.hit(piece, rows, luck > 1 - lose)
        copies.hit(who, rows, won := luck < win)
        if self.quits_a_prize:
            copies.leave(piece, rows[win > 0])
        if self.mark.hold:
            copies.move(piece, self.mark.place, rows[won & copies.pieces.on_foot[who]])

    def _terms(self, copies: Copies, piece: int, rows: Ints) -> tuple[Ints, Floats, Floats]:
        pieces, who = copies.pieces, copies.occupant(self.mark.place, rows)
        resistance = pieces.power[who] - copies.handicap(who, rows) + self.mark.shelter
        edge = np.clip(self.mark.bonus - copies.handicap(piece, rows) - resistance, -_WIDEST_EDGE, _WIDEST_EDGE)
        win, lose = _DUELS[pieces.hits_back[who], edge + _WIDEST_EDGE].T * (pieces.sign[who] == -pieces.sign[piece])
        return who, win, lose


class Walk(NamedTuple):
    """On to a prize, if it is empty."""

    place: Place
    hold: float
    spare: int
    """The points that it has over."""

    def promise(self, copies: Copies, piece: int, rows: Ints) -> Floats:
        return np.where(self.is_open(copies, piece, rows), self.hold, -self.hold)

    def carry_out(self, copies: Copies, piece: int, rows: Ints) -> None:
        copies.move(piece, self.place, rows[self.is_open(copies, piece, rows)])

    def is_open(self, copies: Copies, piece: int, rows: Ints) -> Flags:
        in_reach: Flags = self.spare + PER_MARKER * copies.new_markers[piece, rows] >= 0
        empty: Flags = copies.occupant(self.place, rows) == NOBODY
        return in_reach & empty


class Withdrawal(NamedTuple):
    """Off a prize."""

    def promise(self, _tables: Copies, _piece: int, rows: Ints) -> Floats:
        return np.zeros(len(rows))

    def carry_out(self, copies: Copies, piece: int, rows: Ints) -> None:
        copies.leave(piece, rows)


Effect: TypeAlias = Strike | Charge | Walk | Withdrawal
NO_EFFECT = Strike(())


class Deed(NamedTuple):
    effect: Effect
    sundries: float
    """The rest of its worth, as judged beforehand: the square that it ends on, a lamp, a grenade spent."""


def _chance(needed: Ints) -> Floats:
    """Of rolling at least that."""
    return np.minimum(np.maximum(len(FACES) + 1 - needed, 0), len(FACES)) / len(FACES)
