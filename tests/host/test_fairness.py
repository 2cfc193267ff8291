"""The guest's check passes an honest host's record, and catches each way of cheating with it."""

from dataclasses import replace

import pytest

from game import Game
from game.content.sides import Side
from game.host.fairness import AuditOutcome, audit, commitment, reseeded
from game.protocol.messages import SetArmy
from game.rules.shared_list import SharedList
from tests.host.wire import Wire
from tests.match.seating import CAMPAIGN, SKIRMISH
from tests.support import game_from

SEED = 2**127 + 1


def begun(position=CAMPAIGN):
    wire = Wire(game_from(position, seed=SEED))
    return wire, commitment(wire.host.record())


def checked(wire, promised, record=None):
    shown = [(timeline.part, timeline.entries) for timeline in wire.seats[Side.GERMAN].timelines]
    return audit(record or wire.host.record(), promised, Side.GERMAN, shown)


def assert_fails(result, why):
    assert (result.outcome, why in result.text) == (AuditOutcome.FAILED, True), result.text


def test_an_honest_game_passes():
    wire, promised = begun()
    assert checked(wire.play_out(), promised).outcome is AuditOutcome.PASSED


def test_new_dice_in_mid_game_fail():
    wire, promised = begun()
    wire.host.game.state.reseed(SEED + 1)
    assert_fails(checked(Wire(wire.host.game).play_out(), promised), "not the one that the host promised")


def test_a_seed_slipped_into_an_action_fails():
    wire = begun(SKIRMISH)[0].play_out()
    (part,) = wire.host.record().parts
    first, second, *rest = part.log
    forged = replace(
        wire.host.record(), parts=(replace(part, log=SharedList([first, second._replace(seed=7), *rest])),)
    )
    assert_fails(checked(wire, commitment(forged), forged), "not the one that the host promised")


def test_loaded_dice_fail():
    wire, promised = begun(SKIRMISH + "dice 6 6 6")
    assert_fails(checked(wire.play_out(), promised), "chosen by hand")


@pytest.mark.parametrize("choice", [{"seed": 5}, {"dice": [6]}])
def test_a_later_part_with_dice_of_its_own_fails(choice):
    wire, promised = begun()
    wire.ask(Side.SOVIET, "concede")
    assert_fails(checked(Wire(wire.host.game.next_part(**choice)).play_out(), promised), "Part 2 does not follow")


def test_the_record_of_another_game_with_the_same_dice_fails():
    (wire, promised), (other, _) = begun(), begun()
    assert_fails(checked(wire.play_out(1), promised, other.play_out(2).host.record()), "not the game that you were")


def test_dice_from_another_seed_fail_and_cannot_pass_as_an_older_releases():
    wire, promised = begun()
    wire.host.game.state.world.dice.seed += 1
    wire.play_until(lambda: wire.host.game.result)
    (part,) = wire.host.record().parts
    assert_fails(checked(wire, promised), "does not come out")
    excused = replace(wire.host.record(), parts=(replace(part, inherited=len(part.log)),))
    assert checked(wire, promised, excused).outcome is AuditOutcome.INCOMPLETE


def test_hosting_a_save_unloads_its_dice():
    wire = Wire(reseeded(game_from(SKIRMISH + "dice 6 6 6").record()))
    promised = commitment(wire.host.record())
    assert checked(wire.play_out(), promised).outcome is AuditOutcome.PASSED


def test_choosing_an_army_afresh_keeps_the_new_dice():
    game = game_from(CAMPAIGN)
    game.play("buy militia")
    wire = Wire(reseeded(game.record()))
    promised = commitment(wire.host.record())
    wire.ask(wire.to_act, SetArmy(("rifle_platoon",)))
    assert Game.resume(wire.host.record()).state.world.dice.seed.bit_length() > 100
    assert checked(wire.play_out(), promised).outcome is AuditOutcome.PASSED
