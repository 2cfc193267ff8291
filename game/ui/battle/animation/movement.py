"""Animations of moving, hiding and being spotted."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.board.links import LinkKind
from game.painting.cutaway import share_a_picture
from game.rules.events import flow, movement
from game.rules.events.event import UnitRef
from game.rules.plans import Leg
from game.text import say
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import CAPTION_SECONDS, ROLL_SECONDS, AnimationContext, Clip, caption_clip, clips_for
from game.ui.battle.animation.effects import burst, caption, together
from game.ui.battle.board.pieces import SUBMERGED, Pose
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.sprites import STEALTH

_STEP = 0.13
_WET = (LinkKind.DIVE, LinkKind.SWIM, LinkKind.SURFACE, LinkKind.FLUSH, LinkKind.WASH_UP)


def _journey(context: AnimationContext, who: UnitRef, origin: str | None, route: tuple[Leg, ...]) -> Iterator[Clip]:
    grid, scene = context.scene.grid, context.scene
    sound: str | None = "engine" if context.is_vehicle(who) else "steps"
    for leg in route:
        scene = scene.with_piece(who.id, place=grid.place_named(leg.to))
        start, end = (
            Pose(context.at(name), SUBMERGED if name.endswith("~") else 1) for name in (origin or leg.to, leg.to)
        )
        if leg.kind is LinkKind.HATCH:
            yield glide(scene, who.id, start, Pose(start.at, 0.4, 0.1), 0.24, "hatch")
            yield glide(scene, who.id, Pose(end.at, 0.4, 0.1), end, 0.28)
        elif leg.kind is LinkKind.STAIRS:
            # It comes nearer to the eye as it climbs.
            yield glide(scene, who.id, Pose(end.at, 0.65 if end.at.level < start.at.level else 1.35), end, 0.3, "steps")
        elif leg.kind is LinkKind.ENTER:
            yield glide(scene, who.id, Pose(end.at, 1.5, 0), end, 0.25, sound)
        elif leg.kind in _WET:
            yield replace(glide(scene, who.id, start, end, 0.4, "splash"), effect=burst("splash", end.at, 1.7))
        elif leg.kind is LinkKind.DIG:
            yield replace(glide(scene, who.id, start, end, 0.28, sound), effect=burst("dust", end.at, 1.5))
        else:
            yield glide(scene, who.id, start, end, _STEP, sound)
        origin, sound = leg.to, None


def glide(scene: Scene, unit_id: str, start: Pose, end: Pose, seconds: float, sound: str | None = None) -> Clip:
    """Return a clip in which a counter slides from one pose to another."""

    def pose(t: float) -> dict[str, Pose]:
        scale, alpha = (a + (b - a) * t for a, b in zip(start[1:], end[1:], strict=True))
        return {unit_id: Pose(start.at.towards(end.at, t), scale + 0.06 * math.sin(t * math.pi), alpha)}

    return Clip(scene, seconds, end.at, sound, poses=pose)


@clips_for.register
def _moved(event: movement.Moved, context: AnimationContext) -> Iterator[Clip]:
    return _journey(context, event.unit, event.origin, event.route)


@clips_for.register
def _stepped(event: movement.Retreated | movement.Advanced, context: AnimationContext) -> Iterator[Clip]:
    start, end = context.at(event.origin).level, context.at(event.square).level
    climb = LinkKind.STAIRS if share_a_picture(context.scene.ground.board, start, end) else LinkKind.HATCH
    return _journey(context, event.unit, event.origin, (Leg(LinkKind.STEP if start == end else climb, event.square),))


@clips_for.register
def _fell(event: movement.Fell, context: AnimationContext) -> Iterator[Clip]:
    scene = context.scene.with_piece(event.unit.id, place=context.scene.grid.place_named(event.square))
    start, end = Pose(context.at(event.origin), 1.5), Pose(context.at(event.square))
    yield replace(glide(scene, event.unit.id, start, end, 0.4), effect=burst("dust", end.at, 1.8))


@clips_for.register
def _deployed(event: flow.Deployed, context: AnimationContext) -> Iterator[Clip]:
    at = context.at(event.square)
    yield replace(glide(context.outcome, event.unit.id, Pose(at, 1.5, 0), Pose(at), 0.14, "click"), focus=None)


@clips_for.register
def _turned(event: movement.Turned, context: AnimationContext) -> Iterator[Clip]:
    yield Clip(context.scene.with_piece(event.unit.id, face=event.face), 0.15)


@clips_for.register
def _hatch_rolled(event: movement.HatchRolled, context: AnimationContext) -> Iterator[Clip]:
    at, verdict = context.at(event.square), say(f"battle.film.hatch.{event.outcome}", letter=event.letter.upper())
    yield Clip(context.scene, ROLL_SECONDS, at, "dice", effects.dice(event.unit.side, [event.die], at, verdict))


@clips_for.register
def _hid(event: movement.Hid, context: AnimationContext) -> Iterator[Clip]:
    scene = context.scene.with_piece(event.unit.id, concealed=True, kind=context.outcome.pieces[event.unit.id].kind)
    yield caption_clip(scene, context.at(event.square), say("battle.film.hid"))


@clips_for.register
def _revealed(event: movement.Revealed, context: AnimationContext) -> Iterator[Clip]:
    kind = context.library.kinds[event.unit.kind] if event.unit.kind else None
    scene, at = context.scene.with_piece(event.unit.id, concealed=False, kind=kind), context.at(event.square)
    words = say("battle.film.spotted" if event.spotted_by else "battle.film.revealed")
    yield Clip(scene, CAPTION_SECONDS, at, "card", together(effects.ripple(at, STEALTH), caption(words, at)))
