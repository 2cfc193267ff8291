"""Who plays each side."""

from dataclasses import dataclass, replace

from game.ai.roster import HUMAN, LEVELS
from game.content.sides import Side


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
