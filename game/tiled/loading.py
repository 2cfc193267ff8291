"""The package's entry points: load a map, check it, or preview it whatever its faults."""

import os
from typing import TYPE_CHECKING

from game.content.library import Library, shipped_library
from game.tiled.faults import MapError, Report

if TYPE_CHECKING:
    from game.scenario.scenario import Scenario


def load_scenario(source: str | os.PathLike[str], library: Library | None = None) -> "Scenario":
    """Load a built-in scenario by name, or a map or pack by path, with every later part. Raise `MapError` on errors."""
    report, scenario = preview_map(source, library)
    if scenario is None or not report.ok:
        raise MapError(report.faults)
    return scenario


def check_map(source: str | os.PathLike[str]) -> Report:
    """Return every fault of a map and its later parts. `load_scenario` refuses exactly the maps with errors here."""
    return preview_map(source)[0]


def preview_map(source: str | os.PathLike[str], library: Library | None = None) -> "tuple[Report, Scenario | None]":
    """Return a map's report, and as much of it as could be read, which may not be fit to play."""
    # Late, so that a menu can list the scenarios without the whole reader.
    from game.tiled.campaign import compile_campaign

    return compile_campaign(library or shipped_library(), source)
