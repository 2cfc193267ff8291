"""The package's entry points: load a map, check it, or preview it whatever its faults."""

import os
from typing import TYPE_CHECKING

from game.content.library import Library, shipped_library
from game.tiled.faults import MapError, Report

if TYPE_CHECKING:
    from game.scenario.scenario import Scenario


def load_scenario(source: str | os.PathLike[str], library: Library | None = None) -> "Scenario":
    """Load a built-in scenario by name, or a map by path, with every later part. Raise `MapError` if it has errors."""
    report, scenario = _compile_campaign(source, library or shipped_library())
    if scenario is None:
        raise MapError(report.faults)
    return scenario


def check_map(source: str | os.PathLike[str]) -> Report:
    """Return every fault of a map and its later parts. `load_scenario` refuses exactly the maps with errors here."""
    return _compile_campaign(source, shipped_library())[0]


def preview_map(source: str | os.PathLike[str]) -> "tuple[Report, Scenario | None]":
    """Return a map's report, and as much of its first part as could be read, which may not be fit to play."""
    from game.tiled.campaign import compile_first_part

    return compile_first_part(shipped_library(), source)


def _compile_campaign(source: str | os.PathLike[str], library: Library) -> "tuple[Report, Scenario | None]":
    from game.tiled.campaign import (
        compile_campaign,
    )  # late, so that a menu can list the scenarios without the whole reader

    return compile_campaign(library, source)
