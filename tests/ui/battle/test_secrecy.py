"""Games that differ only in secrets read and look the same to whoever may not know them."""

from dataclasses import replace
from random import Random

import pytest

from game.match import LocalMatch
from game.saves.reading import read_save
from game.saves.writing import write_save
from game.ui.kit import Label
from game.ui.screens.curtain import Curtain
from tests.support import game_from
from tests.ui.driver import alike
from tools.soak.choosing import random_action
from tools.soak.invention import invent_position
from tools.soak.secrecy import with_other_secrets

POSITION = """
level surface ........ ........ ........ ........
level sewer ........ ........ ........ ........
hatch a :b2
unit s1 rifle :a1 order=1
unit s2 {kind} sewer:a4 concealed=true order={second}
unit s3 officer :a3 order={third}
unit g1 rifle :h1 order=1
unit g2 {kind} sewer:h4 concealed=true
hand soviet {cards}
hand german {cards}
"""
ONE = POSITION.format(kind="smg", second=2, third="bluff", cards="smoke rally")
OTHER = POSITION.format(kind="sniper", second="bluff", third=2, cards="flare dig_in")


def public_pictures(ui, mouse):
    pictures = []
    for name in ("s2", "g2", "s3", "g1", "sewer:c2"):
        mouse.hover(name)
        pictures.append(ui.screenshot())
        mouse.click(name)
        pictures.append(ui.screenshot())
        ui.press("Esc")
    for key in ("2", "3", "4", "K", "H"):
        ui.press(key)
        pictures.append(ui.screenshot())
    mouse.play("move s1 :b1")
    return [*pictures, ui.screenshot()]


def test_games_that_differ_only_in_secrets_draw_the_same_pixels(ui, battle):
    one, other = (public_pictures(ui, battle(position)) for position in (ONE, OTHER))
    assert [alike(a, b) for a, b in zip(one, other, strict=True)] == [True] * len(one)


def test_a_peek_shows_the_difference_and_ends_at_the_hand_over(ui, battle):
    pictures = []
    for position in (ONE, OTHER):
        mouse = battle(position)
        mouse.peek()
        pictures.append(ui.screenshot())
    assert not alike(*pictures)
    assert ui.find("card.flare")
    mouse.click(":b1")
    ui.click("confirm", settle=False)
    assert mouse.screen.shown_view.side is None
    assert ui.find("card.flare") is None


def test_a_curtain_covers_each_secret_phase_and_nothing_else(ui, battle):
    curtains = []
    for kind in ("smg", "sniper"):
        mouse = battle(f"level sewer ......\nunit s1 {kind} :a1 concealed=true\nunit g1 rifle :f1")
        assert isinstance(ui.screen, Curtain)
        assert mouse.screen.view.side is None
        mouse.play("order s1" if kind == "smg" else "bluff s1", "done")
        assert isinstance(ui.screen, Curtain)
        curtains.append(ui.screenshot())
        mouse.play("done")
        assert ui.screen is mouse.screen
        assert mouse.screen.view.side is None
    assert alike(*curtains)


def test_a_lone_player_sees_their_own_view_and_onlookers_the_public_one(ui, battle):
    mouse = battle(ONE, german="conscript")
    assert (mouse.screen.view.side, ui.find("peek")) == ("soviet", None)
    match = battle(ONE + "map turns=1", soviet="conscript", german="conscript").screen.match
    match.close()
    assert (ui.screen.view.side, ui.screen.flow.asked) == (None, ["finished"])


def words_in(widget):
    """Its labels and tips, those that are panels included."""
    for inner in widget.walk():
        if isinstance(inner, Label):
            yield inner.label
        if inner.tip:
            yield from [inner.tip] if isinstance(inner.tip, str) else words_in(inner.tip())


def all_words(ui):
    return [*words_in(ui.screen.tree.root), *(toast.text for toast in ui.window.toasts)]


def rummage(ui, mouse):
    """Every sentence that pointing, picking and asking bring up, and the pixels of each tab and each unit picked."""
    ui.hover("undo")
    words, pictures = [all_words(ui)], [ui.screenshot()]
    for tab in ("tab.log", "tab.roster"):
        ui.click(tab)
        words.append(all_words(ui))
        pictures.append(ui.screenshot())
    for name in [widget.id for widget in ui.widgets() if (widget.id or "").startswith("track.")][:3]:
        ui.hover(name)
        pictures.append(ui.screenshot())
    units = [unit.id for unit in mouse.screen.view.units.values() if unit.place is not None]
    for unit in units:
        if unit in mouse.controller.ready:
            mouse.screen.handle_input(lambda controller, unit=unit: controller.select(unit))
            for other in units:
                mouse.hover(other)
                words.append(all_words(ui))
            pictures.append(ui.screenshot())
    for key in ("T", "K", "V", "Ctrl+Y", "N"):
        ui.press(key)
        words.append(all_words(ui))
    for unit in units:
        mouse.hover(unit)
        words.append(all_words(ui))
    return words, [*pictures, ui.screenshot()]


def assert_the_same(one, other):
    for words, other_words in zip(one[0], other[0], strict=True):
        assert words == other_words, set(words) ^ set(other_words)
    assert all(alike(a, b) for a, b in zip(one[1], other[1], strict=True))


PLAYED = """
level surface c........ c........ ......... .........
unit s1 rifle :b4
unit s2 {kind} :a1 concealed=true
unit s3 lmg :c4
unit g1 rifle :i4
unit g2 rifle :i3
hand soviet {cards}
"""


def test_nothing_that_one_player_does_in_secret_shows_in_the_log_the_recap_or_the_board(ui, battle):
    def seen(kind, cards, orders, laid, goal):
        mouse = battle(PLAYED.format(kind=kind, cards=cards))
        mouse.play("order s1", orders, "done", "done", laid)
        ui.click("peek")
        moments = [rummage(ui, mouse)]
        mouse.play("done")
        while mouse.screen.view.to_act != "soviet":
            mouse.play("done")
        mouse.peek()
        mouse.click("s2")
        ui.click("tool.march")
        mouse.click(goal)
        ui.click("peek")
        return [*moments, rummage(ui, mouse)]

    one = seen("smg", "second_chance rally", "bluff s2", "card second_chance", ":h1")
    other = seen("sniper", "overwatch smoke", "bluff s2", "card overwatch s1", ":f3")
    for pair in zip(one, other, strict=True):
        assert_the_same(*pair)


@pytest.mark.parametrize("seed", range(6))
def test_a_random_position_reads_and_looks_the_same_whatever_the_secrets(ui, battle, tmp_path, seed):
    """Two players see neither side's secrets, and one player none of the computer's."""
    rng, path = Random(seed), tmp_path / "twin.save"
    game = game_from(invent_position(rng).replace("cards=0", "cards=4"), seed=seed)
    while game.view(None).phase != ("activation", "supply")[seed % 2] or game.view(None).pending:
        game.play(random_action(game, rng))
    alone, side = seed % 3 == 0, game.to_act
    sights = []
    for _ in range(2):
        twin = with_other_secrets(game, side.enemy, rng)
        (twin if alone else with_other_secrets(twin, side, rng)).save(path)
        write_save(path, replace(read_save(path), players={side: "human", side.enemy: "veteran" if alone else "human"}))
        ui.reset()
        mouse = battle(LocalMatch.load(path))
        sights.append(rummage(ui, mouse))
        mouse.screen.match.close()
    assert_the_same(*sights)
