"""Routes and squares, where optional rules change the ground."""

import pytest

from game.ai.judgement.doctrine import Doctrine
from game.ai.judgement.situation import Situation
from game.api import playthrough_of
from game.content.sides import Side
from game.content.works import WorkKind
from game.rules.checks import total
from game.rules.components.optional import Work
from game.rules.systems.figures import terrain_defence
from tests.ai.playing import choice_of
from tests.ai.plugins.positions import at, chosen, played, squares_entered, starting

TWO_LANES = """
    level surface {} .#####. .......
    objective primary :g1
    unit s1 {} :a1
    unit g1 mortar sewer:a1
    level sewer .###### ####### #######
    map turns=8 rules={}"""


def with_work(game, kind, *squares):
    world = playthrough_of(game).world
    for square in squares:
        world.spawn(Work(WorkKind(kind), world.grid.place_named(f"surface:{square}")))
    return game


def test_infantry_takes_the_longer_lane_round_mines(level):
    game = with_work(at(TWO_LANES.format(".......", "rifle", "engineers")), "mines", "d1")
    played(level, game, 5)
    assert "g1" in squares_entered(game)
    assert "d1" not in squares_entered(game)


def test_infantry_crosses_mines_when_there_is_no_other_way(thinker):
    game = with_work(at(TWO_LANES.format(".......", "rifle", "engineers")), "mines", "d1", "d3")
    played(thinker, game, 8)
    assert "d1" in squares_entered(game)


def test_a_move_steps_round_a_mine_on_its_cheapest_route(thinker):
    position = """
        level surface ....#. ....#.
        objective primary :d1
        unit s1 rifle :a1
        unit g1 mortar :f1
        map rules=engineers"""
    game = with_work(at(position), "mines", "b1", "c1")
    played(thinker, game)
    assert squares_entered(game) == ["b2", "c2", "d1"]


@pytest.mark.parametrize(("mined", "origin"), [("b1", "b2"), ("b2", "b1")])
def test_an_assault_comes_in_clear_of_mines(thinker, mined, origin):
    position = """
        level surface ..s ..#
        objective primary :c1
        unit s1 smg :a1 order=1
        unit g1 mortar :c1
        map turns=1 rules=engineers"""
    assert chosen(thinker, with_work(at(position), "mines", mined)) == f"assault s1 g1 from {origin}"


@pytest.mark.parametrize(("wire", "lane"), [((), "d1"), (("b1", "c1", "d1", "e1"), "d3")])
def test_infantry_goes_round_a_belt_of_wire(thinker, wire, lane):
    game = with_work(at(TWO_LANES.format(".......", "rifle", "engineers")), "wire", *wire)
    played(thinker, game, 4)
    assert lane in squares_entered(game)


LONG_LANES = """
    level surface ..r......... .##########. ............
    level sewer .########### ############ ############
    objective primary :l1
    unit s1 tank :a1
    unit g1 mortar sewer:a1
    map turns=8 rules={}"""


@pytest.mark.parametrize(("rule", "lane"), [("bogging", "f3"), ("meat_grinder", "f1")])
def test_a_tank_keeps_out_of_rubble_only_if_it_could_bog(thinker, rule, lane):
    game = at(LONG_LANES.format(rule))
    played(thinker, game, 4)
    assert lane in squares_entered(game)


def test_a_tank_finds_the_way_round_a_trap(level):
    game = with_work(at(LONG_LANES.format("engineers")), "tank_trap", "e1")
    played(level, game, 4)
    assert "f3" in squares_entered(game)


RIVER = """
    level surface ..~~~~~~~~~.. {}
    level sewer .############ #############
    landing :b1
    landing :l1
    objective primary :{}
    unit s1 rifle :a1
    unit g1 mortar sewer:a1
    map turns=6 rules=ferry"""


def test_it_walks_to_the_ferry_and_crosses(level):
    game = at(RIVER.format(".............", "m1"))
    assert "ferry s1" in played(level, game, 3)
    assert squares_entered(game)[-1] == "m1"


def test_it_leaves_the_ferry_when_walking_is_quicker(level):
    assert "ferry s1" not in played(level, at(RIVER.format(".............", "e2").replace("rifle :a1", "rifle :b1")), 3)


UNDER_FIRE = """
    level surface ............ ............
    objective primary :{}
    unit s1 smg :a1 order=1
    unit g1 hmg :l1
    map turns=8 rules=cautious"""


