"""What the levels do in small positions where one thing plainly pays."""

import pytest

from game.ai import conscript
from tests.ai.playing import against_nobody, choice_of
from tests.support import Table, game_from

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


def chosen(player, position):
    return str(choice_of(player, game_from(position)).action)


def links_taken(player, position):
    game = game_from(position)
    _, events = against_nobody(game, player)
    assert game.result.winner == "soviet"
    return {leg.kind for event in events if event.type == "moved" for leg in event.route}


def test_it_blows_the_building_rather_than_lose(level):
    game = game_from(MINED_HOUSE + "unit g1 rifle :f1\nmap turn=5")
    actions, _ = against_nobody(game, level)
    assert "detonate s1" in actions
    assert game.result.winner is None


def test_it_waits_at_the_detonator_while_the_battle_is_open(level):
    game = game_from(MINED_HOUSE + "unit g1 rifle :c1\nunit s2 rifle :c3\nmap turn=2")
    while game.view(None).turn == 2:
        game.play(choice_of(level, game).action if game.to_act == "soviet" else "done")
    assert game.view(None).detonator == game.view(None).units["s1"].place


def test_it_disarms_when_ahead_and_the_enemy_is_coming(level):
    game = game_from(
        MINED_HOUSE + "unit s2 rifle :f1\nunit s3 rifle :f2\nunit g1 hmg sewer:c1\nunit g2 tank :a3\nmap turn=4"
    )
    actions, _ = against_nobody(game, level)
    assert "disarm s1" in actions or game.view(None).units["g1"].destroyed
    assert game.result.winner == "soviet"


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


def test_it_walks_round_a_hatch_that_would_take_it_the_wrong_way(thinker):
    game = game_from("""
        level surface ......... ......... ......... .........
        level sewer ##.###### ######### ######### ########.
        hatch a :c1
        objective primary :i2
        unit s1 smg :a2
        unit g1 rifle sewer:i4
        solo soviet
        dice 6 6 6
        map turns=2""")
    _, events = against_nobody(game, thinker)
    assert not [event for event in events if event.type in ("hatch_rolled", "sent_down")]
    assert game.result.winner == "soviet"


ATTACKS = {
    "a grenade into a crowd": (
        "level surface ..... ..... .....\nunit s1 rifle :a2 order=1 grenades=1\n"
        "unit g1 rifle :c1\nunit g2 rifle :c2\nunit g3 rifle :b1",
        "grenade s1 surface:b",
    ),
    "a grenade into a passage": (
        "level sewer ~##~\npassage :a1 :d1\nunit s1 diver :a1 order=1 grenades=1\n"
        "unit g1 diver :d1 submerged=true\nunit g2 diver :d1 submerged=true",
        "grenade s1 sewer:d1~",
    ),
    "an assault from under water": (
        "level sewer ~##~.\npassage :a1 :d1\nunit s1 diver :d1 submerged=true order=1\nunit g1 mystic :d1\n"
        "objective primary :e1\nmap rules=occult turns=1",
        "assault s1 g1",
    ),
    "a shell over a wall": (
        "level surface .#.... .#....\nunit s1 mortar :a1 order=1\nunit g1 rifle :e1\nunit g2 rifle :f1",
        "shell s1 ",
    ),
    "a spell on the holder": (
        "level surface ......c\nunit s1 mystic :a1 order=1\nunit g1 hmg :g1\nobjective primary :g1\n"
        "map rules=occult turns=1",
        "cast s1 dread g1",
    ),
    "a building on its garrison": (
        "level surface ...... ......\nbuilding :e1 :f2 strength=1\nunit s1 at_gun :a1 order=1\n"
        "unit g1 rifle :e1\nunit g2 officer :f2",
        "fire s1 surface:e",
    ),
    "the holder before an easier target": (
        "level surface ....c .....\nunit s1 hmg :a1 order=1\nunit s2 rifle :d2\nunit g1 sniper :e1\n"
        "unit g2 sniper :b2\nobjective primary :e1\nmap turns=1",
        "fire s1 g1",
    ),
    "the lamp over its own head": (
        "level sewer ........\nlight :a1ne\nunit s1 diver :a1 order=1\nunit g1 hmg :h1\nobjective primary :a1",
        "fire s1 sewer:b1nw",
    ),
    "a card for the shot": (
        "level surface ....c\nunit s1 rifle :a1 order=1\nunit g1 lmg :e1\nobjective primary :a1\n"
        "hand soviet steady_aim",
        "card steady_aim s1",
    ),
}


