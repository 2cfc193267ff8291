"""Pricing the hatch rolls on a route (D2), and going round them where that is worth more."""

from game.ai.judgement.appraisal import Stance
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of
from game.rules.systems.movement.mover import Mover, Route
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.solo import rolls_on_route


def best_past_hatches(stance: Stance, mover: Mover, route: Route, worth: float) -> tuple[float, Route]:
    """That route or, if a roll could pull the unit off it, one that keeps clear; with its expected worth."""
    expected, pitfalls = _after_rolls(stance, mover, route, worth)
    if pitfalls and expected < worth:
        around = Reach(mover._replace(barred=mover.barred | pitfalls | _beside_hatches(stance, pitfalls, route)))
        if has(around.destinations, route[-1].to):
            detour = around.route_to(route[-1].to)
            if (by_detour := _after_rolls(stance, mover, detour, worth)[0]) > expected:
                return by_detour, detour
    return expected, route


def _beside_hatches(stance: Stance, pitfalls: PlaceSet, route: Route) -> PlaceSet:
    """The squares beside the same hatches, except those that the move reaches with too few points left to go down."""
    world, around = stance.appraisal.world, stance.appraisal.survey.around
    tops = [hatch.top for hatch in world.board.hatches if around[hatch.top, 1] & pitfalls]
    beside = set_of(square for top in tops for square in members(around[top, 1]))
    early = around[route[0].to, max(0, stance.friend.move - 3)]
    return beside & early & ~just(route[-1].to)


def _after_rolls(stance: Stance, mover: Mover, route: Route, worth: float) -> tuple[float, PlaceSet]:
    """Its worth allowing for each hatch roll (D2), and the squares where one could send it the wrong way.

    A setback that there is time to make good counts for nothing: shying from those loses more games than they do.
    """
    world, pitfalls = stance.appraisal.world, NOWHERE
    if stance.appraisal.side not in world.setting.solo:
        return worth, pitfalls
    for roll in reversed(rolls_on_route(world, stance.friend.entity, mover, route)):
        square = world.grid.place_named(roll.square)
        hatchway = next(hatch.bottom for hatch in world.board.hatches if hatch.letter == roll.letter)
        otherwise = square if roll.on_route else hatchway
        if not stance.is_in_time_from(otherwise):
            worth = (worth + _after_a_setback(stance, otherwise)) / 2
            pitfalls |= NOWHERE if roll.on_route else just(square)
    return worth, pitfalls


def _after_a_setback(stance: Stance, place: Place) -> float:
    """Waiting only puts a roll off, so to a unit on the march a setback counts as no worse than waiting."""
    return stance.worth[place] if stance.has_arrived else max(stance.worth[place], stance.as_it_stands)