def test_a_short_move_under_fire_is_made_cautiously(thinker):
    assert chosen(thinker, at(UNDER_FIRE.format("c1"))) == "cautious s1 c1"


def test_it_is_not_cautious_when_that_would_fall_short(thinker):
    assert chosen(thinker, at(UNDER_FIRE.format("e1") + " turns=2")).startswith("move s1 e1")


def test_it_is_not_cautious_out_of_sight(thinker):
    position = UNDER_FIRE.format("c1").replace("............ ............", "..........#. ..........#.")
    assert chosen(thinker, at(position)) == "move s1 c1"


CANAL = """
    level surface ...~... ...~... ...~... ...~... ...~... ...~... {}
    level sewer .###### ####### ####### ####### ####### ####### #######
    objective primary :g1
    unit s1 sapper :b1
    unit s2 rifle :a1
    unit s3 rifle :a2
    unit g1 mortar sewer:a1
    map turns=8 rules=pontoons"""


@pytest.mark.parametrize("last_row", [".......", "...~..."])
def test_a_sapper_bridges_a_canal_and_stays_until_the_others_are_over(thinker, last_row):
    game = at(CANAL.format(last_row))
    assert len(starting(played(thinker, game, 4), "build s1 pontoon")) == 1
    assert "g1" in squares_entered(game)


def test_no_pontoon_is_floated_where_it_saves_nothing(thinker):
    game = at(CANAL.format(".......").replace("primary :g1", "primary :c7"))
    assert not starting(played(thinker, game, 3), "build")


GATE = """
    level surface ...#........ ............ ...#........
    level sewer .########### ############ ############
    objective primary :l2
    unit s1 sapper :{}
    unit s2 {} :a2
    unit g1 mortar sewer:a1
    map turns=8 rules=engineers"""


@pytest.mark.parametrize("start", ["c1", "a1"])
def test_a_sapper_clears_the_trap_that_stops_its_tank(thinker, start):
    game = with_work(at(GATE.format(start, "tank")), "tank_trap", "e2", "d2")
    assert "clear s1 d2" in played(thinker, game, 2)


def test_a_sapper_leaves_a_trap_that_stops_nobody(thinker):
    game = with_work(at(GATE.format("c2", "rifle")), "tank_trap", "d2")
    assert not starting(played(thinker, game, 2), "clear")


HELD_GATE = """
    level surface ...#........ {} ...#........
    objective primary :c2 held_by=soviet
    unit s1 sapper :c2 order=1
    unit g1 rifle :i1
    unit g2 rifle :i3
    map turns=8 rules=engineers"""


def test_a_sapper_mines_the_gate_that_the_enemy_must_use(thinker):
    assert chosen(thinker, at(HELD_GATE.format("............"))) == "build s1 mines d2"


def test_a_sapper_builds_nothing_where_no_enemy_can_come(thinker):
    assert chosen(thinker, at(HELD_GATE.format("...#........"))) == "done"


def test_a_holder_keeps_the_mines_that_guard_it(thinker):
    position = HELD_GATE.format("............") + "\nobjective far :l1 held_by=german\nmap turn=2"
    assert not chosen(thinker, with_work(at(position), "mines", "d2")).startswith("clear")


@pytest.mark.parametrize(
    ("lines", "work", "cover"),
    [
        ("map rules=debris", None, 1),
        ("map rules=engineers", None, 0),
        ("map rules=engineers", "dugout", 3),
        ("building :b1 defence=5", None, 5),
    ],
)
def test_it_counts_the_cover_that_the_rules_give(lines, work, cover):
    game = at(f"level surface ....\nunit s1 rifle :b1\nunit g1 rifle :d1\n{lines}")
    world = (with_work(game, work, "b1") if work else game).view("soviet").world
    situation = Situation(world, Side.SOVIET, Doctrine())
    friend = situation.by_id["s1"]
    assert situation.cover[friend.at] == total(terrain_defence(world, friend.entity, None)) == cover


@pytest.mark.parametrize(("ground", "action"), [(".", "build s1 trench a1"), ("s", "done")])
def test_a_holder_under_fire_digs_in_unless_it_has_cover(thinker, ground, action):
    position = f"""
        level surface {ground}~~~~~.
        objective primary :a1
        unit s1 sapper :a1 order=1
        unit g1 hmg :g1
        map turns=8 rules=engineers"""
    assert chosen(thinker, at(position)) == action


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
