"""A map's areas, exits and events, parsed and with every name looked up. docs/events.md has the language."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal

from game.board.board import Arrival, Board, Named
from game.board.places import Place, PlaceSet, set_of
from game.board.terrain import Terrain
from game.content.sides import Side


@dataclass(frozen=True)
class MapArea(Named):
    """Named squares: those of an `area`, or of a building or an objective that an event names."""

    squares: tuple[Place, ...]

    @cached_property
    def places(self) -> PlaceSet:
        return set_of(self.squares)


@dataclass(frozen=True)
class Exit(MapArea):
    """Squares from which a side's units may leave the board. Its name may be empty."""

    side: Side
    points: int = 0
    """For each unit that leaves."""


@dataclass(frozen=True)
class Who:
    """The units that a trigger or a condition is about: a side's, those of one kind, or just one."""

    side: Side
    kind: str | None = None
    unit: str | None = None

    def includes(self, side: Side, kind: str | None, unit: str | None) -> bool:
        return side is self.side and self.kind in (None, kind) and self.unit in (None, unit)


class When(StrEnum):
    """The kinds of trigger."""

    TURN_BEGINS = "turn_begins"
    TURN_ENDS = "turn_ends"
    BATTLE_ENDS = "battle_ends"
    DESTROYED = "destroyed"
    EXITS = "exits"
    ENTERS = "enters"
    TAKES = "takes"
    COLLAPSES = "collapses"


@dataclass(frozen=True)
class Trigger:
    """An event's `when`."""

    kind: When
    who: Who | None = None
    area: MapArea | None = None
    """What is entered, taken or collapses."""
    turn: int | None = None
    """None for every turn."""


class ConditionKind(StrEnum):
    """The kinds of condition."""

    AND = "and"
    OR = "or"
    NOT = "not"
    UNITS = "units"
    EXITED = "exited"
    LOSSES = "losses"
    POINTS = "points"
    TURN = "turn"
    CONTROLS = "controls"
    ALIVE = "alive"
    FLAG = "flag"


Comparison = Literal[">=", ">", "<=", "<", "="]
COMPARISONS: dict[Comparison, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "=": operator.eq,
}


@dataclass(frozen=True)
class Condition:
    """An event's `if`, or a part of one. It compares a count with `number`; whatever is true or false counts 1 or 0."""

    kind: ConditionKind
    who: Who | None = None
    area: MapArea | None = None
    """Where units are counted, or the objective that is controlled."""
    flag: str = ""
    comparison: Comparison = ">="
    number: int = 1
    parts: "tuple[Condition, ...]" = ()
    """What `and`, `or` and `not` apply to."""

    def leaves(self) -> Iterator["Condition"]:
        """Yield the simple conditions that it is made of."""
        if not self.parts:
            yield self
        for part in self.parts:
            yield from part.leaves()


class Do(StrEnum):
    """The kinds of effect."""

    SAY = "say"
    TELL = "tell"
    ARRIVE = "arrive"
    REMOVE = "remove"
    SCORE = "score"
    SET = "set"
    CLEAR = "clear"
    PAINT = "paint"
    COLLAPSE = "collapse"
    LIGHTS_ON = "lights_on"
    LIGHTS_OFF = "lights_off"
    WIN = "win"
    DRAW = "draw"
    MEDAL = "medal"


@dataclass(frozen=True)
class Effect:
    """One step of an event's `do`."""

    kind: Do
    who: Who | None = None
    """The side that is told, scores, wins or earns a medal, or the unit that is removed."""
    area: MapArea | None = None
    text: str = ""
    """A message, or the reason for a win, a draw or a medal."""
    flag: str = ""
    points: int = 0
    terrain: Terrain | None = None
    arrival: Arrival | None = None


@dataclass(frozen=True)
class MapEvent:
    """An `event` object."""

    id: int
    """The object's id in Tiled, which gives the order in which events run."""
    trigger: Trigger
    effects: tuple[Effect, ...]
    condition: Condition | None = None
    repeat: bool = False
    secret: bool = False
    name: str = ""

    @property
    def tests(self) -> tuple[Condition, ...]:
        """The simple conditions of its `if`."""
        return tuple(self.condition.leaves()) if self.condition else ()

    @property
    def areas(self) -> tuple[MapArea, ...]:
        """Every area, building and objective that it names."""
        parts: tuple[Trigger | Condition | Effect, ...] = (self.trigger, *self.tests, *self.effects)
        return tuple(part.area for part in parts if part.area)

    @property
    def arrivals(self) -> tuple[Arrival, ...]:
        return tuple(effect.arrival for effect in self.effects if effect.arrival)


@dataclass(frozen=True)
class MapScript:
    """What both sides know of a map's areas, exits and events. `Scenario.secret_events` has the rest."""

    areas: tuple[MapArea, ...] = ()
    """Without those that only secret events name."""
    exits: tuple[Exit, ...] = ()
    events: tuple[MapEvent, ...] = ()
    """In order of id, without the secret ones and without what is told to one side."""
    scores: bool = False
    """Whether any exit or event, secret or not, pays victory points."""
    traced: bool = False
    """Whether the log tells both sides of every event that is set off, for a map maker."""

    def landmarks(self, board: Board) -> list[MapArea]:
        """Return the areas, and the buildings and arrivals that events name: what has no mark of its own."""
        marked = {each.name for each in board.objectives} | {each.name for each in self.exits}
        named = (area for event in self.events for area in event.areas if area.name not in marked)
        arrivals = (each for event in self.events for each in event.arrivals)
        ways_in = (MapArea(each.name, each.squares, label=each.label) for each in arrivals)
        return list(dict.fromkeys((*self.areas, *named, *ways_in)))

    @property
    def decides_at_end(self) -> bool:
        """Whether an event always gives the result when time runs out, so that objectives and points do not."""
        always = (event for event in self.events if event.trigger.kind is When.BATTLE_ENDS and not event.condition)
        return any(effect.kind in (Do.WIN, Do.DRAW) for event in always for effect in event.effects)

    @cached_property
    def flags(self) -> frozenset[str]:
        """The flags that these events name, which both sides may see."""
        parts: list[Condition | Effect] = [part for event in self.events for part in event.tests]
        parts += [effect for event in self.events for effect in event.effects]
        return frozenset(part.flag for part in parts if part.flag)
