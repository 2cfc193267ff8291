"""A host whose players have a screen each: what it sends, what it obeys, and undo by consent."""

from random import Random

import pytest

from game import Game
from game.client.seat import RequestRefused
from game.content.sides import Side
from game.protocol.messages import (
    AnswerUndo,
    AskUndo,
    Play,
    Ready,
    Redo,
    Request,
    SetArmy,
    SetDestinations,
    TakeBack,
    Undo,
)
from game.rules.components.battle import Phase
from game.rules.snapshots import changes_between
from game.rules.state import GameState, LogEntry
from tests.host.wire import Wire
from tests.match.seating import CAMPAIGN, SKIRMISH
from tests.support import game_from
from tools.soak.secrecy import with_other_secrets

SEED = 0xFEDCBA9876543210FEDCBA9876543210
OPEN_GROUND = """
    level surface ........ ........
    unit s1 rifle :a1 order=1
    unit s2 rifle :a2 order=2
    unit g1 rifle :h1 order=1
    unit g2 rifle :h2 order=2
"""


def heard_by_the_other(position, *commands):
    wire = Wire(game_from(position, seed=SEED))
    side = wire.to_act
    wire.ask(side, *commands)
    wire.connect(side.enemy)
    return wire.sent[side.enemy]


@pytest.mark.parametrize(
    "commands",
    [
        ("buy militia", "buy rifle", "buy grenade", "done"),
        ("buy militia", Undo(), Redo(), Undo(), "buy car", SetArmy(("militia", "smg")), "done"),
        (SetDestinations({"s1": 3}), Play("buy militia", "a secret plan"), "done"),
    ],
)
def test_what_is_bought_and_how_much_and_how_hesitantly_changes_no_byte(commands):
    assert heard_by_the_other(CAMPAIGN, *commands) == heard_by_the_other(CAMPAIGN, "buy rifle_platoon", "done")
    assert heard_by_the_other(CAMPAIGN, *commands[:-1]) == heard_by_the_other(CAMPAIGN)


@pytest.mark.parametrize(
    "commands",
    [
        ("order s2", "bluff s1", "done"),
        ("order s2", Undo(), "bluff s2", "order s1", "done"),
        ("order s1", "bluff s2", TakeBack("s1"), "order s1", "done"),
    ],
)
def test_which_token_went_where_changes_no_byte(commands):
    assert heard_by_the_other(SKIRMISH, *commands) == heard_by_the_other(SKIRMISH, "order s1", "bluff s2", "done")


def test_a_refused_request_sends_the_other_nothing():
    wire = Wire(game_from(SKIRMISH))
    heard = list(wire.sent[Side.GERMAN])
    with pytest.raises(RequestRefused):
        wire.ask(Side.SOVIET, "order g1")
    assert wire.sent[Side.GERMAN] == heard


def test_hidden_kinds_cards_tokens_and_the_seed_change_no_byte():
    def sent(game, seed):
        """What each side is sent of a game that stands like this one."""
        entry = LogEntry(None, None, (), changes_between({}, game.state.world.snapshot()), 0, seed=seed)
        return Wire(Game(GameState.from_log(game.state.setup, [entry]))).sent

    rng, game, told_apart = Random(1), Game.new("rattenkrieg", seed=1), 0
    for _ in range(4):
        for _ in range(40):
            game.play(rng.choice(game.actions()))
        usual = sent(game, 1)
        for keeper in Side:
            other = sent(with_other_secrets(game, keeper, rng), 2)
            assert other[keeper.enemy] == usual[keeper.enemy]
            told_apart += other[keeper] != usual[keeper]
    assert told_apart >= 6


def test_no_seed_is_sent_before_the_end():
    wire = Wire(game_from(CAMPAIGN, seed=SEED)).play_out()
    seeds = [form for part in wire.host.record().parts for form in (str(part.setup.seed), f"{part.setup.seed:x}")]
    for *earlier, last in wire.sent.values():
        assert not any(seed in text for seed in seeds for text in earlier)
        assert str(SEED) in last


def test_a_request_is_obeyed_once_even_after_a_restart():
    wire = Wire(game_from(CAMPAIGN))
    side = wire.to_act
    wire.ask(side, "buy militia")
    again = Wire(Game.resume(wire.host.record()))
    for each in (wire, again):
        each.host.handle(side, Request(1, Play("buy militia")))
    again.ask(side, "buy smg")
    assert [str(entry.action) for entry in wire.host.game.state.log][1:] == ["buy militia"]
    assert [str(entry.action) for entry in again.host.game.state.log][1:] == ["buy militia", "buy smg"]


