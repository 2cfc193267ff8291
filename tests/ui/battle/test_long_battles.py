"""What the battle screen says and shows of the optional rules, and its keys for them."""

import pytest

from game.features.scenario.works.rules import PLACE, all_works
from game.match import LocalMatch, Players
from game.ui.battle.board.pieces import ground_markers
from game.ui.battle.board.sprites import ZoomRange
from game.ui.battle.geometry import middle
from game.ui.screens.curtain import Curtain
from tests.match.seating import played

CITY = """
level surface .r..h... ........ ....b... ........
map rules=command,debris,heights,steppe,luftwaffe,thin_air,second_rate,cautious initiative=german
objective summit :e1 summit=true points=2 command=6 held_by=soviet
objective north :a3 points=1 group=station command=3 held_by=german
objective south :a4 points=1 group=station
objective bank :h1 final_points=5 scored_by=german
escarpment :c4 e high=e
arrival boats :h3 :h4 side=soviet turn=3 units=2+rifle ferry=true
arrival quay :g3 :g4 side=soviet ferry=true
arrival road :f4 side=soviet surcharge=2
unit s1 rifle :b1 second_rate=true
unit g1 rifle :h2
hand soviet soviet_squad
"""
TO_THE_SOVIET_ORDERS_OF_TURN_2 = ("done",) * 4


@pytest.fixture
def city(battle):
    mouse = battle(CITY)
    mouse.play(*TO_THE_SOVIET_ORDERS_OF_TURN_2)
    mouse.lift_curtain()
    return mouse


def test_pointing_at_a_square_says_what_the_rules_make_of_it(ui, city):
    for square, words in {
        ":e1": "It scores 2 a turn for whoever controls it. It pays 6 command points a turn. Its side’s shells",
        ":a3": "only together with South",
        ":h1": "5 at the end for the Germans alone",
        ":c2": "Debris gives infantry +1",
        ":e3": "It costs infantry 2 points",
        ":c4": "halves the combat value",
        ":h3": "on turn 3, by ferry: rifle squad ×2",
        ":f4": "It costs 2 command",
        "s1": "It may rout",
    }.items():
        city.hover(square)
        assert ui.shows(words), square
    city.click(":c2", button=4)
    assert city.screen.flow.asked == ["debris"]


def test_a_square_that_two_arrivals_share_has_one_arrow(battle):
    scene = battle(CITY + "arrival rafts :h3 :h4 side=soviet turn=4 units=rifle").screen.scene
    assert [sprite.picture for sprite in ground_markers(scene)].count("arrival") == 5


def test_an_arrival_that_has_come_is_no_longer_marked(city):
    def marked():
        arrows, view = (
            {sprite.at for sprite in ground_markers(city.screen.scene) if sprite.picture == "arrival"},
            city.screen.view,
        )
        return {each.name for each in view.board.arrivals if middle(view.board.grid, each.squares[0]) in arrows}

    assert marked() == {"boats", "quay", "road"}
    city.play(*["done"] * 4, "done")
    assert marked() == {"quay", "road"}


def test_a_card_is_bought_and_a_unit_vanishes_by_keyboard(ui, city):
    ui.press("D")
    assert ui.shows("Katyusha salvo ×2")
    ui.press("R")
    assert ui.shows("Sturmovik ×2")
    ui.press("Space", "X")
    city.hover("s1")
    ui.press("Enter", "Space")
    assert [str(action) for action in played(city.screen.match)[-2:]] == ["draw air", "vanish s1"]


def test_a_deck_that_has_closed_says_how_it_opens_again(ui, city):
    city.play("draw air")
    ui.click("tool.draw")
    assert ui.shows("Closed for now: air. Draw from each of the other decks")


def test_an_entry_shows_its_surcharge(ui, city):
    ui.click("card.soviet_squad")
    city.hover(":f4")
    assert ui.shows("It costs 2 command points.")
    ui.click("cancel")
    city.play("draw air", "draw armour", "draw artillery")
    ui.click("card.soviet_squad")
    city.click(":f4")
    assert ui.shows("That costs 2 command points, and you have 0.")


def test_an_air_raid_in_the_soviet_orders_is_answered_in_the_open_with_their_tokens_hidden(ui, city):
    city.play("order s1", "card soviet_squad quay")
    assert ui.shows("Both may look")
    view = city.screen.view
    assert (view.side, view.units["s1"].order) == (None, None)
    city.play("done")
    assert isinstance(ui.screen, Curtain)
    city.lift_curtain()
    assert city.screen.view.units["s1"].order == 1


