"""Nothing that matters is covered, cut off, or told by colour alone."""

from itertools import combinations

import pytest

from game.features.scenario.detonator.rules import DETONATE, DISARM
from game.rules.actions import Verb
from game.ui.battle.board.graphics import Tag
from game.ui.battle.board.pieces import high_markers, objective_names, poses
from game.ui.battle.board.sprites import BLOOD, LEGIBLE, ZoomRange
from game.ui.battle.geometry import Point
from game.ui.battle.panels.prompts import choice_name, prompt

STREET = "level surface " + "........ " * 4
HALL = f"""
{STREET}
building :a1 :b1
objective hall :a1 primary=true
detonator :d2
unit g1 rifle :h4
"""
POOLS = """
level surface ~....~.. ........ ........ ........
passage :a1 :f1
unit g2 rifle :h4
"""


def tags(mouse):
    return {sprite.picture.text: sprite for sprite in mouse.screen.highlights().over if isinstance(sprite.picture, Tag)}


@pytest.mark.parametrize(("square", "badges"), [(":d2", 1), (":d3", 0)])
def test_the_detonator_shows_above_a_counter_that_covers_it(battle, square, badges):
    scene = battle(f"{HALL}unit s1 rifle {square} order=1").screen.scene
    assert [sprite.picture.text for sprite in high_markers(scene) if sprite.about].count("Detonator") == badges


def test_a_diver_the_enemy_over_it_and_the_enemys_tag_keep_clear_of_each_other(battle):
    mouse = battle(f"{POOLS}unit s1 diver :a1 submerged=true order=1\nunit g1 diver :a1")
    placed = poses(mouse.screen.scene)
    for one, other in combinations((placed["s1"].at, placed["g1"].at, tags(mouse)["assault"].at), 2):
        assert one.distance(other) > 0.5


def test_a_tag_on_the_last_row_is_not_cut_off(ui, battle):
    def rows_of_tag(row, below=""):
        mouse = battle(f"level surface {'........ ' * 12}\nunit s1 rifle :a{row} order=1\nunit g1 rifle :d{row}{below}")
        x, _ = mouse.screen.window_point(Point(0, 3.5, 0))
        picture, fill = ui.screenshot(), tuple(bytes.fromhex(BLOOD[1:]))
        rows = [y for y in range(picture.height) if picture.getpixel((round(x), y)) == fill]
        return rows[-1] - rows[0]

    assert rows_of_tag(12) == rows_of_tag(6, "\nunit s2 rifle :d7") > 10


def test_the_rolls_of_a_unit_that_is_pointed_at_lie_on_its_own_lines(battle):
    mouse = battle(f"{STREET}\nunit s1 smg :a4 order=1\nunit s2 rifle :a1\nunit g1 rifle :g1")
    mouse.hover("s2")
    assert tags(mouse)["could hit"].at.x == 0.5
    assert tags(mouse)["2+"].at == Point(0, 3.5, 0.5)


def test_an_enemy_that_could_fire_has_another_sign_than_one_that_only_sees(battle):
    mouse = battle(f"{STREET}\nunit s1 rifle :b1 order=1\nunit g1 rifle :h1\nunit g2 smg :h4")
    mouse.hover(":a2")
    signs = {sprite.picture: sprite.at.y for sprite in mouse.screen.highlights().over}
    assert signs["icon_fire"] < 1 < signs["icon_sight"]


@pytest.mark.parametrize(
    ("unit", "enemy", "words"),
    [
        ("rifle :a1", ":d1", "click a blue square to move, or a marked enemy"),
        ("rifle :a1", ":h1", "no enemy to fire at or assault"),
        ("rifle :a1 suppressed=2", ":d1", "cannot move. Click a marked enemy"),
        ("rifle :a1 suppressed=2", ":h1", "Choose another action below"),
        ("recon :a2 concealed=true", ":h1", "belongs to a hidden unit"),
    ],
)
def test_the_prompt_asks_only_for_clicks_that_can_be_made(ui, battle, unit, enemy, words):
    battle(f"level surface ......#. ......#.\nunit s1 {unit} order=1\nunit g1 rifle {enemy}")
    assert words in ui.find("prompt").label


