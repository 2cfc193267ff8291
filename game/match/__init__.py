"""A game in progress, with no window: the screens, `simulate` and `replay` all drive it."""

from game.ai.roster import HUMAN, LEVELS, PlayerError
from game.match.match import Match
from game.match.moment import LogEntry, Step
from game.match.replay import Mark, Replay
from game.match.seats import Seats
from game.match.undo import CannotUndo

__all__ = ["HUMAN", "LEVELS", "CannotUndo", "LogEntry", "Mark", "Match", "PlayerError", "Replay", "Seats", "Step"]
