"""Which optional rules are worth offering for a battle: those that it allows, and that could make a difference."""

from collections.abc import Iterator

from game.board.terrain import Terrain
from game.content.kinds import Ability, Kind, UnitClass
from game.content.library import shipped_library
from game.content.options import OPTIONS
from game.content.sides import Side
from game.scenario.features import missing_features
from game.scenario.scenario import Scenario


def offered_rules(scenario: Scenario) -> list[str]:
    """Beside the map's own. Some can be had only together with others."""
    return [rule for rule in OPTIONS if rule not in scenario.terms.rules and not lacks(scenario, rule)]


def lacks(scenario: Scenario, rule: str) -> list[str]:
    """The features for want of which it is not offered: its own, and those of any rule that it needs."""
    option, present = OPTIONS[rule], set(_occasions(scenario))
    needed = [feature for name in (rule, *option.needs_rules) for feature in missing_features(scenario, name)]
    return needed + [feature for feature in option.matters_with if feature not in present]


def _occasions(part: Scenario) -> Iterator[str]:
    """In this part or a later one."""
    fielded = [(side, kind) for side in Side for kind in _kinds(part, side)]
    tanks = {side for side, kind in fielded if kind.unit_class is UnitClass.HEAVY}
    marks = [mark for units in (part.units, part.forces) for unit in units for mark in unit.marks]
    present = {
        "buildings": part.board.buildings,
        "zones": part.board.zones,
        "water": Terrain.WATER in part.board.painted,
        "tanks": tanks,
        "german_tanks": Side.GERMAN in tanks,
        "mystics": any(Ability.CASTER in kind.abilities for _, kind in fielded),
        "sappers": any(Ability.BURROWER in kind.abilities for _, kind in fielded),
        "panzergrenadiers": any(kind.name == "panzergrenadiers" for _, kind in fielded),
        "raw_troops": part.terms.budget or _buys_reinforcements(part, Side.SOVIET) or "second_rate" in marks,
    }
    yield from (name for name, found in present.items() if found)
    yield from _occasions(part.next) if part.next else ()


def _kinds(part: Scenario, side: Side) -> list[Kind]:
    """All that the side has, is sent, or could recruit or buy with a card."""
    library, terms = shipped_library(), part.terms
    names = {unit.kind for units in (part.units, part.forces) for unit in units if unit.side is side}
    names.update(name for arrival in part.board.arrivals if arrival.side == side for name in arrival.units)
    if _buys_reinforcements(part, side):
        cards = (library.cards[card] for deck in library.strategy[side].values() for card in deck)
        names.update(name for card in cards for name in card.units)
    if terms.budget:
        for_sale = (library.kinds[name] for item in library.catalogue[side].values() for name in item.units)
        names.update(kind.name for kind in for_sale if kind.unit_class is not UnitClass.HEAVY or terms.max_heavy != 0)
    return [library.kinds[name] for name in names]


def _buys_reinforcements(part: Scenario, side: Side) -> bool:
    return any(arrival.side == side and arrival.turn is None for arrival in part.board.arrivals)
