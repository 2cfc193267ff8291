import pytest

from tests.ai.playing import against_nobody, first_action
from tests.support import game_from


def links_taken(player, position):
    game = game_from(position)
    _, events = against_nobody(game, player)
    assert game.result.winner == "soviet"
    return {leg.kind for event in events if event.type == "moved" for leg in event.route}


SHORT_CUTS = {
    "conduit": """
        level sewer ...#... .#####. .#####. .#####. .......
        conduit :c1 front=w
        conduit :e1 front=e
        unit s1 rifle :a1
        objective primary :g1
        map turns=2""",
    "flush": """
        level sewer ..#~... .#####. .#####. .#####. .......
        conduit :b1 front=w
        overflow :b1
        unit s1 rifle :a1
        objective primary :g1
        map turns=3""",
    "swim": """
        level sewer .~###~. .#####. .#####. .#####. .......
        passage :b1 :f1
        unit s1 diver :a1
        objective primary :g1
        map turns=2""",
    "dig": """
        level sewer ...##.. .#####. .#####. .#####. .......
        unit s1 sapper :c1
        objective primary :g1
        map turns=2""",
}


@pytest.mark.parametrize("link", SHORT_CUTS)
def test_it_takes_the_short_cut_that_gets_there_in_time(level, link):
    walled_in = "\nlevel deep_sewer .###### ####### ####### ####### #######\nunit g1 rifle deep_sewer:a1"
    assert link in links_taken(level, SHORT_CUTS[link] + walled_in)


@pytest.mark.parametrize("die", [1, 6])
def test_it_gets_down_a_hatch_whatever_it_rolls(thinker, die):
    position = f"""
        level surface ......#. ......#.
        level sewer ........ ........
        hatch a :d1
        objective primary sewer:h1
        unit s1 smg :a1
        unit g1 rifle :h1
        solo soviet
        dice {die} {die} {die}
        map turns=3"""
    assert "hatch" in links_taken(thinker, position)


def test_a_tank_turns_its_front_to_the_gun(thinker):
    position = """
        level surface ....... ####### ####### ####### ####### ####### ....###
        unit s1 tank :a1 order=1
        unit g1 at_gun :d7
        objective primary :g1"""
    assert first_action(thinker, position).endswith("face s")


def test_an_ambusher_under_fire_hides(thinker):
    position = "level surface .c.....\nunit s1 smg :b1 order=1\nunit g1 hmg :g1 order=1\nobjective primary :b1"
    assert first_action(thinker, position) == "move s1 surface:b1 conceal"


def test_it_hunts_the_enemy_on_a_map_with_no_objectives(thinker):
    game = game_from("level surface ....#.... ....#.... .........\nunit s1 smg :a1\nunit g1 mortar :i1")
    against_nobody(game, thinker)
    assert game.view(None).units["g1"].destroyed


def test_a_diver_walks_round_when_the_enemy_blocks_the_passage(thinker):
    position = """
        level sewer .~###~. .#####. .......
        passage :b1 :f1
        unit s1 diver :a1 order=1 reduced=true
        unit g1 diver :f1 submerged=true
        objective primary :g1"""
    assert first_action(thinker, position).startswith(("move s1 sewer:c3", "move s1 sewer:b3"))


def test_a_mortar_does_not_stay_underground(thinker):
    game = game_from("""
        level surface ....... ####### .......
        level sewer ....... ####### #######
        hatch a :d1
        unit s1 mortar sewer:a1
        unit g1 flamer :a3
        objective primary :g1
        unit s2 rifle :g1
        map turns=4""")
    against_nobody(game, thinker)
    assert game.view(None).units["s1"].square.startswith("surface")
