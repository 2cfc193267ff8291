"""Warns of properties that are set but can change nothing, whichever optional rules the players choose."""

from collections.abc import Callable, Iterator
from functools import partial

from game.board.terrain import Environment, Terrain
from game.content.library import Library
from game.content.units import UnitClass
from game.scenario.scenario import Scenario
from game.text import say
from game.tiled.compiler.markers import Marker, Markers, location_of
from game.tiled.faults import WHOLE_MAP, FaultLog, Location

Finding = tuple[str, str]
"""A property's name, and a key of `maps.reasons`."""


def check_effects(library: Library, scenario: Scenario, markers: Markers, log: FaultLog, *, deploys: bool) -> None:
    for finding in _of_the_map(scenario, deploys=deploys):
        _warn(finding, WHOLE_MAP, log)
    for side in dict.fromkeys(squad.side for squad in scenario.forces):
        if scenario.terms.budget and scenario.terms.budget_for(side) == scenario.terms.budget:
            log.warn("army_and_budget", name=f"{side}_army")
    checks: dict[str, Callable[[Marker, Scenario], Iterator[Finding]]] = {
        "objective": _of_an_objective,
        "zone": _of_a_zone,
        "arrival": _of_an_arrival,
        "unit": partial(_of_a_unit, library),
    }
    for object_class, check in checks.items():
        for marker in markers[object_class]:
            for finding in check(marker, scenario):
                _warn(finding, marker.where, log)


def check_bonuses(scenario: Scenario, log: FaultLog) -> None:
    """Warn of bonuses and survivors that the next parts, already joined to `scenario`, have no use for."""
    if scenario.terms.carry_survivors and not scenario.branches:
        _warn(("carry_survivors", "no_next_to_join"), WHOLE_MAP, log)
    if any(scenario.later[branch.ahead - 1].terms.recruiters for branch in scenario.branches):
        return
    for objective in scenario.board.objectives:
        if objective.bonus and objective.squares:
            where = location_of(scenario.board.grid, objective.squares[0])
            _warn(("bonus", "next_has_no_budget" if scenario.branches else "no_next"), where, log)


def _warn(finding: Finding, where: Location, log: FaultLog) -> None:
    log.warn("no_effect", where, name=finding[0], reason=say(f"maps.reasons.{finding[1]}"))


def _of_the_map(scenario: Scenario, *, deploys: bool) -> Iterator[Finding]:
    terms = scenario.terms
    if terms.max_heavy is not None and not terms.recruiters:
        yield "max_heavy", "no_budget"
    if terms.sets_up_first and not deploys:
        yield "sets_up_first", "no_set_up"


def _of_an_objective(marker: Marker, scenario: Scenario) -> Iterator[Finding]:
    values, objectives = marker.values, scenario.board.objectives
    group = [each for each in objectives if each.name == marker.name or (each.group and each.group == values["group"])]
    if not any(each.points or each.final_points for each in group):
        if values["scored_by"]:
            yield "scored_by", "no_points"
        if len(group) > 1:
            yield "group", "no_points"
    if values["summit"] and Terrain.HILL not in scenario.board.painted:
        yield "summit", "no_hills"


def _of_a_zone(marker: Marker, scenario: Scenario) -> Iterator[Finding]:
    board = scenario.board
    if marker.values["vehicles"]:
        levels = {
            board.grid.level(square) for zone in board.zones if zone.name == marker.name for square in zone.squares
        }
        if all(board.environments[level] is not Environment.SEWER for level in levels):
            yield "vehicles", "no_sewer_squares"


def _of_an_arrival(marker: Marker, _: Scenario) -> Iterator[Finding]:
    if marker.values["surcharge"] and marker.values["turn"] is not None:
        yield "surcharge", "not_an_entry"


def _of_a_unit(library: Library, marker: Marker, _: Scenario) -> Iterator[Finding]:
    kind = library.kinds.get(marker.values["kind"])
    if kind and kind.unit_class is not UnitClass.HEAVY and marker.values["face"] != "n":
        yield "face", "no_facing"
