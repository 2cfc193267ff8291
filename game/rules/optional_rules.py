"""Which optional rules a battle allows, and which of those could make a difference to it."""

from collections.abc import Callable, Iterable, Iterator

from game.board.terrain import Gait
from game.content.library import Library
from game.content.sides import Side
from game.content.units import UnitClass, UnitType
from game.rules.feature import OPTIONS
from game.scenario.scenario import Scenario
from game.text import say


class RulesError(ValueError):
    """An optional rule was asked for that does not exist, or that lacks something it needs."""


def unmet_needs(scenario: Scenario, rules: Iterable[str]) -> Iterator[str]:
    """Yield a sentence for each thing that these rules, beside the map's own, need and lack."""
    in_play = dict.fromkeys((*scenario.terms.rules, *rules))
    for name in in_play:
        for other in OPTIONS[name].needs_rules:
            if other not in in_play:
                yield say("options.needs_rule", name=name, other=other)
        for need in _missing(scenario, name):
            yield say("options.needs_feature", name=name, feature=say(f"options.features.{need}"))


def offered_rules(scenario: Scenario, library: Library) -> list[str]:
    """Return the rules worth offering beside the map's own. Some can be had only together with others."""
    return [rule for rule in OPTIONS if rule not in scenario.terms.rules and not lacks(scenario, library, rule)]


def lacks(scenario: Scenario, library: Library, rule: str) -> list[str]:
    """Return what the battle would have to have for the rule, and those that it needs, to be offered."""
    option = OPTIONS[rule]
    needed = [need for name in (rule, *option.needs_rules) for need in _missing(scenario, name)]
    tests = option.matters_with.items()
    return needed + [
        name for name, test in tests if not any(test(part, part.library or library) for part in scenario.parts)
    ]


def _missing(scenario: Scenario, rule: str) -> list[str]:
    """Return the rule's needs that no part of the campaign meets."""
    return [name for name, test in OPTIONS[rule].needs.items() if not any(map(test, scenario.parts))]


# Tests for a rule's `needs` and `matters_with`


def fields_unit(test: Callable[[UnitType], bool], sides: Iterable[Side] = Side) -> Callable[[Scenario, Library], bool]:
    """Return a test of whether one of these sides could field a type of unit that passes `test`."""
    return lambda part, library: any(test(kind) for side in sides for kind in fielded(part, library, side))


def has_status(part: Scenario, status: str) -> bool:
    arriving = (marks for arrival in part.board.arrivals for marks in arrival.marks)
    placed = (unit.marks for units in (part.units, part.forces) for unit in units)
    return any(status in marks for marks in (*placed, *arriving))


def fielded(part: Scenario, library: Library, side: Side) -> list[UnitType]:
    """Return every type of unit that the side has, is sent, or could recruit or buy with a card."""
    terms = part.terms
    names = {unit.kind for units in (part.units, part.forces) for unit in units if unit.side is side}
    names.update(name for arrival in part.arrivals if arrival.side == side for name in arrival.units)
    if buys_reinforcements(part, side):
        cards = (library.cards[card] for deck in library.strategy[side].values() for card in deck)
        names.update(name for card in cards for name in card.units)
    if terms.budget_for(side):
        for_sale = (library.kinds[name] for item in library.catalogue[side].values() for name in item.units)
        names.update(kind.name for kind in for_sale if kind.unit_class is not UnitClass.HEAVY or terms.max_heavy != 0)
    return [library.kinds[name] for name in names]


def buys_reinforcements(part: Scenario, side: Side) -> bool:
    return any(arrival.side == side and arrival.turn is None for arrival in part.board.arrivals)


BUILDINGS: dict[str, Callable[[Scenario, Library], object]] = {"buildings": lambda part, _: part.board.buildings}
TANKS = {"tanks": fields_unit(lambda kind: kind.unit_class is UnitClass.HEAVY)}
SAPPERS = {"sappers": fields_unit(lambda kind: kind.gait is Gait.BURROWING)}
