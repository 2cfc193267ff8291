"""The threats shown, against every attack that the game then really allows."""

from fractions import Fraction
from random import Random

import pytest

from game.features.abilities.indirect.rules import SHELL
from game.features.options.cautious.rules import CAUTIOUS
from game.features.options.overrun.rules import OVERRUN
from game.rules.actions import Verb, read_action
from game.rules.views.threats import worst_threats
from tests.support import Table, game_from
from tools.soak.choosing import random_action
from tools.soak.invention import invent_position

CORNER = "level surface ........ .###.... ........ ....c...\n"
OPEN = "level surface ........ ........ ........\n"
ATTACKS = (Verb.FIRE, Verb.ASSAULT, OVERRUN, Verb.GRENADE, SHELL)


def attacks_allowed(game, attacker, target):
    """The best chance of each kind of attack, by trying every action of the unit whose order it is."""
    view, found = game.view(game.to_act), []
    assert view.active == attacker
    for action in view.actions().where(*ATTACKS, unit=attacker):
        preview = view.preview(action)
        if action.target == target:
            found.append((action.verb, preview.odds["win"] if preview.duel else 1 - preview.odds["miss"]))
        landings = [*preview.drifts, *[preview.caught] * (6 - len(preview.drifts))]
        if any(check.target == target for check in preview.caught):
            hits = [1 - check.odds["miss"] for checks in landings for check in checks if check.target == target]
            found.append((action.verb, sum(hits) / 6))
    for move in view.actions().where(Verb.MOVE):
        moved = game.copy()
        moved.play(move)
        after = moved.view(view.side)
        if after.active == attacker:
            shots = after.actions().where(Verb.FIRE, target=target)
            found += [("move_and_fire", 1 - after.odds(shot)["miss"]) for shot in shots]
    return dict(sorted(found, key=lambda pair: pair[1]))


def chances(threats):
    return {threat.attack: threat.chance for threat in threats}


def give_an_order(table, unit):
    """Play on to the next turn's activation of a German unit."""
    table.pass_to(table.view.turn + 1)
    while table.view.phase == "orders":
        table.play(*[f"order {unit}"] * (table.game.to_act == "german"), "done")


CASES = {
    "move and fire": (CORNER + "unit s1 officer :b3\nunit g1 halftrack :b1", "move s1 :c3", {"move_and_fire"}),
    "a flank": (OPEN + "unit s1 tank :b2 face=e\nunit g1 tank :f2", "move s1 :d2", {"fire", "move_and_fire"}),
    "a turn": (OPEN + "unit s1 tank :c2 face=e\nunit g1 at_gun :h2", "move s1 :b2", {"fire"}),
    "an assault": (CORNER + "unit s1 rifle :b3\nunit g1 smg :c1", "move s1 :d3", {"assault"}),
    "a hatch": (
        OPEN
        + "level sewer ........ ........ ........\nhatch a :b2\nunit s1 rifle :a2\nunit g1 smg sewer:b2 grenades=1",
        "move s1 :b2",
        {"assault", "grenade"},
    ),
    "a grenade": (OPEN + "unit s1 rifle :a1\nunit g1 lmg :d1 grenades=1", "move s1 :b1", {"fire", "grenade"}),
    "a shell": (CORNER + "unit s1 rifle :b3\nunit g1 mortar :f1", "move s1 :a2", {"shell"}),
    "an overrun": (
        OPEN + "map rules=overrun\nunit s1 rifle :a1\nunit g1 stug :e1",
        "move s1 :b1",
        {"fire", "overrun"},
    ),
    "keeping low": (OPEN + "map rules=cautious\nunit s1 rifle :a1\nunit g1 lmg :e1", "cautious s1 :b1", {"fire"}),
    "debris": (
        CORNER + "map rules=debris\nunit s1 officer :b3\nunit g1 halftrack :c1",
        "move s1 :d3",
        {"move_and_fire"},
    ),
    "a marker": (OPEN + "unit s1 rifle :a1\nunit g1 hmg :e1 suppressed=1", "move s1 :b1", {"fire"}),
    "smoke": (
        OPEN + "hand soviet smoke\nunit s1 rifle :a1\nunit g1 hmg :e1",
        "card smoke :c1se",
        "move s1 :b1",
        {"fire"},
    ),
}


def with_orders(position, *units):
    lines = position.splitlines()
    return "\n".join(f"{line} order=1" if line.split()[1] in units else line for line in lines)


@pytest.mark.parametrize("next_turn", [False, True])
@pytest.mark.parametrize("case", CASES)
def test_the_threats_to_a_move_are_the_attacks_that_the_enemy_then_has(case, next_turn):
    position, *before, move, kinds = CASES[case]
    table = Table(with_orders(position, "s1", *["g1"] * (not next_turn)))
    table.play(*before)
    threats = table.view.exposure_after(read_action(table.in_full(move))).threats
    table.play(move)
    if next_turn:
        give_an_order(table, "g1")
    elif table.view.active == "s1":
        table.play("done")
    assert chances(threats) == attacks_allowed(table.game, "g1", "s1")
    assert set(chances(threats)) == kinds
    assert {threat.next_turn for threat in threats} == {next_turn}


def test_a_unit_with_no_token_threatens_what_it_could_attack_with_one():
    table = Table(CORNER + "unit s1 halftrack :b1\nunit g1 officer :c3")
    threats = table.view.threats_from("s1")
    assert threats == table.game.view("german").exposure("g1").threats
    table.play("order s1", "done", "done")
    assert chances(threats) == attacks_allowed(table.game, "s1", "g1") == {"move_and_fire": Fraction(1, 2)}


def test_a_concealed_enemy_sees_but_its_attacks_are_unknown():
    table = Table("level surface ......r\nunit s1 rifle :a1 order=1\nunit g1 sniper :g1 concealed=true")
    assert table.view.exposure("s1")[:2] == (("g1",), ())


@pytest.mark.parametrize("seed", range(6))
def test_every_attack_on_offer_in_a_random_game_is_a_threat(seed):
    rng = Random(seed)
    game = game_from(invent_position(rng), seed=seed)
    while game.result is None:
        view, action = game.view(game.to_act), random_action(game, rng)
        view.casualties(action)
        if action.verb in (Verb.MOVE, CAUTIOUS, Verb.DEPLOY, Verb.RETREAT):
            view.exposure_after(action)
        if action.verb in (Verb.FIRE, Verb.ASSAULT) and action.target in view.units and (odds := view.odds(action)):
            best = {threat.target: threat.chance for threat in worst_threats(view.threats_from(action.unit))}
            assert best[action.target] >= odds.get("win", 1 - odds.get("miss", 1))
        game.play(action)
