"""Who plays each side."""

from dataclasses import dataclass, replace

from game.ai.roster import HUMAN, LEVELS, RANDOM
from game.content.sides import Side
from game.protocol.messages import LONGEST_NAME, plain_text
from game.saves import SaveError
from game.saves.record import Record
from game.text import say


@dataclass(frozen=True)
class Players:
    """Each side is played by `human`, one of the computer's levels, `random` or `module:callable`."""

    soviet: str = HUMAN
    german: str = HUMAN
    hatch_rolls: bool = True
    soviet_name: str = ""
    german_name: str = ""
    """What two players at one screen are called. Over a network, names are in the host's lobby."""
    open_hands: bool = False
    """Whether two players at one screen keep no secrets from each other."""

    @classmethod
    def in_record(cls, record: Record) -> "Players":
        """Return a saved game's players. One saved from Python names none: the computer takes its solo sides."""
        solo = record.parts[-1].setup.solo
        soviet, german = (record.players.get(side) or (LEVELS[0] if side in solo else HUMAN) for side in Side)
        # A file must never choose what code is run.
        for who in (soviet, german):
            if who not in (HUMAN, RANDOM, *LEVELS):
                raise SaveError(say("match.player.not_seatable", who=who))
        names = {**record.names, **(record.lobby.names if record.lobby else {})}
        soviet_name, german_name = (plain_text(names.get(side, ""), LONGEST_NAME) for side in Side)
        return cls(soviet, german, record.hatch_rolls, soviet_name, german_name, record.open_hands)

    def of(self, side: Side) -> str:
        return self.soviet if side is Side.SOVIET else self.german

    @property
    def names(self) -> dict[Side, str]:
        """The names that have been given."""
        return {side: name for side, name in zip(Side, (self.soviet_name, self.german_name), strict=True) if name}

    @property
    def humans(self) -> tuple[Side, ...]:
        return tuple(side for side in Side if self.of(side) == HUMAN)

    @property
    def solo(self) -> tuple[Side, ...]:
        """The sides that roll for hatches (D1-D3)."""
        return tuple(side for side in Side if self.hatch_rolls and self.of(side) in LEVELS)

    def swapped(self) -> "Players":
        return replace(
            self, soviet=self.german, german=self.soviet, soviet_name=self.german_name, german_name=self.soviet_name
        )
