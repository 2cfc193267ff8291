"""Events of fighting."""

from game.content.sides import Side
from game.rules.events.event import Event, Roll, UnitRef
from game.rules.registry import PUBLIC, event
from game.text import say


@event("fired", visible=PUBLIC)
class Fired(Event):
    """A unit fired at another. `mode` is `fire`, `flame` or `suppress`."""

    unit: UnitRef
    origin: str
    target: UnitRef
    square: str
    mode: str
    roll: Roll

    def _variant(self) -> str:
        return self.mode


@event("fired_at_light", visible=PUBLIC)
class FiredAtLight(Event):
    """A unit fired at a lamp."""

    unit: UnitRef
    origin: str
    at: str
    roll: Roll


@event("thrown", visible=PUBLIC)
class Thrown(Event):
    """A unit threw a grenade. `way` is `corner`, `hatch`, `stairs`, `conduit` or `passage`."""

    unit: UnitRef
    origin: str
    at: str
    way: str
    area: tuple[str, ...]

    def _variant(self) -> str:
        return self.way


@event("shelled", visible=PUBLIC)
class Shelled(Event):
    """A mortar, or with no unit the artillery, fired. `square` is where the shell fell, or None if it was lost."""

    side: Side
    unit: UnitRef | None
    origin: str | None
    at: str
    die: int
    square: str | None
    area: tuple[str, ...]

    def _variant(self) -> str:
        return "lost" if self.square is None else "on_target" if self.square == self.at[:-2] else "drifted"

    def _extras(self) -> dict[str, object]:
        return {"firer": self.unit or say("events.shelled.artillery")}


@event("struck", visible=PUBLIC)
class Struck(Event):
    """An attack by `side` with no firer to be seen. `cause` is `blast`, `trap` or `air`."""

    side: Side
    target: UnitRef
    square: str
    cause: str
    roll: Roll

    def _variant(self) -> str:
        return self.cause


@event("light_shaken", visible=PUBLIC)
class LightShaken(Event):
    """A blast's roll against a lamp (I3)."""

    at: str
    roll: Roll


@event("assaulted", visible=PUBLIC)
class Assaulted(Event):
    """An assault was rolled. `outcome` is the attacker's `win`, `tie` or `lose`, and `chance` its chance to win."""

    unit: UnitRef
    origin: str
    target: UnitRef
    square: str
    attacker_dice: tuple[int, ...]
    defender_dice: tuple[int, ...]
    attacker_total: int
    defender_total: int
    outcome: str
    chance: float

    def _variant(self) -> str:
        return self.outcome


@event("reduced", visible=PUBLIC)
class Reduced(Event):
    """A unit lost a step, and survives."""

    unit: UnitRef
    square: str


@event("restored", visible=PUBLIC)
class Restored(Event):
    """A reduced unit was healed."""

    unit: UnitRef
    square: str


@event("damaged", visible=PUBLIC)
class Damaged(Event):
    """A heavy vehicle's roll after a hit (U3)."""

    unit: UnitRef
    square: str
    die: int

    def _variant(self) -> str:
        return f"die_{self.die}"


@event("destroyed", visible=PUBLIC)
class Destroyed(Event):
    """A unit was destroyed. It is `cut_off` if it had nowhere to retreat."""

    unit: UnitRef
    square: str
    cut_off: bool = False

    def _variant(self) -> str:
        return "cut_off" if self.cut_off else "hit"


@event("pinned", visible=PUBLIC)
class Pinned(Event):
    """A unit gained `count` Suppressed markers."""

    unit: UnitRef
    square: str
    count: int


@event("recovered", visible=PUBLIC)
class Recovered(Event):
    """A unit lost Suppressed markers, and has `markers` left."""

    unit: UnitRef
    markers: int

    def _variant(self) -> str:
        return "partly" if self.markers else "fully"


@event("light_destroyed", visible=PUBLIC)
class LightDestroyed(Event):
    """A lamp went out."""

    at: str


@event("building_collapsed", visible=PUBLIC)
class BuildingCollapsed(Event):
    """A building fell, and its `area` is now rubble."""

    square: str
    area: tuple[str, ...]
