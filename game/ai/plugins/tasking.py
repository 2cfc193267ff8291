"""Sharing a side's units among objectives that pay points: each goes where it adds most to the expected score."""

from game.ai.judgement.exposure import Exposure
from game.ai.judgement.goals import Posting, postings, ways_to
from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.ai.plugins.drains import by_the_safer_way
from game.ai.plugins.fronts import ROOM, Front, fighting_weight, fronts_of, takes_ground

_EACH_MOVE = 0.85
"""How much of a gain is left after each move that it takes to get there."""
_MOST_URGENT = 2.5
_TOO_LATE = 1e-6
_A_HANDFUL = 4
"""A side with no more units than this cannot spare a leader from the fight."""
_DREAD = 4.0
"""How many times over a leader counts the enemy infantry that is already there."""
_NOT_YET_CLEARED = 0.3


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
        fronts[posting.goal].sent += fighting_weight(friend)
    return chosen


def gain_from(situation: Situation, friend: Trooper, front: Front, steps: float) -> float:
    """What sending it there, from that far off, adds to the expected score."""
    moves = steps / friend.kind.move
    in_doubt_from = max(moves - 1, front.enemy_due - 1 if front.ours else 0, 0)
    worth = front.stake.over(situation.turns_after + 1 - in_doubt_from)
    gain = worth * (front.chance(fighting_weight(friend)) - front.chance())
    if not takes_ground(friend):
        gain *= front.targets / (front.targets + fighting_weight(friend))  # It needs something to shoot.
    # With nothing left to gain anywhere, it still makes for the nearest fight.
    return float((gain + _TOO_LATE * (front.targets + 1)) * _EACH_MOVE**moves)


def _urgency(situation: Situation, friend: Trooper, front: Front, steps: float) -> float:
    now, later = (gain_from(situation, friend, front, steps + more) for more in (0, friend.kind.move))
    return min(_MOST_URGENT, (now - later) / friend.kind.move)


def _leads(situation: Situation, friend: Trooper) -> bool:
    """One hit would take its orders with it, and there are turns left to give them in."""
    return friend.stars > 0 and friend.steps == 1 and situation.turns_after > 1 and len(situation.friends) > _A_HANDFUL


def _as_a_headquarters(leader: Trooper, front: Front, posting: Posting) -> float:
    """A leader follows the others, to a sheltered objective that they have cleared, and keeps apart from its peers."""
    safety = front.walls**2 * (ROOM + front.sent) / (ROOM + front.enemy + _DREAD * front.targets)
    safety *= 1 if front.ours else _NOT_YET_CLEARED
    return float(safety * _EACH_MOVE ** (posting.steps / leader.kind.move) / (1 + front.leaders))


def _precedence(situation: Situation, friend: Trooper, choices: list[Posting]) -> tuple[bool, bool, bool, float]:
    """Infantry chooses first, the nearest to an objective before the rest. Others then back it up."""
    nearest = min([posting.steps for posting in choices])
    return _leads(situation, friend), not takes_ground(friend), friend.place is None, nearest
