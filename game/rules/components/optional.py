"""The components that optional rules and scenario features keep their state in.

They are few and general, so that a new rule needs no change to views, saves or the window.
"""

from game.board.places import Place
from game.content.sides import Side
from game.content.works import WorkKind
from game.rules.registry import PUBLIC, UNLESS_HIDDEN, component


@component("marks", visible=UNLESS_HIDDEN)
class Marks:
    """Named states of a unit, such as `second_rate`. They are secret while it is hidden."""

    names: tuple[str, ...]


@component("tallies", visible=PUBLIC)
class Tallies:
    """Named public counts of a side, such as `score` and `command`."""

    counts: tuple[tuple[str, int], ...]


@component("work", visible=PUBLIC)
class Work:
    kind: WorkKind
    square: Place
    builder: int | None = None
    """The unit that must stay for a pontoon to last."""


@component("question", visible=PUBLIC)
class Question:
    """A decision that interrupts the phase."""

    topic: str
    side: Side
    units: tuple[int, ...] = ()
    count: int = 0
