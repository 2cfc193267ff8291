"""Moving units from fights that are already won or lost to those on which the battle turns."""

from game.ai.judgement.forecast import VEHICLE_SHARE, chance_at, chance_of_winning, strength_near
from game.ai.judgement.goals import Posting, goals_of, ways_to
from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.board.places import has
from game.rules.components.units import Spent

_FROM_TURNS_IN_HAND = 3
"""With more turns than this to play, the usual goals stand."""
_EACH_MOVE = 0.9
_LATE = 0.2
_WORTH_A_MARCH = 0.008
"""The gain in the chance of winning that it takes to change a unit's goal."""


def reinforce(situation: Situation, postings: dict[Trooper, Posting]) -> dict[Trooper, Posting]:
    """Each unit in turn, the furthest from its goal first, takes the goal that gives the best chance of winning."""
    objectives = situation.world.board.objectives
    by_majority = len(objectives) > 1 and not (situation.sudden_death or situation.by_points)
    if not by_majority or not 0 < situation.turns_in_hand <= _FROM_TURNS_IN_HAND:
        return postings
    goals = goals_of(situation)
    objective_of = dict(zip(goals, objectives, strict=True))
    against = strength_near(situation, situation.enemies, objectives)
    postings = dict(postings)
    posted = [friend for friend in postings if postings[friend].goal in objective_of]
    sent = dict.fromkeys(objectives, 0.0)
    for friend in posted:
        sent[objective_of[postings[friend].goal]] += _weight(situation, friend, postings[friend])

    def prospect(friend: Trooper, posting: Posting) -> float:
        ours = sent.copy()
        ours[objective_of[posting.goal]] += _weight(situation, friend, posting)
        chance = chance_of_winning({each: chance_at(ours[each], against[each]) for each in objectives})
        return chance + _WORTH_A_MARCH * (posting.goal == postings[friend].goal)

    for friend in sorted(posted, key=lambda friend: -postings[friend].steps):
        if friend.place is None or not has(situation.prizes, friend.place):
            sent[objective_of[postings[friend].goal]] -= _weight(situation, friend, postings[friend])
            postings[friend] = max(ways_to(situation, friend, goals), key=lambda posting: prospect(friend, posting))
            sent[objective_of[postings[friend].goal]] += _weight(situation, friend, postings[friend])
    return postings


def _weight(situation: Situation, friend: Trooper, posting: Posting) -> float:
    """What it would count for there: less the further it has to go, and little if it cannot be at hand in time."""
    moves = posting.steps / friend.kind.move
    moves_left = situation.turns_in_hand + (not situation.world.has(friend.entity, Spent))
    timely = 1 if moves <= moves_left else _LATE if moves <= moves_left + 1 else 0
    return float(friend.strength * (1 if friend.on_foot else VEHICLE_SHARE) * _EACH_MOVE**moves * timely)
