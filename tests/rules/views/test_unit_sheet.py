"""The figures on a unit's card, against those of its rolls."""

import pytest

from game.content.units import UnitClass
from game.rules.checks import total
from tests.support import Table


@pytest.mark.parametrize(
    ("details", "cards", "fire", "assault", "defence"),
    [
        ("", (), 2, 2, 4),
        ("reduced=true", (), 1, 1, 5),
        ("second_rate=true", (), 1, 1, 4),
        ("suppressed=1", (), 0, 0, 4),
        ("", ("steady_aim",), 4, 2, 4),
        ("", ("close_quarters",), 2, 4, 4),
    ],
)
def test_a_unit_s_figures_are_those_that_its_rolls_use(details, cards, fire, assault, defence):
    hand = "".join(f"hand soviet {card}" for card in cards)
    units = f"unit s1 rifle :a1 order=1 {details}\nunit g1 rifle :b1 order=1"
    table = Table(f"level surface ...\nmap rules=second_rate\n{units}\n{hand}")
    table.play(*(f"card {card} s1" for card in cards))
    figures = table.view.figures("s1")
    assert total(figures.fire[UnitClass.INFANTRY]) == total(table.preview("fire s1 g1").modifiers) == fire
    assert total(figures.assault[UnitClass.INFANTRY]) == total(table.preview("assault s1 g1").modifiers) == assault
    table.play("done")
    assert total(figures.defence[0]) == total(table.preview("fire g1 s1").check.defence) == defence


@pytest.mark.parametrize(("damage", "values"), [(1, [2, 3, 3]), (5, [3, None, None])])
def test_a_damaged_tank_s_figures_show_it(damage, values):
    table = Table(f"level surface ...\nunit s1 at_gun :a1 order=1\nunit g1 tank :c1 face=w\ndice 6 {damage}")
    table.play("fire s1 g1")
    figures = table.view.figures("g1")
    assert [total(parts) if parts else None for parts in figures.fire.values()] == values
    assert list(map(total, figures.defence)) == [8, 7, 6]
