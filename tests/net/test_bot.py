"""A computer player in a guest's seat."""

import pytest

from game.client.seat import RequestRefused
from game.content.sides import Side
from game.net.bot import _Bot
from game.protocol.messages import AskUndo
from tests.host.wire import Wire
from tests.match.seating import CAMPAIGN
from tests.support import game_from


@pytest.fixture
def wire():
    wire = Wire(game_from(CAMPAIGN))
    wire.ask(Side.SOVIET, "buy militia", "done")
    return wire


def test_it_declines_to_undo(wire):
    wire.ask(Side.SOVIET, AskUndo())
    _Bot(wire.seats[Side.GERMAN], "random").act()
    with pytest.raises(RequestRefused, match="let it stand"):
        wire.seats[Side.SOVIET].check()


def test_it_is_not_blamed_for_a_decision_that_a_concession_overtook_and_is_then_ready(wire):
    seat, held = wire.seats[Side.GERMAN], []
    bot, seat._send = _Bot(seat, "random"), held.append
    bot.act()
    wire.ask(Side.SOVIET, "concede")
    wire.connect(Side.GERMAN)
    bot.act()
    assert (len(held), seat.status.ready) == (1, (Side.GERMAN,))
