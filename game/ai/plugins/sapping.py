"""Getting a sapper to where there is work for it."""

from collections.abc import Callable, Mapping
from math import ceil, inf

from game.ai.judgement.appraisal import Stance
from game.ai.tactics.hazards import risk_on
from game.ai.tactics.moves import mover_of
from game.ai.tactics.options import Option, best_of
from game.board.places import Place, PlaceSet, members
from game.rules.actions import DONE, Action, Verb
from game.rules.lookup import is_sapper
from game.rules.systems.movement.reach import Reach

Jobs = Callable[[PlaceSet], Mapping[Place, float]]
"""Given the squares near by, the good that a sapper could do on each that has work."""

_MOVES_AWAY = 3
_EACH_TURN = 0.7


def _is_free_for_work(stance: Stance, chosen: Option) -> bool:
    """A sapper with no attack to make. A level that sets nothing up for next turn does no such work."""
    idle = chosen.action.verb in (Verb.MOVE, Verb.CAUTIOUS, Verb.DONE) and stance.friend.place is not None
    return idle and stance.doctrine.keenness > 0 and is_sapper(stance.appraisal.world, stance.friend.entity)


def setting_up(stance: Stance, chosen: Option, jobs: Jobs, why: str) -> Option:
    """What it chose, or a move towards a job if that is worth more."""
    appraisal, friend = stance.appraisal, stance.friend
    if not appraisal.turns_after or not _is_free_for_work(stance, chosen):
        return chosen
    for site, good in jobs(appraisal.survey.around[friend.at, _MOVES_AWAY * friend.move + 1]).items():
        if good > 0:
            chosen = best_of(chosen, _towards(stance, site, good, why))
    return chosen


def _towards(stance: Stance, site: Place, good: float, why: str) -> Option:
    appraisal, friend = stance.appraisal, stance.friend
    steps = appraisal.survey.field(appraisal.travel(friend), appraisal.survey.ground.links.one_step[site])
    reach = Reach(mover_of(stance))

    def worth(place: Place) -> float:
        promise = good * _EACH_TURN ** (1 + ceil(steps[place] / friend.kind.move)) if place in steps else 0
        if place == friend.at:
            return promise + stance.as_it_stands
        return promise + stance.worth[place] - risk_on(stance, reach.route_to(place))

    nearer = [place for place in members(reach.destinations) if steps.get(place, inf) < steps.get(friend.at, inf)]
    place = max([friend.at, *nearer], key=worth)
    if place == friend.at:
        return Option(worth(place) if steps.get(place) == 0 else -inf, DONE, why)
    return Option(worth(place), Action(Verb.MOVE, friend.id, appraisal.grid.name(place)), why)
