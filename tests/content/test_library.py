from itertools import permutations
from operator import le

import pytest

from game.content.catalogue import Category
from game.content.library import shipped_library
from game.content.sides import Side
from game.content.units import UnitClass
from game.rules.army import Army
from game.rules.components.battle import Phase
from game.rules.systems.cards import CARD_EFFECTS
from game.tiled import load_scenario

LIBRARY = shipped_library()
PRESETS = [(side, name) for side in Side for name in LIBRARY.presets[side]]


@pytest.fixture(scope="module")
def terms():
    """Each part's, by its budget."""
    campaign = load_scenario("rattenkrieg")
    return {part.terms.budget: part.terms for part in (campaign, campaign.following(None))}


def test_the_campaign_has_the_terms_of_its_rules(terms):
    figures = [(budget, each.turns, each.max_heavy, each.win_from) for budget, each in terms.items()]
    assert figures == [(300, 6, 1, None), (450, 8, None, 5)]


@pytest.mark.parametrize(("side", "name"), PRESETS)
def test_a_preset_is_legal_and_spends_its_budget(terms, side, name):
    budget = LIBRARY.presets[side][name].budget
    empty = Army(LIBRARY, terms[max(budget, 300)], side, budget)
    army = empty.plus(*LIBRARY.presets[side][name].items)
    assert empty.from_preset(name) == army
    assert army.points_left < budget // 20
    if budget == 300:
        assert 12 <= len(army.recruits) <= 18
        assert 4 <= army.tokens <= 7


@pytest.mark.parametrize("side", Side)
def test_each_side_has_three_presets_for_each_part(terms, side):
    budgets = [preset.budget for preset in LIBRARY.presets[side].values()]
    assert all(budgets.count(budget) >= 3 for budget in terms)


def test_every_kind_has_a_place_in_some_preset():
    fielded = {
        kind
        for side, name in PRESETS
        for item in LIBRARY.presets[side][name].items
        for kind in LIBRARY.catalogue[side][item].units
    }
    assert fielded == {name for name, kind in LIBRARY.kinds.items() if not kind.needs_rule}


@pytest.mark.parametrize("side", Side)
def test_a_catalogue_sells_every_kind_of_its_side_and_none_of_the_enemy(side):
    items = LIBRARY.catalogue[side].values()
    sold = {kind for item in items for kind in item.units}
    assert {name for name, kind in LIBRARY.kinds.items() if kind.side in (None, side) and not kind.needs_rule} <= sold
    assert all(LIBRARY.kinds[name].side in (None, side) for name in sold)
    assert sum(item.category is Category.PLATOON and item.slots > 0 for item in items) >= 3
    assert sum(item.category is Category.HERO and item.limit == 1 for item in items) == 2
    assert all(item.card in (None, *LIBRARY.cards) and item.cost > 0 for item in items)


@pytest.mark.parametrize("side", Side)
def test_a_deck_is_large_and_varied_and_has_cards_of_its_own(side):
    deck = LIBRARY.deck(side)
    assert len(deck) >= 40
    assert len({LIBRARY.cards[name].effect for name in deck}) >= 16
    assert set(deck) - set(LIBRARY.deck(side.enemy))


def test_every_card_has_a_known_effect_and_phases_and_a_text():
    for card in LIBRARY.cards.values():
        assert card.effect in CARD_EFFECTS
        assert card.phases
        assert set(card.phases) <= set(Phase)
        assert card.text.endswith(".")


def test_only_heavy_vehicles_have_three_defences():
    for kind in LIBRARY.kinds.values():
        assert len(kind.defence) == (3 if kind.unit_class is UnitClass.HEAVY else 1)


def test_no_card_in_a_deck_is_a_worse_copy_of_another():
    def figures(card):
        values = (card.values.against(each) for each in UnitClass)
        return (card.amount, card.range, *(-9 if value is None else value for value in values))

    dealt = [card for card in LIBRARY.cards.values() if card.copies]
    assert not [
        (worse.name, better.name)
        for worse, better in permutations(dealt, 2)
        if worse.effect == better.effect
        and set(worse.phases) <= set(better.phases)
        and all(map(le, figures(worse), figures(better)))
    ]


@pytest.mark.parametrize("side", Side)
def test_a_star_costs_less_than_any_platoon_pays_for_its_officer(side):
    catalogue = LIBRARY.catalogue[side]
    star = catalogue["star"].cost
    for platoon in (item for item in catalogue.values() if item.category is Category.PLATOON):
        squads = sum(catalogue[kind].cost for kind in platoon.units[1:])
        assert platoon.cost - squads - platoon.stars * star > star, platoon.name


def test_a_tank_brings_one_order_and_takes_no_extra_star(terms):
    army = Army(LIBRARY, terms[300], Side.SOVIET, 300).plus("t34", "militia", "star", "star")
    assert [recruit.stars for recruit in army.recruits] == [1, 3, 0, 0]
