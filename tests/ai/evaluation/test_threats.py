"""The danger of a square is reckoned with the rules' own rolls."""

import pytest

from game.board.places import members
from game.rules.checks import Check
from game.rules.components.units import Suppressed
from game.rules.previews import revealed_at
from game.rules.systems.combat.fire import shot
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.setting_out import mover_for
from tests.ai.playing import EVERY_RULE, analysis_of, battles_under
from tests.ai.positions import at, with_work
from tests.support import Table

STREET = "level surface .......\nunit s1 rifle :a1 order=1\nunit g1 hmg :f1 {}\nhand soviet smoke\nmap turns=4"


def danger(table):
    analysis = analysis_of(table.view)
    return analysis.combat[analysis.by_id["s1"]].danger(table.place(":a1"))


@pytest.mark.parametrize("rule", EVERY_RULE)
def test_fire_at_a_square_that_it_could_move_to_has_the_rules_own_roll(rule):
    compared = 0
    for _, view in battles_under(rule, seeds=[2]):
        if view.active and not view.pending:
            analysis = analysis_of(view)
            friend = analysis.active
            firers = [each for each in analysis.enemies if each.known and each.yet_to_act]
            for place in members(Reach(mover_for(view.world, friend.entity)).destinations)[::3]:
                feared = {sighting.enemy: check for sighting, check in analysis.combat[friend].incoming_fire(place)}
                there = revealed_at(view.world, friend.entity, place)
                for enemy in firers:
                    if isinstance(check := shot(there, enemy.entity, friend.entity), Check):
                        assert feared[enemy].odds == check.odds
                        compared += 1
    assert compared


@pytest.mark.parametrize(("token", "helps"), [("order=1", True), ("", False)])
def test_smoke_lessens_the_danger_only_from_those_who_will_fire_before_it_clears(token, helps):
    table = Table(STREET.format(token))
    before = danger(table)
    table.play("card smoke :a1ne")
    assert before > 0
    assert danger(table) < before / 2 if helps else danger(table) == before


def test_an_enemy_that_must_wait_a_turn_will_have_lost_a_marker():
    plain, one, two = (danger(Table(STREET.format(markers))) for markers in ("", "suppressed=1", "suppressed=2"))
    assert plain == one > two


def test_weighing_squares_leaves_the_view_as_it_was():
    view = Table(STREET.format("suppressed=1 concealed=true").replace(".......", ".....c.")).view
    before, analysis = view.world.snapshot(), analysis_of(view)
    assert analysis.combat[analysis.by_id["s1"]].danger(view.board.grid.place_named("surface:b1")) > 0
    assert view.world.snapshot() == before
    assert view.world.holders(Suppressed)


@pytest.mark.parametrize(
    ("lines", "work", "cover"),
    [
        ("map rules=debris", None, 1),
        ("map rules=engineers", None, 0),
        ("map rules=engineers", "dugout", 3),
        ("building :b1 defence=5", None, 5),
    ],
)
def test_it_counts_the_cover_that_the_rules_give(lines, work, cover):
    game = at(f"level surface ....\nunit s1 rifle :b1\nunit g1 rifle :d1\n{lines}")
    analysis = analysis_of((with_work(game, work, "b1") if work else game).view("soviet"))
    assert analysis.cover[analysis.by_id["s1"].at] == cover
