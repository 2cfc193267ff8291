"""Healing, breaching and decoys, by mouse."""

from game.scenario.scenery import Scenery
from game.ui.battle.board.graphics import Symbol
from game.ui.battle.board.highlights import selection_highlights
from game.ui.battle.board.level_images import LevelImages
from game.ui.battle.board.sprites import THREAT


def test_a_medic_heals_with_its_tool(battle):
    table = battle(
        "level surface .....\nunit s1 medic :a1 order=1\nunit s2 rifle :b1 reduced=true\nunit g1 rifle :e1\ndice 3"
    )
    table.play("heal s1 s2")
    assert table.screen.scene.pieces["s2"].reduced is False


def test_a_breach_is_painted_as_soon_as_it_is_made(battle):
    table = battle("level surface .....\nbuilding :c1 :d1\nunit s1 sapper :b1 order=1\nunit g1 rifle :e1\ndice 3")
    images, scene = LevelImages(Scenery()), table.screen.scene
    table.play("breach s1 :c1")
    pictures = []
    for each in (scene, table.screen.scene):
        images.prepare(each, [0], 16)
        pictures.append(images.picture(each, 0, 16, 1).tobytes())
    assert pictures[0] != pictures[1]


def test_a_decoy_deploys_concealed_with_no_tool_chosen(battle):
    table = battle(
        "level surface c.......\nmap soviet_army=decoy german_army=rifle\n"
        "zone west :a1 :b1 side=soviet\nzone east :h1 side=german"
    )
    table.lift_curtain()
    table.click("surface:a1")
    assert table.screen.scene.pieces["s1"].concealed


def test_a_plain_click_on_a_reduced_neighbour_offers_to_heal_it(battle):
    table = battle("level surface .....\nunit s1 medic :a1 order=1\nunit s2 rifle :b1 reduced=true\nunit g1 rifle :e1")
    assert table.ui.shows("It can heal a neighbour.")
    table.hover("s2")
    assert str(table.screen.meaning.action) == "heal s1 s2"
    assert table.ui.shows("works 67%")


def test_a_counter_that_covers_the_square_behind_a_wall_is_framed(ui, battle):
    table = battle("level surface .....\nbuilding :c1 :d1\nunit s1 sapper :b1 order=1\nunit g1 rifle :c1")
    ui.click("tool.breach")
    layers = selection_highlights(table.controller, table.screen.scene)
    assert Symbol("brackets", THREAT) in [sprite.picture for layer in layers for sprite in layer]
