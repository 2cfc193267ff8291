"""Far clicks, marches, and help with supply and deployment."""

from game.ui.battle.geometry import Point
from tests.match.seating import played

ROAD = """
level surface ..........#. ..........#. ..........#.
level sewer ............ ............ ............
hatch a :c2
unit s1 rifle :a1
unit s2 rifle :a3
unit g1 rifle :l1
map turns=5
"""
NEXT_SUPPLY = ("done",) * 5
"""From the Soviets' supply in the first turn to theirs in the second, in which the Germans go first."""


def in_supply(battle, position=ROAD):
    mouse = battle(position)
    mouse.play("done", "done")
    return mouse


def squares(mouse, *units):
    return [mouse.screen.view.units[unit].square for unit in units or ("s1", "s2")]


def test_a_click_on_a_far_place_finds_the_hatch_and_the_unit_goes_on_by_itself(battle):
    mouse = in_supply(battle)
    mouse.click("s1")
    mouse.click("sewer:f2")
    assert squares(mouse, "s1") == ["sewer:c2"]
    mouse.play(*NEXT_SUPPLY)
    assert squares(mouse, "s1") == ["sewer:f2"]


def test_a_click_on_an_objective_on_the_small_level_sends_the_unit_there(ui, battle):
    mouse = in_supply(battle, ROAD + "objective primary sewer:f2")
    screen = mouse.screen
    screen.show_only(0)
    mouse.click("s1")
    ui.click(screen.small().to_window(Point(1, 5.5, 1.5)))
    assert squares(mouse, "s1") == ["sewer:c2"]


def test_a_far_click_finds_the_flooded_passage(battle):
    mouse = in_supply(battle, "level sewer .~##~.....#.\npassage :b1 :e1\nunit s1 diver :a1\nunit g1 rifle :l1")
    mouse.click("s1")
    mouse.click(":j1")
    assert squares(mouse, "s1") == ["sewer:e1~"]


def test_a_far_click_takes_the_ferry_and_walks_on(ui, battle):
    river = "level surface ..~~~....#.\nmap rules=ferry\nlanding :b1\nlanding :f1\nunit s1 rifle :b1\nunit g1 rifle :k1"
    mouse = in_supply(battle, river)
    mouse.click("s1")
    mouse.click(":i1")
    ui.click("confirm")
    assert squares(mouse, "s1") == ["surface:i1"]


def test_a_march_goes_by_cover(battle):
    mouse = in_supply(battle, ROAD.replace("..........#.", "...s......#.", 1))
    mouse.click("s2")
    mouse.click(":j3")
    assert squares(mouse, "s2") == ["surface:d1"]


def test_a_groups_move_is_one_undo_which_stands_and_the_level_stays(ui, battle):
    mouse = in_supply(battle)
    before = squares(mouse)
    ui.click("select_all")
    goal = mouse.aim("sewer:h2")
    ui.click(goal, settle=False)
    levels = set()
    while ui.window.advance(0.05):
        levels.add(mouse.screen.camera.level)
    assert levels == {1}
    assert not set(squares(mouse)) & set(before)
    ui.click("undo")
    assert squares(mouse) == before
    assert ui.shows("Advance 2")


def test_a_unit_that_is_hemmed_in_goes_with_its_group(ui, battle):
    column = "".join(f"unit s{number} hmg :{letter}1\n" for number, letter in enumerate("abc", 1))
    mouse = in_supply(battle, f"level surface ........#.\n{column}unit g1 rifle :j1")
    ui.click("select_all")
    mouse.click(":h1")
    assert squares(mouse, "s1", "s2", "s3") == ["surface:c1", "surface:d1", "surface:e1"]
    ui.click("undo")
    assert squares(mouse, "s1", "s2", "s3") == ["surface:a1", "surface:b1", "surface:c1"]


def test_a_group_moves_one_unit_a_frame(ui, battle):
    mouse = in_supply(battle)
    ui.click("select_all")
    ui.click(mouse.aim(":j2"), settle=False)
    counts = [len(played(mouse.screen.match))]
    while ui.window.advance(0.1):
        counts.append(len(played(mouse.screen.match)))
    assert sorted(set(counts)) == [2, 3, 4]


def test_units_stop_short_of_danger_and_ask(ui, battle):
    mouse = in_supply(battle, ROAD.replace("#", ".").replace("g1 rifle :l1", "g1 hmg :i2"))
    before = squares(mouse)
    ui.click("select_all")
    mouse.click(":h1")
    assert squares(mouse) == before
    assert ui.shows("2 units have stopped short of danger: 1, 2.")
    ui.click("press_on")
    assert not set(squares(mouse)) & set(before)


def test_moving_a_unit_by_hand_ends_its_standing_order(ui, battle):
    mouse = in_supply(battle)
    mouse.click("s1")
    mouse.click(":j2")
    ui.click("undo")
    mouse.play("move s1 :b1", *NEXT_SUPPLY)
    assert squares(mouse, "s1") == ["surface:b1"]


def test_the_computer_finishes_supply_and_ends_it(ui, battle):
    mouse = in_supply(battle, ROAD + "objective primary :h2")
    before = squares(mouse)
    ui.click("auto_supply")
    assert squares(mouse) != before
    assert mouse.screen.view.to_act == "german"


def test_arrange_for_me_puts_divers_by_the_water_and_is_one_undo(ui, battle):
    mouse = battle(
        """
        level surface ........ ........ ........ ........ ..~.~...
        passage :c5 :e5
        zone west :a1 :b5 side=soviet
        zone east :h1 :h5 side=german
        objective primary :e1
        map soviet_army=diver,rifle german_army=rifle
        """
    )
    mouse.lift_curtain()
    ui.click("arrange")
    own = [unit for unit in mouse.screen.view.units.values() if unit.side == "soviet"]
    assert next(unit.square for unit in own if unit.kind.name == "diver") in ("surface:b4", "surface:b5")
    assert not any(unit.reserve for unit in own)
    ui.click("undo")
    assert all(mouse.screen.view.units[unit.id].reserve for unit in own)
