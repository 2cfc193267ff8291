import pytest

from game.ui.battle.board.insets import inset_point
from game.ui.battle.board.pieces import objective_names, poses
from game.ui.battle.geometry import point_named
from tests.ui.driver import alike

HOUSE = """
level attic ###### #..### #..### ######
level upper ###### #..### #..### ######
level surface ...... ...... ...... ......
level sewer ...... ...... ...... ......
height attic 2
height upper 1
building attic:b2 attic:c3
building upper:b2 upper:c3
building surface:b2 surface:c3
stairs a attic:b2
stairs a upper:b2
stairs a surface:b2
door surface:c2 e
window upper:c3 e
window attic:c3 e
"""
STACKED = (
    HOUSE + "unit s1 rifle surface:c3 order=1\nunit s2 rifle upper:c3\nunit s3 rifle attic:c3\nunit g1 rifle sewer:f4"
)
CLIMBER = HOUSE + "unit s1 rifle surface:b3 order=1\nunit s2 rifle attic:c3\nunit g1 rifle sewer:f4"


def click_inset(ui, screen, square):
    ui.click(screen.window_point(inset_point(screen.scene, screen.camera.grid.place_named(square))))


def test_a_map_without_storeys_has_no_floor_picker(ui, battle):
    mouse = battle("level surface ....\nlevel sewer ....\nunit s1 rifle :a1 order=1\nunit g1 rifle :d1")
    ui.click("level.1")
    ui.press("PageUp")
    assert (ui.find("floor.0"), mouse.screen.camera.level) == (None, 1)


def test_four_levels_are_two_pictures(ui, battle):
    screen = battle(STACKED).screen
    ui.click("floor.1")
    ui.press("Tab")
    assert (screen.camera.level, screen.camera.small_level) == (3, 1)
    ui.press("Tab")
    assert (screen.camera.level, screen.camera.small_level) == (1, 3)
    ui.resize(1600, 900)
    ui.draw()
    assert [viewport.level for viewport in screen.camera.viewports] == [1, 3]
    assert not ui.clipped()


def test_keys_and_buttons_choose_the_same_floors(ui, battle):
    battle(STACKED)
    pictures = []
    for floor in range(3):
        ui.click(f"floor.{floor}")
        pictures.append(ui.screenshot().crop((170, 50, 900, 600)))
    assert not alike(pictures[0], pictures[1])
    assert not alike(pictures[1], pictures[2])
    for key, floor in (("PageUp", 2), ("PageDown", 1), ("PageDown", 0), ("PageDown", 0)):
        ui.press(key)
        assert alike(ui.screenshot().crop((170, 50, 900, 600)), pictures[floor])


@pytest.mark.parametrize("floor", range(3))
def test_every_unit_of_a_stack_can_be_pointed_at_from_any_floor(ui, battle, floor):
    screen = battle(STACKED).screen
    ui.click(f"floor.{floor}")
    for unit in ("s1", "s2", "s3"):
        ui.hover(screen.window_point(poses(screen.scene)[unit].at))
        assert (screen.pointer.units, screen.camera.floor) == ((unit,), floor)


def test_the_middle_of_a_square_belongs_to_the_floor_on_show(ui, battle):
    screen = battle(CLIMBER).screen
    ui.hover(screen.window_point(point_named(screen.camera.grid, "surface:c3")))
    assert (screen.camera.grid.name(screen.pointer.square), screen.pointer.units) == ("surface:c3", ())


def test_the_street_outside_takes_clicks_while_an_upper_floor_is_shown(ui, battle):
    screen = battle(CLIMBER).screen
    ui.click("floor.2")
    ui.hover(screen.window_point(point_named(screen.camera.grid, "attic:e2")))
    assert screen.camera.grid.name(screen.pointer.square) == "surface:e2"


def test_a_unit_goes_upstairs_from_the_ground_floor_and_the_view_follows(ui, battle):
    screen = battle(CLIMBER + "\nunit s3 rifle surface:f1").screen
    assert screen.camera.floor == 0
    for _ in range(2):  # A move with an order asks again, unless the pointer has rested there.
        click_inset(ui, screen, "upper:c3")
    assert (screen.view.units["s1"].square, screen.camera.floor) == ("upper:c3", 1)
    click_inset(ui, screen, "attic:c3")
    assert (screen.controller.unit, screen.camera.floor) == ("s2", 2)


def test_a_corner_without_a_button_is_part_of_its_square(ui, battle):
    screen = battle(CLIMBER).screen
    ui.hover(screen.window_point(inset_point(screen.scene, screen.camera.grid.place_named("attic:c2"))))
    assert screen.camera.grid.name(screen.pointer.square) == "surface:c2"


def test_a_unit_on_a_lifted_floor_can_be_shot_without_changing_floor(battle):
    mouse = battle(HOUSE + "unit s1 rifle surface:f3 order=1\nunit g1 rifle upper:c3\nunit g2 rifle surface:c3\ndice 6")
    mouse.click("g1")
    assert (str(mouse.controller.proposal.action), mouse.screen.camera.floor) == ("fire s1 g1", 0)


def test_no_button_lies_on_another_units_counter(ui, battle):
    screen = battle(HOUSE + "unit s1 rifle surface:b2 order=1\nunit s2 rifle surface:c3\nunit g1 rifle sewer:f4").screen
    grid = screen.camera.grid
    assert "move s1 upper:c3" in map(str, screen.view.actions())
    ui.hover(screen.window_point(inset_point(screen.scene, grid.place_named("upper:c3"))))
    assert screen.pointer.units == ("s2",)


def test_a_collapse_is_shown_and_leaves_its_units_whole_on_the_street(ui, battle):
    position = HOUSE.replace("surface:c3", "surface:c3 strength=1")
    mouse = battle(position + "unit s1 tank surface:f3 order=1 face=w\nunit g1 rifle attic:c3\ndice 6 1 1 1")
    mouse.play("fire s1 surface:c3")
    ui.click("floor.2")
    ui.draw()
    assert poses(mouse.screen.scene)["g1"] == (point_named(mouse.screen.camera.grid, "surface:c3"), 1, 1)


def test_the_floor_that_a_player_looked_at_is_put_away_with_their_secrets(ui, battle):
    mouse = battle(CLIMBER)
    mouse.peek()
    ui.click("floor.2")
    ui.click("peek")
    assert (mouse.screen.view.side, mouse.screen.camera.floor) == (None, 0)


def test_a_squares_card_names_its_floor_its_stairs_and_what_is_over_it(ui, battle):
    battle(CLIMBER).hover("upper:b2")
    for words in ("Floor 1.", "climbs to floor 2", "down to the ground floor", "One floor above it"):
        assert ui.shows(words)


@pytest.mark.parametrize(("more", "names"), [("", ["Loft"]), ("objective hall surface:b2", ["Hall"])])
def test_of_several_objectives_in_a_house_only_that_of_the_floor_on_show_is_named(battle, more, names):
    scene = battle(f"{CLIMBER}\nobjective loft attic:c2\n{more}").screen.scene
    assert [name.picture.text for name in objective_names(scene.on_floor(0))] == names
