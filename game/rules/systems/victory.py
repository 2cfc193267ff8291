"""Ending a battle, and conceding one. The ways to win are features, which answer the `RESULT` hook."""

from dataclasses import replace

from game.content.sides import Side
from game.rules.actions import Action
from game.rules.components.battle import Activation, PendingRetreat, Phase, Question, Result
from game.rules.components.features import Control
from game.rules.events.flow import GameEnded
from game.rules.lookup import clock, side_to_act
from game.rules.plans import Plan
from game.rules.systems.objectives import give_control
from game.rules.world import BATTLE, World


def plan_concession(world: World, action: Action) -> Plan:
    """Give the enemy the win and every objective (V2). The target is who concedes, if not the side to act."""
    winner = Side(action.target or side_to_act(world) or "").enemy

    def carry_out() -> None:
        for entity, _ in world.query(Control):
            give_control(world, entity, winner)
        end_game(world, Result(winner, "conceded"))

    return Plan(carry_out)


def end_game(world: World, result: Result) -> None:
    world.drop_all(Activation, PendingRetreat, Question)
    world.set(BATTLE, replace(clock(world), phase=Phase.OVER))
    world.set(BATTLE, result)
    world.tell(GameEnded(result.winner, result.ending))
