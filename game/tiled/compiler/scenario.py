"""Compiles one map's drawing into a scenario."""

from collections.abc import Sequence
from dataclasses import replace

from game.board.board import Board
from game.board.layout import Layout
from game.content.library import Library
from game.content.sides import Side
from game.scenario.scenario import Scenario
from game.scenario.scenery import Season
from game.tiled.compiler import divisions, forces, goals, sewers, storeys, structures, terrain
from game.tiled.compiler.battle import check_battle, check_budgets
from game.tiled.compiler.markers import find_markers
from game.tiled.compiler.no_effect import check_effects
from game.tiled.compiler.scenery import compile_scenery
from game.tiled.compiler.script import with_script
from game.tiled.compiler.slopes import compile_slopes
from game.tiled.compiler.terms import compile_terms
from game.tiled.compiler.units import compile_units
from game.tiled.drawing import Drawing
from game.tiled.faults import WHOLE_MAP, FaultLog
from game.tiled.limits import QuotaTracker
from game.tiled.schema import MAP_PROPERTIES
from game.tiled.values import read_values


def compile_scenario(
    library: Library, drawing: Drawing, before: Sequence[Scenario], log: FaultLog, quotas: QuotaTracker
) -> Scenario:
    """Return one map, which is fit to play only if no error was logged. `before` has the parts that lead to it."""
    values = read_values(library, MAP_PROPERTIES, drawing.properties, log, WHOLE_MAP)
    terms, armies = compile_terms(library, values, log), forces.compile_armies(library, values, log, quotas)

    grid = terrain.compile_grid(drawing, log)
    markers = find_markers(library, drawing, grid, log, quotas)
    board = Board(grid, terrain.compile_environments(drawing, log), terrain.compile_terrain(drawing, grid, log))
    board = replace(board, heights=storeys.compile_heights(drawing, board, log))
    board = replace(
        board,
        edges=structures.compile_edges(markers, log),
        buildings=structures.compile_buildings(markers, board, log),
        lights=structures.compile_lights(markers, board, log),
        mouths=sewers.compile_mouths(markers, board, log),
        slopes=compile_slopes(markers, board, log),
        contours=storeys.compile_contours(markers, board, log),
    )

    # The rest depends on the ground as buildings and conduits leave it.
    layout = Layout(board)
    sewers.check_conduits(markers, layout, log)
    storeys.check_storeys(markers, layout, log)
    objectives = goals.compile_objectives(markers, layout, log)
    board = replace(
        board,
        hatches=sewers.compile_hatches(markers, layout, log),
        stairs=storeys.compile_stairs(markers, layout, log),
        passages=sewers.compile_passages(markers, layout, log),
        objectives=objectives,
        zones=goals.compile_zones(markers, layout, [part.board for part in before], log),
        detonator=goals.compile_detonator(markers, objectives, layout, log),
        arrivals=forces.compile_arrivals(library, markers, terms, layout, log, quotas),
        landings=forces.compile_landings(markers, layout, log),
    )
    board = replace(board, divisions=divisions.compile_divisions(markers, board, log))
    armies += tuple(divisions.division_squads(library, markers, log, quotas))
    units = compile_units(library, markers, board, layout, log)
    terms = replace(terms, laid_works=structures.compile_works(markers, layout, log))
    scenery = compile_scenery(drawing, board, Season(values["season"]), log)
    scenario = Scenario(board, terms, units, scenery, forces=armies)
    scenario = with_script(library, scenario, markers, layout, log, quotas, is_first_part=not before)
    # A budget or an army that was refused is still meant as one, so the map is not also told that it has no forces.
    has_budget = any(f"{whose}budget" in drawing.properties for whose in ("", "soviet_", "german_"))
    has_survivors = any(part.terms.carry_survivors for part in before)
    deploys = has_budget or has_survivors or any(values[f"{side}_army"] for side in Side)
    deploys |= any(marker.values["units"] for marker in markers["division"])
    check_battle(scenario, markers, layout, log, deploys=deploys, has_survivors=has_survivors)
    check_budgets(library, terms, log)
    check_effects(library, scenario, markers, log, deploys=deploys)
    return scenario
