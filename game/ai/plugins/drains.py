"""Taking the longer way underground when the street to a goal is under fire."""

from math import inf

from game.ai.judgement.exposure import Exposure
from game.ai.judgement.goals import Posting
from game.ai.judgement.outlook import Outlook
from game.ai.judgement.situation import Situation
from game.ai.judgement.survey import Field
from game.ai.judgement.troops import Trooper
from game.board.places import has, just, members

_LONGEST_DETOUR = 2
"""In moves."""
_A_STEP_LOST = 0.8


def by_the_safer_way(situation: Situation, exposure: Exposure, friend: Trooper, posting: Posting) -> Posting:
    """The posting, or one whose field leads up through the hatch nearest the goal."""
    hatches, survey, street = situation.world.board.hatches, situation.survey, posting.field
    if not (hatches and situation.doctrine.caution and friend.on_foot) or friend.place is None:
        return posting
    way_up, travel = min(hatches, key=lambda hatch: street.get(hatch.top, inf)), situation.travel(friend)
    shut = travel.going._replace(closed=travel.going.closed | just(way_up.top))
    to_the_ladder = survey.field(travel._replace(going=shut), just(way_up.bottom))
    from_there = street.get(way_up.bottom, inf)
    steps = to_the_ladder.get(friend.place, inf) + from_there
    in_time = steps <= friend.kind.move * situation.turns_after
    if not in_time or not 0 < steps - posting.steps <= _LONGEST_DETOUR * friend.kind.move:
        return posting
    outlook = Outlook(situation, exposure, friend)
    above, below = (_fire_on_the_way(situation, outlook, friend, field) for field in (street, to_the_ladder))
    if situation.doctrine.caution * (above - below) <= _A_STEP_LOST * (steps - posting.steps):
        return posting
    return Posting(posting.goal, {place: more + from_there for place, more in to_the_ladder.items()}, steps)


def _fire_on_the_way(situation: Situation, outlook: Outlook, friend: Trooper, field: Field) -> float:
    """The danger at the end of each move but the last, as the enemy stands now."""
    ground, place, danger, walked = situation.survey.ground, friend.at, 0.0, 0
    exits = ground.links.roaming[friend.kind.gait]
    while nearer := [to for to in members(exits[place]) if field.get(to, inf) < field[place]]:
        place, walked = min(nearer, key=field.__getitem__), walked + 1
        if field[place] > 1 and (walked == friend.kind.move or has(ground.ends_move, place)):
            danger, walked = danger + outlook.danger(place), 0
    return danger
