"""Events of setting up, the turn and victory."""

from dataclasses import dataclass

from game.board.grid import Direction
from game.content.sides import Side
from game.rules.components.battle import Ending, Phase
from game.rules.components.units import TokenValue
from game.rules.events.event import Event, Who
from game.text.names import item_name


@dataclass(frozen=True, slots=True)
class Bought(Event):
    """Only the buyer learns of it."""

    side: Side
    item: str

    def _extras(self) -> dict[str, object]:
        return {"item": item_name(self.side, self.item)}


@dataclass(frozen=True, slots=True)
class PresetTaken(Event):
    """Only that side learns of it."""

    side: Side
    preset: str


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Event):
    soviet: int
    german: int
    winner: Side | None

    def _variant(self) -> str:
        return "won" if self.winner else "tied"


@dataclass(frozen=True, slots=True)
class ZoneChosen(Event):
    side: Side
    zone: str


@dataclass(frozen=True, slots=True)
class Deployed(Event):
    unit: Who
    square: str
    face: Direction | None


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    """`side` has the initiative."""

    turn: int
    side: Side


@dataclass(frozen=True, slots=True)
class PhaseBegan(Event):
    phase: Phase
    side: Side

    def _variant(self) -> str:
        return self.phase


@dataclass(frozen=True, slots=True)
class TokenPlaced(Event):
    """Only the owner learns of it."""

    unit: Who
    token: TokenValue

    def _variant(self) -> str:
        return "numbered" if isinstance(self.token, int) else "bluff"


@dataclass(frozen=True, slots=True)
class OrdersGiven(Event):
    """The units that have tokens, in id order."""

    side: Side
    units: tuple[str, ...]

    def _variant(self) -> str:
        return "some" if self.units else "none"


@dataclass(frozen=True, slots=True)
class Activated(Event):
    unit: Who
    token: int


@dataclass(frozen=True, slots=True)
class Waited(Event):
    """The unit did nothing with its order."""

    unit: Who


@dataclass(frozen=True, slots=True)
class ControlChanged(Event):
    objective: str
    side: Side | None

    def _variant(self) -> str:
        return "taken" if self.side else "contested"


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    """`control` has each objective's controller, in the board's order."""

    turn: int
    control: tuple[Side | None, ...]


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    winner: Side | None
    ending: Ending

    def _variant(self) -> str:
        return self.ending
