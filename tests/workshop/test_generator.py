from copy import deepcopy
from functools import cache
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.board.ground import ground_of
from game.board.places import set_of
from game.board.terrain import Environment, Terrain
from game.content.sides import Side
from game.scenario.script import Do
from game.tiled import load_scenario, preview_map
from game.workshop import WorkshopError
from game.workshop.generator import (
    USUAL_SIZE,
    District,
    Mission,
    Recipe,
    Weather,
    generate,
    generate_site,
    lay_mission,
    write_battle,
)
from game.workshop.generator.missions import Survey, fair_layouts
from game.workshop.project import generated_project
from tests.maps.routes import steps
from tools.generated_maps import play_out

SITES = [
    *((district, seed, USUAL_SIZE) for seed, district in enumerate(District, -1)),
    (District.RIVER_BANK, 1, (19, 12)),
    (District.FACTORY, 1, (28, 18)),
]
HOUSING = SITES[0]
site_of = cache(generate_site)


@cache
def battle_on(site, mission, attacker=Side.SOVIET, weather=None):
    with TemporaryDirectory() as folder:
        draft = lay_mission(site_of(*site), mission, attacker, 1, weather)
        return preview_map(write_battle(draft, Path(folder) / "map.tmx"))


@pytest.mark.parametrize("site", SITES)
def test_a_site_has_storeys_and_every_sewer_feature_and_is_no_mirror(site):
    board = site_of(*site).board
    ground, grid = ground_of(board), board.grid
    assert (grid.levels[-3:], grid.width, grid.height) == (("upstairs", "surface", "sewer"), *site[2])
    assert len(board.hatches) >= 3
    assert all([board.passages, board.lights, board.stairs, ground.squares_of[Terrain.NARROW]])
    assert any(conduit.joints for conduit in ground.conduits)
    assert any(mouth.overflow for mouth in board.mouths)
    for level in board.streets:
        plan = ground.terrain[level * grid.area : (level + 1) * grid.area]
        rows = [plan[start : start + grid.width] for start in range(0, grid.area, grid.width)]
        for image in ([each for row in rows for each in row[::-1]], plan[::-1]):
            assert sum(a is not b for a, b in zip(plan, image, strict=True)) > grid.area / 6


@pytest.mark.parametrize("site", SITES)
def test_every_mission_is_faultless_with_a_start_in_the_sewers_and_a_short_march(site):
    for number, mission in enumerate(Mission):
        report, scenario = battle_on(site, mission, list(Side)[number % 2])
        board = scenario.board
        one, other = (zone.squares for zone in board.main_zones)
        assert report.faults == ()
        assert any(map(board.is_sewer, one + other))
        assert 4 <= steps(ground_of(board), one, other) <= 16


@pytest.mark.parametrize("site", SITES)
def test_in_a_meeting_the_zones_are_mostly_hidden_and_about_as_far_from_the_points(site):
    board = battle_on(site, Mission.MEETING)[1].board
    ground, (west, east) = ground_of(board), (zone.squares for zone in board.main_zones)
    for zone, enemy in ((west, east), (east, west)):
        assert sum(bool(ground.sight.among(square, set_of(enemy))) for square in zone) <= len(zone) / 4
    assert {board.is_sewer(objective.squares[0]) for objective in board.objectives} == {True, False}
    leads = (
        each.points * (steps(ground, east, each.squares) - steps(ground, west, each.squares))
        for each in board.objectives
    )
    assert abs(sum(leads)) <= sum(each.points for each in board.objectives)  # A step each, for rubble.


@pytest.mark.parametrize("attacker", Side)
@pytest.mark.parametrize("mission", [Mission.RAID, Mission.BREAKOUT, Mission.HUNT])
def test_either_side_can_attack_and_each_has_its_orders_and_a_medal(mission, attacker):
    terms = battle_on(HOUSING, mission, attacker)[1].terms
    effects = [effect for event in terms.script.events for effect in event.effects]
    assert [effect.who.side for effect in effects if effect.kind is Do.WIN] == [attacker, attacker.enemy]
    assert {effect.who.side for effect in effects if effect.kind is Do.MEDAL} == set(Side)
    assert terms.briefing_for(attacker) != terms.briefing_for(attacker.enemy)


@pytest.mark.parametrize("site", SITES)
def test_each_exit_is_one_object_on_just_the_squares_that_were_measured(site):
    survey = Survey(site_of(*site))
    for mission, number in ((Mission.RAID, 1), (Mission.BREAKOUT, 2)):
        exits = battle_on(site, mission)[1].terms.script.exits
        assert len(exits) == number
        drawn = set_of(square for each in exits for square in each.squares)
        assert drawn in (layout.exits for layout in fair_layouts(survey, mission))


def test_laying_a_mission_leaves_the_site_as_it_was():
    site = site_of(*HOUSING)
    before = deepcopy(site.draft)
    report, scenario = battle_on(HOUSING, Mission.ASSAULT, Side.GERMAN, Weather(night=True, snow=True))
    assert report.faults == ()
    assert set(scenario.board.environments) == {Environment.NIGHT, Environment.SEWER}
    assert scenario.scenery.season == "winter"
    assert {objective.held_by for objective in scenario.board.objectives} == {"soviet"}
    assert (site.draft, site.board.painted) == (before, scenario.board.painted)


def test_sites_differ_on_both_levels():
    grounds = [ground_of(site_of(*site).board) for site in SITES[: len(District)]]
    area = grounds[0].grid.area
    for a, b in combinations(grounds, 2):
        for level in (slice(-2 * area, -area), slice(-area, None)):
            terrains = (each.terrain[: each.grid.squares][level] for each in (a, b))
            assert sum(x is not y for x, y in zip(*terrains, strict=True)) > area / 5


def test_a_seed_gives_the_same_map_again_and_as_a_project(tmp_path):
    again = write_battle(generate(Recipe(2)), tmp_path / "again.tmx")
    assert load_scenario(generated_project(tmp_path / "mine", Recipe(2))) == load_scenario(again)


@pytest.mark.parametrize("mission", Mission)
def test_it_plays_to_the_end(mission, tmp_path):
    path = write_battle(lay_mission(site_of(*HOUSING), mission, Side.GERMAN, 1), tmp_path / "map.tmx")
    report = play_out(path, 1, "random")
    assert report.result.winner or mission in (Mission.MEETING, Mission.ASSAULT)
    assert report.turns > 1


@pytest.mark.parametrize("size", [(18, 14), (21, 11), (129, 14), (0, 0)])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(WorkshopError, match="from 19x12 to 128x128"):
        generate(Recipe(1, size))
