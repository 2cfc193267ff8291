"""Plays actions one after another, so that the game may run ahead of what is on show."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.match import Step
from game.rules.components.battle import Phase
from game.rules.events.event import Event
from game.rules.events.flow import Activated, PhaseBegan, TurnBegan, TurnEnded
from game.rules.views.view import View
from game.ui.battle.animation import fighting, moving, optional, turns  # noqa: F401 (they register their beats)
from game.ui.battle.animation.beat import Beat, Stage, beats_of
from game.ui.battle.board.scene import Scene

SUPPLY_SECONDS = 2.8
"""What a whole side's hurried supply may take."""


class Shot(NamedTuple):
    beat: Beat
    view: View
    """What the panels show: how things stood before the action, until the move passes on."""
    told: int
    """How many of the game's events the log may show."""
    event: Event
    in_suspense: bool


class Reel:
    def __init__(self) -> None:
        self._shots: deque[Shot] = deque()
        self._elapsed = 0.0
        self._begun = False

    @property
    def shot(self) -> Shot | None:
        return self._shots[0] if self._shots else None

    @property
    def progress(self) -> float:
        """Of the present beat, from 0 to 1."""
        seconds = self._shots[0].beat.seconds
        return min(1, self._elapsed / seconds) if seconds else 1

    @property
    def seconds_left(self) -> float:
        return sum(shot.beat.seconds for shot in self._shots) - self._elapsed

    def add(self, step: Step, *, hurried: bool = False) -> None:
        """A `hurried` supply move takes only its share of `SUPPLY_SECONDS`, and leaves the camera alone."""
        before, events = step.before, step.events
        shots = list(_shots(before, step.after, events))
        if hurried and before.phase is Phase.SUPPLY and not any(isinstance(event, TurnEnded) for event in events):
            army = sum(unit.side is step.side and not unit.destroyed for unit in before.units.values())
            pace = min(1, SUPPLY_SECONDS / max(1, army) / max(0.01, sum(shot.beat.seconds for shot in shots)))
            shots = [
                shot._replace(beat=replace(shot.beat, seconds=shot.beat.seconds * pace, focus=None)) for shot in shots
            ]
        self._shots.extend(shots)

    def advance(self, seconds: float) -> list[Beat]:
        """The beats that began in that time."""
        begun = []
        while shot := self.shot:
            if not self._begun:
                self._begun = True
                begun.append(shot.beat)
            if self._elapsed + seconds < shot.beat.seconds:
                self._elapsed += seconds
                break
            seconds -= shot.beat.seconds - self._elapsed
            self._shots.popleft()
            self._elapsed, self._begun = 0, False
        return begun

    def skip(self) -> None:
        self._shots.clear()
        self._elapsed, self._begun = 0, False


def _shots(before: View, after: View, events: Sequence[Event]) -> Iterator[Shot]:
    outcome = Scene.of(after)
    stage, view = Stage(Scene.of(before).awaiting(outcome), outcome, before.library), before
    for told, event in enumerate(events, len(before.history) + 1):
        beats = list(beats_of(event, stage))
        view = after if isinstance(event, Activated | PhaseBegan | TurnBegan) else view
        # Words would give away a roll that is still to be shown.
        in_suspense = any(beat.sound == "dice" for beat in beats)
        yield from (Shot(beat, view, told - in_suspense, event, in_suspense) for beat in beats)
        stage = replace(stage, scene=beats[-1].scene)
