from game.features.scenario.detonator.rules import detonator_square
from tests.ai.playing import against_nobody, choice_of
from tests.support import game_from

MINED_HOUSE = """
    level surface ....... ....... .......
    level sewer ....... ####### #######
    building :e1 :g2 strength=16
    door :e2 w
    objective primary :f1
    detonator sewer:a1
    unit s1 rifle sewer:a1
    map turns=8 win_from=5
"""


def test_it_blows_the_building_rather_than_lose(level):
    game = game_from(MINED_HOUSE + "unit g1 rifle :f1\nmap turn=5")
    actions, _ = against_nobody(game, level)
    assert "detonate s1" in actions
    assert game.result.winner is None


def test_it_waits_at_the_detonator_while_the_battle_is_open(level):
    game = game_from(MINED_HOUSE + "unit g1 rifle :c1\nunit s2 rifle :c3\nmap turn=2")
    while game.view(None).turn == 2:
        game.play(choice_of(level, game).action if game.to_act == "soviet" else "done")
    assert detonator_square(game.view(None).world) == game.view(None).units["s1"].place


def test_it_disarms_when_ahead_and_the_enemy_is_coming(level):
    game = game_from(
        MINED_HOUSE + "unit s2 rifle :f1\nunit s3 rifle :f2\nunit g1 hmg sewer:c1\nunit g2 tank :a3\nmap turn=4"
    )
    actions, _ = against_nobody(game, level)
    assert "disarm s1" in actions or game.view(None).units["g1"].destroyed
    assert game.result.winner == "soviet"


def test_the_guard_blows_the_building_before_it_thinks_of_hiding(thinker):
    game = game_from(MINED_HOUSE.replace("s1 rifle", "s1 smg") + "unit g1 rifle :f1\nmap turn=5")
    actions, _ = against_nobody(game, thinker)
    assert actions[-1] == "detonate s1"
