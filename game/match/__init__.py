"""A game as one window takes part in it. This is all that the window may import of hosts and seats."""

from game.ai.roster import HUMAN, LEVELS, PlayerError
from game.client.replay import Replay
from game.client.seat import RequestRefused
from game.client.timeline import Step
from game.host.players import Players
from game.match.local import LocalMatch, load_replay
from game.match.match import Match
from game.protocol.messages import ViewEntry

__all__ = [
    "HUMAN",
    "LEVELS",
    "LocalMatch",
    "Match",
    "PlayerError",
    "Players",
    "Replay",
    "RequestRefused",
    "Step",
    "ViewEntry",
    "load_replay",
]
