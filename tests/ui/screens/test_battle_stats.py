import pytest

from game.content.sides import Side
from game.rules.events.event import Roll
from game.ui.screens.battle_stats import SideStats, stats_of
from tests.ui.screens.games import fought


def test_luck_counts_each_die_against_its_own_odds():
    record = SideStats()
    for roll in (Roll(6, 4, "hit"), Roll(6, 9, "miss"), Roll(1, -1, "kill"), Roll(5, 4, "hit", first_try=2)):
        record.add_roll(roll)
    assert (record.fire.tries, record.fire.successes, record.fire.expected) == (5, 3, 2.5)
    assert record.fortune == pytest.approx(0.5 / 0.75**0.5)


def test_the_report_agrees_with_the_final_position():
    view = fought().view(None)
    report = stats_of(view.events)
    lost = {unit.id for side in Side for unit in report.records[side].losses}
    assert lost == {name for name, unit in view.units.items() if unit.steps == 0} != set()
    assert report.control[view.turn] == tuple(view.objectives.values())
