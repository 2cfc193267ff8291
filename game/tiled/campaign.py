"""Compiles a map and every part that can follow it."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.content.library import Library
from game.content.sides import Side
from game.rules.optional_rules import unmet_needs
from game.scenario.scenario import OUTCOMES, CampaignBranch, Scenario
from game.tiled import limits
from game.tiled.compiler.no_effect import check_bonuses
from game.tiled.compiler.scenario import compile_scenario
from game.tiled.compiler.terms import compile_terms
from game.tiled.content.reader import read_content
from game.tiled.drawing import Drawing
from game.tiled.faults import WHOLE_MAP, FaultLog, Report, Severity, UnreadableMap
from game.tiled.folders import ARCHIVE_SUFFIXES, PROJECT_SUFFIX, is_folder, is_mac_metadata, is_zip
from game.tiled.names import canonical, closest
from game.tiled.normalise.files import Files, is_file
from game.tiled.normalise.form import normalise_map
from game.tiled.packs import unpacked
from game.tiled.reader import read_drawing
from game.tiled.save_size import check_save_size
from game.tiled.schema import MAP_PROPERTIES
from game.tiled.sources import battles_in, built_in_scenarios, next_parts, scenario_path
from game.tiled.values import read_values


@dataclass(eq=False)
class _Part:
    """One map of a campaign, with whatever could be read of it."""

    path: Path
    log: FaultLog
    files: Files = field(default_factory=lambda: Files(limits.QuotaTracker()))
    drawing: Drawing | None = None
    leads_to: "dict[Side | None, _Part]" = field(default_factory=dict)
    """By the winner."""
    scenario: Scenario | None = None
    """Fit to play only if no error was logged."""
    content_faults: FaultLog | None = None


def compile_campaign(library: Library, source: str | os.PathLike[str]) -> tuple[Report, Scenario | None]:
    """Return a campaign's report, and its scenario if the first part could be read, errors or not."""
    path = scenario_path(source)
    if not (is_zip(path) and is_file(path)):
        return _compile_campaign(library, path)
    try:
        with unpacked(path) as folder:
            report, scenario = _compile_campaign(library, scenario_path(folder), str(folder), str(path))
    except UnreadableMap as fault:
        log = FaultLog(path.name)
        log.refuse(fault)
        return Report(str(path), log.faults, None, (path,), (path,)), None
    parts = tuple(path / part.relative_to(folder) for part in report.parts)
    return replace(report, path=str(path), parts=parts, files=(path,), links=()), scenario


def _compile_campaign(library: Library, path: Path, *renamed: str) -> tuple[Report, Scenario | None]:
    """Compile the campaign at a path. `renamed` is a temporary folder, and what faults should call it."""
    parts = _PartFinder(renamed).in_order(path)
    for part in parts:
        _compile(library, part, [each for each in parts if part in each.leads_to.values()])
    compiled = [part for part in parts if part.scenario]
    scenario = _joined(compiled) if parts[0].scenario else None
    if scenario:
        check_save_size(scenario, [part.files.quotas for part in compiled], parts[0].log)
    return _report(parts), scenario


class _PartFinder:
    """Reads each map of a campaign once, however many branches lead to it."""

    def __init__(self, renamed: tuple[str, ...]) -> None:
        self._renamed = renamed
        self._seen: list[_Part] = []
        self._finished: list[_Part] = []

    def in_order(self, first: Path) -> list[_Part]:
        """Return the parts, each before all that it can lead to."""
        part = _Part(first, FaultLog(first.name or str(first), *self._renamed))
        if _is_a_map(first, part.log):
            self._visit(part)
        return self._finished[::-1] or [part]

    def _visit(self, part: _Part) -> None:
        self._seen.append(part)
        part.drawing = _read(part)
        # Backwards, so that the branches end up in the order of `OUTCOMES`.
        for winner, reference in reversed(next_parts(part.drawing.properties if part.drawing else {}).items()):
            if following := self._follow(part, reference):
                part.leads_to[winner] = following
        self._finished.append(part)

    def _follow(self, part: _Part, reference: str) -> _Part | None:
        try:
            path = part.files.link(part.path, reference)
        except UnreadableMap as fault:
            part.log.refuse(fault)
            return None
        if not is_file(path):
            part.log.error("next_missing", path=path)
        elif known := next((each for each in self._seen if path.samefile(each.path)), None):
            if known in self._finished:
                return known
            part.log.error("next_loop", name=path.name)
        elif len(self._seen) == limits.PARTS:
            part.log.error("too_many_parts", most=limits.PARTS)
        else:
            self._visit(following := _Part(path, part.log.for_file(path.name)))
            return following
        return None