def test_nobody_hears_of_an_action_that_could_not_be_saved():
    def fail(_record):
        raise OSError

    wire = Wire(game_from(SKIRMISH))
    wire.host.on_change, heard = fail, {side: list(texts) for side, texts in wire.sent.items()}
    with pytest.raises(OSError):  # noqa: PT011
        wire.ask(Side.SOVIET, "concede")
    assert wire.sent == heard


@pytest.mark.parametrize(
    "command", [Play("done"), Undo(), Redo(), TakeBack("s1"), SetArmy(()), AnswerUndo(True), Ready()]
)
def test_a_side_cannot_act_for_the_other(command):
    wire = Wire(game_from(SKIRMISH))
    wire.ask(Side.SOVIET, "order s1")
    log = wire.host.game.state.log
    with pytest.raises(RequestRefused):
        wire.ask(Side.GERMAN, command)
    assert wire.host.game.state.log is log


def test_a_side_can_concede_only_for_itself():
    wire = Wire(game_from(SKIRMISH))
    wire.ask(Side.GERMAN, "concede")
    assert wire.host.game.result.winner is Side.SOVIET


def test_a_decision_that_the_game_has_overtaken_is_refused():
    wire = Wire(game_from(SKIRMISH))
    wire.ask(Side.SOVIET, "order s1")
    wire.host.handle(Side.SOVIET, Request(2, Play("done"), position=1))
    with pytest.raises(RequestRefused, match="changed before"):
        wire.seats[Side.SOVIET].check()


@pytest.fixture
def moved():
    wire = Wire(game_from(OPEN_GROUND))
    assert wire.seats[Side.SOVIET].view.phase is Phase.ACTIVATION
    wire.ask(Side.SOVIET, "move s1 surface:b1")
    return wire


def squares_of_s1(wire):
    return {seat.view.units["s1"].square for seat in wire.seats.values()}


def test_what_the_other_has_seen_is_taken_back_only_by_consent(moved):
    with pytest.raises(RequestRefused):
        moved.ask(Side.SOVIET, Undo())
    moved.ask(Side.SOVIET, AskUndo())
    with pytest.raises(RequestRefused):
        moved.ask(Side.SOVIET, AnswerUndo(True))
    assert (moved.seats[Side.GERMAN].status.undo_asked_by, squares_of_s1(moved)) == (Side.SOVIET, {"surface:b1"})
    moved.ask(Side.GERMAN, AnswerUndo(True))
    assert (moved.to_act, squares_of_s1(moved)) == (Side.SOVIET, {"surface:a1"})


def test_a_no_is_passed_on(moved):
    moved.ask(Side.SOVIET, AskUndo())
    moved.ask(Side.GERMAN, AnswerUndo(False))
    with pytest.raises(RequestRefused, match="let it stand"):
        moved.seats[Side.SOVIET].check()
    assert squares_of_s1(moved) == {"surface:b1"}


def test_a_request_to_undo_lapses_when_the_game_goes_on(moved):
    moved.ask(Side.SOVIET, AskUndo())
    moved.ask(moved.to_act, "done")
    with pytest.raises(RequestRefused, match="Nobody is asking"):
        moved.ask(Side.GERMAN, AnswerUndo(True))


def test_the_next_part_waits_for_both():
    wire = Wire(game_from(CAMPAIGN))
    wire.ask(Side.SOVIET, "concede", Ready(), Ready())
    assert (wire.host.game.part, wire.seats[Side.GERMAN].status.ready) == (1, (Side.SOVIET,))
    wire.ask(Side.GERMAN, Ready())
    assert [seat.timeline.part.number for seat in wire.seats.values()] == [2, 2]


def test_one_consent_takes_back_a_whole_groups_move():
    wire = Wire(game_from("level surface .... ....\nunit s1 rifle :a1\nunit s2 rifle :a2\nunit g1 rifle :d1"))
    wire.ask(Side.SOVIET, "done")
    wire.ask(Side.GERMAN, "done")
    wire.ask(Side.SOVIET, "move s1 surface:b1", Play("move s2 surface:b2", joined=True), AskUndo())
    wire.ask(Side.GERMAN, AnswerUndo(True))
    assert [wire.seats[Side.GERMAN].view.units[unit].square for unit in ("s1", "s2")] == ["surface:a1", "surface:a2"]
