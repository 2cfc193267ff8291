"""The value of a played-out turn: by the rules' result if it decides the battle, and otherwise by a forecast."""

from typing import NamedTuple

import numpy as np

from game.ai.evaluation.forecast import PRIOR_STRENGTH, chance_of_winning, pulls_on
from game.ai.evaluation.situation import LASTING_MARKERS, Situation
from game.ai.evaluation.units import FIRST_STEP_SHARE
from game.ai.search.batch import Floats, Ints, RolloutBatch, UnitTable
from game.board.board import Objective
from game.board.memo import Memo
from game.board.places import has, members
from game.content.sides import Side
from game.rules.systems.objectives import controller_given, controllers, holding_area, objective_squares

_VICTORY = 200.0
_PER_LOG_ODDS = 40.0
_MATERIAL_BESIDE_A_FORECAST = 0.35
_MATERIAL_BESIDE_A_RESULT = 0.1
_SUREST = 1e-4
"""How near to 0 or 1 a forecast may come, so that its log odds stay finite."""


class ForecastWeights(NamedTuple):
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
    """Having it in the turn that decides."""


# With one, two, and three or more turns to play: round figures from games between veterans.
_WEIGHTS = (
    ForecastWeights(4.6, 1.0, 1.0, 0.55, 0.24, 0.3),
    ForecastWeights(5.0, 2.5, 1.5, 0.3, 0.26, 0.3),
    ForecastWeights(4.0, 3.0, 1.5, 0.1, 0.24, 0.2),
)


