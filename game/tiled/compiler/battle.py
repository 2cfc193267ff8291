"""Checks that a map is playable: that it has forces, objectives, and routes from the one to the other."""

from collections import defaultdict
from itertools import pairwise
from math import ceil

from game.board.board import Barrier, Board, Zone
from game.board.grid import STRAIGHT
from game.board.layout import Layout
from game.board.links import FLUSH_RANGE
from game.board.places import Place, has, members
from game.board.terrain import FLOORLESS, Terrain
from game.content.library import Library
from game.content.sides import Side
from game.rules.army import Army
from game.rules.systems.setup.carry_over import NUMBERED_ID
from game.scenario.scenario import Scenario, ScenarioRules
from game.tiled.compiler.areas import beside, flood
from game.tiled.compiler.markers import Markers, location_of
from game.tiled.faults import FaultLog

POINTS_A_UNIT = 20
"""About what a unit costs."""

SMALLEST_ROOM = 4
"""Outside buildings, a sealed patch of fewer dry squares is taken for scenery."""


def check_battle(
    scenario: Scenario, markers: Markers, layout: Layout, log: FaultLog, *, deploys: bool, has_survivors: bool
) -> None:
    _check_terms(scenario.terms, scenario.board, log)
    if has_survivors:
        _check_ids(markers, log)
    if deploys:
        _check_zones(scenario, markers, layout, log, has_survivors=has_survivors)
        _check_armies(scenario, log, has_survivors=has_survivors)
    else:
        _check_units(scenario, markers, log)
    _check_reach(scenario, markers, layout, log)


def check_budgets(library: Library, terms: ScenarioRules, log: FaultLog) -> None:
    """Refuse a budget that buys nothing, since recruiting could never end."""
    for side in terms.recruiters:
        if not Army(library, terms, side, terms.budget_for(side)).on_offer:
            log.error("nothing_to_buy", side=side, budget=terms.budget_for(side))


def _check_ids(markers: Markers, log: FaultLog) -> None:
    """Warn of ids that a survivor of the part before may have too."""
    for marker in markers["unit"]:
        if NUMBERED_ID.fullmatch(marker.name):
            log.warn("id_may_be_taken", marker.where, name=marker.name)


def _check_terms(terms: ScenarioRules, board: Board, log: FaultLog) -> None:
    for name, turn in (("turn", terms.turn), ("win_from", terms.win_from)):
        if turn is not None and turn > terms.turns:
            log.error("after_last_turn", name=name, value=turn, turns=terms.turns)
    if terms.light_losses is not None and terms.heavy_losses is not None and terms.light_losses > terms.heavy_losses:
        log.error("losses_reversed", light=terms.light_losses, heavy=terms.heavy_losses)
    if terms.win_from is not None and board.primary is None:
        log.error("win_without_primary")
    elif not (board.objectives or terms.bounties or terms.script):
        log.warn("no_objectives")


def _check_units(scenario: Scenario, markers: Markers, log: FaultLog) -> None:
    if scenario.terms.works:
        log.error("works_without_set_up")
    if not markers["unit"]:
        log.error("no_forces")
    elif len(scenario.units) == len(markers["unit"]):
        _check_both_sides(scenario, log)


def _check_armies(scenario: Scenario, log: FaultLog, *, has_survivors: bool) -> None:
    if (scenario.forces or scenario.terms.recruiters) and not has_survivors:
        _check_both_sides(scenario, log)


def _check_both_sides(scenario: Scenario, log: FaultLog) -> None:
    present: set[str] = {unit.side for unit in scenario.units} | {squad.side for squad in scenario.forces}
    present |= {arrival.side for arrival in scenario.arrivals if arrival.units}
    for side in Side:
        if side not in present and side not in scenario.terms.recruiters:
            log.warn("side_without_units", side=side)


