import pytest

from game.board.places import members
from game.rules.checks import total
from game.rules.views.insight import cover_at
from tests.support import Table

POSITION = """
    level surface ..c..#. .......
    unit s1 smg :a1 order=1
    unit s2 rifle :d2
    unit g1 rifle :g2
    unit g2 sniper :c1 concealed=true suppressed=1
    wall :b1 e
"""


def names(table, places):
    return [table.grid.name(place).partition(":")[2] for place in members(places)]


def test_a_sight_report_names_what_is_on_the_line():
    table = Table("level surface .c..#.\nunit s1 rifle :c1 order=1")
    clear = table.view.sight(table.place(":a1"), table.place(":d1"))
    assert [str(penalty) for penalty in clear.penalties] == ["−1 cover at surface b1"]
    assert (clear.refusal, clear.screened_by) == (None, ("surface:c1",))
    assert table.view.sight(table.place(":a1"), table.place(":f1")).blocked_at == "surface:e1"


def test_the_field_of_view_tells_clear_from_obscured():
    table = Table("level surface ..c.#.\nunit s1 rifle :a1 order=1")
    assert [names(table, part) for part in table.view.field_of_view(table.place(":a1"))] == [["a1", "b1", "c1"], ["d1"]]


def test_zones_of_control_leave_out_the_suppressed():
    table = Table(POSITION)
    assert names(table, table.view.zones_of_control(table.unit("g1").side)) == ["g1", "f2"]


@pytest.mark.parametrize(
    ("ground", "cover"),
    [
        ("level surface ....", 0),
        ("level surface ...s", 2),
        ("level surface ....\nmap rules=debris", 1),
        ("level surface ....\nbuilding :d1 defence=4\nwindow :d1 w", 4),
    ],
)
def test_a_square_s_cover_is_what_a_shot_at_it_must_overcome(ground, cover):
    table = Table(f"{ground}\nunit s1 hmg :a1 order=1\nunit g1 rifle :d1")
    assert (
        total(cover_at(table.view.world, table.place(":d1")))
        == cover
        == total(table.preview("fire s1 g1").check.defence) - 4
    )