@pytest.mark.parametrize("name", ATTACKS)
def test_it_finds_the_attack_that_pays(thinker, name):
    position, expected = ATTACKS[name]
    assert chosen(thinker, position).startswith(expected)


@pytest.mark.parametrize("name", ATTACKS)
def test_the_conscript_makes_the_same_attack_on_some_roll(name):
    position, expected = ATTACKS[name]
    choices = (choice_of(conscript.decide, game_from(position), seed) for seed in range(30))
    assert any(str(choice.action).startswith(expected) for choice in choices)


def test_a_tank_turns_its_front_to_the_gun(thinker):
    position = """
        level surface ....... ####### ####### ####### ####### ####### ....###
        unit s1 tank :a1 order=1
        unit g1 at_gun :d7
        objective primary :g1"""
    assert chosen(thinker, position).endswith("face s")


def test_an_ambusher_under_fire_hides(thinker):
    table = Table("level surface .c.....\nunit s1 smg :b1 order=1\nunit g1 hmg :g1 order=1\nobjective primary :b1")
    assert str(choice_of(thinker, table.game).action) == "move s1 surface:b1 conceal"


def test_the_token_goes_to_the_unit_with_a_shot_and_the_bluff_to_another(thinker):
    game = game_from("""
        level surface ..... ##### .....
        unit s1 rifle :a3
        unit s2 hmg :a1
        unit g1 rifle :e1""")
    orders = []
    while game.to_act == "soviet":
        orders.append(str(action := choice_of(thinker, game).action))
        game.play(action)
    assert orders == ["order s2", "bluff s1", "done"]


def test_it_hunts_the_enemy_on_a_map_with_no_objectives(thinker):
    game = game_from("level surface ....#.... ....#.... .........\nunit s1 smg :a1\nunit g1 mortar :i1")
    against_nobody(game, thinker)
    assert game.view(None).units["g1"].destroyed


def test_reserves_come_on(level):
    game = game_from("""
        level surface ......... ......... .........
        zone west :a1 :a2
        zone east :i1 :i2
        objective primary :e2
        map budget=60 turns=3""")
    game.play("buy rifle_platoon")
    while game.view(None).turn < 3 and game.result is None:
        game.play(choice_of(level, game).action)
    assert not [unit.id for unit in game.view("soviet").units.values() if unit.reserve]


def test_a_battered_holder_makes_way_for_a_fresh_unit(thinker):
    table = Table("""
        level surface ........ ........
        unit s1 rifle :b1 reduced=true
        unit s2 rifle :a2
        unit g1 hmg :h1
        objective primary :b1
        map turns=2""")
    table.pass_to(1, "supply")
    while table.game.to_act == "soviet":
        table.game.play(choice_of(thinker, table.game).action)
    assert table.unit("s2").square == "surface:b1"


def test_the_guard_blows_the_building_before_it_thinks_of_hiding(thinker):
    game = game_from(MINED_HOUSE.replace("s1 rifle", "s1 smg") + "unit g1 rifle :f1\nmap turn=5")
    actions, _ = against_nobody(game, thinker)
    assert actions[-1] == "detonate s1"


def test_a_diver_walks_round_when_the_enemy_blocks_the_passage(thinker):
    position = """
        level sewer .~###~. .#####. .......
        passage :b1 :f1
        unit s1 diver :a1 order=1 reduced=true
        unit g1 diver :f1 submerged=true
        objective primary :g1"""
    assert chosen(thinker, position).startswith(("move s1 sewer:c3", "move s1 sewer:b3"))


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
