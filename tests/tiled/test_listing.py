from datetime import date

import pytest

from game.scenario.scenario import ScenarioRules
from game.tiled import built_in_scenarios, check_map, load_scenario
from game.tiled.listing import ListedBattle, built_in_chapters
from tests.tiled.sketch import battle


def test_every_built_in_map_is_listed_once_by_date_with_its_campaigns_parts_in_order():
    chapters = built_in_chapters()
    sources = [each.source for chapter in chapters for each in chapter.battles]
    assert len(set(sources)) == len(sources)
    assert set(built_in_scenarios()) <= set(sources)
    days = [chapter.first.day for chapter in chapters]
    assert days == sorted(days)
    for chapter in filter(lambda each: each.is_campaign, chapters):
        parts = load_scenario(chapter.first.source).parts
        assert [each.title for each in chapter.battles] == [part.terms.title for part in parts]


@pytest.mark.parametrize(("written", "day"), [("2 november 1942", date(1942, 11, 2)), ("Autumn", date.max)])
def test_a_date_that_cannot_be_read_sorts_last(written, day):
    assert ListedBattle("mill", 0, ScenarioRules(date=written)).day == day


def test_a_maps_own_note_under_one_of_the_books_names_does_not_refuse_it(tmp_path):
    assert check_map(battle().set(minutes="half an hour", date=1942, place=True).write(tmp_path)).ok
