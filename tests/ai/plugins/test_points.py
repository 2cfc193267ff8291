"""Playing for victory points, and spending command points."""

import pytest

from game.ai import conscript
from game.ai.dice_tables import dice_table
from game.api import playthrough_of
from game.rules.components.units import Damage, Fault
from game.rules.lookup import roster
from game.rules.plugins.options.command import DECK_NAMES
from tests.ai.playing import Loaded
from tests.ai.plugins.positions import at, chosen, played, squares_entered, starting

FORK = """
    level surface ......... ####.#### ######### ####.####
    objective west :b1 {}
    objective east :h1 {}
    unit s1 rifle :e1 order=1
    unit g1 mortar :e4
    map turns=6"""


@pytest.mark.parametrize(
    ("west", "east", "square"),
    [
        ("points=1", "points=3", "h1"),
        ("points=3", "points=1", "b1"),
        ("points=3 held_by=soviet", "points=1", "h1"),
        ("points=1", "final_points=20", "h1"),
    ],
)
def test_it_goes_for_the_objective_that_adds_most_to_its_score(thinker, west, east, square):
    assert chosen(thinker, at(FORK.format(west, east))) == f"move s1 {square}"


def test_it_leaves_a_safe_objective_for_the_next(level):
    game = at(FORK.format("points=3", "points=1").replace("mortar", "car"))
    played(level, game, 5)
    assert game.view(None).objectives == {"west": "soviet", "east": "soviet"}


def test_a_tank_leaves_an_objective_that_only_vehicles_threaten(thinker):
    position = """
        level surface ................ ................ ################ ................
        objective home :b4 points=2 held_by=soviet
        objective far :p1 points=1 held_by=german
        unit s1 tank :c1
        unit g1 mortar :p1
        unit g2 halftrack :a4
        map turns=9"""
    game = at(position)
    played(thinker, game, 3)
    assert {"h1", "h2"} & set(squares_entered(game))


def test_an_officer_stays_with_its_men_and_sends_a_squad_to_the_far_objective(thinker):
    position = """
        level surface ................ ................ ################ ................
        objective home :b1 points=1 held_by=soviet
        objective far :p1 points=3
        unit s1 officer :d1
        unit s2 rifle :c1
        unit s3 hmg :a1
        unit s4 hmg :a2
        unit s5 hmg :b2
        unit g1 car :a4
        map turns=9"""
    game = at(position)
    played(thinker, game, 6)
    units, grid = game.view("soviet").units, game.view(None).board.grid
    assert game.view(None).objectives["far"] == "soviet"
    assert grid.name(units["s1"].place) != "surface:p1"


@pytest.mark.parametrize(("bounty", "target"), [("soviet_bounty=3", "g1"), ("soviet_heavy_bounty=9", "g2")])
def test_it_shoots_at_what_pays_a_bounty(thinker, bounty, target):
    position = f"""
        level surface .~.~.~. ~~~~~~~
        objective quay :c1 points=1
        unit s1 tank :e1 order=1
        unit g1 rifle :a1
        unit g2 light_tank :g1
        map turns=6 {bounty}"""
    assert chosen(thinker, at(position)) == f"fire s1 {target}"


DRAIN = """
    level surface ..#........#... ..#........#... ............... ..#~~~~~~~~#### ..#........####
    level sewer #.###########.# #.............# ############### ############### ###############
    hatch a :b1
    hatch b :n1
    objective quay :o3 points=2
    unit s1 rifle :a3
    unit g1 {} :f5
    unit g2 {} :h5
    map turns=9"""


@pytest.mark.parametrize(("watcher", "below"), [("hmg", True), ("flamer", False)])
def test_it_takes_the_drain_only_when_the_street_is_under_fire(thinker, watcher, below):
    game = at(DRAIN.format(watcher, watcher))
    played(thinker, game, 8)
    assert ("sewer:h2" in squares_entered(game)) == below
    assert game.view(None).objectives["quay"] == "soviet"


RECALL = """
    level surface ......... ######### .........
    zone west :a1 side=soviet
    zone east :i3 side=german
    objective quay :c1 points={} held_by=german
    unit s1 at_rifle :b3
    unit s2 rifle :a3
    unit g1 hmg :e3 order=1
    dice 6
    map turns=8 rules=reserves"""


