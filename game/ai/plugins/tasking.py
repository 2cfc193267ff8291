"""Sharing a side's units among objectives that pay points: each goes where it adds most to the expected score."""

from dataclasses import dataclass
from math import exp, inf

from game.ai.judgement.exposure import Exposure
from game.ai.judgement.goals import Goal, Posting, postings, ways_to
from game.ai.judgement.situation import Situation
from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import Trooper, muster
from game.ai.plugins.drains import by_the_safer_way
from game.ai.plugins.stakes import Stake, stake_in
from game.board.board import Objective
from game.board.places import PlaceSet, members, set_of
from game.board.terrain import Gait
from game.content.kinds import Ability
from game.rules.systems.objectives import controllers
from game.rules.systems.zones import zones_of
from game.text import has_text, say
from game.text.names import name_of, spaced

_POSSESSION = 4.0
"""The strength that merely controlling an objective counts for."""
_DRAWN_BY_A_MOVE = 0.45
"""How much less likely an enemy is to make for an objective for each move that it is further off."""
_DRAWN_IN_THE_END = 0.85
"""The same for one that is not yet on the board, and so is committed to nothing."""
_EACH_MOVE = 0.85
"""How much of a gain is left after each move that it takes to get there."""
_ROOM = 55.0
"""The strength beyond which more units only get in each other's way."""
_A_POINT_OF_COVER = 0.25
_SUPPORT = 0.5
_IN_THE_FIGHT = 4
_MOST_URGENT = 2.5
_A_HANDFUL = 4
_DREAD = 4.0
_NOT_YET_CLEARED = 0.3
_TOO_LATE = 1e-6


@dataclass(slots=True)
class Front:
    """The fight for one objective."""

    goal: Goal
    stake: Stake
    ours: bool
    walls: float
    """What cover multiplies its holders' strength by."""
    targets: float = 0.0
    """The enemy's strength that is there now."""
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


def share_out(situation: Situation) -> dict[Trooper, Posting]:
    fronts, exposure = fronts_of(situation), Exposure(situation)
    open_to = {friend: ways_to(situation, friend, list(fronts)) for friend in situation.friends}
    chosen = {} if all(open_to.values()) else postings(situation)
    for friend in sorted(filter(open_to.get, open_to), key=lambda each: _precedence(situation, each, open_to[each])):
        if _leads(situation, friend):
            chosen[friend] = max(open_to[friend], key=lambda each: _as_a_headquarters(friend, fronts[each.goal], each))
            fronts[chosen[friend].goal].leaders += 1
            continue
        posting = max(open_to[friend], key=lambda each: gain_from(situation, friend, fronts[each.goal], each.steps))
        urgency = _urgency(situation, friend, fronts[posting.goal], posting.steps)
        chosen[friend] = by_the_safer_way(situation, exposure, friend, posting)._replace(urgency=urgency)
        fronts[posting.goal].sent += weight_of(friend)
    return chosen


def gain_from(situation: Situation, friend: Trooper, front: Front, steps: float) -> float:
    """What sending it there, from that far off, adds to the expected score."""
    moves = steps / friend.kind.move
    in_doubt_from = max(moves - 1, front.enemy_due - 1 if front.ours else 0, 0)
    worth = front.stake.over(situation.turns_after + 1 - in_doubt_from)
    gain = worth * (front.chance(weight_of(friend)) - front.chance())
    if not _takes_ground(friend):
        gain *= front.targets / (front.targets + weight_of(friend))  # It needs something to shoot.
    # With nothing left to gain anywhere, it still makes for the nearest fight.
    return float((gain + _TOO_LATE * (front.targets + 1)) * _EACH_MOVE**moves)


def _urgency(situation: Situation, friend: Trooper, front: Front, steps: float) -> float:
    now, later = (gain_from(situation, friend, front, steps + more) for more in (0, friend.kind.move))
    return min(_MOST_URGENT, (now - later) / friend.kind.move)


def fronts_of(situation: Situation) -> dict[Goal, Front]:
    control = controllers(situation.world)
    fronts = [_front(situation, each, ours=control[each] is situation.side) for each in situation.objectives]
    for enemy in muster(situation.world, situation.side.enemy):
        pulls, drawn = [], _DRAWN_IN_THE_END if enemy.place is None else _DRAWN_BY_A_MOVE
        for front, steps in zip(fronts, _steps_to(situation, enemy, fronts), strict=True):
            moves = steps / enemy.kind.move
            front.targets += enemy.strength * (steps <= _IN_THE_FIGHT)
            if worth := front.stake.over(situation.turns_after + 2 - moves):
                pulls.append((front, worth * drawn**moves))
                front.enemy_due = min(front.enemy_due, moves) if enemy.on_foot else front.enemy_due
        weight = weight_of(enemy)
        whole = sum([pull for _, pull in pulls])
        for front, pull in pulls:
            front.enemy += weight * pull / whole
    return {front.goal: front for front in fronts}


def home_of_the_enemy(situation: Situation) -> PlaceSet:
    """The zones that it has, or might choose."""
    ours = zones_of(situation.world, situation.side)
    return set_of(square for zone in situation.world.board.main_zones if zone not in ours for square in zone.squares)


def _steps_to(situation: Situation, enemy: Trooper, fronts: list[Front]) -> list[float]:
    if enemy.place is not None:
        travel = situation.travel(enemy)
        return [situation.survey.field(travel, front.goal.squares).get(enemy.place, inf) for front in fronts]
    from_home = situation.survey.field(Travel(Gait.FOOT), home_of_the_enemy(situation))
    return [min(from_home.get(square, inf) for square in members(front.goal.squares)) for front in fronts]


def _front(situation: Situation, objective: Objective, *, ours: bool) -> Front:
    walls = 1 + _A_POINT_OF_COVER * situation.cover[objective.squares[0]]
    return Front(Goal(in_words(objective), set_of(objective.squares), 0), stake_in(situation, objective), ours, walls)


def in_words(objective: Objective) -> str:
    proper = has_text(f"names.objectives.{objective.name}")
    return name_of("objectives", objective.name) if proper else say("ai.goals.objective", name=spaced(objective.name))


def _in_the_line(strength: float) -> float:
    return _ROOM * (1 - exp(-strength / _ROOM))


def weight_of(trooper: Trooper) -> float:
    return trooper.strength * (1 if _takes_ground(trooper) else _SUPPORT)


def _takes_ground(trooper: Trooper) -> bool:
    return trooper.on_foot and not trooper.can(Ability.INDIRECT)


def _leads(situation: Situation, friend: Trooper) -> bool:
    """One hit would take its orders with it, and there are turns left to give them in."""
    return friend.stars > 0 and friend.steps == 1 and situation.turns_after > 1 and len(situation.friends) > _A_HANDFUL


def _as_a_headquarters(leader: Trooper, front: Front, posting: Posting) -> float:
    """A leader follows the others, to a sheltered objective that they have cleared, and keeps apart from its peers."""
    safety = front.walls**2 * (_ROOM + front.sent) / (_ROOM + front.enemy + _DREAD * front.targets)
    safety *= 1 if front.ours else _NOT_YET_CLEARED
    return float(safety * _EACH_MOVE ** (posting.steps / leader.kind.move) / (1 + front.leaders))


def _precedence(situation: Situation, friend: Trooper, choices: list[Posting]) -> tuple[bool, bool, bool, float]:
    """Infantry chooses first, the nearest to an objective before the rest. Others then back it up."""
    nearest = min([posting.steps for posting in choices])
    return _leads(situation, friend), not _takes_ground(friend), friend.place is None, nearest
