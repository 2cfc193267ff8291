"""Events of setting up, the turn and victory."""

from game.board.grid import Direction
from game.content.sides import Side
from game.rules.components.battle import Phase
from game.rules.components.units import TokenValue
from game.rules.events.event import Event, Who
from game.rules.registry import OWNER, PUBLIC, event
from game.text.names import item_name


@event("bought", visible=OWNER)
class Bought(Event):
    """Only the buyer learns of it."""

    side: Side
    item: str

    def _extras(self) -> dict[str, object]:
        return {"item": item_name(self.side, self.item)}


@event("preset_taken", visible=OWNER)
class PresetTaken(Event):
    """Only that side learns of it."""

    side: Side
    preset: str


@event("initiative_rolled", visible=PUBLIC)
class InitiativeRolled(Event):
    soviet: int
    german: int
    winner: Side | None

    def _variant(self) -> str:
        return "won" if self.winner else "tied"


@event("zone_chosen", visible=PUBLIC)
class ZoneChosen(Event):
    side: Side
    zone: str


@event("deployed", visible=PUBLIC)
class Deployed(Event):
    unit: Who
    square: str
    face: Direction | None


@event("turn_began", visible=PUBLIC)
class TurnBegan(Event):
    """`side` has the initiative."""

    turn: int
    side: Side


@event("phase_began", visible=PUBLIC)
class PhaseBegan(Event):
    phase: Phase
    side: Side

    def _variant(self) -> str:
        return self.phase


@event("token_placed", visible=OWNER)
class TokenPlaced(Event):
    """Only the owner learns of it."""

    unit: Who
    token: TokenValue

    def _variant(self) -> str:
        return "numbered" if isinstance(self.token, int) else "bluff"


@event("orders_given", visible=PUBLIC)
class OrdersGiven(Event):
    """The units that have tokens, in id order."""

    side: Side
    units: tuple[str, ...]

    def _variant(self) -> str:
        return "some" if self.units else "none"


@event("activated", visible=PUBLIC)
class Activated(Event):
    unit: Who
    token: int


@event("waited", visible=PUBLIC)
class Waited(Event):
    """The unit did nothing with its order."""

    unit: Who


@event("control_changed", visible=PUBLIC)
class ControlChanged(Event):
    objective: str
    side: Side | None

    def _variant(self) -> str:
        return "taken" if self.side else "contested"


@event("turn_ended", visible=PUBLIC)
class TurnEnded(Event):
    """`control` has each objective's controller, in the board's order."""

    turn: int
    control: tuple[Side | None, ...]


@event("game_ended", visible=PUBLIC)
class GameEnded(Event):
    winner: Side | None
    ending: str

    def _variant(self) -> str:
        return self.ending
