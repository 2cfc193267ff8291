"""Who is likely to control each objective at the end, and so who is likely to win."""

from collections.abc import Sequence
from math import exp, inf, prod, tanh
from typing import NamedTuple

from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.board.board import Objective
from game.board.places import set_of
from game.rules.plugins.records import SCORE, tally
from game.rules.systems.turn import initiative

VEHICLE_SHARE = 0.4
_DRAWN_TO_THE_NEAREST = 1.5
_POINTS_IN_DOUBT_A_TURN = 2.5
_EMPTY_FIELD = 20.0


class Signs(NamedTuple):
    """What bodes well for one side at an objective. Each is its own figure less the enemy's."""

    at_hand: float
    """The share of the strength there that is infantry within one move."""
    coming: float
    """The share that is infantry further off, but in time."""
    vehicles: float
    fresh: float
    """Units on its squares that could take a hit."""
    tokens: float
    initiative: float
    """In the turn that decides."""


# Log odds for each sign, with one, two, and three or more turns to play: round figures from games between veterans.
_WEIGHTS = (
    Signs(4.6, 1.0, 1.0, 0.55, 0.24, 0.3),
    Signs(5.0, 2.5, 1.5, 0.3, 0.26, 0.3),
    Signs(4.0, 3.0, 1.5, 0.1, 0.24, 0.2),
)


def signs(situation: Situation) -> dict[Objective, Signs]:
    objectives = situation.objectives
    tallies = {objective: [0.0, 0.0, 0.0, 0.0] for objective in objectives}
    totals = dict.fromkeys(objectives, _EMPTY_FIELD)
    tokens = 0
    for trooper in (*situation.friends, *situation.enemies):
        sign = 1 if trooper.side is situation.side else -1
        tokens += sign * trooper.stars
        for objective, moves, share in _shares(situation, trooper, objectives):
            totals[objective] += share
            tallies[objective][2 if not trooper.on_foot else 0 if moves <= 1 else 1] += sign * share
            tallies[objective][3] += sign * (trooper.on_foot and not moves and trooper.steps > 1)
    leads = 1 if (initiative(situation.world) is situation.side) == (situation.turns_in_hand % 2 == 0) else -1
    return {
        objective: Signs(at_hand / total, coming / total, vehicles / total, fresh, tokens, leads)
        for (objective, (at_hand, coming, vehicles, fresh)), total in zip(tallies.items(), totals.values(), strict=True)
    }


def strength_near(
    situation: Situation, troops: list[Trooper], objectives: Sequence[Objective]
) -> dict[Objective, float]:
    near = dict.fromkeys(objectives, 0.0)
    for trooper in troops:
        for objective, _, share in _shares(situation, trooper, objectives):
            near[objective] += share * (1 if trooper.on_foot else VEHICLE_SHARE)
    return near


def chance_at(ours: float, theirs: float) -> float:
    """Of ending up with an objective, by the strength of each side there and nothing else."""
    return from_log_odds(_WEIGHTS[0].at_hand * (ours - theirs) / (ours + theirs + _EMPTY_FIELD))


def _shares(
    situation: Situation, trooper: Trooper, objectives: Sequence[Objective]
) -> list[tuple[Objective, float, float]]:
    """Each objective that it could reach in time, how many moves away, and how much of its strength is bound there."""
    if trooper.place is None:
        return []
    travel, pulls = situation.travel(trooper), []
    for objective in objectives:
        moves = situation.survey.field(travel, set_of(objective.squares)).get(trooper.place, inf) / trooper.kind.move
        if moves <= situation.turns_in_hand + 1.5:
            pulls.append((objective, moves, exp(-_DRAWN_TO_THE_NEAREST * moves)))
    whole = sum([pull for _, _, pull in pulls])
    return [(objective, moves, trooper.strength * pull / whole) for objective, moves, pull in pulls]


def from_log_odds(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def chances(situation: Situation) -> dict[Objective, float]:
    """At the start of a turn, that this side and not the other ends up with each objective that counts."""
    weights = _WEIGHTS[min(situation.turns_in_hand, len(_WEIGHTS) - 1)]
    return {
        objective: from_log_odds(sum(map(prod, zip(weights, found, strict=True))))
        for objective, found in signs(situation).items()
    }


def chance_of_winning(chances: dict[Objective, float]) -> float:
    """By more objectives, or by the primary one when they are level (V2)."""
    leads = {0.0: 1.0}
    for objective, chance in chances.items():
        worth, before, leads = 1 + objective.primary / 2, leads, {}
        for lead, likelihood in before.items():
            leads[lead + worth] = leads.get(lead + worth, 0) + likelihood * chance
            leads[lead - worth] = leads.get(lead - worth, 0) + likelihood * (1 - chance)
    return sum(likelihood * (1 if lead > 0 else 0.5 if lead == 0 else 0) for lead, likelihood in leads.items())


def chance_on_points(situation: Situation) -> float:
    """By the score so far, and what each objective is likely to pay in the turns that are left."""
    world, side, turns = situation.world, situation.side, situation.turns_after + 1
    lead: float = tally(world, side, SCORE) - tally(world, side.enemy, SCORE)
    for objective, chance in chances(situation).items():
        ours, theirs = (objective.scored_by in (None, each) for each in (side, side.enemy))
        lead += (objective.points * turns + objective.final_points) * (chance * ours - (1 - chance) * theirs)
    return from_log_odds(lead / (_POINTS_IN_DOUBT_A_TURN * turns))