def _check_zones(scenario: Scenario, markers: Markers, layout: Layout, log: FaultLog, *, has_survivors: bool) -> None:
    board = scenario.board
    where = {marker.name: marker.where for marker in reversed(markers["zone"])}
    if len(board.main_zones) != 2 and has_survivors:
        log.error("survivors_need_zones")
    elif len(board.main_zones) != 2:
        log.error("two_main_zones", count=len(board.main_zones))
    elif shared := set(board.main_zones[0].squares).intersection(board.main_zones[1].squares):
        log.warn("zones_overlap", location_of(board.grid, min(shared)))
    entries = {mouth.entry for mouth in board.mouths}
    for zone in board.main_zones:
        # A zone with a conduit entry may be meant to leave half the army in reserve.
        largest = max(_army_size(scenario, side) for side in _claimants(zone, board))
        wanted = ceil(largest / (2 if zone.name in entries else 1))
        dry = sum(layout.terrain[square] is not Terrain.WATER for square in zone.squares)
        if zone.squares and not dry:
            log.error("zone_under_water", where[zone.name], name=zone.name)
        elif 0 < dry < wanted:
            log.warn("zone_too_small", where[zone.name], name=zone.name, count=dry, wanted=wanted)


def _army_size(scenario: Scenario, side: Side) -> float:
    return scenario.terms.budget_for(side) / POINTS_A_UNIT + sum(squad.side is side for squad in scenario.forces)


def _claimants(zone: Zone, board: Board) -> list[Side]:
    taken = {other.side for other in board.main_zones if other is not zone}
    return [Side(zone.side)] if zone.side else [side for side in Side if side not in taken] or list(Side)


def _check_reach(scenario: Scenario, markers: Markers, layout: Layout, log: FaultLog) -> None:
    board, grid = scenario.board, scenario.board.grid
    starts = [grid.square(unit.place) for unit in scenario.units]
    starts += [square for zone in board.zones for square in zone.squares]
    starts += [mouth.square for mouth in board.mouths if mouth.entry]
    starts += [square for arrival in scenario.arrivals for square in arrival.squares]
    if not starts:
        return
    ways = _Connections(board, layout)
    reached = flood(starts, ways.out_of)
    for what in ("objective", "exit", "detonator"):
        for marker in markers[what]:
            if reached.isdisjoint(marker.squares):
                log.warn(f"{what}_out_of_reach", marker.where, name=marker.name)
    for square, terrain in enumerate(layout.terrain):
        if terrain not in FLOORLESS and square not in reached:
            room = flood([square], lambda place: (to for to in ways.out_of(place) if to not in reached))
            reached.update(room)
            dry = [place for place in room if layout.terrain[place] is not Terrain.WATER]
            if len(dry) >= SMALLEST_ROOM or any(place in layout.building_at for place in dry):
                where = location_of(grid, min(dry))
                if has(board.upstairs, square):
                    log.warn("storey_out_of_reach", where)
                else:
                    log.warn("room_out_of_reach", where, count=len(dry))


class _Connections:
    """Where a diver can go from each square. Diagonals are left out: each has a straight way round (M1)."""

    def __init__(self, board: Board, layout: Layout) -> None:
        self._layout = layout
        self._links: dict[Place, list[Place]] = defaultdict(list)
        pairs = [(hatch.top, hatch.bottom) for hatch in board.hatches]
        pairs += [(stairs.top, stairs.bottom) for stairs in board.stairs]
        pairs += [(mouth.square, mouth.front) for mouth in board.mouths]
        pairs += [joint for conduit in layout.conduits for joint in conduit.joints]
        pairs += [(passage.a, passage.b) for passage in board.passages]
        pairs += pairwise(board.landings)
        for a, b in pairs:
            self._links[a].append(b)
            self._links[b].append(a)
        for mouth in board.mouths:
            if mouth.overflow:
                in_range = board.grid.within(mouth.square, FLUSH_RANGE) & layout.squares_of[Terrain.WATER]
                self._links[mouth.square] += members(in_range)

    def out_of(self, square: Place) -> list[Place]:
        layout, closed = self._layout, (*FLOORLESS, Terrain.CONDUIT)
        sides = [] if layout.terrain[square] in closed else beside(layout.grid, square, STRAIGHT)
        return self._links.get(square, []) + [
            side
            for side in sides
            if layout.terrain[side] not in closed and layout.barrier(square, side) in (None, Barrier.DOOR)
        ]
