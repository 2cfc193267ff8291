"""The games that this player has joined, so that they can come back, and hold each host to its commitment."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from game.content.sides import Side
from game.net.errors import NetworkError
from game.net.invitation import Invitation, read_invitation
from game.saves import SaveError, SaveFolder, files

_FORMAT = files.Format("save", version=1, megabytes=1)
_SUFFIX = ".json"
_KEPT_FINISHED = 20


@dataclass(frozen=True)
class JoinedGame:
    """A game on somebody else's host. `GuestMatch(str(game.invitation))` goes back to it."""

    invitation: Invitation
    commitment: str
    side: Side
    title: str
    opponent: str
    """The other player's name, or nothing."""
    time: datetime
    """When it was last joined."""
    is_finished: bool = False
    """Whether its record has been received, and so is among the finished games."""


class JoinedGames:
    """A file for each game, which only its owner can read. One that is damaged counts as missing."""

    def __init__(self, folder: SaveFolder) -> None:
        self._saves, self._folder = folder, folder.root / "joined"

    def unfinished(self) -> list[JoinedGame]:
        """Return the games to come back to, the latest first."""
        return [game for game in self._all() if not game.is_finished]

    def find(self, invitation: Invitation) -> JoinedGame | None:
        """Return the game with that seat and that host, wherever the host was then."""
        return _read(self._path(invitation))

    def remember(self, game: JoinedGame) -> None:
        """Raise `SaveError` if it cannot be written."""
        fields = vars(game) | {"invitation": str(game.invitation), "time": game.time.isoformat()}
        _FORMAT.write(self._path(game.invitation), json.dumps(fields, indent=2), private=True)
        for old in [each for each in self._all() if each.is_finished][_KEPT_FINISHED:]:
            self.forget(old)

    def forget(self, game: JoinedGame) -> None:
        files.delete(self._path(game.invitation))

    def record_path(self, invitation: Invitation) -> Path:
        """Return where that game's record is kept, once it is over."""
        return self._saves.path_of_finished(self._path(invitation).stem)

    def _all(self) -> list[JoinedGame]:
        games = filter(None, map(_read, files.listing(self._folder, _SUFFIX)))
        return sorted(games, key=lambda game: game.time.isoformat(), reverse=True)

    def _path(self, invitation: Invitation) -> Path:
        name = sha256(f"{invitation.token}/{invitation.fingerprint}".encode()).hexdigest()[:16]
        return self._folder / f"{name}{_SUFFIX}"


def _read(path: Path) -> JoinedGame | None:
    with suppress(SaveError, NetworkError, ValueError, TypeError, LookupError, RecursionError):
        fields = json.loads(_FORMAT.read_bytes(path))
        return JoinedGame(
            read_invitation(str(fields["invitation"])),
            str(fields["commitment"]),
            Side(fields["side"]),
            str(fields["title"]),
            str(fields["opponent"]),
            datetime.fromisoformat(fields["time"]),
            fields["is_finished"] is True,
        )
    return None
