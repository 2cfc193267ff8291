"""Squares that are dangerous to enter, and going round them."""

from game.ai.judgement.appraisal import Stance
from game.board.places import has, just, set_of
from game.rules.systems.combat.approaches import Approach
from game.rules.systems.movement.mover import Mover, Route
from game.rules.systems.movement.reach import Reach


def risk_on(stance: Stance, route: Route) -> float:
    return sum([stance.hazards.get(link.to, 0.0) for link in route])


def risk_of(stance: Stance, approach: Approach) -> float:
    return risk_on(stance, approach.route) if stance.hazards else 0.0


def safest_way(stance: Stance, mover: Mover, route: Route) -> Route:
    """That route, or one to the same place that keeps clear of its hazards."""
    if not stance.hazards or not risk_on(stance, route[:-1]):
        return route
    end = route[-1].to
    around = Reach(mover._replace(barred=mover.barred | set_of(stance.hazards) & ~just(end)))
    return around.route_to(end) if has(around.destinations, end) else route
