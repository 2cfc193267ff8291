"""The supply phase: who moves next, and who makes way."""

from collections.abc import Callable

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.tactics.cards import card_to_discard, card_to_help, card_to_play
from game.ai.tactics.detonator import detonator_use
from game.ai.tactics.moves import best_move, mover_of
from game.ai.tactics.options import Option
from game.board.places import Place, has
from game.rules.actions import DONE
from game.rules.systems.acting import units_to_act
from game.rules.systems.movement.reach import Reach


def supply(appraisal: Appraisal, conduct: Callable[[Stance], Option]) -> Option:
    """The next thing to do in supply. `conduct` says what a unit would like to do, `done` being to stay."""
    world = appraisal.world
    if card := card_to_play(appraisal) or card_to_discard(appraisal):
        return card
    free = [appraisal.stances[appraisal.by_entity[unit]] for unit in units_to_act(world)]
    if appraisal.doctrine.relieves and (relief := _making_way(appraisal, free)):
        return relief
    for stance in sorted(free, key=_marching_order):
        if stance.friend.place == world.board.detonator and (use := detonator_use(appraisal, stance.friend)):
            return use
        if (option := conduct(stance)).action != DONE:
            return card_to_help(appraisal, option) or option
    return Option(0, DONE, "ends_supply")


def _making_way(appraisal: Appraisal, free: list[Stance]) -> Option | None:
    """A holder on its last step moves off, if a unit that could take a hit is sure to get there in its place."""
    for holder in free if appraisal.turns_after else ():
        square = holder.friend.place
        if square is None or holder.friend.steps > 1 or not has(appraisal.prizes, square):
            continue
        relieved = square != appraisal.detonator and any(_could_relieve(stance, square) for stance in free)
        if relieved and holder.outlook.danger(square) and (move := best_move(holder, activated=False)):
            return move._replace(why="makes_way")
    return None


def _could_relieve(stance: Stance, square: Place) -> bool:
    friend, posting = stance.friend, stance.posting
    if friend.steps < 2 or friend.place is None or has(stance.appraisal.prizes, friend.place):
        return False
    return posting is not None and has(posting.goal.squares & Reach(mover_of(stance)).places, square)


def _marching_order(stance: Stance) -> tuple[int, float]:
    """Whoever can walk on to an empty goal goes first, then the rest from the front, and last those who may stay."""
    posting, friend = stance.posting, stance.friend
    if friend.place is not None and friend.place == stance.appraisal.world.board.detonator:
        return 4, 0  # It must know how the turn has gone before it does anything else.
    if posting is None:
        return 3, 0
    vacant = posting.goal.squares & ~stance.appraisal.world.occupancy.taken
    if vacant and friend.on_foot and 0 < posting.steps <= friend.move:
        return 0, friend.stars - friend.steps * friend.strength / 100
    return (2, -posting.steps) if stance.has_arrived else (1, posting.steps)
