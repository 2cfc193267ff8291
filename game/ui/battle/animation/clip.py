"""Clips, and `clips_for`, with which other modules register the animation of each type of event."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial, singledispatch
from typing import NamedTuple

from game.content.library import Library
from game.content.units import UnitClass
from game.rules.events.event import Event, FeatureEvent, Roll, UnitRef
from game.text import say
from game.ui.battle.animation import effects
from game.ui.battle.animation.effects import Effect, caption
from game.ui.battle.board.pieces import Pose
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.sprites import BLOOD
from game.ui.battle.geometry import Point, middle, point_named
from game.ui.battle.wording import say_or
from game.ui.kit import theme

ROLL_SECONDS, CAPTION_SECONDS = 0.95, 0.55
"""In seconds."""


@dataclass(frozen=True)
class Clip:
    """One stretch of animation: a scene, with an effect, moving counters, a sound or a banner."""

    scene: Scene
    """As it is while this plays, and afterwards."""
    seconds: float = 0
    focus: Point | None = None
    sound: str | None = None
    effect: Effect = lambda _: ()
    poses: Callable[[float], Mapping[str, Pose]] = lambda _: {}
    banner: Event | str | None = None
    is_excursion: bool = False
    """Whether the camera is to come back from `focus` when the player next has a decision."""


@dataclass(frozen=True)
class AnimationContext:
    """The scenes before and after an event, from which its clips are made."""

    scene: Scene
    outcome: Scene
    """How the whole action ends."""
    library: Library

    def at(self, name: str) -> Point:
        return point_named(self.scene.grid, name)

    def where(self, unit_id: str) -> Point | None:
        place = self.scene.pieces[unit_id].place
        return None if place is None else middle(self.scene.grid, place)

    def is_vehicle(self, who: UnitRef) -> bool:
        return who.kind is not None and self.library.kinds[who.kind].unit_class is not UnitClass.INFANTRY


class Weapon(NamedTuple):
    """The sound of a shot, and its flight from one point to another."""

    sound: str
    flight: Callable[[Point, Point], Effect]


RIFLE = Weapon("rifle", partial(effects.gunfire, rounds=1))
CANNON = Weapon("cannon", partial(effects.gunfire, rounds=1))
MACHINE_GUN = Weapon("machine_gun", partial(effects.gunfire, rounds=3))
WEAPONS: dict[str, Weapon] = {}
"""By the ability that gives a unit such a weapon."""

Animator = Callable[[FeatureEvent, AnimationContext], Iterator[Clip]]
NOTE_CLIPS: dict[tuple[str, str], Animator] = {}
"""The `FeatureEvent` events that have an animation of their own, by their `rule` and `what`."""


@singledispatch
def clips_for(event: Event, context: AnimationContext) -> Iterator[Clip]:  # noqa: ARG001
    """Yield an event's clips. By default there is nothing to see, and the event is only logged."""
    yield Clip(context.scene)


@clips_for.register
def _noted(event: FeatureEvent, context: AnimationContext) -> Iterator[Clip]:
    """Show a feature's note where it happened, with its dice and the caption `options.film.RULE.WHAT`, if any."""
    scene = replace(context.scene, markers=context.outcome.markers)
    at = context.at(event.square) if event.square else context.where(event.unit.id) if event.unit else None
    words = say_or(f"options.film.{event.rule}.{event.what}", "")
    if own := NOTE_CLIPS.get((event.rule, event.what)):
        yield from own(event, replace(context, scene=scene))
    elif at is None:
        yield Clip(scene)
    elif event.dice:
        yield Clip(scene, ROLL_SECONDS, at, "dice", effects.dice(event.side or "neutral", event.dice, at, words))
    else:
        yield Clip(scene, CAPTION_SECONDS, at, None, caption(words, at) if words else effects.ripple(at, theme.BRASS))


def announce(event: Event, context: AnimationContext) -> Iterator[Clip]:
    """Show an event that happens nowhere in particular as a banner."""
    yield Clip(context.scene, 0.7, sound="card", banner=event)


def caption_clip(scene: Scene, at: Point | None, words: str, fill: str = theme.INK, sound: str | None = None) -> Clip:
    """Return a clip in which a caption floats over a point."""
    return Clip(scene, CAPTION_SECONDS, at, sound, caption(words, at, fill)) if at else Clip(scene)


def roll_clips(scene: Scene, side: str, roll: Roll, at: Point) -> Iterator[Clip]:
    """Yield the clips of a die roll and its result, after the first try if it was a re-roll."""
    if roll.first_try:
        yield Clip(scene, ROLL_SECONDS, at, "dice", effects.dice(side, [roll.first_try], at, say("battle.film.again")))
    verdict = say(f"battle.film.{roll.outcome}", needs=roll.needs)
    fill = theme.INK if roll.outcome == "miss" else BLOOD
    yield Clip(scene, ROLL_SECONDS, at, "dice", effects.dice(side, [roll.die], at, verdict, fill))
