"""The danger of a square is reckoned with the rules' own rolls."""

import pytest

from tests.ai.playing import analysis_of
from tests.ai.positions import at, with_work
from tests.support import Table

STREET = "level surface .......\nunit s1 rifle :a1 order=1\nunit g1 hmg :f1 {}\nhand soviet smoke\nmap turns=4"


def danger(table):
    analysis = analysis_of(table.view)
    return analysis.combat[analysis.by_id["s1"]].danger(table.place(":a1"))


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
