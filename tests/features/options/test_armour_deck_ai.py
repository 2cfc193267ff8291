import pytest

from game.rules.components.units import Damage, VehicleFault
from game.rules.queries import roster
from tests.ai.positions import at, chosen


@pytest.mark.parametrize(("card", "tank"), [("tank_ace", "g1"), ("command_tank", "g2")])
def test_the_ace_is_the_tank_with_a_target_and_the_commander_the_safe_one(thinker, card, tank):
    position = f"""
        level surface ....... ####### .......
        objective depot :d1 command=1
        arrival west :a3 side=german
        unit s1 at_gun :g1
        unit g1 tank :a1
        unit g2 tank :c3
        hand german {card}
        map rules=command,armour_deck initiative=german"""
    assert chosen(thinker, at(position)) == f"card {card} {tank}"


TANK_DUEL = """
    level surface ...{}... ...#...
    objective depot :a2 command=1
    arrival west :a2 side=german
    unit s1 car :g1
    unit g1 tank :b1 order=1
    unit g2 sapper :b2
    hand german {}
    map rules=command,armour_deck initiative=german"""


@pytest.mark.parametrize(
    ("card", "between", "faults", "is_played"),
    [
        ("munitions", ".", (), True),
        ("munitions", "#", (), False),
        ("turret_salvage", ".", (VehicleFault.GUN_LOST,), True),
        ("turret_salvage", "#", (VehicleFault.GUN_LOST,), False),
        ("repair", "#", (VehicleFault.IMMOBILE,), True),
    ],
)
def test_an_armour_card_waits_for_its_moment(thinker, card, between, faults, is_played):
    game = at(TANK_DUEL.format(between, card))
    world = game.state.world
    world.set(roster(world)["g1"], Damage(faults))
    assert chosen(thinker, game).startswith(f"card {card}") == is_played
