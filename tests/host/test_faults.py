"""Neither a fault in the middle of an action nor a silly request loses a game or stops its host."""

import pytest

from game import Choice, Game, IllegalAction
from game.client.seat import RequestRefused
from game.content.sides import Side
from game.host import undo
from game.host.verify import verify
from game.protocol.messages import SetArmy, Undo
from game.rules.actions import LONGEST_ACTION, read_action
from game.rules.systems import turn
from tests.host.test_apart import OPEN_GROUND
from tests.host.wire import Wire
from tests.support import game_from


def fail(_):
    raise KeyError("a secret")


def test_half_an_action_is_taken_back(monkeypatch):
    game = Game.new("rattenkrieg", seed=1)
    before, action = game.view("soviet").to_dict(), game.actions()[0]
    with monkeypatch.context() as patch:
        patch.setattr(turn, "advance", fail)
        with pytest.raises(KeyError):
            game.play(action)
    assert game.view("soviet").to_dict() == before
    game.play(action)
    assert verify(game.record()).played == 1


def test_the_host_refuses_the_request_and_goes_on(monkeypatch):
    wire, faults = Wire(game_from(OPEN_GROUND)), []
    side, wire.host.on_fault = wire.to_act, faults.append
    with monkeypatch.context() as patch:
        patch.setattr(turn, "advance", fail)
        with pytest.raises(RequestRefused, match="fault in the game"):
            wire.ask(side, "done")
    assert len(faults) == 1
    assert not any("a secret" in text for each in Side for text in wire.sent[each])
    wire.ask(side, "done")
    assert verify(wire.host.record()).played == 1


def test_an_action_that_is_too_long_to_save_once_folded_is_refused():
    with pytest.raises(IllegalAction, match=str(LONGEST_ACTION)):
        read_action("buy " + "ß" * (LONGEST_ACTION - 4))


def test_a_reason_that_is_not_text_is_saved_as_text(tmp_path):
    game = Game.new("rattenkrieg", seed=1)
    game.play(Choice(game.actions()[0], 0.5))
    game.save(tmp_path / "game.save")
    assert Game.load(tmp_path / "game.save").state.log.last.reason.text == "0.5"


def test_endless_changes_to_an_army_are_not_all_kept(monkeypatch):
    monkeypatch.setattr(undo, "MOST_STEPS", 2)
    wire = Wire(Game.new("rattenkrieg", seed=1))
    wire.ask(wire.to_act, *[SetArmy(())] * 3, Undo(), Undo())
    with pytest.raises(RequestRefused):
        wire.ask(wire.to_act, Undo())
