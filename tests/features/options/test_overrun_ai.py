from tests.ai.playing import choice_of
from tests.ai.positions import at, chosen, with_work

OVERRUN = """
    level surface ...... ......
    objective primary :d1
    unit s1 tank :b1 order=1
    unit g1 {} :d1
    map turns=4 rules=overrun"""


def test_a_tank_overruns_a_squad_that_its_gun_would_only_dent(thinker):
    game = at(OVERRUN.format("lmg"))
    choice = choice_of(thinker, game)
    assert str(choice.action) == "overrun s1 g1"
    assert "50% chance" in choice.reason


def test_a_tank_shoots_when_one_hit_is_enough_and_the_way_is_mined(thinker):
    assert chosen(thinker, with_work(at(OVERRUN.format("mortar") + ",engineers"), "mines", "c1", "c2")) == "fire s1 g1"


def test_a_tank_drives_on_after_an_overrun(thinker):
    position = """
        level surface .............
        level sewer .############
        objective primary :m1
        unit s1 tank :a1 order=1
        unit g1 lmg :b1
        unit g2 mortar sewer:a1
        dice 6
        map turns=4 rules=overrun"""
    game = at(position)
    game.play("overrun s1 g1")
    assert chosen(thinker, game).startswith("move s1 e1")
