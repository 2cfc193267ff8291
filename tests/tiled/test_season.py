import pytest

from game import Game
from game.scenario.scenery import Season
from game.tiled import check_map, load_scenario
from tests.tiled.sketch import battle


@pytest.mark.parametrize(
    ("written", "season"),
    [({}, Season.AUTUMN), ({"season": "Winter"}, Season.WINTER), ({"season": "snow"}, Season.WINTER)],
)
def test_a_map_names_its_season(tmp_path, written, season):
    assert load_scenario(battle().set(**written).write(tmp_path)).scenery.season is season


@pytest.mark.parametrize("note", ["late summer", 1942])
def test_a_map_that_has_its_own_note_of_that_name_still_opens_with_a_warning(tmp_path, note):
    path = battle().set(season=note).write(tmp_path)
    assert load_scenario(path).scenery.season is Season.AUTUMN
    assert len(check_map(path).faults) == 1


def test_winter_survives_a_save(tmp_path):
    Game.new(battle().set(season="winter").write(tmp_path)).save(tmp_path / "game.save")
    assert Game.load(tmp_path / "game.save").state.setup.scenario.scenery.season is Season.WINTER
