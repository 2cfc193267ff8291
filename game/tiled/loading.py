"""The ways in: load a map, check it, or look at it whatever its faults."""

import os
from typing import TYPE_CHECKING

from game.tiled.faults import MapError, Report

if TYPE_CHECKING:
    from game.scenario.scenario import Scenario


def load_scenario(source: str | os.PathLike[str]) -> "Scenario":
    """A built-in scenario by its name, or a map by its path, with every later part. Raises `MapError`."""
    report, scenario = _examine(source)
    if scenario is None:
        raise MapError(report.faults)
    return scenario


def check_map(source: str | os.PathLike[str]) -> Report:
    """Every fault of a map and its later parts. `load_scenario` refuses exactly those maps that have errors here."""
    return _examine(source)[0]


def preview_map(source: str | os.PathLike[str]) -> "tuple[Report, Scenario | None]":
    """Its faults, and as much of its first part as could be read, which may not be fit to play."""
    from game.tiled.campaign import examine_first_part

    return examine_first_part(source)


def _examine(source: str | os.PathLike[str]) -> "tuple[Report, Scenario | None]":
    from game.tiled.campaign import examine  # late, so that a menu can list the scenarios without the whole reader

    return examine(source)
