"""What objectives pay, in the points of worth that the computer reckons everything in."""

from typing import NamedTuple

from game.ai.judgement.situation import Situation
from game.board.board import Objective
from game.features.options.command import rules as command

A_VICTORY_POINT = 6.0
_A_COMMAND_POINT = 2.5


class Stake(NamedTuple):
    """The difference between this side's controlling an objective and the enemy's."""

    points: float
    """In each turn."""
    command: float
    """In each turn but the last, after which there is nothing to buy."""
    at_the_end: float

    def over(self, turns: float) -> float:
        """For the last so many turns of the battle."""
        return self.points * turns + self.command * max(0, turns - 1) + self.at_the_end if turns > 0 else 0.0


def stake_in(situation: Situation, objective: Objective) -> Stake:
    world = situation.world
    group = [each for each in world.board.objectives if each.group and each.group == objective.group] or [objective]
    # What one side gains the other loses, unless only one of them can score it.
    a_point = A_VICTORY_POINT * (1 if objective.scored_by else 2) / len(group)
    return Stake(
        a_point * max(each.points for each in group),
        2 * _A_COMMAND_POINT * objective.command * (command.RULE.name in world.plugins),
        a_point * max(each.final_points for each in group),
    )
