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
