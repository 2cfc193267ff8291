from game.board.grid import Direction
from game.board.places import members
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


def test_exposure_is_the_shot_that_the_enemy_then_has():
    table = Table("level surface ..s...\nunit s1 smg :a1 order=1\nunit g1 hmg :f1 order=1")
    exposure = table.view.exposure("s1", table.place(":c1"))
    assert (exposure.seen_by, exposure.could_hide) == (("g1",), True)
    table.play("move s1 :c1")
    assert exposure.shots == {"g1": table.preview("fire g1 s1").check}


def test_a_tank_is_exposed_by_the_way_that_it_would_face():
    table = Table("level surface ......\nunit s1 tank :c1 order=1 face=e\nunit g1 at_gun :f1 order=1")
    exposure = table.view.exposure("s1", table.place(":a1"), Direction.WEST)
    assert exposure != table.view.exposure("s1", table.place(":a1"))
    table.play("move s1 :a1")
    table.play("done")
    assert exposure.shots == {"g1": table.preview("fire g1 s1").check}