@pytest.mark.parametrize(("points", "recalled"), [(4, True), (1, False)])
def test_a_unit_is_recalled_only_for_more_than_it_costs(thinker, points, recalled):
    game = at(RECALL.format(points))
    game.play("fire g1 s1")
    while (game.view(None).turn, game.to_act) != (2, "soviet"):
        game.play("done")
    assert (chosen(thinker, game) == "recall s1") == recalled


COMMAND = """
    level surface ................. ................. ................. ................. ###############.#
    objective depot :a1 command={} held_by=soviet
    objective quay :q1 points=1 held_by=german
    arrival home :a2 :a4 side=soviet
    arrival flank :p2 :p4 side=soviet surcharge=1
    unit s1 rifle :a1
    unit g1 mortar :p5
    map rules=command initiative=german turns={}"""


def test_every_level_spends_its_points(level):
    game = at(COMMAND.format(7, 9), turn=2)
    assert starting(played(level, game), "draw")
    assert game.view(None).command_points("soviet") <= 7 + 1


@pytest.mark.parametrize(("turns", "decks"), [(12, ("armour", "reinforcements")), (2, ("artillery", "air"))])
def test_it_buys_troops_early_and_fire_late(thinker, turns, decks):
    game = at(COMMAND.format(2, turns).replace("arrival flank :p2 :p4", "arrival flank :b2 :b4"), turn=2)
    assert chosen(thinker, game).removeprefix("draw ") in decks


@pytest.mark.parametrize(("turns", "entry"), [(12, "home"), (5, "flank")])
def test_it_pays_for_the_nearer_entry_only_when_time_is_short(thinker, turns, entry):
    game = at(COMMAND.format(3, turns) + "\nhand soviet soviet_company", turn=2)
    assert chosen(thinker, game) == f"card soviet_company {entry}"


@pytest.mark.parametrize(("turns", "die", "deck"), [(9, 2, "air"), (9, 6, "armour"), (3, 6, "ground_support")])
def test_the_conscript_rolls_for_its_deck(turns, die, deck):
    choice = conscript.decide(at(COMMAND.format(2, turns), turn=2).view("soviet"), Loaded(die))
    assert str(choice.action) == f"draw {deck}"
    assert f"rolled {die}" in choice.reason


def test_the_conscript_takes_the_next_deck_when_one_is_closed():
    game = at(COMMAND.format(4, 9), turn=2)
    game.play("draw air")
    choice = conscript.decide(game.view("soviet"), Loaded(2))
    assert str(choice.action) == "draw ground_support"


def test_the_conscripts_table_names_a_deck_for_every_face():
    assert [len(row) for row in dice_table("decks").values()] == [6, 6]
    assert {deck for row in dice_table("decks").values() for deck in row} == set(DECK_NAMES)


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


HIDING = """
    level surface r~~~~. ~~~~~. ###### ......
    objective depot :a1 command=2 points=3 held_by=soviet
    unit s1 mortar :a1
    unit g1 hmg :f{}
    unit g2 hmg :{}
    map rules=command,thin_air initiative=german turns=6"""


@pytest.mark.parametrize(("guns", "verb"), [((1, "f2"), "vanish"), ((4, "e4"), "draw")])
def test_a_holder_vanishes_only_under_heavy_fire(thinker, guns, verb):
    assert chosen(thinker, at(HIDING.format(*guns), turn=2)).startswith(verb)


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
        ("turret_salvage", ".", (Fault.GUN_LOST,), True),
        ("turret_salvage", "#", (Fault.GUN_LOST,), False),
        ("repair", "#", (Fault.IMMOBILE,), True),
    ],
)
def test_an_armour_card_waits_for_its_moment(thinker, card, between, faults, is_played):
    game = at(TANK_DUEL.format(between, card))
    world = playthrough_of(game).world
    world.set(roster(world)["g1"], Damage(faults))
    assert chosen(thinker, game).startswith(f"card {card}") == is_played


def test_obstacles_go_on_the_enemys_way_and_shelters_under_the_holder(level):
    position = """
        level surface ....#......... .............. ....#.........
        zone west :a1 :a3 side=german
        zone east :d1 :n3 side=soviet
        objective quay :m2 points=1
        map soviet_army=rifle german_army=tank sets_up_first=soviet soviet_works=trench,tank_trap"""
    game, actions = at(position), []
    while game.to_act == "soviet":
        actions.append(chosen(level, game))
    assert starting(actions, "place") == ["place trench m2", "place tank_trap e2"]
