"""Compiles the map's own properties into the battle's rules."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from game.content.library import Library
from game.content.sides import Side
from game.scenario.scenario import Bounty, ScenarioRules, StandingOrder, WorkKind
from game.tiled.compiler.lists import read_names
from game.tiled.faults import WHOLE_MAP, FaultLog
from game.tiled.spellings import work_spellings


def compile_terms(library: Library, values: Mapping[str, Any], log: FaultLog) -> ScenarioRules:
    terms = {field.name: values[field.name] for field in fields(ScenarioRules) if field.name in values}
    terms |= {name: values[name] and Side(values[name]) for name in ("initiative", "sets_up_first")}
    terms |= {
        "rules": values["rules"] or (),
        "works": tuple(_works(library, values, log)),
        "bounties": tuple(_bounties(values)),
        "standing_orders": tuple(
            (side, StandingOrder(name)) for side in Side for name in values[f"{side}_standing_orders"] or ()
        ),
    }
    return ScenarioRules(**terms)


def _works(library: Library, values: Mapping[str, Any], log: FaultLog) -> Iterator[tuple[Side, WorkKind]]:
    for side in Side:
        name = f"{side}_works"
        for item in read_names(library, values[name], work_spellings(), name, log, WHOLE_MAP):
            yield from [(side, WorkKind(item.name))] * item.count


def _bounties(values: Mapping[str, Any]) -> Iterator[Bounty]:
    for side in Side:
        bounty = Bounty(side, values[f"{side}_bounty"], values[f"{side}_heavy_bounty"])
        if bounty.per_step or bounty.per_heavy:
            yield bounty
