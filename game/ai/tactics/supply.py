"""The supply phase: who moves next, and who makes way."""

from collections.abc import Callable

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.tactics.activation import urgent_action
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.cards import card_to_discard, card_to_help, card_to_play
from game.ai.tactics.moves import best_move, mover_of
from game.board.places import Place, has
from game.rules.actions import DONE
from game.rules.hooks import FilterHook
from game.rules.systems.acting import units_to_act
from game.rules.systems.movement.reach import Reach

MARCHING_RANK = FilterHook[int, [Agent]]()
"""When a unit moves in supply, the lowest first. The usual ranks are 0 to 4."""


def supply(analysis: Analysis, choose: Callable[[Agent], Candidate]) -> Candidate:
    """Return the next thing to do in supply. `choose` says what a unit would like to do, `done` being to stay."""
    world = analysis.world
    if card := card_to_play(analysis) or card_to_discard(analysis):
        return card
    free = [analysis.agents[analysis.by_entity[unit]] for unit in units_to_act(world)]
    if analysis.weights.relieves and (swap := _making_way(analysis, free)):
        return swap
    for agent in sorted(free, key=_marching_order):
        if use := urgent_action(analysis, agent.friend):
            return use
        if (candidate := choose(agent)).action != DONE:
            return card_to_help(analysis, candidate) or candidate
    return Candidate(0, DONE, "ends_supply")


def _making_way(analysis: Analysis, free: list[Agent]) -> Candidate | None:
    """Return a move off a key square by a unit on its last step, if a fresher one is sure to take its place."""
    for holder in free if analysis.turns_left else ():
        square = holder.friend.place
        if square is None or holder.friend.steps > 1 or holder.friend.is_decoy or not has(analysis.key_squares, square):
            continue
        relieved = square != analysis.detonator and any(_could_relieve(agent, square) for agent in free)
        if relieved and holder.combat.danger(square) and (move := best_move(holder, activated=False)):
            return move._replace(why="makes_way")
    return None


def _could_relieve(agent: Agent, square: Place) -> bool:
    friend, assignment = agent.friend, agent.assignment
    if friend.steps < 2 or friend.place is None or has(agent.analysis.key_squares, friend.place):
        return False
    return assignment is not None and has(assignment.goal.squares & Reach(mover_of(agent)).places, square)


def _marching_order(agent: Agent) -> tuple[int, float]:
    rank, nearness = _usual_order(agent)
    return MARCHING_RANK.apply(agent.analysis.world, rank, agent), nearness


def _usual_order(agent: Agent) -> tuple[int, float]:
    """Return a sort key: those who can take an empty goal, the rest from the front, then any who may stay."""
    assignment, friend = agent.assignment, agent.friend
    if friend.place is not None and friend.place == agent.analysis.world.board.detonator:
        return 4, 0  # It must know how the turn has gone before it does anything else.
    if assignment is None:
        return 3, 0
    vacant = assignment.goal.squares & ~agent.analysis.world.occupancy.taken
    if vacant and friend.on_foot and 0 < assignment.steps <= friend.move:
        return 0, friend.stars - friend.steps * friend.strength / 100
    return (2, -assignment.steps) if agent.has_arrived else (1, assignment.steps)