def _is_a_map(path: Path, log: FaultLog) -> bool:
    """Return whether `path` may be a map. If not, log what is there instead."""
    if battles := battles_in(path):
        log.error("several_battles", path=path, names=", ".join(battle.name for battle in battles))
    elif is_folder(path) or (is_file(path) and path.suffix.lower() == PROJECT_SUFFIX):
        log.error("no_map_in_folder", path=path if is_folder(path) else path.parent)
    elif not is_file(path):
        names = built_in_scenarios()
        log.error("no_such_map", suggestion=closest(canonical(str(path)), names), path=path, names=", ".join(names))
    return not log.faults


def _read(part: _Part) -> Drawing | None:
    path = part.path
    try:
        return read_drawing(normalise_map(path, part.log, part.files))
    except UnreadableMap as fault:
        if path.suffix.lower() in ARCHIVE_SUFFIXES:
            part.log.error("archive", name=path.name)
        elif is_mac_metadata(path):
            part.log.error("mac_metadata", name=path.name, other=path.name.removeprefix("._"))
        else:
            part.log.refuse(fault)
    return None


def _compile(shipped: Library, part: _Part, earlier: list[_Part]) -> None:
    if part.drawing is None:
        return
    try:
        own = _own_library(shipped, part, part.drawing.properties)
        before = [each.scenario for each in earlier if each.scenario]
        scenario = compile_scenario(own or shipped, part.drawing, before, part.log, part.files.quotas)
        part.scenario = replace(scenario, library=own)
    except UnreadableMap as fault:
        part.log.refuse(fault)


def _own_library(shipped: Library, part: _Part, properties: Mapping[str, str]) -> Library | None:
    """Return the game's data with the map's `content` laid over it, or None if the map has no content."""
    if "content" not in properties:
        return None
    path = part.files.link(part.path, properties["content"])
    part.content_faults = part.log.for_file(path.name)
    # The map's own faults are logged when it is compiled, with the library that is being made here.
    unheard = FaultLog("")
    terms = compile_terms(shipped, read_values(shipped, MAP_PROPERTIES, properties, unheard, WHOLE_MAP), unheard)
    return read_content(path, shipped, terms, part.files, part.content_faults)


def _joined(parts: list[_Part]) -> Scenario:
    """Link the parts into one scenario, and make the checks that depend on later parts."""
    linked = []
    for index, part in enumerate(parts):
        assert part.scenario is not None
        ahead = ((winner, part.leads_to.get(winner)) for winner in OUTCOMES)
        branches = tuple(CampaignBranch(winner, parts.index(to) - index) for winner, to in ahead if to and to.scenario)
        linked.append(replace(part.scenario, branches=branches, number=index + 1))
    campaign = replace(linked[0], later=tuple(linked[1:]))
    for part, scenario in zip(parts, campaign.parts, strict=True):
        for need in unmet_needs(scenario, ()):
            part.log.error("unmet_need", need=need)
        if part.drawing and len(scenario.branches) == len(next_parts(part.drawing.properties)):
            check_bonuses(scenario, part.log)
    return campaign


def _report(parts: list[_Part]) -> Report:
    logs = [log for part in parts for log in (part.content_faults, part.log) if log]
    faults = dict.fromkeys(fault for log in logs for fault in log.faults)
    first = parts[0]
    return Report(
        str(first.path),
        tuple(sorted(faults, key=lambda fault: fault.severity is Severity.WARNING)),
        first.drawing.counts if first.drawing else None,
        tuple(part.path for part in parts),
        tuple(dict.fromkeys(file for part in parts for file in part.files.wanted)),
        tuple(dict.fromkeys(link for part in parts for link in part.files.links)),
    )
