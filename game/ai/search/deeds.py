"""What a piece can do in a playout. Each deed is aimed at places, and so meets whoever stands there by then."""

from typing import NamedTuple, TypeAlias

import numpy as np

from game.ai.judgement.odds import duel_chances
from game.ai.judgement.suppression import LASTING_MARKERS, PINNED_OFF
from game.ai.judgement.troops import FIRST_STEP_SHARE
from game.ai.search.tables import NOBODY, Flags, Real, Tables, Whole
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

    def promise(self, tables: Tables, piece: int, rows: Whole) -> Real:
        promise = np.zeros(len(rows))
        for mark in self.marks:
            who, bonus, defence = self._terms(tables, piece, mark, rows)
            hold = mark.hold * tables.pieces.on_foot[who]
            if self.suppresses:
                harm = PINNED_OFF * hold * _chance((LASTING_MARKERS - tables.markers(who, rows)) * defence - bonus)
                harm *= tables.markers(who, rows) < LASTING_MARKERS
            else:
                hit, kill = tables.losses(who, rows)
                hit += hold * np.where(tables.steps[who, rows] > 1, FIRST_STEP_SHARE, 1)
                harm = _chance(defence - bonus) * hit + _chance(2 * defence - bonus) * (kill + hold - hit)
            promise -= harm * tables.pieces.sign[who] * tables.pieces.sign[piece]
        return promise

    def carry_out(self, tables: Tables, piece: int, rows: Whole) -> None:
        for number, mark in enumerate(self.marks):
            who, bonus, defence = self._terms(tables, piece, mark, rows)
            multiples = np.maximum(tables.die(piece, number, rows) + bonus, 0) // defence
            if self.suppresses or self.burns:
                tables.new_markers[who, rows] += multiples if self.suppresses else 1
            if not self.suppresses:
                tables.hit(who, rows, multiples)

    def _terms(self, tables: Tables, piece: int, mark: Mark, rows: Whole) -> tuple[Whole, Whole | int, Whole]:
        who = tables.occupant(mark.place, rows)
        bonus = mark.bonus - tables.handicap(piece, rows) if self.aimed else mark.bonus
        return who, bonus, np.maximum(tables.pieces.defence[who] + tables.wear(who, rows) + mark.shelter, 1)


class Charge(NamedTuple):
    """An assault. The mark's shelter is what the defender adds to its own combat value."""

    mark: Mark
    quits_a_prize: bool = False

    def promise(self, tables: Tables, piece: int, rows: Whole) -> Real:
        who, win, lose = self._terms(tables, piece, rows)
        gain = tables.losses(who, rows)[0] + (1 + DRIVEN_OFF) * self.mark.hold * tables.pieces.on_foot[who]
        return win * gain - lose * tables.losses(piece, rows)[0]

    def carry_out(self, tables: Tables, piece: int, rows: Whole) -> None:
        who, win, lose = self._terms(tables, piece, rows)
        luck = 1 - tables.luck[piece, 0, rows]
        tables.hit(piece, rows, luck > 1 - lose)
        tables.hit(who, rows, won := luck < win)
        if self.quits_a_prize:
            tables.leave(piece, rows[win > 0])
        if self.mark.hold:
            tables.move(piece, self.mark.place, rows[won & tables.pieces.on_foot[who]])

    def _terms(self, tables: Tables, piece: int, rows: Whole) -> tuple[Whole, Real, Real]:
        pieces, who = tables.pieces, tables.occupant(self.mark.place, rows)
        resistance = pieces.power[who] - tables.handicap(who, rows) + self.mark.shelter
        edge = np.clip(self.mark.bonus - tables.handicap(piece, rows) - resistance, -_WIDEST_EDGE, _WIDEST_EDGE)
        win, lose = _DUELS[pieces.hits_back[who], edge + _WIDEST_EDGE].T * (pieces.sign[who] == -pieces.sign[piece])
        return who, win, lose


class Walk(NamedTuple):
    """On to a prize, if it is empty."""

    place: Place
    hold: float
    spare: int
    """The points that it has over."""

    def promise(self, tables: Tables, piece: int, rows: Whole) -> Real:
        return np.where(self.is_open(tables, piece, rows), self.hold, -self.hold)

    def carry_out(self, tables: Tables, piece: int, rows: Whole) -> None:
        tables.move(piece, self.place, rows[self.is_open(tables, piece, rows)])

    def is_open(self, tables: Tables, piece: int, rows: Whole) -> Flags:
        in_reach: Flags = self.spare + PER_MARKER * tables.new_markers[piece, rows] >= 0
        empty: Flags = tables.occupant(self.place, rows) == NOBODY
        return in_reach & empty


class Withdrawal(NamedTuple):
    """Off a prize."""

    def promise(self, _tables: Tables, _piece: int, rows: Whole) -> Real:
        return np.zeros(len(rows))

    def carry_out(self, tables: Tables, piece: int, rows: Whole) -> None:
        tables.leave(piece, rows)


Effect: TypeAlias = Strike | Charge | Walk | Withdrawal
NO_EFFECT = Strike(())


class Deed(NamedTuple):
    effect: Effect
    sundries: float
    """The rest of its worth, as judged beforehand: the square that it ends on, a lamp, a grenade spent."""


def _chance(needed: Whole) -> Real:
    """Of rolling at least that."""
    return np.minimum(np.maximum(len(FACES) + 1 - needed, 0), len(FACES)) / len(FACES)
