"""What a played-out turn is worth, in points: by its result if it decides the battle, and otherwise by a forecast."""

from typing import NamedTuple

import numpy as np

from game.ai.judgement.forecast import EMPTY_FIELD, chance_of_winning, shares, weight_of
from game.ai.judgement.situation import Situation
from game.ai.judgement.suppression import LASTING_MARKERS
from game.ai.judgement.troops import FIRST_STEP_SHARE
from game.ai.search.copies import Copies, Flags, Floats, Ints, Pieces
from game.board.board import Objective
from game.board.places import has, set_of, union
from game.rules.systems.objectives import controllers

_A_VICTORY = 200.0
_A_POINT_OF_LOG_ODDS = 40.0
_LOSSES_BESIDE_A_FORECAST = 0.35
_BESIDE_A_RESULT = 0.1
_SUREST = 1e-4
"""How near to 0 or 1 a forecast may come, so that its log odds stay finite."""


class Weights(NamedTuple):
    """What each thing adds to the log odds of ending up with an objective."""

    at_hand: float
    """All of the strength there being this side's infantry, within one move."""
    coming: float
    """The same for infantry that is further off, but in time."""
    vehicles: float
    fresh: float
    """A unit on it that could take a hit."""
    token: float
    initiative: float
    """In the turn that decides."""


# With one, two, and three or more turns to play: round figures from games between veterans.
_WEIGHTS = (
    Weights(4.6, 1.0, 1.0, 0.55, 0.24, 0.3),
    Weights(5.0, 2.5, 1.5, 0.3, 0.26, 0.3),
    Weights(4.0, 3.0, 1.5, 0.1, 0.24, 0.2),
)


class Verdict:
    def __init__(self, ours: Situation, theirs: Situation, pieces: Pieces) -> None:
        self._ours, self._pieces = ours, pieces
        self._weights = weights = _WEIGHTS[min(max(ours.turns_in_hand - 1, 0), len(_WEIGHTS) - 1)]
        self._stars = np.array([0, *(each.stars for each in pieces.troops.values())])
        self._strength = {objective: np.zeros(len(pieces.sign)) for objective in ours.objectives}
        self._pull = {objective: np.zeros(len(pieces.sign)) for objective in ours.objectives}
        for piece, each in pieces.troops.items():
            for objective, moves, share in shares(ours if each.side is ours.side else theirs, each, ours.objectives):
                # It has this turn's move still to make.
                as_infantry = weights.at_hand if moves <= 2 else weights.coming
                weight = as_infantry if each.on_foot else weights.vehicles
                self._strength[objective][piece] = share
                self._pull[objective][piece] = share * weight * pieces.sign[piece]

    def of(self, copies: Copies) -> Floats:
        ours, pieces = self._ours, self._pieces
        left = np.take_along_axis(pieces.worth, copies.steps, axis=1)
        material: Floats = np.einsum("p,pc->c", pieces.sign, left)
        if ours.by_points and not ours.sudden_death:
            return self._takings(copies) + material + copies.sundries
        if ours.turns_in_hand:
            chance = np.clip(self._chance(copies), _SUREST, 1 - _SUREST)
            log_odds: Floats = np.log(chance / (1 - chance))
            return _A_POINT_OF_LOG_ODDS * log_odds + _LOSSES_BESIDE_A_FORECAST * material + copies.sundries
        return _A_VICTORY * self._result(copies) + _BESIDE_A_RESULT * (material + copies.sundries)

    def _result(self, copies: Copies) -> Floats:
        """1 for a win and 0 for a defeat (V2, V3)."""
        ours = self._ours
        lead = np.zeros(copies.count) + sum(weight_of(each) * self._control(copies, each) for each in ours.objectives)
        result: Floats = (1 + np.sign(lead)) / 2
        if ours.turns_after:
            result = np.where(lead == 0, self._chance(copies), result)
        if ours.detonator is not None:
            # Whoever is free to use the detonator in supply turns its defeats into draws.
            rows = np.arange(copies.count)
            guard = copies.occupant(ours.detonator, rows)
            sign = self._pieces.sign[guard] * np.where(copies.acted[guard, rows] & (lead != 0), 0, 1)
            result = np.where(sign == 0, result, (result + (sign > 0)) / 2)
        return result

    def _takings(self, copies: Copies) -> Floats:
        """Where objectives pay in every turn. A hold is worth the swing from the enemy's control to this side's."""
        holds, takings = self._ours.holds, np.zeros(copies.count)
        for objective in self._ours.objectives:
            takings += holds.get(objective.squares[0], 0) * self._control(copies, objective) / 2
        return takings

    def _control(self, copies: Copies, objective: Objective) -> Ints:
        """1 for this side, -1 for the enemy and 0 for nobody (V1)."""
        ours, pieces, rows = self._ours, self._pieces, np.arange(copies.count)
        unpinned = pieces.markers[:, None] + copies.new_markers < LASTING_MARKERS
        steady = (copies.steps > 0) & unpinned & pieces.on_foot[:, None]
        standing = [copies.occupant(square, rows) for square in objective.squares]
        on_it = [pieces.sign[who] * steady[who, rows] for who in standing]
        near = set_of(objective.squares) | union(ours.survey.ground.links.zone[each] for each in objective.squares)
        beside = []
        for piece, each in pieces.troops.items():
            if has(near, each.at):
                beside.append(pieces.sign[piece] * steady[piece])
            elif near & ours.reach_of(each):
                beside.append(pieces.sign[piece] * (steady[piece] & ~copies.acted[piece]))
        (friend_on, enemy_on), (friend_near, enemy_near) = _sides_in(on_it), _sides_in(on_it + beside)
        before = {ours.side: 1, ours.side.enemy: -1, None: 0}[controllers(ours.world)[objective]]
        held = np.where(friend_near | enemy_near, 1 * friend_near - enemy_near, before)
        return np.where(friend_on != enemy_on, 1 * friend_on - enemy_on, held)

    def _chance(self, copies: Copies) -> Floats:
        chances = {objective: self._chance_at(copies, objective) for objective in self._ours.objectives}
        return np.zeros(copies.count) + chance_of_winning(chances)

    def _chance_at(self, copies: Copies, objective: Objective) -> Floats:
        ours, pieces, weights, rows = self._ours, self._pieces, self._weights, np.arange(copies.count)
        alive = copies.steps > 0
        left = alive * (1 - FIRST_STEP_SHARE * (pieces.steps[:, None] - copies.steps))
        odds = np.einsum("p,pc->c", self._pull[objective], left)
        odds /= np.einsum("p,pc->c", self._strength[objective], left) + EMPTY_FIELD
        odds += weights.token * np.einsum("p,pc->c", pieces.sign * self._stars, alive)
        for who in (copies.occupant(square, rows) for square in objective.squares):
            odds += weights.fresh * pieces.sign[who] * pieces.on_foot[who] * (copies.steps[who, rows] > 1)
        leads_then = ours.has_the_initiative == (max(ours.turns_in_hand, 1) % 2 == 0)
        chance: Floats = (1 + np.tanh((odds + weights.initiative * (1 if leads_then else -1)) / 2)) / 2
        return chance


def _sides_in(signs: list[Ints]) -> tuple[Flags, Flags]:
    """In which copies this side, and the enemy, is among them."""
    return np.max(signs, axis=0) > 0, np.min(signs, axis=0) < 0
