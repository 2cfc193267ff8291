"""How a battle for one primary objective (V3) stands, which decides what to do with the detonator."""

from game.ai.judgement.forecast import VEHICLE_SHARE, from_log_odds
from game.ai.judgement.goals import Goal, ways_to
from game.ai.judgement.situation import Situation
from game.ai.judgement.suppression import LASTING_MARKERS
from game.ai.judgement.troops import Trooper
from game.board.board import Objective
from game.board.places import PlaceSet, has, set_of
from game.content.sides import Side
from game.rules.components.units import Suppressed
from game.rules.systems.objectives import controller_if_settled, controllers

_STANDING_ON_IT = 22.0
"""The strength that being on the objective counts for."""
_EVEN_FIGHT = 22.0
"""The lead in strength that adds 1 to the log odds."""
_EACH_MOVE_AWAY = 0.6


def chance_of_the_primary(situation: Situation) -> float:
    """That this side, and not the other, will be the one to take the primary objective."""
    primary = situation.world.board.primary
    if primary is None:
        return 0.5
    goal = Goal(primary.name, set_of(primary.squares), 0)
    lead = sum(_presence(situation, friend, goal) for friend in situation.friends)
    lead -= sum(_presence(situation, enemy, goal) for enemy in situation.enemies)
    return from_log_odds(lead / _EVEN_FIGHT)


def holder_at_end_of_turn(situation: Situation, objective: Objective) -> Side | None:
    """Who will control it if this side does no more this turn, and the enemy walks on where it still can."""
    world = situation.world
    settled = world.copy()
    squares = set_of(objective.squares)
    for trooper in situation.standing_in(situation.survey.around[objective.squares[0], len(objective.squares)]):
        if trooper.markers == 1:
            settled.drop(trooper.entity, Suppressed)
    holder = controller_if_settled(settled, objective, controllers(world)[objective])
    ours = squares & settled.occupancy.of[situation.side] & settled.occupancy.steady_infantry
    open_to_the_enemy = situation.enemy_has_yet_to_supply and not ours
    if open_to_the_enemy and any(_could_walk_on(situation, enemy, squares) for enemy in situation.enemies):
        return situation.side.enemy
    return holder


def _could_walk_on(situation: Situation, enemy: Trooper, squares: PlaceSet) -> bool:
    if not enemy.on_foot or enemy.markers >= LASTING_MARKERS or enemy.has_had_its_turn:
        return False
    return bool(situation.reach_of(enemy) & squares & ~situation.world.occupancy.taken)


def _presence(situation: Situation, trooper: Trooper, goal: Goal) -> float:
    """What it counts for in the fight for that goal."""
    if trooper.on_foot and trooper.place is not None and has(goal.squares, trooper.place):
        return trooper.strength + _STANDING_ON_IT
    return sum(
        trooper.strength * (1 if trooper.on_foot else VEHICLE_SHARE) * _EACH_MOVE_AWAY ** max(0, moves - 1)
        for posting in ways_to(situation, trooper, [goal])
        if (moves := posting.steps / max(1, trooper.kind.move)) <= situation.turns_after + 1
    )
