import pytest

from tests.ai.positions import at, chosen, played, starting, with_work

GATE = """
    level surface ...#........ ............ ...#........
    level sewer .########### ############ ############
    objective primary :l2
    unit s1 sapper :{}
    unit s2 {} :a2
    unit g1 mortar sewer:a1
    map turns=8 rules=engineers"""


@pytest.mark.parametrize("start", ["c1", "a1"])
def test_a_sapper_clears_the_trap_that_stops_its_tank(thinker, start):
    game = with_work(at(GATE.format(start, "tank")), "tank_trap", "e2", "d2")
    assert "clear s1 d2" in played(thinker, game, 2)


def test_a_sapper_leaves_a_trap_that_stops_nobody(thinker):
    game = with_work(at(GATE.format("c2", "rifle")), "tank_trap", "d2")
    assert not starting(played(thinker, game, 2), "clear")


HELD_GATE = """
    level surface ...#........ {} ...#........
    objective primary :c2 held_by=soviet
    unit s1 sapper :c2 order=1
    unit g1 rifle :i1
    unit g2 rifle :i3
    map turns=8 rules=engineers"""


def test_a_sapper_mines_the_gate_that_the_enemy_must_use(thinker):
    assert chosen(thinker, at(HELD_GATE.format("............"))) == "build s1 mines d2"


def test_a_sapper_builds_nothing_where_no_enemy_can_come(thinker):
    assert chosen(thinker, at(HELD_GATE.format("...#........"))) == "watch s1"


def test_a_holder_keeps_the_mines_that_guard_it(thinker):
    position = HELD_GATE.format("............") + "\nobjective far :l1 held_by=german\nmap turn=2"
    assert not chosen(thinker, with_work(at(position), "mines", "d2")).startswith("clear")


@pytest.mark.parametrize(("ground", "action"), [(".", "build s1 trench a1"), ("s", "watch s1")])
def test_a_holder_under_fire_digs_in_unless_it_has_cover(thinker, ground, action):
    position = f"""
        level surface {ground}~~~~~.
        objective primary :a1
        unit s1 sapper :a1 order=1
        unit g1 hmg :g1
        map turns=8 rules=engineers"""
    assert chosen(thinker, at(position)) == action
