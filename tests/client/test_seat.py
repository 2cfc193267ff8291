"""A seat whose connection comes and goes."""

from game.content.sides import Side
from game.protocol.messages import KEPT_CHAT_LINES, Play, Say
from tests.host.wire import Wire
from tests.match.seating import SKIRMISH
from tests.support import game_from


def actions(wire):
    return [str(entry.action) for entry in wire.host.game.state.log if entry.action]


def test_requests_that_were_lost_are_sent_again_in_order():
    wire = Wire(game_from(SKIRMISH))
    seat = wire.seats[Side.SOVIET]
    seat._send = lambda _request: None
    seat.request(Play("bluff s2"), on_this_view=True)
    seat.detach()
    seat.request(Play("order s1"), on_this_view=True)
    assert (seat.is_busy, actions(wire)) == (True, [])
    wire.connect(Side.SOVIET)
    assert (seat.is_busy, actions(wire)) == (False, ["bluff s2", "order s1"])


def test_a_request_whose_answer_was_lost_is_not_played_again_and_is_still_news():
    wire = Wire(game_from(SKIRMISH))
    seat = wire.seats[Side.SOVIET]
    wire.ask(Side.SOVIET, "order s1")
    seat.take_new_steps()
    wire.host.connect(Side.SOVIET, lambda _message: None)
    seat.request(Play("bluff s2"))
    assert seat.is_busy
    wire.connect(Side.SOVIET)
    assert (seat.is_busy, actions(wire)) == (False, ["order s1", "bluff s2"])
    assert [str(step.action) for step in seat.take_new_steps()] == ["bluff s2"]


def test_chat_that_was_missed_is_new_and_the_rest_is_not_repeated():
    wire = Wire(game_from(SKIRMISH))
    seat = wire.seats[Side.GERMAN]
    wire.ask(Side.SOVIET, *(Say(str(number)) for number in range(KEPT_CHAT_LINES + 5)))
    assert len(seat.take_new_chat()) == KEPT_CHAT_LINES
    wire.host.disconnect(Side.GERMAN)
    wire.ask(Side.SOVIET, Say("are you there?"))
    wire.connect(Side.GERMAN)
    assert [line.text for line in seat.take_new_chat()] == ["are you there?"]
    assert seat.chat == list(wire.host.lobby.chat)
