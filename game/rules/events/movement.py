"""Events of moving, hiding and spotting."""

from game.board.grid import Direction
from game.board.links import LinkKind
from game.rules.events.event import Event, UnitRef
from game.rules.plans import Leg
from game.rules.registry import PUBLIC, event

_MOST_TELLING = (
    LinkKind.WASH_UP,
    LinkKind.FLUSH,
    LinkKind.SURFACE,
    LinkKind.SWIM,
    LinkKind.DIVE,
    LinkKind.DIG,
    LinkKind.ENTER,
    LinkKind.HATCH,
    LinkKind.STAIRS,
    LinkKind.CONDUIT,
)


@event("moved", visible=PUBLIC)
class Moved(Event):
    """A move, or the part of one up to whatever cut in. A reserve comes from no origin."""

    unit: UnitRef
    origin: str | None
    route: tuple[Leg, ...]

    def _variant(self) -> str:
        return next((kind for kind in _MOST_TELLING if any(leg.kind is kind for leg in self.route)), LinkKind.STEP)

    def _extras(self) -> dict[str, object]:
        return {"square": self.route[-1].to}


@event("turned", visible=PUBLIC)
class Turned(Event):
    """A heavy vehicle changed its facing."""

    unit: UnitRef
    face: Direction


@event("sent_down", visible=PUBLIC)
class SentDown(Event):
    """A solo unit began its move with a hatch at hand (D1)."""

    unit: UnitRef
    letter: str


@event("hatch_rolled", visible=PUBLIC)
class HatchRolled(Event):
    """A solo unit rolled at a hatch (D2). `outcome` is `down`, `diverted`, `ignored` or `stopped`."""

    unit: UnitRef
    letter: str
    square: str
    die: int
    outcome: str

    def _variant(self) -> str:
        return self.outcome


@event("hid", visible=PUBLIC)
class Hid(Event):
    """A unit concealed itself."""

    unit: UnitRef
    square: str


@event("revealed", visible=PUBLIC)
class Revealed(Event):
    """A concealed unit was spotted, or showed itself."""

    reveals = "unit"

    unit: UnitRef
    square: str
    spotted_by: UnitRef | None

    def _variant(self) -> str:
        return "spotted" if self.spotted_by else "shown"


@event("fell", visible=PUBLIC)
class Fell(Event):
    """A unit came down with its storey (E6)."""

    unit: UnitRef
    origin: str
    square: str


@event("retreated", visible=PUBLIC)
class Retreated(Event):
    """A beaten defender fell back, or stood fast."""

    unit: UnitRef
    origin: str
    square: str

    def _variant(self) -> str:
        return "stays" if self.square == self.origin else "falls_back"


@event("advanced", visible=PUBLIC)
class Advanced(Event):
    """The winner of an assault took the defender's square."""

    unit: UnitRef
    origin: str
    square: str