def test_the_prompt_says_when_a_unit_can_do_nothing(ui, battle):
    battle("level surface .#.\nunit s1 rifle :a1 order=1\nunit g1 rifle :c1")
    assert "can neither move nor attack" in ui.find("prompt").label


@pytest.mark.parametrize(
    ("thrower", "name"),
    [
        ("rifle :c1", "Down the hatch"),
        ("rifle sewer:c1", "Up the hatch"),
        ("diver :a1", "Into the passage"),
        ("rifle sewer:d2", "Into the conduit"),
    ],
)
def test_a_throw_into_an_opening_is_named_after_the_opening(battle, thrower, name):
    sewer = "level sewer ........ ....###. ........ ........\nconduit sewer:e2 front=w\nconduit sewer:g2 front=e"
    view = battle(f"{POOLS}{sewer}\nhatch a :c1\nunit s1 {thrower} order=1 grenades=1").screen.view
    throws = tuple(view.actions().where(Verb.GRENADE))
    assert name in [choice_name(view, throw, throws) for throw in throws]


@pytest.mark.parametrize(("key", "verb"), [("Shift+D", DISARM), ("O", DETONATE)])
def test_the_detonator_is_worked_by_key(ui, battle, key, verb):
    mouse = battle(f"{HALL}unit s1 sapper :d2 order=1")
    ui.press(key)
    assert mouse.controller.proposal.action.verb is verb


@pytest.mark.parametrize(("terms", "drawn"), [("map win_from=5", True), ("", False)])
def test_the_detonator_promises_a_draw_only_where_it_brings_one(ui, battle, terms, drawn):
    mouse = battle(f"{HALL}unit s1 sapper :d2 order=1\n{terms}")
    ui.press("O")
    assert ui.shows("battle is drawn") == drawn
    ui.click("confirm")
    assert (mouse.screen.match.result is not None) == drawn


def test_a_dive_is_begun_by_key(ui, battle):
    mouse = battle(f"{POOLS}unit s1 diver :a1 order=1")
    ui.press("I")
    assert mouse.controller.tool.name == "dive"


@pytest.mark.parametrize(("square", "words", "level"), [(":c2", "A↓", 0), ("sewer:c2", "A↑", 1)])
def test_a_hatch_s_letter_shows_above_a_counter_that_covers_it(battle, square, words, level):
    position = f"{STREET}\nlevel sewer {'........ ' * 4}\nhatch a :c2\nhatch b :f2\nunit s1 rifle {square} order=1"
    letters = [sprite for sprite in high_markers(battle(position).screen.scene) if isinstance(sprite.picture, Tag)]
    assert [(sprite.picture.text, sprite.at.level) for sprite in letters] == [(words, level)]


def test_a_trench_shows_above_a_counter_that_stands_in_it(battle):
    mouse = battle(f"{STREET}\nmap rules=engineers\nunit s1 sapper :a1 order=1\nunit g1 rifle :h4 order=1")
    mouse.play("build s1 trench :a1")
    assert "work_trench" in [sprite.picture for sprite in high_markers(mouse.screen.scene)]


def test_squares_to_creep_to_have_another_shape_than_squares_to_move_to(ui, battle):
    mouse = battle("level surface .c.. ....\nunit s1 smg :a1 order=1")

    def shapes():
        under = mouse.screen.highlights().under
        return {sprite.picture.name for sprite in under if sprite.visible_at is ZoomRange.CLOSE} - {"block", "brackets"}

    moving = shapes()
    ui.click("tool.creep")
    assert (moving, shapes()) == ({"tile"}, {"diamond"})


def test_an_enemy_that_could_not_hit_is_not_shown_as_a_threat(ui, battle):
    mouse = battle(f"level surface {'.cc.cc.c...... ' * 2}\nunit s1 hmg :b1 order=1\nunit g1 rifle :n1")
    mouse.hover(":a1")
    assert ui.shows("could attack, but not hit")
    assert "icon_fire" not in [sprite.picture for sprite in mouse.screen.highlights().over]


