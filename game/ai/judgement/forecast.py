"""Who is likely to control each objective at the end, and so who is likely to win."""

from math import exp, inf, prod
from typing import NamedTuple

from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.board.board import Objective
from game.board.places import set_of
from game.rules.systems.turn import initiative

_DRAWN_TO_THE_NEAREST = 1.5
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


def signs(situation: Situation, turns_to_play: int) -> dict[Objective, Signs]:
    objectives = [each for each in situation.world.board.objectives if each.primary or not situation.sudden_death]
    places = [set_of(objective.squares) for objective in objectives]
    tallies = [[0.0] * 4 for _ in objectives]
    totals = [_EMPTY_FIELD] * len(objectives)
    tokens = 0
    for trooper in (*situation.friends, *situation.enemies):
        sign = 1 if trooper.side is situation.side else -1
        weight, travel = trooper.strength, situation.travel(trooper)
        tokens += sign * trooper.stars
        if trooper.place is None:
            continue
        moves = [situation.survey.field(travel, each).get(trooper.place, inf) / trooper.kind.move for each in places]
        pulls = [exp(-_DRAWN_TO_THE_NEAREST * away) if away <= turns_to_play + 0.5 else 0 for away in moves]
        for index, pull in enumerate(pulls):
            if pull:
                share = weight * pull / sum(pulls)
                totals[index] += share
                _count(tallies[index], trooper, moves[index], sign, share)
    leads_at_the_end = (initiative(situation.world) is situation.side) == (situation.turns_in_hand % 2 == 0)
    return {
        objective: Signs(
            at_hand / total, coming / total, vehicles / total, fresh, tokens, 1 if leads_at_the_end else -1
        )
        for objective, (at_hand, coming, vehicles, fresh), total in zip(objectives, tallies, totals, strict=True)
    }


def _count(tally: list[float], trooper: Trooper, moves: float, sign: int, share: float) -> None:
    tally[2 if not trooper.on_foot else 0 if moves <= 1 else 1] += sign * share
    tally[3] += sign * (trooper.on_foot and not moves and trooper.steps > 1)


def chances(situation: Situation, turns_to_play: int) -> dict[Objective, float]:
    """That this side, and not the other, ends up with each objective that counts."""
    weights = _WEIGHTS[max(0, min(turns_to_play, len(_WEIGHTS)) - 1)]
    return {
        objective: 1 / (1 + exp(min(30, -sum(map(prod, zip(weights, found, strict=True))))))
        for objective, found in signs(situation, turns_to_play).items()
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


def importance(situation: Situation) -> dict[Objective, float]:
    """How much the battle turns on each objective, the average being 1: it is in doubt, and so is the rest."""
    found = chances(situation, situation.turns_in_hand + 1)
    swings = {
        objective: (chance_of_winning(found | {objective: 1}) - chance_of_winning(found | {objective: 0}))
        * (chance * (1 - chance)) ** 0.5
        for objective, chance in found.items()
    }
    whole = sum(swings.values())
    return {objective: swing * len(swings) / whole if whole else 1 for objective, swing in swings.items()}
