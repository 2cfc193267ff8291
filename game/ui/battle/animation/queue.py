"""The queue of clips, which lets the game run ahead of what is on show."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.match import Step
from game.rules.components.battle import Phase
from game.rules.events.event import Event
from game.rules.events.flow import Activated, PhaseBegan, TurnBegan, TurnEnded
from game.rules.views.view import View
from game.ui.battle.animation import combat, movement, turns  # noqa: F401 (they register their clips)
from game.ui.battle.animation.clip import AnimationContext, Clip, clips_for
from game.ui.battle.board.scene import Scene

SUPPLY_SECONDS = 2.8
"""What a whole side's hurried supply may take."""


class QueuedClip(NamedTuple):
    """A clip, and what the panels show while it plays."""

    clip: Clip
    view: View
    """What the panels show: how things stood before the action, until the move passes on."""
    events_shown: int
    """How many of the game's events the log may show."""
    event: Event
    dice_pending: bool


class AnimationQueue:
    """Plays the clips of one action after another."""

    def __init__(self) -> None:
        self._clips: deque[QueuedClip] = deque()
        self._elapsed = 0.0
        self._begun = False

    @property
    def current(self) -> QueuedClip | None:
        return self._clips[0] if self._clips else None

    @property
    def progress(self) -> float:
        """How much of the current clip has played, from 0 to 1."""
        seconds = self._clips[0].clip.seconds
        return min(1, self._elapsed / seconds) if seconds else 1

    @property
    def seconds_left(self) -> float:
        return sum(queued_clip.clip.seconds for queued_clip in self._clips) - self._elapsed

    def add(self, step: Step, *, hurried: bool = False) -> None:
        """Queue an action's clips. A `hurried` supply move is shortened, and leaves the camera alone."""
        before, events = step.before, step.events
        queued = list(_clips(before, step.after, events))
        if hurried and before.phase is Phase.SUPPLY and not any(isinstance(event, TurnEnded) for event in events):
            army = sum(unit.side is step.side and not unit.destroyed for unit in before.units.values())
            pace = min(
                1, SUPPLY_SECONDS / max(1, army) / max(0.01, sum(queued_clip.clip.seconds for queued_clip in queued))
            )
            queued = [
                queued_clip._replace(
                    clip=replace(queued_clip.clip, seconds=queued_clip.clip.seconds * pace, focus=None)
                )
                for queued_clip in queued
            ]
        self._clips.extend(queued)

    def advance(self, seconds: float) -> list[Clip]:
        """Play on for some time, and return the clips that began in it."""
        begun = []
        while queued_clip := self.current:
            if not self._begun:
                self._begun = True
                begun.append(queued_clip.clip)
            if self._elapsed + seconds < queued_clip.clip.seconds:
                self._elapsed += seconds
                break
            seconds -= queued_clip.clip.seconds - self._elapsed
            self._clips.popleft()
            self._elapsed, self._begun = 0, False
        return begun

    def skip(self) -> None:
        self._clips.clear()
        self._elapsed, self._begun = 0, False


def _clips(before: View, after: View, events: Sequence[Event]) -> Iterator[QueuedClip]:
    outcome = Scene.of(after)
    context, view = AnimationContext(Scene.of(before).awaiting(outcome), outcome, before.library), before
    for events_shown, event in enumerate(events, len(before.history) + 1):
        clips = list(clips_for(event, context))
        view = after if isinstance(event, Activated | PhaseBegan | TurnBegan) else view
        # Words would give away a roll that is still to be shown.
        dice_pending = any(clip.sound == "dice" for clip in clips)
        yield from (QueuedClip(clip, view, events_shown - dice_pending, event, dice_pending) for clip in clips)
        context = replace(context, scene=clips[-1].scene)
