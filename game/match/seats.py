"""Who plays each side."""

from dataclasses import dataclass, replace

from game.ai.roster import HUMAN, LEVELS, RANDOM
from game.content.sides import Side
from game.saves import SaveError
from game.saves.record import Record
from game.text import say


@dataclass(frozen=True)
class Seats:
    """Each is `human`, one of the computer's levels, `random` or `module:callable`."""

    soviet: str = HUMAN
    german: str = HUMAN
    hatch_rolls: bool = True

    def of(self, side: Side) -> str:
        return self.soviet if side is Side.SOVIET else self.german

    @property
    def humans(self) -> tuple[Side, ...]:
        return tuple(side for side in Side if self.of(side) == HUMAN)

    @property
    def hot_seat(self) -> bool:
        return len(self.humans) == len(Side)

    @property
    def solo(self) -> tuple[Side, ...]:
        """The sides bound by D1-D3."""
        return tuple(side for side in Side if self.hatch_rolls and self.of(side) in LEVELS)

    def swapped(self) -> "Seats":
        return replace(self, soviet=self.german, german=self.soviet)


def seats_of(record: Record) -> Seats:
    """A game saved from Python names nobody: there the computer takes the sides that roll for hatches."""
    solo = record.parts[-1].origin.solo
    soviet, german = (record.players.get(side) or (LEVELS[0] if side in solo else HUMAN) for side in Side)
    return Seats(soviet, german, record.hatch_rolls)


def seatable(seats: Seats) -> Seats:
    """Refuses anybody's own bot, since a file must never choose what code is run."""
    for who in map(seats.of, Side):
        if who not in (HUMAN, RANDOM, *LEVELS):
            raise SaveError(say("match.player.not_seatable", who=who))
    return seats
