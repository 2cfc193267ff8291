"""A game as one window takes part in it. This is all that the window may import of hosts and seats."""

from game.ai.roster import HUMAN, LEVELS, PlayerError
from game.client.replay import Bookmark, Kill, Replay
from game.client.seat import RequestRefused
from game.client.timeline import Step
from game.host.fairness import Audit, AuditOutcome
from game.host.players import Players
from game.match.local import HostedSaveError, LocalMatch, OwnedMatch
from game.match.match import Match
from game.match.network import GuestMatch, HostedMatch, NetworkMatch, SavedHosting, read_hosting
from game.match.replay import RecordedReplay, load_replay
from game.net.addresses import EVERY_ADDRESS, THIS_MACHINE, USUAL_PORT, Endpoint, LocalAddress, local_addresses
from game.net.errors import NetworkError
from game.net.guest import ConnectionState
from game.net.invitation import read_invitation
from game.net.joined import JoinedGame, JoinedGames
from game.protocol.messages import LONGEST_CHAT_LINE, LONGEST_NAME, ChatLine, ViewEntry

__all__ = [
    "EVERY_ADDRESS",
    "HUMAN",
    "LEVELS",
    "LONGEST_CHAT_LINE",
    "LONGEST_NAME",
    "THIS_MACHINE",
    "USUAL_PORT",
    "Audit",
    "AuditOutcome",
    "Bookmark",
    "ChatLine",
    "ConnectionState",
    "Endpoint",
    "GuestMatch",
    "HostedMatch",
    "HostedSaveError",
    "JoinedGame",
    "JoinedGames",
    "Kill",
    "LocalAddress",
    "LocalMatch",
    "Match",
    "NetworkError",
    "NetworkMatch",
    "OwnedMatch",
    "PlayerError",
    "Players",
    "RecordedReplay",
    "Replay",
    "RequestRefused",
    "SavedHosting",
    "Step",
    "ViewEntry",
    "load_replay",
    "local_addresses",
    "read_hosting",
    "read_invitation",
]
