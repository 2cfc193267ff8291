"""Computer players in seats: asking one for its decision, and blaming it for whatever is wrong with the answer."""

import reprlib
import traceback
from pathlib import Path
from random import Random

from game.ai.roster import PlayerError, find_player
from game.client.seat import RequestRefused, Seat
from game.protocol.messages import Play
from game.rules.actions import Action
from game.rules.choice import LONGEST_REASON, Choice
from game.rules.views.view import View
from game.text import say


def ask_player(who: str, view: View, seed: str) -> Play:
    """Return the named player's decision. Raise `PlayerError` if it fails or answers with something else."""
    player = find_player(who)
    try:
        answer = player(view, Random(seed))
    except (Exception, SystemExit) as error:
        raise PlayerError(_describe_failure(who, error)) from error
    choice = answer if isinstance(answer, Choice) else Choice(answer)
    if not isinstance(choice.action, Action | str):
        raise PlayerError(say("match.player.no_action", who=who, answer=reprlib.repr(choice.action)))
    return Play(str(choice.action), str(choice.reason or "")[:LONGEST_REASON], bool(choice.secret))


def play_decision(who: str, seat: Seat, decision: Play) -> None:
    """Send a player's decision to a host that answers at once. Raise `PlayerError` if it is refused."""
    seat.request(decision)
    try:
        seat.check()
    except RequestRefused as error:
        raise PlayerError(say("match.player.illegal", who=who, action=decision.action, why=error)) from error


def _describe_failure(who: str, error: BaseException) -> str:
    """Point at the player's own line, rather than at the game's code that the line called."""
    frames = traceback.extract_tb(error.__traceback__)
    game = Path(__file__).parents[1]
    frame = next((frame for frame in reversed(frames) if game not in Path(frame.filename).parents), frames[-1])
    where = {"file": Path(frame.filename).name, "line": frame.lineno}
    return say("match.player.raised", who=who, kind=type(error).__name__, error=error, **where)
