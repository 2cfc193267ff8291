"""What the battle screen says when the obvious move is not on offer."""

from tests.match.seating import played


def test_a_greyed_button_says_why_when_it_is_clicked(ui, battle):
    mouse = battle("level surface ....\nunit s1 rifle :a1\nunit g1 rifle :d1", german="conscript")
    ui.click("redo")
    assert ui.shows("Undo a move first.")
    assert not played(mouse.screen.match)


POOLS = "level sewer .~##~.......\npassage :b1 :e1\nunit g1 rifle :l1\n"


def test_a_submerged_unit_is_told_how_to_surface_and_that_works(ui, battle):
    mouse = battle(POOLS + "unit s1 diver :b1 order=1 submerged=true", german="conscript")
    assert ui.shows("Click its own square to surface")
    mouse.click(":b1")
    if mouse.controller and mouse.controller.proposal:
        mouse.click(":b1")
    assert str(played(mouse.screen.match)[0]) == "move s1 sewer:b1"


def test_a_submerged_unit_is_told_when_it_cannot_surface(ui, battle):
    battle(POOLS + "unit s1 diver :b1 order=1 submerged=true\nunit g2 diver :b1", german="conscript")
    assert ui.shows("cannot surface here just now")