def test_on_small_squares_a_tag_can_still_be_read_and_the_acting_unit_is_ringed(ui, battle):
    mouse = battle(f"level surface {('.' * 26 + ' ') * 22}\nunit s1 rifle :a6 order=1\nunit g1 rifle :d6")
    picture, fill = ui.screenshot(), tuple(bytes.fromhex(BLOOD[1:]))
    x, _ = mouse.screen.window_point(Point(0, 3.5, 0))
    rows = [y for y in range(picture.height) if picture.getpixel((round(x), y)) == fill]
    assert rows[-1] - rows[0] + 1 >= LEGIBLE - 2 > 0.38 * mouse.screen.camera.viewport.square
    assert [sprite.at for sprite in mouse.screen.highlights().under if sprite.visible_at is ZoomRange.TIGHT] == [
        Point(0, 0.5, 5.5)
    ]


@pytest.mark.parametrize(("square", "row"), [(":h4", 2), (":e3", 0)])
def test_an_objective_keeps_its_name_in_battle_clear_of_counters(battle, square, row):
    scene = battle(f"{STREET}\nobjective mill :e2\nunit s1 rifle :a1 order=1\nunit g1 rifle {square}").screen.scene
    assert [(name.picture.text, int(name.at.y)) for name in objective_names(scene)] == [("Mill", row)]


def test_an_objective_s_name_keeps_off_a_hatch(battle):
    position = f"{STREET}\nlevel sewer {'........ ' * 4}\nhatch a :e3\nobjective mill :e2\nunit s1 rifle :a1 order=1"
    assert [int(name.at.y) for name in objective_names(battle(position).screen.scene)] == [0]


def test_an_objective_s_name_steps_out_of_a_crowd(battle):
    crowd = "\n".join(f"unit g{n} rifle :{square}" for n, square in enumerate(["d1", "e1", "f1", "d3", "e3", "f3"], 1))
    scene = battle(f"{STREET}\nobjective pump_room :e2\nunit s1 rifle :a1 order=1\n{crowd}").screen.scene
    assert [int(name.at.y) for name in objective_names(scene)] == [1]


@pytest.mark.parametrize(("hand", "said"), [("hand soviet dig_in", True), ("", False)])
def test_the_prompt_says_when_only_a_card_keeps_the_phase_open(ui, battle, hand, said):
    battle(
        f"level surface .#.\nunit s1 rifle :a1 order=1\nunit g1 rifle :c1\n{hand}",
        german="conscript",
    )
    assert ("still use a card" in ui.find("prompt").label) == said


def test_after_a_click_on_the_small_level_the_prompt_asks_for_no_second_click(battle):
    sewer = f"level sewer {'........ ' * 4}\nhatch a :b1\nobjective pump sewer:c1"
    screen = battle(f"{STREET}\n{sewer}\nunit s1 rifle :a1 order=1\nunit g1 rifle :h4").screen
    screen.click_small(*screen.small().to_window(Point(1, 2.5, 0.5)), 1)
    assert prompt(screen).endswith("sewer c1. Confirm to go ahead.")


def test_a_roll_keeps_to_its_own_counter_when_another_stands_below(battle):
    mouse = battle(f"{STREET}\nunit s1 rifle :a1 order=1\nunit g1 rifle :e1\nunit g2 hmg :e2")
    rolls = sorted(sprite.about for sprite in mouse.screen.highlights().over if isinstance(sprite.picture, Tag))
    assert rolls == [Point(0, 4.5, 0.5), Point(0, 4.5, 1.5)]


def test_a_friend_that_could_be_dug_in_is_marked(ui, battle):
    mouse = battle(f"{STREET}\nmap rules=engineers\nunit s1 sapper :a1 order=1\nunit s2 rifle :b1\nunit s3 rifle :d1")
    ui.click("tool.build")
    assert {sprite.at.x for sprite in mouse.screen.highlights().frames} == {0.5, 1.5}
