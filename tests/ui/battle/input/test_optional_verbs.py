"""The verbs and questions of the optional rules, by mouse."""

import pytest

from tests.match.seating import played

STREET = "level surface .r...... ........ ....~... ........\nunit g1 rifle :d1\n"
COMMAND = STREET + "unit s1 rifle :b1\nobjective depot :a4 command=9 held_by={side} points=1\n"
A_TURN = ("done",) * 4

CASES = {
    "cautious": (STREET + "map rules=cautious\nunit s1 rifle :a2 order=1", "cautious s1 :b3"),
    "overrun": (STREET + "map rules=overrun\nunit s1 tank :d3 order=1\ndice 6", "overrun s1 g1"),
    "build and clear": (
        STREET + "map rules=engineers\nunit s1 sapper :a3 order=1\nunit s2 sapper :c3 order=2",
        *("build s1 wire :b3", "clear s2 :b3"),
    ),
    "pontoon": (STREET + "map rules=pontoons\nunit s1 sapper :d3 order=1", "build s1 pontoon :e3"),
    "ferry": (STREET + "map rules=ferry\nlanding :d3\nlanding :f3\nunit s1 rifle :d3 order=1", "ferry s1"),
    "vanish and draw": (
        COMMAND.format(side="soviet").replace(":d1", ":h4") + "map rules=command,thin_air",
        *(*A_TURN, "done", "order s1", "vanish s1", "draw air"),
    ),
    "a free card and a bid": (
        COMMAND.format(side="soviet").replace(":d1", ":h4") + "map rules=command,starting_cards,initiative_pool",
        *("draw air", *A_TURN, "done", "bid 2"),
    ),
    "reinforcements": (
        COMMAND.format(side="soviet") + "map rules=command\narrival quay :h3 :h4 side=soviet\nhand soviet one_t34",
        *(*A_TURN, "done", "card one_t34 quay"),
    ),
    "air raid": (
        COMMAND.format(side="german")
        + "map rules=command,luftwaffe\narrival quay :h3 :h4 side=soviet turn=2 units=rifle,officer ferry=true\n"
        + "dice 4 1",
        *(*A_TURN, "strafe 2", "absorb s2"),
    ),
    "recall": (
        COMMAND.format(side="soviet").replace("s1 rifle", "s1 recon").replace("g1 rifle :d1", "g1 hmg :c1 order=1")
        + "map rules=reserves\nzone west :a1 :a2 side=soviet\nzone east :h1 :h2 side=german\ndice 6",
        *("fire g1 s1", "done", "done", "done", "recall s1"),
    ),
    "field works": (
        "level surface ........ ........\nmap soviet_army=rifle german_army=rifle soviet_works=2+trench,wire\n"
        "zone home :a1 :d2 side=soviet\nzone away :h1 :h2 side=german",
        *("place wire :c1", "deploy s1 :a1", "place trench :a1", "done"),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_an_optional_verb_by_mouse(ui, battle, case):
    position, *actions = CASES[case]
    mouse = battle(position)
    mouse.play(*actions)
    assert len(played(mouse.screen.match)) == len(actions)
    mouse.lift_curtain()
    ui.draw()
    assert ui.clipped() == []
