import pytest

from game.ai import conscript
from tests.ai.playing import choice_of, first_action
from tests.support import game_from

ATTACKS = {
    "a grenade into a crowd": (
        "level surface ..... ..... .....\nunit s1 rifle :a2 order=1 grenades=1\n"
        "unit g1 rifle :c1\nunit g2 rifle :c2\nunit g3 rifle :b1",
        "grenade s1 surface:b",
    ),
    "a grenade into a passage": (
        "level sewer ~##~\npassage :a1 :d1\nunit s1 diver :a1 order=1 grenades=1\n"
        "unit g1 diver :d1 submerged=true\nunit g2 diver :d1 submerged=true",
        "grenade s1 sewer:d1~",
    ),
    "an assault from under water": (
        "level sewer ~##~.\npassage :a1 :d1\nunit s1 diver :d1 submerged=true order=1\nunit g1 mystic :d1\n"
        "objective primary :e1\nmap rules=occult turns=1",
        "assault s1 g1",
    ),
    "a shell over a wall": (
        "level surface .#.... .#....\nunit s1 mortar :a1 order=1\nunit g1 rifle :e1\nunit g2 rifle :f1",
        "shell s1 ",
    ),
    "a spell on the holder": (
        "level surface ......c\nunit s1 mystic :a1 order=1\nunit g1 hmg :g1\nobjective primary :g1\n"
        "map rules=occult turns=1",
        "cast s1 dread g1",
    ),
    "a building on its garrison": (
        "level surface ...... ......\nbuilding :e1 :f2 strength=1\nunit s1 at_gun :a1 order=1\n"
        "unit g1 rifle :e1\nunit g2 officer :f2",
        "fire s1 surface:e",
    ),
    "the holder before an easier target": (
        "level surface ....c .....\nunit s1 hmg :a1 order=1\nunit s2 rifle :d2\nunit g1 sniper :e1\n"
        "unit g2 sniper :b2\nobjective primary :e1\nmap turns=1",
        "fire s1 g1",
    ),
    "the lamp over its own head": (
        "level sewer ........\nlight :a1ne\nunit s1 diver :a1 order=1\nunit g1 hmg :h1\nobjective primary :a1",
        "fire s1 sewer:b1nw",
    ),
    "a card for the shot": (
        "level surface ....c\nunit s1 rifle :a1 order=1\nunit g1 lmg :e1\nobjective primary :a1\n"
        "hand soviet steady_aim",
        "card steady_aim s1",
    ),
}


@pytest.mark.parametrize("name", ATTACKS)
def test_it_finds_the_attack_that_pays(thinker, name):
    position, expected = ATTACKS[name]
    assert first_action(thinker, position).startswith(expected)


@pytest.mark.parametrize("name", ATTACKS)
def test_the_conscript_makes_the_same_attack_on_some_roll(name):
    position, expected = ATTACKS[name]
    choices = (choice_of(conscript.decide, game_from(position), seed) for seed in range(30))
    assert any(str(choice.action).startswith(expected) for choice in choices)
