"""A move in progress, which whatever happens after a step may cut short or divert."""

from dataclasses import dataclass, field

from game.board.links import Link
from game.board.places import Place
from game.rules.systems.movement.mover import Mover, Route


@dataclass(slots=True)
class Journey:
    """A move in progress, which a handler may cut short or divert after any step."""

    unit: int
    mover: Mover
    ahead: list[Link]
    behind: list[Link] = field(default_factory=list)
    interrupted: bool = False
    hatches_rolled: set[Place] = field(default_factory=set)
    sent_down_to: Place | None = None
    """The hatchway that D1 or a roll is taking it to."""

    def divert(self, route: Route = ()) -> None:
        self.ahead = list(route)
        self.interrupted = True
