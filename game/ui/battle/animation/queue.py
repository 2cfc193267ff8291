"""The queue of clips, which lets the game run ahead of what is on show."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.match import Step
from game.rules.components.battle import Phase
from game.rules.events.combat import Destroyed
from game.rules.events.event import Event
from game.rules.events.flow import Activated, PhaseBegan, TurnBegan, TurnEnded
from game.rules.views.view import View
from game.ui.battle.animation import combat, movement, turns  # noqa: F401 (they register their clips)
from game.ui.battle.animation.clip import AnimationContext, Clip, clips_for
from game.ui.battle.board.insets import on_plan
from game.ui.battle.board.scene import Scene
from game.ui.battle.info.lost_orders import lost_orders

SUPPLY_SECONDS = 2.8
"""What a whole side's hurried supply may take, besides its changes of level."""
LINGER_SECONDS, _ANNOUNCEMENT_SECONDS = 0.25, 1.8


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
        self._level: int | None = None
        """The picture of the last clip to be queued, by its lowest level."""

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

    def add(self, step: Step, *, hurried: bool = False, follow: bool = False, linger: bool = False) -> None:
        """Queue an action's clips.

        A `hurried` supply move is shortened, and leaves the camera alone unless it is to `follow`. With `linger`, a
        camera that follows such moves rests before and after it changes level, so that the board does not flicker.
        """
        before, ends_turn = step.before, any(isinstance(event, TurnEnded) for event in step.events)
        queued = list(_clips(before, step.after, step.events))
        if follow or ends_turn:
            queued = [_changed(each, is_excursion=True) for each in queued]
        if hurried and before.phase is Phase.SUPPLY and not ends_turn:
            army = sum(unit.side is step.side and not unit.destroyed for unit in before.units.values())
            pace = min(1, SUPPLY_SECONDS / max(1, army) / max(0.01, sum(each.clip.seconds for each in queued)))
            queued = [
                _changed(each, seconds=each.clip.seconds * pace, focus=each.clip.focus if follow else None)
                for each in queued
            ]
            queued = list(self._lingering(queued, Scene.of(before))) if linger else queued
        foci = (each.clip.focus for each in reversed(queued))
        self._level = next((on_plan(before.board, focus).level for focus in foci if focus), self._level)
        self._clips.extend(queued)

    def _lingering(self, queued: Sequence[QueuedClip], scene: Scene) -> Iterator[QueuedClip]:
        level = self._level
        for each in queued:
            if (focus := each.clip.focus) and on_plan(scene.ground.board, focus).level != level:
                for looking_at in (None, focus):
                    yield each._replace(clip=Clip(scene, LINGER_SECONDS, looking_at, is_excursion=True))
                level = on_plan(scene.ground.board, focus).level
            yield each
            scene = each.clip.scene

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


def _changed(queued: QueuedClip, **changes: Any) -> QueuedClip:
    return queued._replace(clip=replace(queued.clip, **changes))


def _clips(before: View, after: View, events: Sequence[Event]) -> Iterator[QueuedClip]:
    outcome = Scene.of(after)
    context, view = AnimationContext(Scene.of(before).awaiting(outcome), outcome, before.library), before
    for events_shown, event in enumerate(events, len(before.history) + 1):
        clips = list(clips_for(event, context))
        if isinstance(event, Destroyed) and (losses := lost_orders(event, before, after)):
            clips.append(
                Clip(clips[-1].scene, _ANNOUNCEMENT_SECONDS, sound="card", banner=" ".join([str(event), *losses]))
            )
        view = after if isinstance(event, Activated | PhaseBegan | TurnBegan) else view
        # Words would give away a roll that is still to be shown.
        dice_pending = any(clip.sound == "dice" for clip in clips)
        yield from (QueuedClip(clip, view, events_shown - dice_pending, event, dice_pending) for clip in clips)
        context = replace(context, scene=clips[-1].scene)
