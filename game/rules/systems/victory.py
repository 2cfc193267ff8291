"""How a battle ends (V2, V3)."""

from dataclasses import replace

from game.board.places import PlaceSet, set_of
from game.content.sides import Side
from game.rules.actions import Action
from game.rules.components.battle import Activation, Ending, PendingRetreat, Phase, Question, Result
from game.rules.components.features import Control
from game.rules.events.flow import GameEnded
from game.rules.lookup import clock, side_to_act
from game.rules.plans import Plan
from game.rules.systems.objectives import controllers, give_control
from game.rules.world import BATTLE, World


def result_at_end_of_turn(world: World) -> Result | None:
    terms, turn, control = world.setting.terms, clock(world).turn, controllers(world)
    primary = next((side for objective, side in control.items() if objective.primary), None)
    if terms.win_from is not None:
        if primary and turn >= terms.win_from:
            return Result(primary, Ending.PRIMARY_HELD)
        return Result(None, Ending.PRIMARY_UNCLAIMED) if turn >= terms.turns else None
    if turn < terms.turns:
        return None
    soviet, german = (list(control.values()).count(side) for side in Side)
    if soviet != german:
        return Result(Side.SOVIET if soviet > german else Side.GERMAN, Ending.MORE_OBJECTIVES)
    return Result(primary, Ending.PRIMARY_BREAKS_TIE if primary else Ending.LEVEL)


def note_collapse(world: World, squares: PlaceSet) -> None:
    primary = world.board.primary
    if world.setting.terms.win_from is not None and primary and set_of(primary.squares) & squares:
        end_game(world, Result(None, Ending.PRIMARY_DESTROYED))


def plan_concession(world: World, action: Action) -> Plan:
    """The enemy wins, and takes every objective (V2). The target is the side that concedes, if not the side to act."""
    winner = Side(action.target or side_to_act(world) or "").enemy

    def carry_out() -> None:
        for entity, _ in world.query(Control):
            give_control(world, entity, winner)
        end_game(world, Result(winner, Ending.CONCEDED))

    return Plan(carry_out)


def end_game(world: World, result: Result) -> None:
    world.drop_all(Activation, PendingRetreat, Question)
    world.set(BATTLE, replace(clock(world), phase=Phase.OVER))
    world.set(BATTLE, result)
    world.tell(GameEnded(result.winner, result.ending))
