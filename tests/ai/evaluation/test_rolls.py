"""An imagined attack has the roll that the rules would give it, under every optional rule."""

from collections import Counter

import pytest

from game.board.places import members
from game.rules.checks import Check, Duel, total
from game.rules.previews import revealed_at
from game.rules.queries import is_heavy
from game.rules.systems.combat.assault import duel
from game.rules.systems.combat.blasts import strike_on
from game.rules.systems.combat.fire import shot
from game.rules.systems.combat.grenades import GRENADE
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.traffic import mover_for
from tests.ai.playing import EVERY_RULE, analysis_of, battles_under

WHOLE_ROLL_BONUSES = {"merciless_assault", "panzergrenadiers", "combined_arms", "escarpment", "fortress"}
"""What `SHOT` and `DUEL` add. A new one must be put here, or be made a modifier or cover that `Rolls` asks for."""


def without_those(modifiers):
    return tuple(each for each in modifiers if each.reason not in WHOLE_ROLL_BONUSES)


@pytest.mark.parametrize("rule", EVERY_RULE)
def test_attacks_on_a_square_that_a_unit_could_move_to_have_the_rules_own_rolls(rule):
    compared = Counter()
    for _, view in battles_under(rule, seeds=[2]):
        if not view.active or view.pending:
            continue
        analysis = analysis_of(view)
        friend, rolls = analysis.active, analysis.rolls
        for place in members(Reach(mover_for(view.world, friend.entity)).destinations)[::3]:
            there = revealed_at(view.world, friend.entity, place)
            blast = strike_on(there, friend.entity, GRENADE, indoors=True)
            assert rolls.blast(GRENADE, friend, place) == (blast and (total(blast.modifiers), total(blast.defence)))
            for enemy in (each for each in analysis.enemies if each.known):
                check = shot(there, enemy.entity, friend.entity)
                if isinstance(check, Check):
                    bonus, defence = rolls.shot(enemy, enemy.at, friend, place, False)
                    assert bonus == total(check.modifiers)
                    assert defence == total(without_those(check.defence)) or is_heavy(there, friend.entity)
                    compared["shots"] += 1
                if not there.ground.same_room(enemy.at, place) and (odds := rolls.assault(enemy, friend, place, False)):
                    real = duel(there, enemy.entity, friend.entity, enemy.at, from_hiding=False)
                    plain = (
                        each._replace(modifiers=without_those(each.modifiers))
                        for each in (real.attacker, real.defender)
                    )
                    assert odds == rolls.odds_of(Duel(*plain))
                    compared["assaults"] += 1
    assert compared.keys() == {"shots", "assaults"}
