"""How a battle for the primary objective stands, which decides whether to play for a draw."""

from game.ai.evaluation.forecast import holding_share, logistic
from game.ai.evaluation.goals import Goal, ways_to
from game.ai.evaluation.situation import LASTING_MARKERS, Situation
from game.ai.evaluation.units import UnitInfo
from game.board.board import Objective
from game.board.places import PlaceSet, has, set_of
from game.content.sides import Side
from game.rules.systems.objectives import controller_if_settled, controllers
from game.rules.systems.turn import remove_markers

LOSING = 0.2
"""The chance of taking the primary objective below which a draw is worth playing for."""
_POSSESSION = 22.0
"""The strength that being on the objective counts for."""
_LEAD_PER_LOG_ODDS = 22.0
_PRESENCE_PER_MOVE = 0.6


def chance_of_the_primary(situation: Situation) -> float:
    """Return the chance that this side, and not the other, will be the one to take the primary objective."""
    primary = situation.world.board.primary
    if primary is None:
        return 0.5
    goal = Goal(primary.name, set_of(primary.squares), 0)
    lead = sum(_presence(situation, friend, goal) for friend in situation.friends)
    lead -= sum(_presence(situation, enemy, goal) for enemy in situation.enemies)
    return logistic(lead / _LEAD_PER_LOG_ODDS)


def holder_at_end_of_turn(situation: Situation, objective: Objective) -> Side | None:
    """Return who will control it if this side does no more this turn, and the enemy walks on where it still can."""
    settled, squares = situation.world.copy(), set_of(objective.squares)
    remove_markers(settled)
    ours = squares & settled.occupancy.of[situation.side] & settled.occupancy.steady_infantry
    open_to_the_enemy = situation.enemy_has_yet_to_supply and not ours
    if open_to_the_enemy and any(_could_walk_on(situation, enemy, squares) for enemy in situation.enemies):
        return situation.side.enemy
    return controller_if_settled(settled, objective, controllers(settled)[objective])


def _could_walk_on(situation: Situation, enemy: UnitInfo, squares: PlaceSet) -> bool:
    if not enemy.on_foot or enemy.markers >= LASTING_MARKERS or enemy.has_had_its_turn:
        return False
    return bool(situation.reach_of(enemy) & squares & ~situation.world.occupancy.taken)


def _presence(situation: Situation, unit: UnitInfo, goal: Goal) -> float:
    """Return what a unit counts for in the fight for that goal."""
    if unit.on_foot and unit.place is not None and has(goal.squares, unit.place):
        return unit.strength + _POSSESSION
    return sum(
        unit.strength * holding_share(unit) * _PRESENCE_PER_MOVE ** max(0, moves - 1)
        for way in ways_to(situation, unit, [goal])
        if (moves := way.steps / max(1, unit.kind.move)) <= situation.turns_left + 1
    )
