from collections import Counter

import pytest

from game.arena.report import GameReport, PartReport
from game.content.library import shipped_library
from game.content.sides import Side
from game.rules.army import MOST_TOKENS, Army
from game.rules.components.battle import Result
from game.tiled import load_scenario
from tools.benchmarks import hatches, one_note

SOVIET, GERMAN = Side.SOVIET, Side.GERMAN


def part(winner):
    return PartReport(
        map_number=1,
        title="",
        result=Result(winner, "more_objectives"),
        turns=6,
        decisions=1,
        initiative=GERMAN,
        zones={SOVIET: "west", GERMAN: "east"},
        presets={},
        attacks=10,
        sewer_attacks=2,
        features=frozenset({"digging"}),
        hatch_rolls=Counter({SOVIET: 2}),
        visits=Counter(),
        deaths=Counter(),
    )


def campaigns(seats, *winners):
    return [GameReport(seed, seats, tuple(map(part, each))) for seed, each in enumerate(winners)]


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize(
    ("player", "kind"), [(one_note.tanks, "tank"), (one_note.snipers, "sniper"), (one_note.horde, "rifle")]
)
def test_an_army_of_one_note_spends_its_points_on_that_note(side, player, kind):
    terms = load_scenario("rattenkrieg").following(None).terms
    army = player.army(Army(shipped_library(), terms, side, terms.budget))
    assert army.points_left < terms.budget // 10
    assert sum(recruit.kind == kind for recruit in army.recruits) >= 8


@pytest.mark.parametrize("side", Side)
def test_the_army_of_stars_has_every_token_and_no_star_to_spare(side):
    terms = load_scenario("rattenkrieg").terms
    army = one_note.stars.army(Army(shipped_library(), terms, side, terms.budget))
    assert 1 + sum(recruit.stars for recruit in army.recruits) == MOST_TOKENS


def test_only_one_side_rolls_when_a_level_meets_itself_without_rolls():
    seats = hatches.SECTIONS["elite"].players
    assert (seats.solo, seats.swapped().solo) == ((SOVIET,), (GERMAN,))
    games = campaigns(seats, (GERMAN, SOVIET)) + campaigns(seats.swapped(), (GERMAN, None))
    assert [figure.value for figure in hatches.rolling(games)] == [0.75, 4]
