"""The fight for each objective that pays points: what it is worth, and how much of the enemy is bound there."""

from dataclasses import dataclass
from math import exp, inf

from game.ai.judgement.goals import Goal
from game.ai.judgement.situation import Situation
from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import Trooper, muster
from game.ai.plugins.stakes import Stake, stake_in
from game.board.board import Objective
from game.board.places import members, set_of
from game.board.terrain import Gait
from game.content.kinds import Ability
from game.rules.systems.objectives import controllers
from game.text import has_text, say
from game.text.names import name_of, spaced

ROOM = 55.0
"""The strength beyond which more units only get in each other's way."""
_POSSESSION = 4.0
"""The strength that merely controlling an objective counts for."""
_DRAWN_BY_A_MOVE = 0.45
"""How much less likely an enemy is to make for an objective for each move that it is further off."""
_DRAWN_IN_THE_END = 0.85
"""The same for one that is not yet on the board, and so is committed to nothing."""
_A_POINT_OF_COVER = 0.25
_SUPPORT = 0.5
"""The share of its strength that counts for a unit which cannot take ground."""
_IN_THE_FIGHT = 4
"""Steps from the objective."""


@dataclass(slots=True)
class Front:
    """The fight for one objective."""

    goal: Goal
    stake: Stake
    ours: bool
    walls: float
    """What cover multiplies its holders' strength by."""
    targets: float = 0.0
    """The enemy's infantry that is there now. Vehicles cannot take it, so they are no reason to come."""
    enemy: float = 0.0
    """The enemy's strength that is there, or likely to come."""
    enemy_due: float = inf
    """In how many moves its first infantry could be there."""
    sent: float = 0.0
    leaders: int = 0

    def chance(self, more: float = 0.0) -> float:
        """That this side will have it."""
        ours, theirs = _in_the_line(self.sent + more), _in_the_line(self.enemy)
        if self.ours:
            ours = ours * self.walls + _POSSESSION
        else:
            theirs = theirs * self.walls + _POSSESSION
        return ours / (ours + theirs)


def fronts_of(situation: Situation) -> dict[Goal, Front]:
    control = controllers(situation.world)
    fronts = [_front(situation, each, ours=control[each] is situation.side) for each in situation.objectives]
    for enemy in muster(situation.world, situation.side.enemy):
        pulls, drawn = [], _DRAWN_IN_THE_END if enemy.place is None else _DRAWN_BY_A_MOVE
        for front, steps in zip(fronts, _steps_to(situation, enemy, fronts), strict=True):
            moves = steps / enemy.kind.move
            front.targets += enemy.strength * (enemy.on_foot and steps <= _IN_THE_FIGHT)
            if worth := front.stake.over(situation.turns_after + 2 - moves):
                pulls.append((front, worth * drawn**moves))
                front.enemy_due = min(front.enemy_due, moves) if enemy.on_foot else front.enemy_due
        weight = fighting_weight(enemy)
        whole = sum([pull for _, pull in pulls])
        for front, pull in pulls:
            front.enemy += weight * pull / whole
    return {front.goal: front for front in fronts}


def goal_name(objective: Objective) -> str:
    proper = has_text(f"names.objectives.{objective.name}")
    return name_of("objectives", objective.name) if proper else say("ai.goals.objective", name=spaced(objective.name))


def fighting_weight(trooper: Trooper) -> float:
    return trooper.strength * (1 if takes_ground(trooper) else _SUPPORT)


def takes_ground(trooper: Trooper) -> bool:
    return trooper.on_foot and not trooper.can(Ability.INDIRECT)


def _front(situation: Situation, objective: Objective, *, ours: bool) -> Front:
    walls = 1 + _A_POINT_OF_COVER * situation.cover[objective.squares[0]]
    return Front(Goal(goal_name(objective), set_of(objective.squares), 0), stake_in(situation, objective), ours, walls)


def _steps_to(situation: Situation, enemy: Trooper, fronts: list[Front]) -> list[float]:
    if enemy.place is not None:
        travel = situation.travel(enemy)
        return [situation.survey.field(travel, front.goal.squares).get(enemy.place, inf) for front in fronts]
    from_home = situation.survey.field(Travel(Gait.FOOT), situation.home_of_the_enemy)
    return [min(from_home.get(square, inf) for square in members(front.goal.squares)) for front in fronts]


def _in_the_line(strength: float) -> float:
    return ROOM * (1 - exp(-strength / ROOM))
