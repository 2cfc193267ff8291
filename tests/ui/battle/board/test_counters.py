from itertools import product

import pytest

from game.ui.battle.board.graphics import CounterIcon, CounterLabel, Stars, Tag
from game.ui.battle.board.pieces import counters
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.sprites import ZoomRange
from game.ui.battle.geometry import Point
from tests.ui.driver import alike

STREET = "level surface " + "........ " * 4


def labels(scene, x):
    return [sprite for sprite in counters(scene, {}).labels if int(sprite.at.x) == x]


def printed(scene, x):
    """The number and the figures of the counter in that column, each with how it differs from the printed one."""
    shown = [each.picture for each in labels(scene, x) if each.visible_at not in (ZoomRange.SMALL, ZoomRange.LARGE)]
    return [cell for picture in shown if isinstance(picture, CounterLabel) for cell in picture.cells]


def test_a_counter_shows_its_number_and_its_figures_as_they_stand(battle):
    scene = battle(f"{STREET}\nunit s7 rifle :a2 order=1\nunit g12 rifle :e2 reduced=true").screen.scene
    assert printed(scene, 0) == [("7", 0), ("3", 0), ("4", 0), ("2", 0)]
    assert printed(scene, 4) == [("12", 0), ("3", 0), ("5", 1), ("1", -1)]


def test_a_commander_shows_its_stars(battle):
    screen = battle(f"{STREET}\nunit s1 officer :a2 order=1\nunit g1 rifle :e2").screen
    stars = [each.picture for each in counters(screen.scene, {}).labels if isinstance(each.picture, Stars)]
    assert stars == [Stars(screen.view.units["s1"].stars)]


def test_a_concealed_enemy_shows_only_its_number(battle):
    match = battle(
        f"level surface {'...#.... ' * 4}\nunit s1 rifle :a2 order=1\nunit g4 sniper :h2 concealed=true"
    ).screen.match
    assert [each.picture.cells for each in labels(Scene.of(match.view("soviet")), 7)] == [(("4", 0),)]


def test_the_small_map_shows_kinds_and_tokens(battle):
    match = battle(f"{STREET}\nunit s1 hmg :a2 order=1\nunit g1 tank :e2").screen.match
    plates, _, over = counters(Scene.of(match.view("soviet")), {})
    far = [sprite.picture for sprite in (*plates, *over) if sprite.visible_at is ZoomRange.FAR]
    assert [each.kind.name for each in far if isinstance(each, CounterIcon)] == ["hmg", "tank"]
    assert [each.text for each in far if isinstance(each, Tag)] == ["1"]


@pytest.mark.parametrize("offset", [(-0.34, -0.35), (0.33, -0.31), (0, 0.48)], ids=["number", "token", "figures"])
def test_lamps_and_their_rings_cover_no_label(ui, battle, offset):
    def patch(lamps):
        mouse = battle(f"level sewer {'........ ' * 4}\n{lamps}\nunit s1 rifle :c2 order=1\nunit g1 rifle :h4")
        x, y = ui.window.to_pixels(*mouse.screen.window_point(Point(0, 2.5, 1.5).shifted(*offset)))
        return ui.screenshot().crop((x - 8, y - 8, x + 8, y + 8))

    corners = "\n".join(f"light :c2{north}{west}" for north, west in product("ns", "we"))
    assert alike(patch(corners), patch(""))


@pytest.mark.parametrize("square", [20, 23, 24, 55, 56])
def test_one_row_of_figures_shows_at_every_size_that_lies_side_by_side(battle, square):
    scene = battle(f"{STREET}\nunit s1 rifle :a2 order=1\nunit g1 rifle :e2").screen.scene
    shown = [each.picture for each in labels(scene, 0) if each.visible_at.value[0] <= square < each.visible_at.value[1]]
    assert sum(isinstance(picture, CounterLabel) and len(picture.cells) == 3 for picture in shown) == 1
