"""What a piece can do in a rollout. Each effect is aimed at places, and so meets whoever stands there by then.

`expected_gain` is how a piece chooses among its effects, and `carry_out` rolls the dice.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np

from game.ai.evaluation.rolls import AssaultHits, Rolls, plain_assault_odds
from game.ai.evaluation.situation import LASTING_MARKERS, PINNED_SHARE
from game.ai.evaluation.units import FIRST_STEP_SHARE
from game.ai.search.batch import NOBODY, Flags, Floats, Ints, RolloutBatch
from game.ai.tactics.attacks import DRIVEN_OFF
from game.board.places import Place
from game.rules.checks import Check, Duel, Modifier, total
from game.rules.dice import FACES
from game.rules.systems.combat.assault import ASSAULT_DICE
from game.rules.systems.stats import PER_MARKER

# Figures beyond these ranges count as their ends.
_BONUSES = range(-len(FACES), 21)
_DEFENCES = range(1, 28)
_EDGES = range(-len(FACES), len(FACES) + 1)

_COUNTING = np.arange(len(_BONUSES) + len(_DEFENCES))
_CHECKS = [[Check("", (Modifier("", b),), (Modifier("", d),)) for d in _DEFENCES] for b in _BONUSES]
_MULTIPLES = np.array([[[check.multiples(die) for die in FACES] for check in row] for row in _CHECKS])
"""`[bonus, defence, face]`: how many times over the roll reaches the defence."""
_AT_LEAST = np.array([(times <= _MULTIPLES).mean(axis=-1) for times in range(max(2, LASTING_MARKERS) + 1)])
"""`[times, bonus, defence]`: the chance that it does so at least that many times."""
_HIT_SHARE = np.array([1, 1, FIRST_STEP_SHARE])
"""By steps left, the share of a square's value that a hit on its holder takes."""


def _index(figures: Ints | int, within: range) -> Ints:
    return np.asarray(_COUNTING[: len(within)].take(figures - within.start, mode="clip"))


@cache
def _plain_duels(hits: AssaultHits) -> Floats:
    return np.array([[plain_assault_odds(edge, dice, hits) for edge in _EDGES] for dice in (1, ASSAULT_DICE)])


def duel_table(rolls: Rolls, duel: Duel | None = None) -> Floats:
    """Return `AssaultOdds` by `[defender's dice - 1, edge]`, with one real assault's own odds in its cell."""
    table = _plain_duels(rolls.assault_hits).copy()
    if duel and duel.defender:
        edge = total(duel.attacker.modifiers) - total(duel.defender.modifiers)
        table[duel.defender.dice - 1, _index(edge, _EDGES)] = rolls.odds_of(duel)
    return table


class AttackedSquare(NamedTuple):
    """A place that is attacked, with the figures that do not depend on who stands there."""

    place: Place
    bonus: int
    cover: int
    """What is added to its occupant's own defence or resistance."""
    hold_value: float


class Strike(NamedTuple):
    """A shot, or a blast."""

    squares: tuple[AttackedSquare, ...]
    aimed: bool = True
    """Whether the attacker's own losses count against it. Its markers always do."""
    suppresses: bool = False
    burns: bool = False
    rerolls: bool = False

    def expected_gain(self, batch: RolloutBatch, piece: int, rows: Ints) -> Floats:
        table, gain = batch.table, np.zeros(len(rows))
        for square in self.squares:
            who, steps, bonus, defence = self._figures(batch, piece, square, rows)
            hits, hold = _AT_LEAST[1][bonus, defence], square.hold_value and square.hold_value * table.on_foot[who]
            if self.suppresses:
                needed = np.maximum(LASTING_MARKERS - table.markers[who] - batch.new_markers[who, rows], 0)
                harm = PINNED_SHARE * hold * _AT_LEAST[needed, bonus, defence] * (needed > 0)
            else:
                hit, kill = table.hit_cost[who, steps], table.value[who, steps]
                if square.hold_value:
                    hit, kill = hit + hold * _HIT_SHARE[steps], kill + hold
                harm = hits * hit + _AT_LEAST[2][bonus, defence] * (kill - hit)
            if self.rerolls:
                harm *= 1 + (1 - hits) * ~batch.has_rerolled[table.sign[piece]][rows]
            gain += harm * table.sign[who]
        return gain if table.sign[piece] < 0 else -gain

    def carry_out(self, batch: RolloutBatch, piece: int, rows: Ints) -> None:
        for die, square in enumerate(self.squares):
            who, _, bonus, defence = self._figures(batch, piece, square, rows)
            multiples = _MULTIPLES[bonus, defence, batch.face(piece, die, rows)]
            if self.rerolls:
                used = batch.has_rerolled[batch.table.sign[piece]]
                again = (multiples == 0) & ~used[rows]
                multiples = np.where(again, _MULTIPLES[bonus, defence, batch.face(piece, die + 1, rows)], multiples)
                used[rows] |= again
            if self.suppresses or self.burns:
                batch.new_markers[who, rows] += multiples if self.suppresses else 1
            if not self.suppresses:
                batch.hit(who, rows, multiples)

    def _figures(self, batch: RolloutBatch, piece: int, square: AttackedSquare, rows: Ints) -> tuple[Ints, ...]:
        who, steps = batch.occupant(square.place, rows)
        change = batch.roll_modifier(piece, rows) if self.aimed else PER_MARKER * batch.new_markers[piece, rows]
        bonus = square.bonus + change
        return who, steps, _index(bonus, _BONUSES), _index(batch.table.defence[who, steps] + square.cover, _DEFENCES)


