"""Compiles a map and each part that follows it."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from game.scenario.scenario import Scenario
from game.tiled import limits
from game.tiled.built_in import built_in_scenarios, scenario_path
from game.tiled.compiler.scenario import Compiled, compile_scenario
from game.tiled.faults import Counts, FaultLog, Report, Severity, Unreadable
from game.tiled.names import canonical, closest
from game.tiled.plain.files import is_file, linked
from game.tiled.plain.form import plain_form
from game.tiled.reader import read_drawing


@dataclass
class _Part:
    path: Path
    log: FaultLog
    counts: Counts | None = None
    compiled: Compiled | None = None


def examine(source: str | os.PathLike[str]) -> tuple[Report, Scenario | None]:
    """The scenario is None if the report has an error."""
    parts = _compile_all(scenario_path(source))
    report, scenario = _report(parts), None
    for part in reversed(parts):
        if report.ok and part.compiled:
            scenario = replace(part.compiled.scenario, next=scenario)
    return report, scenario


def examine_first_part(source: str | os.PathLike[str]) -> tuple[Report, Scenario | None]:
    """The scenario is there if the file could be read, errors or not."""
    parts = _compile_all(scenario_path(source))
    return _report(parts), parts[0].compiled.scenario if parts[0].compiled else None


def _compile_all(path: Path) -> list[_Part]:
    parts = [_compile(path, None) if is_file(path) else _missing(path)]
    while (path_of_next := _next_path(parts)) is not None:
        parts.append(_compile(path_of_next, parts[-1].compiled))
    return parts


def _report(parts: list[_Part]) -> Report:
    faults = sorted((f for part in parts for f in part.log.faults), key=lambda f: f.severity is Severity.WARNING)
    return Report(str(parts[0].path), tuple(faults), parts[0].counts)


def _missing(path: Path) -> _Part:
    log, names = FaultLog(path.name), built_in_scenarios()
    log.error("no_such_map", suggestion=closest(canonical(str(path)), names), path=path, names=", ".join(names))
    return _Part(path, log)


def _compile(path: Path, before: Compiled | None) -> _Part:
    part, allowance = _Part(path, FaultLog(path.name)), limits.Allowance()
    try:
        drawing = read_drawing(plain_form(path, part.log, allowance))
        part.counts = drawing.counts
        part.compiled = compile_scenario(drawing, before.scenario.board if before else None, part.log, allowance)
    except Unreadable as fault:
        part.log.error(fault.code, suggestion=fault.suggestion, **fault.fields)
    return part


def _next_path(parts: list[_Part]) -> Path | None:
    last = parts[-1]
    if last.compiled is None or last.compiled.next is None:
        return None
    path = linked(last.path, last.compiled.next)
    if not is_file(path):
        last.log.error("next_missing", path=path)
    elif any(path.samefile(part.path) for part in parts):
        last.log.error("next_loop", name=path.name)
    elif len(parts) == limits.PARTS:
        last.log.error("too_many_parts", most=limits.PARTS)
    else:
        return path
    return None
