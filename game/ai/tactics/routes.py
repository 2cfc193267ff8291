"""Choosing a route: round dangerous squares, and round hatch rolls (D2) where that is worth more."""

from game.ai.evaluation.analysis import Agent
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of, union
from game.rules.mover import Mover, Route
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.solo import rolls_on_route


def risk_on(agent: Agent, route: Route, *, unseen: bool = False) -> float:
    """Return the loss to be expected from the hazards on a route, and unless it goes unseen, from the fire lanes."""
    risk = sum([agent.hazards.get(link.to, 0.0) for link in route])
    for lane in () if unseen else agent.fire_lanes:
        risk += next((lane[link.to] for link in route if link.to in lane), 0.0)
    return risk


def safest_way(agent: Agent, mover: Mover, route: Route, *, unseen: bool = False) -> Route:
    """Return that route, or one to the same place that keeps clear of its hazards and fire lanes."""
    if not (agent.hazards or agent.fire_lanes) or not risk_on(agent, route[:-1], unseen=unseen):
        return route
    end, routes = route[-1].to, [route]
    hazards = set_of(agent.hazards)
    for shunned in dict.fromkeys((hazards, hazards | union(map(set_of, agent.fire_lanes)))):
        around = Reach(mover._replace(barred=mover.barred | shunned & ~just(end)))
        routes += [around.route_to(end)] if has(around.destinations, end) else []
    return min(routes, key=lambda way: risk_on(agent, way, unseen=unseen))


def best_past_hatches(agent: Agent, mover: Mover, route: Route, value: float) -> tuple[float, Route]:
    """Return the expected value of that route, or of a better one clear of the hatches, and the route."""
    expected, pitfalls = _after_rolls(agent, mover, route, value)
    if pitfalls and expected < value:
        around = Reach(mover._replace(barred=mover.barred | pitfalls | _beside_hatches(agent, pitfalls, route)))
        if has(around.destinations, route[-1].to):
            detour = around.route_to(route[-1].to)
            if (by_detour := _after_rolls(agent, mover, detour, value)[0]) > expected:
                return by_detour, detour
    return expected, route


def _beside_hatches(agent: Agent, pitfalls: PlaceSet, route: Route) -> PlaceSet:
    """Return the squares beside the same hatches, but for those reached with too few points left to go down."""
    world, around = agent.analysis.world, agent.analysis.terrain.around
    tops = [hatch.top for hatch in world.board.hatches if around[hatch.top, 1] & pitfalls]
    beside = set_of(square for top in tops for square in members(around[top, 1]))
    early = around[route[0].to, max(0, agent.friend.move - 3)]
    return beside & early & ~just(route[-1].to)


def _after_rolls(agent: Agent, mover: Mover, route: Route, value: float) -> tuple[float, PlaceSet]:
    """Return a route's value allowing for each hatch roll, and the squares where one could send it the wrong way.

    A setback that there is time to make good counts for nothing: shying from those loses more games than they do.
    """
    world, pitfalls = agent.analysis.world, NOWHERE
    if agent.analysis.side not in world.config.solo:
        return value, pitfalls
    for roll in reversed(rolls_on_route(world, agent.friend.entity, mover, route)):
        square = world.grid.place_named(roll.square)
        hatchway = next(hatch.bottom for hatch in world.board.hatches if hatch.letter == roll.letter)
        otherwise = square if roll.on_route else hatchway
        if not agent.is_in_time_from(otherwise):
            value = (value + _after_a_setback(agent, otherwise)) / 2
            pitfalls |= NOWHERE if roll.on_route else just(square)
    return value, pitfalls


def _after_a_setback(agent: Agent, place: Place) -> float:
    """Return the value of being stopped there. On the march it is no worse than waiting, which only puts a roll off."""
    return agent.value[place] if agent.has_arrived else max(agent.value[place], agent.current_value)