class Charge(NamedTuple):
    """An assault."""

    square: AttackedSquare
    odds: Floats
    """From `duel_table`."""
    leaves_key_square: bool

    def expected_gain(self, batch: RolloutBatch, piece: int, rows: Ints) -> Floats:
        who, (win, attacker_hit, defender_hit) = self._figures(batch, piece, rows)
        cost, steps = batch.table.hit_cost, batch.steps
        gain: Floats = defender_hit * cost[who, steps[who, rows]] - attacker_hit * cost[piece][steps[piece][rows]]
        if self.square.hold_value:
            gain += win * batch.table.on_foot[who] * ((1 + DRIVEN_OFF) * self.square.hold_value)
        return gain

    def carry_out(self, batch: RolloutBatch, piece: int, rows: Ints) -> None:
        who, (win, attacker_hit, defender_hit) = self._figures(batch, piece, rows)
        luck = 1 - batch.luck[piece, 0, rows]
        batch.hit(piece, rows, luck > 1 - attacker_hit)
        batch.hit(who, rows, luck < defender_hit)
        if self.leaves_key_square:
            batch.leave(piece, rows[win > 0])
        if self.square.hold_value:
            batch.move(piece, self.square.place, rows[(luck < win) & batch.table.on_foot[who]])

    def _figures(self, batch: RolloutBatch, piece: int, rows: Ints) -> tuple[Ints, Floats]:
        table, (who, _) = batch.table, batch.occupant(self.square.place, rows)
        resistance = table.resistance[who] + batch.roll_modifier(who, rows) + self.square.cover
        edge = _index(self.square.bonus + batch.roll_modifier(piece, rows) - resistance, _EDGES)
        return who, self.odds[table.assault_dice[who] - 1, edge].T * (table.sign[who] == -table.sign[piece])


class StartWatching(NamedTuple):
    """A watch. Its shot is taken when an enemy walks."""

    def expected_gain(self, _batch: RolloutBatch, _piece: int, rows: Ints) -> Floats:
        return np.zeros(len(rows))

    def carry_out(self, batch: RolloutBatch, piece: int, rows: Ints) -> None:
        batch.watching[piece, rows] = True


class WatchShot(NamedTuple):
    """The shot that a piece would have at a walker, if it were watching."""

    watcher: int
    bonus: int
    defence: int
    on_arrival: bool
    """Whether it comes on the last square, where a hit no longer keeps the walker out."""

    def take(self, batch: RolloutBatch, walker: int, rows: Ints) -> Ints:
        """Fire in the rollouts where the watch still stands, and return those in which the walk goes on."""
        fires = batch.watching[self.watcher, rows] & batch.is_unshaken(self.watcher, rows)
        faces = batch.face(self.watcher, 0, rows)
        multiples = _MULTIPLES[_index(self.bonus, _BONUSES), _index(self.defence, _DEFENCES), faces] * fires
        batch.watching[self.watcher, rows] = False
        batch.hit(walker, rows, multiples)
        goes_on: Flags = batch.steps[walker, rows] > 0 if self.on_arrival else multiples == 0
        return rows[goes_on]


class Walk(NamedTuple):
    """A move on to a key square, if it is empty."""

    place: Place
    hold_value: float
    spare_points: int
    under_fire: tuple[WatchShot, ...] = ()

    def expected_gain(self, batch: RolloutBatch, piece: int, rows: Ints) -> Floats:
        return np.where(self.is_open(batch, piece, rows), self.hold_value, -self.hold_value)

    def carry_out(self, batch: RolloutBatch, piece: int, rows: Ints) -> None:
        rows = rows[self.is_open(batch, piece, rows)]
        for shot in self.under_fire:
            rows = shot.take(batch, piece, rows) if batch.watching[shot.watcher].any() else rows
        batch.move(piece, self.place, rows)

    def is_open(self, batch: RolloutBatch, piece: int, rows: Ints) -> Flags:
        in_reach: Flags = self.spare_points + PER_MARKER * batch.new_markers[piece, rows] >= 0
        empty: Flags = batch.occupant(self.place, rows)[0] == NOBODY
        return in_reach & empty


class Withdrawal(NamedTuple):
    """A move off a key square."""

    def expected_gain(self, _batch: RolloutBatch, _piece: int, rows: Ints) -> Floats:
        return np.zeros(len(rows))

    def carry_out(self, batch: RolloutBatch, piece: int, rows: Ints) -> None:
        batch.leave(piece, rows)


ModelEffect: TypeAlias = Strike | Charge | Walk | Withdrawal | StartWatching
NO_EFFECT = Strike(())
