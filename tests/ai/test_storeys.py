"""The computer on a map with storeys."""

from game.rules.systems.combat.buildings import collapse
from tests.ai.positions import at, chosen, played

HOUSE = """
    level upper ...######### ...######### ...#########
    level surface ............ ............ ............
    height upper 1
    building upper:a1 upper:c3
    building surface:a1 surface:c3
    stairs a upper:a2
    stairs a surface:a2
    window upper:c2 e
"""


def test_it_climbs_to_an_objective_upstairs(level):
    game = at(HOUSE + "objective primary upper:c3\nunit s1 rifle surface:c1\nunit g1 mortar surface:l3\nmap turns=3")
    played(level, game, turns=3)
    assert game.result.winner == "soviet"


def test_it_fires_down_from_a_window(level):
    game = at(HOUSE + "unit s1 hmg upper:c2 order=1\nunit g1 rifle surface:f2\ndice 3")
    assert chosen(level, game) in ("fire s1 g1", "suppress s1 g1")


def test_it_clears_the_head_of_the_stairs(thinker):
    game = at(HOUSE + "objective primary upper:a2\nunit s1 smg surface:a2 order=1\nunit g1 lmg upper:a2\nmap turns=1")
    assert chosen(thinker, game).startswith("assault s1 g1")


def test_it_drops_a_grenade_on_a_crowd_below(thinker):
    crowd = "unit g1 rifle surface:d2\nunit g2 rifle surface:d3\nunit g3 rifle surface:e3"
    game = at(HOUSE + "unit s1 rifle upper:c2 order=1 grenades=1\n" + crowd)
    assert chosen(thinker, game).startswith("grenade s1 d")


def test_a_machine_gun_goes_up_to_a_window_that_is_two_moves_away(thinker):
    units = "unit s1 hmg surface:b2\nunit s2 rifle surface:e1\nunit g1 mortar surface:i3"
    game = at(HOUSE + "objective primary surface:e1\n" + units)
    played(thinker, game, turns=2)
    assert game.view("soviet").units["s1"].square == "upper:c2"


def test_it_takes_an_objective_that_has_fallen_with_its_storey(level):
    game = at(HOUSE + "objective primary upper:c3\nunit s1 rifle surface:g1\nunit g1 officer surface:l3\nmap turns=3")
    collapse(game.state.world, game.state.world.grid.place_named("upper:c3"))
    played(level, game, turns=3)
    assert game.result.winner == "soviet"