def test_the_first_shot_is_in_the_odds_and_a_fortress_may_be_held(ui, battle):
    mouse = battle(
        "level surface .... ....\nmap rules=defender_first\nbuilding :b1 :d2 fortress_of=german\n"
        "unit s1 smg :b1 order=1\nunit g1 rifle :c1\ndice 1 6 6 1 1"
    )
    ui.click("tool.assault")
    mouse.hover("g1")
    assert ui.shows("The defender fires first, and hits on 2+")
    mouse.play("assault s1 g1 from :b1")
    assert ui.shows("Click it to stand fast")
    mouse.play("retreat g1 :c1")
    assert ui.shows("stands fast")


def test_works_are_placed_one_after_another_and_not_forgotten(ui, battle):
    mouse = battle(
        "level surface ........ ........\nmap soviet_army=2+rifle german_army=rifle soviet_works=2+trench,wire\n"
        "zone home :a1 :d2 side=soviet\nzone away :h1 :h2 side=german"
    )
    mouse.play("place wire :c1")
    assert ui.shows("You have: trench ×2.")
    mouse.play("deploy s2 :a2", "deploy s1 :a1")
    ui.click("end")
    assert ui.shows("2 field works are not placed.")
    ui.click("arrange")
    assert not mouse.screen.view.actions().where(PLACE)
    assert len(all_works(mouse.screen.view.world)) == 3


@pytest.mark.parametrize("text", [100, 200])
def test_the_crossings_objectives_and_points_fit_the_smallest_window(ui, battle, text):
    ui.resize(1024, 640)
    ui.window.change_settings(text_size=text)
    mouse = battle(LocalMatch.new("crossing", Players(), seed=1))
    mouse.lift_curtain()
    assert all(ui.find(f"objective.{each.name}") for each in mouse.screen.view.board.objectives)
    assert all(map(ui.find, ("points", "command")))
    assert ui.clipped() == []


@pytest.mark.parametrize("text", [100, 200])
def test_the_initiative_pools_fit_beside_as_many_objectives(ui, battle, text):
    ui.resize(1024, 640)
    ui.window.change_settings(text_size=text)
    objectives = "".join(f"objective {at} :{at}1 points=1 command=1 held_by=soviet\n" for at in "abcdefghijklm")
    mouse = battle(
        f"level surface {'.' * 15}\nmap rules=command,initiative_pool initiative=german\n{objectives}"
        "unit s1 rifle :a1\nunit g1 car :o1"
    )
    mouse.play(*TO_THE_SOVIET_ORDERS_OF_TURN_2, "bid 2")
    mouse.lift_curtain()
    assert ui.find("initiative_pool")
    assert ui.clipped() == []


def test_command_points_to_spend_are_mentioned_and_a_button_s_choice_asks_for_confirm(ui, city):
    city.lift_curtain()
    assert ui.shows("Your 6 command points can buy a card.")
    ui.click("tool.draw")
    assert ui.shows("Confirm, or choose another.")


def test_an_air_raid_marks_its_targets_and_counts_the_hits_to_share_out(ui, battle):
    mouse = battle(
        "level surface ...... ......\nmap rules=command,luftwaffe\nobjective depot :a1 command=3 held_by=german\n"
        "arrival boats :f1 :f2 side=soviet turn=2 units=2+rifle ferry=true\nunit s1 rifle :d2\ndice 6 6"
    )
    mouse.play(*TO_THE_SOVIET_ORDERS_OF_TURN_2)
    mouse.lift_curtain()
    assert [sprite.at[1:] for sprite in mouse.screen.highlights().frames] == [(5.5, 0.5), (5.5, 1.5)]
    mouse.play("strafe 2")
    mouse.lift_curtain()
    assert ui.shows("The ferry has 2 hits to share out.")


def test_the_risk_of_a_move_counts_the_defence_that_the_unit_will_have_after_it(ui, battle):
    mouse = battle("level surface ..... .....\nmap rules=cautious\nunit s1 rifle :a1 order=1\nunit g1 rifle :e1")
    ui.click("tool.cautious")
    mouse.hover(":a2")
    assert ui.shows("could hit on 3+")
    mouse.play("cautious s1 :a2", *["done"] * 3, "order s1", "done")
    mouse.hover(":a1")
    assert ui.shows("could hit on 2+")


def test_a_move_s_cost_says_what_rough_going_adds(ui, battle):
    battle("level surface .....\nmap rules=debris\nunit s1 car :a1 order=1").hover(":c1")
    assert ui.shows("4 movement points")
    assert ui.shows("Rough going takes 2 of them.")


def test_the_crossing_shows_its_counters_in_the_smallest_window(ui, battle):
    ui.resize(1024, 640)
    mouse = battle(LocalMatch.new("crossing", Players(german="conscript"), seed=1))
    assert mouse.screen.large().square >= ZoomRange.CLOSE.value[0]
