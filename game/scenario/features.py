"""What a map has that some rule depends on, and so which optional rules it allows."""

from collections.abc import Iterable, Iterator

from game.board.board import Board
from game.board.terrain import Terrain
from game.content.options import OPTIONS
from game.content.sides import Side
from game.scenario.scenario import Scenario, Terms
from game.text import say


class RulesError(ValueError):
    """An optional rule was asked for that does not exist, or that lacks something it needs."""


def features_of(board: Board, terms: Terms) -> frozenset[str]:
    objectives, arrivals = board.objectives, board.arrivals
    present = {
        "scoring": terms.bounties or any(each.points or each.final_points for each in objectives),
        "arrivals": any(arrival.turn is not None for arrival in arrivals),
        "strongholds": any(building.defence is not None or building.fortress_of for building in board.buildings),
        "works": terms.works,
        "command_values": any(objective.command for objective in objectives),
        "german_entries": any(arrival.turn is None and arrival.side == Side.GERMAN for arrival in arrivals),
        "ferried_arrivals": any(arrival.ferry for arrival in arrivals),
        "hills": Terrain.HILL in board.painted,
        "steppe_ground": board.slopes or Terrain.BALKA in board.painted,
        "landings": board.landings,
        "loss_thresholds": terms.light_losses is not None or terms.heavy_losses is not None,
    }
    return frozenset(name for name, found in present.items() if found)


def unmet_needs(scenario: Scenario, rules: Iterable[str]) -> Iterator[str]:
    """A sentence for each thing that these rules, beside the map's own, need and lack."""
    in_play = dict.fromkeys((*scenario.terms.rules, *rules))
    for name in in_play:
        for other in OPTIONS[name].needs_rules:
            if other not in in_play:
                yield say("options.needs_rule", name=name, other=other)
        for feature in missing_features(scenario, name):
            yield say("options.needs_feature", name=name, feature=say(f"options.features.{feature}"))


def missing_features(scenario: Scenario, rule: str) -> list[str]:
    """In a campaign it is enough for one part to have them."""
    missing = list(OPTIONS[rule].needs_features)
    part: Scenario | None = scenario
    while missing and part:
        found = set(features_of(part.board, part.terms))
        if any("unreliable" in unit.marks for unit in part.units) or any(
            "unreliable" in each.marks for each in part.forces
        ):
            found.add("unreliable_units")
        missing, part = [feature for feature in missing if feature not in found], part.next
    return missing
