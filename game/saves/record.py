"""Everything that a save holds, as it is in memory."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from game.board.places import Place
from game.content.sides import Side
from game.rules.chain import Chain
from game.rules.dice import Dice
from game.rules.state import Entry, GameSetup, GameState
from game.rules.world import Snapshot, World

Destinations: TypeAlias = Mapping[Side | None, Mapping[str, Place]]
"""Each unit's supply destination, by the side that alone knows it. Those under None are known to both."""


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a player chose the action at `entry` in the log."""

    entry: int
    text: str
    secret: bool = False


@dataclass(frozen=True)
class PartRecord:
    """It has no world of its own, so that another thread may write it out."""

    origin: GameSetup
    log: Chain[Entry]
    dice: Dice
    state: Snapshot
    reasons: Chain[Reason] = field(default_factory=Chain)
    destinations: Destinations = field(default_factory=dict)

    @classmethod
    def of(cls, part: GameState, reasons: Chain[Reason] | None = None) -> "PartRecord":
        return cls(part.origin, part.log, part.world.dice.copy(), part.world.snapshot(), reasons or Chain())

    def resume(self) -> GameState:
        return GameState(self.origin, World(self.origin.setting, self.dice.copy(), self.state), self.log)


@dataclass(frozen=True)
class Record:
    parts: tuple[PartRecord, ...]
    """The last is the one being played."""
    players: Mapping[Side, str] = field(default_factory=dict)
    """Who plays each side. Empty for a game that was played from Python."""
    hatch_rolls: bool = True
