"""Who is likely to control each objective at the end, and so who is likely to win."""

from collections.abc import Mapping, Sequence
from math import exp, inf, tanh
from typing import TYPE_CHECKING, TypeVar

from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.board.board import Objective
from game.board.places import set_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Chance = TypeVar("Chance", float, "NDArray[np.float64]")
"""One, or one for each of many playouts."""

VEHICLE_SHARE = 0.4
"""How much of a vehicle's strength counts in the fight for an objective, which it cannot hold."""
_DRAWN_TO_THE_NEAREST = 1.5
"""An objective's pull on a unit falls by e to this power with each move."""
_STRENGTH_TELLS = 4.6
"""The log odds of ending up with an objective, for a side that has all the strength there."""
_MOVES_IN_THIS_TURN = 1.5
"""One, and a margin."""
EMPTY_FIELD = 20.0
"""Added to the strength at an objective, so that a lone unit does not make it a certainty."""


def strength_near(
    situation: Situation, troops: list[Trooper], objectives: Sequence[Objective]
) -> dict[Objective, float]:
    near = dict.fromkeys(objectives, 0.0)
    for trooper in troops:
        for objective, _, share in shares(situation, trooper, objectives):
            near[objective] += share * (1 if trooper.on_foot else VEHICLE_SHARE)
    return near


def chance_at(ours: float, theirs: float) -> float:
    """Of ending up with an objective, by the strength of each side there and nothing else."""
    return from_log_odds(_STRENGTH_TELLS * (ours - theirs) / (ours + theirs + EMPTY_FIELD))


def shares(
    situation: Situation, trooper: Trooper, objectives: Sequence[Objective]
) -> list[tuple[Objective, float, float]]:
    """Each objective that it could reach in time, how many moves away, and how much of its strength is bound there."""
    if trooper.place is None:
        return []
    travel, pulls = situation.travel(trooper), []
    for objective in objectives:
        moves = situation.survey.field(travel, set_of(objective.squares)).get(trooper.place, inf) / trooper.kind.move
        if moves <= situation.turns_in_hand + _MOVES_IN_THIS_TURN:
            pulls.append((objective, moves, exp(-_DRAWN_TO_THE_NEAREST * moves)))
    whole = sum([pull for _, _, pull in pulls])
    return [(objective, moves, trooper.strength * pull / whole) for objective, moves, pull in pulls]


def from_log_odds(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def weight_of(objective: Objective) -> float:
    """The primary one breaks a tie (V2)."""
    return 1.5 if objective.primary else 1.0


def chance_of_winning(chances: Mapping[Objective, Chance]) -> Chance | float:
    """From the chance of ending up with each objective."""
    leads: dict[float, Chance | float] = {0.0: 1.0}
    for objective, chance in chances.items():
        weight, before, leads = weight_of(objective), leads, {}
        for lead, likelihood in before.items():
            leads[lead + weight] = leads.get(lead + weight, 0.0) + likelihood * chance
            leads[lead - weight] = leads.get(lead - weight, 0.0) + likelihood * (1 - chance)
    return sum(likelihood * (1 if lead > 0 else 0.5 if lead == 0 else 0) for lead, likelihood in leads.items())
