"""Two people at one screen."""

from game.ui.curtain import Curtain
from tests.ui.driver import alike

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
        mouse = battle(f"level sewer ......\nunit s1 {kind} :a1 concealed\nunit g1 rifle :f1")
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
    assert (ui.screen.view.side, ui.screen.host.asked) == (None, ["finished"])
