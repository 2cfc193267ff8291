"""Compiles a map and each part that follows it."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.content.library import Library
from game.rules.optional_rules import unmet_needs
from game.scenario.images import CAMPAIGN_MEGABYTES, MEGABYTE
from game.scenario.scenario import Scenario
from game.tiled import limits
from game.tiled.compiler.no_effect import check_bonuses
from game.tiled.compiler.scenario import Compiled, compile_scenario
from game.tiled.faults import Counts, FaultLog, Report, Severity, UnreadableMap
from game.tiled.folders import ARCHIVE_SUFFIXES, PROJECT_SUFFIX, is_folder, is_mac_metadata
from game.tiled.names import canonical, closest
from game.tiled.normalise.files import is_file, linked
from game.tiled.normalise.form import normalise_map
from game.tiled.reader import read_drawing
from game.tiled.sources import battles_in, built_in_scenarios, scenario_path


@dataclass
class _Part:
    """One map of a campaign, with whatever could be read of it."""

    path: Path
    log: FaultLog
    counts: Counts | None = None
    compiled: Compiled | None = None
    files: list[Path] = field(default_factory=list)


def compile_campaign(library: Library, source: str | os.PathLike[str]) -> tuple[Report, Scenario | None]:
    """Return a campaign's report, and its scenario if the report has no error."""
    parts = _compile_all(library, scenario_path(source))
    scenario, report = _joined(parts), _report(parts)
    return report, scenario if report.ok else None


def compile_first_part(library: Library, source: str | os.PathLike[str]) -> tuple[Report, Scenario | None]:
    """Return a campaign's report, and its first part if that could be read, errors or not."""
    parts = _compile_all(library, scenario_path(source))
    scenario = _joined(parts)
    return _report(parts), scenario and replace(scenario, next=None)


def _compile_all(library: Library, path: Path) -> list[_Part]:
    parts = [_not_a_map(path) or _compile(library, path, None)]
    while (path_of_next := _next_path(parts)) is not None:
        parts.append(_compile(library, path_of_next, parts[-1].compiled))
    return parts


def _joined(parts: list[_Part]) -> Scenario | None:
    """Link the parts into one scenario, and make the checks that depend on later parts."""
    scenario = None
    for part in reversed(parts):
        if part.compiled:
            scenario = replace(part.compiled.scenario, next=scenario)
            for need in unmet_needs(scenario, ()):
                part.log.error("unmet_need", need=need)
            if scenario.next or not part.compiled.next:
                check_bonuses(scenario, part.log)
    images = {image for part in parts if part.compiled for image in part.compiled.scenario.scenery.images}
    if sum(map(len, images)) > CAMPAIGN_MEGABYTES * MEGABYTE:
        parts[0].log.error("campaign_pictures", megabytes=CAMPAIGN_MEGABYTES)
    return scenario


def _report(parts: list[_Part]) -> Report:
    faults = sorted((f for part in parts for f in part.log.faults), key=lambda f: f.severity is Severity.WARNING)
    files = tuple(file for part in parts for file in part.files)
    return Report(str(parts[0].path), tuple(faults), parts[0].counts, tuple(part.path for part in parts), files)


def _not_a_map(path: Path) -> _Part | None:
    """Return a part that says what is at `path` instead of a map, or None if it may be one."""
    log, suffix = FaultLog(path.name or str(path)), path.suffix.lower()
    if battles := battles_in(path):
        log.error("several_battles", path=path, names=", ".join(battle.name for battle in battles))
    elif is_folder(path) or (is_file(path) and suffix == PROJECT_SUFFIX):
        log.error("no_map_in_folder", path=path if is_folder(path) else path.parent)
    elif not is_file(path):
        names = built_in_scenarios()
        log.error("no_such_map", suggestion=closest(canonical(str(path)), names), path=path, names=", ".join(names))
    else:
        return None
    return _Part(path, log)


def _compile(library: Library, path: Path, before: Compiled | None) -> _Part:
    quotas = limits.QuotaTracker()
    part = _Part(path, FaultLog(path.name), files=quotas.files)
    try:
        drawing = read_drawing(normalise_map(path, part.log, quotas))
        part.counts = drawing.counts
        part.compiled = compile_scenario(library, drawing, before.scenario.board if before else None, part.log, quotas)
    except UnreadableMap as fault:
        if path.suffix.lower() in ARCHIVE_SUFFIXES:
            part.log.error("archive", name=path.name)
        elif is_mac_metadata(path):
            part.log.error("mac_metadata", name=path.name, other=path.name.removeprefix("._"))
        else:
            part.log.error(fault.code, suggestion=fault.suggestion, **fault.fields)
    return part


def _next_path(parts: list[_Part]) -> Path | None:
    last = parts[-1]
    if last.compiled is None or last.compiled.next is None:
        return None
    path = linked(last.path, last.compiled.next)
    if not is_file(path):
        last.log.error("next_missing", path=path)
        last.files.append(path)
    elif any(path.samefile(part.path) for part in parts):
        last.log.error("next_loop", name=path.name)
    elif len(parts) == limits.PARTS:
        last.log.error("too_many_parts", most=limits.PARTS)
    else:
        return path
    return None
