import pytest

from tests.ai.positions import at, chosen

RAID = """
    level surface ...... ...... ......
    objective depot :a1 command=2 held_by=german
    objective quay :d1 points=1 held_by=soviet
    arrival west :a2 :b3 side=german
    arrival ferry :e1 :f1 side=soviet turn=2 units={} ferry=true
    unit g1 car :a1
    dice 6 1
    map turns=9 rules=command,luftwaffe,armour_deck"""


@pytest.mark.parametrize(("cargo", "action"), [("t34,t34", "strafe 2"), ("rifle", "done")])
def test_it_strafes_a_rich_ferry_and_keeps_its_points_from_a_poor_one(thinker, cargo, action):
    assert chosen(thinker, at(RAID.format(cargo), turn=2)) == action


def test_a_hit_goes_where_it_costs_least(level):
    game = at(RAID.format("officer,rifle"), turn=2)
    game.play("strafe 2")
    assert game.view(None).units[chosen(level, game).removeprefix("absorb ")].kind.name == "rifle"


@pytest.mark.parametrize(("german_points", "entry"), [(0, "ferry"), (6, "north")])
def test_bought_troops_avoid_the_ferry_when_the_germans_can_strafe_it(thinker, german_points, entry):
    position = f"""
        level surface ....... ....... ####### .......
        objective depot :a4 command={german_points} held_by=german
        objective quay :d1 points=1 command=1 held_by=soviet
        arrival ferry :a1 :a2 side=soviet ferry=true
        arrival north :g1 :g2 side=soviet
        unit s1 rifle :d1
        unit g1 mortar :a4
        hand soviet soviet_squad
        map turns=9 rules=command,luftwaffe initiative=german"""
    assert chosen(thinker, at(position, turn=2)) == f"card soviet_squad {entry}"
