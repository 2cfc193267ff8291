"""Each level of the computer puts medics, commissars and sappers to work; and how specialists are bought and listed."""

from random import Random

import pytest

from game import Game, level
from game.rules.refusals import IllegalAction
from game.tiled import MapError
from tests.support import game_from

LEVELS = ("conscript", "veteran", "elite")


def soviet_events(position, name, turns):
    """The types of what happens while the Germans do nothing."""
    game, player, rng, types = game_from(position), level(name), Random(1), []
    while game.result is None and game.view(None).turn <= turns:
        action = player(game.view("soviet"), rng).action if game.to_act == "soviet" else "done"
        types += [event.type for event in game.play(action)]
    return types


@pytest.mark.parametrize("name", LEVELS)
def test_a_medic_goes_to_the_wounded(name):
    position = (
        "level surface ......#. ......#.\nobjective mill :f1\n"
        "unit s1 medic :a2\nunit s2 rifle :f1 reduced=true\nunit g1 rifle :h1"
    )
    assert "treated" in soviet_events(position, name, turns=3)


@pytest.mark.parametrize("name", LEVELS)
def test_a_commissar_goes_to_the_pinned(name):
    position = (
        "level surface ........#. ........#.\nobjective mill :h1\n"
        "unit s1 commissar :e1\nunit s2 rifle :a1 suppressed=5\nunit s3 rifle :h1\nunit g1 rifle :j1"
    )
    assert "noted" in soviet_events(position, name, turns=1)


@pytest.mark.parametrize("name", LEVELS)
def test_sappers_breach_a_wall_with_the_enemy_behind_it(name):
    position = (
        "level surface .... .... .... .... ....\nbuilding :c1 :d5 strength=16\ndoor :c5 w\nobjective mill :c1\n"
        "unit s1 sapper :b1 order=1\nunit g1 rifle :c1"
    )
    assert "breach_tried" in soviet_events(position, name, turns=1)


def test_expert_training_goes_to_the_strongest_squads_and_reaches_the_battle():
    game = Game.new("rattenkrieg", seed=1)
    for item in ("militia", "hmg", "expert", "expert"):
        game.play(f"buy {item}")
    for action in ("done", "buy patrol", "buy expert"):
        game.play(action)
    with pytest.raises(IllegalAction, match="no two-step squad without expert training"):
        game.play("buy expert")
    game.play("done")
    units = game.view("soviet").units.values()
    assert sorted(unit.kind.name for unit in units if "expert" in unit.marks) == ["hmg", "rifle"]


def test_decoys_alone_are_no_army():
    assert Game.new("rattenkrieg", seed=1).view("soviet").army.refusal("decoy").reason == "buying.nobody_to_use_it"


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("unit s2 tank :b1 expert=true", "only infantry can be “expert”"),
        ("unit s2 decoy :b1 stars=1", "no marks, stars or grenades"),
        ("unit s2 decoy :b1 order=1", "no numbered token"),
        ("arrival west :b1 side=soviet turn=2 units=decoy", "arrive in plain view"),
        ("arrival west :b1 side=soviet turn=2 units=car+starving", "only infantry can be “starving”"),
        ("arrival west :b1 side=soviet turn=2 units=rifle+2+stars", "takes only marks"),
    ],
)
def test_the_checker_refuses(line, problem):
    with pytest.raises(MapError, match=problem):
        game_from(f"level surface .c......\nunit s1 rifle :a1\nunit g1 rifle :h1\n{line}")
