"""`Record`: the contents of a save, in memory. It is immutable, so another thread may write it out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.board.places import Place
from game.content.sides import Side
from game.protocol.messages import ChatLine
from game.rules.components.battle import Result
from game.rules.shared_list import SharedList
from game.rules.snapshots import Snapshot, snapshot_after
from game.rules.state import GameSetup, GameState, LogEntry
from game.rules.world import BATTLE
from game.scenario.scenario import Scenario


@dataclass(frozen=True)
class PartRecord:
    """One part of a game: how it began, and all that has happened in it."""

    setup: GameSetup
    log: SharedList[LogEntry]
    inherited: int = 0
    """How many entries, from the start of the log, another release made."""

    @cached_property
    def state(self) -> Snapshot:
        """The components at the end of the log."""
        return snapshot_after(entry.changes for entry in self.log)

    @property
    def following(self) -> Scenario | None:
        """The part that this one's result leads to, if it has a result and the campaign goes on."""
        result = self.state[BATTLE].get(Result)
        return None if result is None else self.setup.scenario.following(result.winner)

    def resume(self) -> GameState:
        """Return the state at the end of the log, ready to be played on."""
        return GameState.from_log(self.setup, list(self.log), self.inherited)


@dataclass(frozen=True)
class Credentials:
    """What a host needs to honour its invitations again. It is never sent to anybody."""

    certificate: str
    private_key: str = field(repr=False)
    """Both in PEM."""
    tokens: Mapping[Side, str] = field(repr=False)
    """The secret that admits a guest to each seat."""
    host_side: Side | None = None
    """The side played in the hosting window, if there is one."""
    address: str = ""
    """The address of this machine that was listened on."""
    public_address: str = ""
    """What the invitations name, if not that."""
    port: int = 0


@dataclass(frozen=True)
class Lobby:
    """What a game over a network keeps besides the game."""

    names: Mapping[Side, str] = field(default_factory=dict)
    acknowledged: Mapping[Side, int] = field(default_factory=dict)
    """The number of each side's last request, so that none is obeyed twice after a restart."""
    ready: tuple[Side, ...] = ()
    """Who is ready for the next part."""
    chat: tuple[ChatLine, ...] = ()
    lines_said: int = 0
    """How many lines the chat has ever had, of which `chat` is the latest."""
    have_record: tuple[Side, ...] = ()
    """The guests that have been given the finished game."""
    credentials: Credentials | None = None


@dataclass(frozen=True)
class Record:
    """A whole game: its parts so far, and who plays it."""

    parts: tuple[PartRecord, ...]
    """The last is the one being played."""
    players: Mapping[Side, str] = field(default_factory=dict)
    """Who plays each side. Empty for a game that was played from Python."""
    hatch_rolls: bool = True
    destinations: Mapping[Side | None, Mapping[str, Place]] = field(default_factory=dict)
    """Each unit's supply destination, by the side that alone knows it. Those under None are known to both."""
    lobby: Lobby | None = None
    """None unless the game has been hosted."""
    names: Mapping[Side, str] = field(default_factory=dict)
    """The names of two players at one screen."""
    open_hands: bool = False
    game_id: str = ""
    """Tells a game from others with the same seed. Empty unless it was begun in the window, at one screen."""

    @property
    def is_over(self) -> bool:
        """Whether the campaign's last part has ended."""
        return Result in self.parts[-1].state[BATTLE] and self.parts[-1].following is None

    @property
    def credentials(self) -> Credentials | None:
        return self.lobby.credentials if self.lobby else None

    def for_sharing(self) -> "Record":
        """Return the game with its players' names, but without their chat or the host's credentials."""
        return replace(self, lobby=self.lobby and Lobby(self.lobby.names))
