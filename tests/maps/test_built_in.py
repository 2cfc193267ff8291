"""What must hold for every battle in the book."""

import random
import tomllib
from datetime import date
from functools import cache

import pytest

from game.api import Game
from game.resources import MAPS
from game.tiled import preview_map, scenario_path
from game.tiled.listing import built_in_chapters

BATTLES = [battle for chapter in built_in_chapters() for battle in chapter.battles]
every_battle = pytest.mark.parametrize("battle", BATTLES, ids=lambda battle: battle.name)
read = cache(preview_map)


def test_no_map_is_left_out_and_no_two_share_the_title_by_which_results_are_kept():
    assert sorted(scenario_path(battle.source) for battle in BATTLES) == sorted(MAPS.glob("*.tmx"))
    assert len({battle.title for battle in BATTLES}) == len(BATTLES)


@every_battle
def test_it_has_not_even_a_warning(battle):
    assert read(battle.source)[0].faults == ()


@every_battle
def test_it_has_all_that_its_page_shows(battle):
    assert [name for name in ("title", "place", "summary", "minutes") if not getattr(battle.terms, name)] == []
    assert date(1942, 7, 17) <= battle.day <= date(1943, 2, 2)


@every_battle
def test_the_wheel_has_every_file_that_it_needs(battle):
    project = tomllib.loads((MAPS.parent / "pyproject.toml").read_text(encoding="utf-8"))
    shipped = [MAPS.parent / each for each in project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]]
    needed = [file.resolve() for file in read(battle.source)[0].files if file.is_file()]
    assert needed
    assert [file for file in needed if not any(file.is_relative_to(each.resolve()) for each in shipped)] == []


@every_battle
def test_it_plays_alone_to_its_end(battle):
    assert read(battle.source)[1].has_both_armies
    game, rng = Game.new(read(battle.source)[1].alone(), seed=1), random.Random(1)
    while game.result is None:
        game.play(rng.choice(game.actions()))
    assert game.result.reason
