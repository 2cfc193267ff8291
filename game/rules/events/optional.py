"""Events of optional rules and scenario features."""

from game.content.sides import Side
from game.rules.events.event import Event, Who
from game.rules.registry import PUBLIC, event
from game.text.names import name_of


@event("noted", visible=PUBLIC)
class Noted(Event):
    """Something that `rule` did. `what` picks its sentence, and the rest is filled in as that needs."""

    rule: str
    what: str
    side: Side | None = None
    unit: Who | None = None
    square: str | None = None
    dice: tuple[int, ...] = ()
    count: int = 0
    thing: str | None = None
    """A kind of work, or a deck."""

    def _variant(self) -> str:
        return f"{self.rule}.{self.what}"

    def _extras(self) -> dict[str, object]:
        return {"thing": self.thing and name_of("things", self.thing)}


@event("arrived", visible=PUBLIC)
class Arrived(Event):
    """A reinforcement comes onto the board, or with no square, is lost for want of room."""

    unit: Who
    square: str | None
    by_ferry: bool = False

    def _variant(self) -> str:
        return "lost" if self.square is None else "by_ferry" if self.by_ferry else "by_land"
