"""Loads a Tiled map as a `Scenario`, or lists its faults.

files ──plain──▶ one normalised XML form ──reader (pytmx)──▶ Drawing ──compiler──▶ Scenario
"""

from game.tiled.faults import Counts, Fault, MapError, Report, Severity
from game.tiled.loading import check_map, load_scenario, preview_map
from game.tiled.sources import battles_in, built_in_scenarios, scenario_path

__all__ = [
    "Counts",
    "Fault",
    "MapError",
    "Report",
    "Severity",
    "battles_in",
    "built_in_scenarios",
    "check_map",
    "load_scenario",
    "preview_map",
    "scenario_path",
]
