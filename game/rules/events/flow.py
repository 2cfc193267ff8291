"""Events of setting up, the turn and victory."""

from game.board.grid import Direction
from game.content.sides import Side
from game.rules.components.battle import Phase, Result
from game.rules.components.units import TokenValue
from game.rules.events.event import Event, UnitRef
from game.rules.registry import OWNER, PUBLIC, event
from game.text.names import counter_label, item_name


@event("bought", visible=OWNER)
class Bought(Event):
    """A side bought an item."""

    side: Side
    item: str

    def _extras(self) -> dict[str, object]:
        return {"item": item_name(self.side, self.item)}


@event("preset_taken", visible=OWNER)
class PresetTaken(Event):
    """A side took a ready-made army."""

    side: Side
    preset: str


@event("initiative_rolled", visible=PUBLIC)
class InitiativeRolled(Event):
    """Both sides rolled for the initiative."""

    soviet: int
    german: int
    winner: Side | None

    def _variant(self) -> str:
        return "won" if self.winner else "tied"


@event("zone_chosen", visible=PUBLIC)
class ZoneChosen(Event):
    """A side's main zone was settled."""

    side: Side
    zone: str


@event("deployed", visible=PUBLIC)
class Deployed(Event):
    """A unit was placed at set-up."""

    unit: UnitRef
    square: str
    face: Direction | None


@event("turn_began", visible=PUBLIC)
class TurnBegan(Event):
    """A turn began. `side` has the initiative."""

    turn: int
    side: Side


@event("phase_began", visible=PUBLIC)
class PhaseBegan(Event):
    """A side's phase began."""

    phase: Phase
    side: Side

    def _variant(self) -> str:
        return self.phase


@event("token_placed", visible=OWNER)
class TokenPlaced(Event):
    """A unit was given an order token."""

    unit: UnitRef
    token: TokenValue

    def _variant(self) -> str:
        return "numbered" if isinstance(self.token, int) else "bluff"


@event("orders_given", visible=PUBLIC)
class OrdersGiven(Event):
    """A side finished its orders. `units` are those that have tokens, in id order."""

    side: Side
    units: tuple[str, ...]

    def _variant(self) -> str:
        return "some" if self.units else "none"

    def _extras(self) -> dict[str, object]:
        return {"units": tuple(map(counter_label, self.units))}


@event("activated", visible=PUBLIC)
class Activated(Event):
    """A unit's token came up."""

    reveals = "token"

    unit: UnitRef
    token: int


@event("waited", visible=PUBLIC)
class Waited(Event):
    """The unit did nothing with its order."""

    unit: UnitRef


@event("control_changed", visible=PUBLIC)
class ControlChanged(Event):
    """An objective changed hands, or became contested."""

    objective: str
    side: Side | None

    def _variant(self) -> str:
        return "taken" if self.side else "contested"


@event("turn_ended", visible=PUBLIC)
class TurnEnded(Event):
    """A turn ended. `control` has each objective's controller, in the board's order."""

    turn: int
    control: tuple[Side | None, ...]


@event("game_ended", visible=PUBLIC)
class GameEnded(Event):
    """The battle ended."""

    winner: Side | None
    ending: str
    why: str = ""

    def __str__(self) -> str:
        return Result(self.winner, self.ending, why=self.why).reason
