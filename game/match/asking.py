"""Asking a computer player for its decision, and blaming it for whatever is wrong with the answer."""

import reprlib
import traceback
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.ai.player import Choice
from game.ai.roster import PlayerError, find_player
from game.match.moment import Moment, Step
from game.match.seats import Seats
from game.rules.actions import Action
from game.rules.refusals import IllegalAction, illegal
from game.rules.views.view import View
from game.text import say

LONGEST_REASON = 500


class Question(NamedTuple):
    who: str
    view: View
    seed: str

    @classmethod
    def at(cls, now: Moment, seats: Seats, who: str | None = None) -> "Question":
        """The decision of the side to act, put to its own player unless another is named."""
        if now.to_act is None:
            raise illegal("V2", "game_over")
        return cls(who or seats.of(now.to_act), now.view(now.to_act), now.thinking_seed)


def ask(question: Question) -> Choice:
    who = question.who
    player = find_player(who)
    try:
        answer = player(question.view, Random(question.seed))
    except (Exception, SystemExit) as error:
        raise PlayerError(_failure(who, error)) from error
    choice = answer if isinstance(answer, Choice) else Choice(answer)
    if not isinstance(choice.action, Action | str):
        raise PlayerError(say("match.player.no_action", who=who, answer=reprlib.repr(choice.action)))
    return Choice(choice.action, str(choice.reason or "")[:LONGEST_REASON], secret=bool(choice.secret))


def obeying(now: Moment, seats: Seats, choice: Choice) -> Step:
    try:
        return Step(now, now.after(choice))
    except IllegalAction as error:
        who = Question.at(now, seats).who
        raise PlayerError(say("match.player.illegal", who=who, action=choice.action, why=error)) from error


def _failure(who: str, error: BaseException) -> str:
    """Points at the player's own line, rather than at the game's code that the line called."""
    frames = traceback.extract_tb(error.__traceback__)
    game = Path(__file__).parents[1]
    frame = next((frame for frame in reversed(frames) if game not in Path(frame.filename).parents), frames[-1])
    where = {"file": Path(frame.filename).name, "line": frame.lineno}
    return say("match.player.raised", who=who, kind=type(error).__name__, error=error, **where)