class Evaluator:
    """Scores the rollouts of one forward model."""

    def __init__(self, ours: Situation, theirs: Situation, table: UnitTable) -> None:
        self._ours, self._table = ours, table
        self._side_of = {1: ours.side, -1: ours.side.enemy, 0: None}
        self._control_tables = Memo(self._control_table)
        self._weights = weights = _WEIGHTS[min(max(ours.turns_to_decision - 1, 0), len(_WEIGHTS) - 1)]
        self._stars = np.array([0, *(unit.stars for unit in table.units.values())])
        self._strength = {objective: np.zeros(len(table.sign)) for objective in ours.objectives}
        self._pull = {objective: np.zeros(len(table.sign)) for objective in ours.objectives}
        for piece, unit in table.units.items():
            for objective, moves, strength in pulls_on(ours if unit.side is ours.side else theirs, unit):
                # It has this turn's move still to make.
                as_infantry = weights.at_hand if moves <= 2 else weights.coming
                weight = as_infantry if unit.on_foot else weights.vehicles
                self._strength[objective][piece] = strength
                self._pull[objective][piece] = strength * weight * table.sign[piece]

    def values(self, batch: RolloutBatch) -> Floats:
        """Return the value of each rollout, in points."""
        ours, table = self._ours, self._table
        material: Floats = np.einsum("p,pc->c", table.sign, np.take_along_axis(table.value, batch.steps, axis=1))
        material += batch.extra_material
        if ours.by_points and not ours.sudden_death:
            # A hold's value is the swing from the enemy's control to this side's.
            holds = (ours.hold_values.get(each.squares[0], 0) * self.control(batch, each) for each in ours.objectives)
            return sum(holds) / 2 + material + batch.extra_value
        if ours.turns_to_decision:
            chance = np.clip(self._forecast(batch), _SUREST, 1 - _SUREST)
            log_odds: Floats = np.log(chance / (1 - chance))
            return _PER_LOG_ODDS * log_odds + _MATERIAL_BESIDE_A_FORECAST * material + batch.extra_value
        return _VICTORY * self._expected_result(batch) + _MATERIAL_BESIDE_A_RESULT * (material + batch.extra_value)

    def control(self, batch: RolloutBatch, objective: Objective) -> Ints:
        """Return the sign of the side that controls an objective at the end of each rollout, or 0 for nobody."""
        ours, table, rows = self._ours, self._table, np.arange(batch.count)
        unpinned = table.markers[:, None] + batch.new_markers < LASTING_MARKERS
        steady = (batch.steps > 0) & unpinned & table.on_foot[:, None]
        standing = [batch.occupant(square, rows)[0] for square in members(objective_squares(ours.world, objective))]
        on_it = [table.sign[who] * steady[who, rows] for who in standing]
        holding, area = list(on_it), holding_area(ours.world, objective)
        for piece, unit in table.units.items():
            if has(area, unit.at):
                holding.append(table.sign[piece] * steady[piece])
            elif area & ours.reach_of(unit):
                holding.append(table.sign[piece] * (steady[piece] & ~batch.acted[piece]))
        control: Ints = self._control_tables[objective][_sides_among(on_it), _sides_among(holding)]
        return control

    def results(self, batch: RolloutBatch) -> Floats:
        """Return each rollout's result by the rules: 1, 0.5 or 0, or NaN where the battle goes on."""
        control = np.array([self.control(batch, each) for each in self._ours.objectives], dtype=np.int_)
        control = control.reshape(-1, batch.count)
        # Few patterns of control occur, and the rules are asked once for each.
        codes = 3 ** np.arange(len(control)) @ control
        _, examples, pattern = np.unique(codes, return_index=True, return_inverse=True)
        sides = (tuple(map(self._side_of.__getitem__, signs)) for signs in control[:, examples].T.tolist())
        return np.array([self._ours.result_with[each] for each in sides], dtype=float)[pattern]

    def _control_table(self, objective: Objective) -> Ints:
        """Return the controller's sign by `[sides on it, sides holding it]`, as `_sides_among` numbers them."""
        world, sign_of = self._ours.world, {side: sign for sign, side in self._side_of.items()}
        us = self._ours.side
        sides: list[list[Side]] = [[], [us], [us.enemy], [us, us.enemy]]
        now = controllers(world)[objective]
        return np.array([[sign_of[controller_given(world, objective, now, on, by)] for by in sides] for on in sides])

    def _expected_result(self, batch: RolloutBatch) -> Floats:
        result, rows = self.results(batch), np.arange(batch.count)
        is_won = (result == 0) | (result == 1)
        if np.isnan(result).any():
            result = np.where(np.isnan(result), self._forecast(batch), result)
        if self._ours.detonator is not None:
            # Whoever is free to use the detonator in supply turns its defeats into draws.
            guard, _ = batch.occupant(self._ours.detonator, rows)
            sign = self._table.sign[guard] * ~(batch.acted[guard, rows] & is_won)
            result = np.where(sign == 0, result, (result + (sign > 0)) / 2)
        return result

    def _forecast(self, batch: RolloutBatch) -> Floats:
        """Return the chance of winning from the end of each rollout."""
        ours, table, weights, rows = self._ours, self._table, self._weights, np.arange(batch.count)
        alive = batch.steps > 0
        left = alive * (1 - FIRST_STEP_SHARE * (table.steps[:, None] - batch.steps))
        tokens = weights.token * np.einsum("p,pc->c", table.sign * self._stars, alive)
        leads_then = ours.has_the_initiative == (max(ours.turns_to_decision, 1) % 2 == 0)
        chances: dict[Objective, Floats] = {}
        for objective in ours.objectives:
            odds = np.einsum("p,pc->c", self._pull[objective], left)
            odds = odds / (np.einsum("p,pc->c", self._strength[objective], left) + PRIOR_STRENGTH) + tokens
            for square in members(objective_squares(ours.world, objective)):
                who, steps = batch.occupant(square, rows)
                odds += weights.fresh * table.sign[who] * table.on_foot[who] * (steps > 1)
            chances[objective] = (1 + np.tanh((odds + weights.initiative * (1 if leads_then else -1)) / 2)) / 2
        return np.zeros(batch.count) + chance_of_winning(ours, chances)


def _sides_among(signs: list[Ints]) -> Ints:
    """Return, for each rollout, 1 if this side is among them, plus 2 if the enemy is."""
    sides: Ints = (np.max(signs, axis=0) > 0) + 2 * (np.min(signs, axis=0) < 0)
    return sides
