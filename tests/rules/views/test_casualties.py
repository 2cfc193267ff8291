"""The chance of being destroyed, against what the game does on every throw of the dice."""

from collections import Counter
from fractions import Fraction

import pytest

from game.rules.actions import read_action
from game.rules.dispatch import perform
from game.rules.previews import outcomes
from game.rules.queries import roster, survives
from tests.support import Table

STREET = "level surface ....... ....... .......\n"
INDOORS = STREET + "building :b2 :c2 strength=1\ndoor :b2 w\n"


def at(unit, target, ground=STREET, square=":b2"):
    kind, _, details = unit.partition(" ")
    other, _, more = target.partition(" ")
    return f"{ground}unit s1 {kind} :a2 order=1 {details}\nunit g1 {other} {square} {more}\nunit g2 rifle :g1\n"


def shown(table, action):
    return table.view.casualties(read_action(table.in_full(action)))


def played_out(table, action):
    destroyed, action = Counter(), read_action(table.in_full(action))
    for chance, world in outcomes(table.game.state.world, lambda world: perform(world, action)):
        destroyed.update({name: chance for name, unit in roster(world).items() if not survives(world, unit)})
    return destroyed


SECOND_RATE = "rifle second_rate=true"
CASES = {
    "full strength": (at("hmg", "rifle"), "fire s1 g1"),
    "reduced": (at("rifle", "rifle reduced=true"), "fire s1 g1"),
    "one step": (at("rifle", "sniper"), "fire s1 g1"),
    "a tank's damage": (at("at_gun", "tank face=e"), "fire s1 g1"),
    "a second try": (at("rifle", "sniper") + "hand soviet second_chance", "card second_chance", "fire s1 g1"),
    "a rout under flame": (at("flamer", SECOND_RATE) + "map rules=second_rate", "fire s1 g1"),
    "a rout when pinned": (at("lmg", SECOND_RATE) + "map rules=second_rate", "suppress s1 g1"),
    "a rout from dread": (at("mystic", SECOND_RATE) + "map rules=second_rate,occult", "cast s1 dread g1"),
    "a grenade": (at("rifle grenades=1 reduced=true", "sniper"), "grenade s1 :a2ne"),
    "a shell": (at("mortar", "sniper", square=":e2"), "shell s1 :e2ne"),
    "artillery": (at("rifle", "rifle reduced=true") + "hand soviet artillery", "card artillery :b2ne"),
    "a collapse": (at("tank", "sniper", INDOORS), "fire s1 :b2"),
    "an overrun": (at("tank", "rifle") + "map rules=overrun", "overrun s1 g1"),
    "an assault": (at("officer", "sniper"), "assault s1 g1"),
    "no retreat": (at("rifle", "lmg", "level surface ..#.... ..#.... ..#....\n"), "assault s1 g1"),
    "a bloody tie": (at("officer", "sniper") + "map rules=meat_grinder", "assault s1 g1"),
    "the defender's shot": (at("officer", "sniper", INDOORS) + "map rules=defender_first", "assault s1 g1"),
}


@pytest.mark.parametrize("case", CASES)
def test_the_chance_shown_is_how_often_each_unit_is_destroyed(case):
    position, *before, action = CASES[case]
    table = Table(position)
    table.play(*before)
    really = played_out(table, action)
    assert really
    assert {unit: chance for unit, chance in shown(table, action).destroyed.items() if chance} == really


def test_any_hit_destroys_a_one_step_unit_though_the_odds_name_no_kill():
    table = Table(at("rifle", "sniper"))
    assert table.game.odds("fire s1 g1") == {"miss": Fraction(1, 3), "hit": Fraction(2, 3), "kill": 0}
    assert shown(table, "fire s1 g1").destroyed == {"g1": Fraction(2, 3)}


@pytest.mark.parametrize(
    ("target", "harm"),
    [("rifle", ("reduced", 0)), ("rifle reduced=true", ("destroyed", 1)), ("tank", ("damaged", Fraction(1, 6)))],
)
def test_what_a_hit_does(target, harm):
    assert shown(Table(at("at_gun", target)), "fire s1 g1").if_hit == {"g1": harm}


def test_a_heap_that_the_assault_may_raise_lowers_the_chance():
    friends = "unit s2 rifle :a1\nunit s3 rifle :a3\nunit s4 rifle :b1\n"
    plain, heaped = (Table(at("smg", "sniper", INDOORS) + friends + rule) for rule in ("", "map rules=rubble_roll"))
    [roll] = heaped.preview("assault s1 g1").caveats
    assert roll.chance
    expected = shown(plain, "assault s1 g1").destroyed["s1"], shown(plain, "assault s1 g1").destroyed["g1"]
    assert shown(heaped, "assault s1 g1").destroyed == {"s1": expected[0], "g1": expected[1] * (1 - roll.chance)}


def test_nothing_is_said_of_a_concealed_defender():
    table = Table(at("smg", "sniper concealed=true", "level surface ....... ...r... .......\n", ":d2"))
    assert table.preview("assault s1 g1").duel
    assert shown(table, "assault s1 g1") == ({}, {})
