"""A computer player in a guest's seat."""

import secrets
import time
from collections.abc import Callable

from game.ai.roster import PlayerError
from game.client.bots import ask_player
from game.client.seat import RequestRefused, Seat
from game.net.errors import NetworkError
from game.net.guest import ConnectionState, NetworkSeat
from game.protocol.messages import AnswerUndo, Play, Ready, RecordReceived
from game.rules.views.view import View
from game.text import say

_WAIT_SECONDS = 0.5
_FAREWELL_SECONDS = 3


def play_to_the_end(guest: NetworkSeat, who: str, tell: Callable[[str], object]) -> None:
    """Play until the record has come. Raise `NetworkError` or `PlayerError` if that cannot be.

    It also returns, with no record, if the host is not there and this seat's game is known to be over.
    """
    bot, status = _Bot(guest.seat, who), ""
    while guest.audit is None:
        guest.client.wait(_WAIT_SECONDS)
        guest.poll()
        if guest.state is ConnectionState.FAILED:
            raise NetworkError(guest.why)
        if guest.why and guest.had_finished and not guest.seat.timelines:
            return
        is_connected = guest.state is ConnectionState.CONNECTED
        latest = say("net.join.connected", side=say(f"net.side.{guest.seat.side}")) if is_connected else guest.why
        if latest != status:
            tell(status := latest)
        while guest.notices:
            tell(guest.notices.pop(0))
        if is_connected:
            bot.act()
    deadline = time.monotonic() + _FAREWELL_SECONDS
    while guest.seat.is_connected and guest.seat.has_asked(RecordReceived) and time.monotonic() < deadline:
        guest.client.wait(_WAIT_SECONDS)
        guest.poll()


class _Bot:
    """It declines every request to undo, and is always ready for the next part."""

    def __init__(self, seat: Seat, who: str) -> None:
        self._seat, self._who = seat, who
        self._last: tuple[View, Play] | None = None
        """Its latest request, if that was a decision, and the view in which it was made."""

    def act(self) -> None:
        seat, view = self._seat, self._seat.view
        try:
            seat.check()
        except RequestRefused as error:
            # If the game has changed meanwhile, the player is not to blame, and decides again.
            if self._last and self._last[0] is view:
                action = self._last[1].action
                raise PlayerError(say("match.player.illegal", who=self._who, action=action, why=error)) from error
        if seat.is_busy or seat.has_asked(Ready):
            return
        self._last = None
        if seat.status.undo_asked_by not in (None, seat.side):
            seat.request(AnswerUndo(allow=False))
        elif view.to_act is seat.side:
            self._last = view, ask_player(self._who, view, secrets.token_hex(16))
            seat.request(self._last[1], on_this_view=True)
        elif view.result and seat.timeline.part.sequel(view.result.winner) and seat.side not in seat.status.ready:
            seat.request(Ready())
