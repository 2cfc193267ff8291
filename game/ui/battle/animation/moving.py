"""How moving, hiding and being spotted look and sound."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.board.links import LinkKind
from game.rules.events import flow, movement
from game.rules.events.event import Who
from game.rules.plans import Leg
from game.text import say
from game.ui.battle.animation import effects
from game.ui.battle.animation.beat import NOTE, ROLL, Beat, Stage, beats_of, noted
from game.ui.battle.animation.effects import burst, caption, together
from game.ui.battle.board.pieces import SUBMERGED, Pose
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.stamps import STEALTH

_STEP = 0.13
_WET = (LinkKind.DIVE, LinkKind.SWIM, LinkKind.SURFACE, LinkKind.FLUSH, LinkKind.WASH_UP)


def _journey(stage: Stage, who: Who, origin: str | None, route: tuple[Leg, ...]) -> Iterator[Beat]:
    grid, scene = stage.scene.grid, stage.scene
    sound: str | None = "engine" if stage.is_vehicle(who) else "steps"
    for leg in route:
        scene = scene.with_piece(who.id, place=grid.place_named(leg.to))
        start, end = (
            Pose(stage.at(name), SUBMERGED if name.endswith("~") else 1) for name in (origin or leg.to, leg.to)
        )
        if leg.kind is LinkKind.HATCH:
            yield glide(scene, who.id, start, Pose(start.at, 0.4, 0.1), 0.24, "hatch")
            yield glide(scene, who.id, Pose(end.at, 0.4, 0.1), end, 0.28)
        elif leg.kind is LinkKind.ENTER:
            yield glide(scene, who.id, Pose(end.at, 1.5, 0), end, 0.25, sound)
        elif leg.kind in _WET:
            yield replace(glide(scene, who.id, start, end, 0.4, "splash"), effect=burst("splash", end.at, 1.7))
        elif leg.kind is LinkKind.DIG:
            yield replace(glide(scene, who.id, start, end, 0.28, sound), effect=burst("dust", end.at, 1.5))
        else:
            yield glide(scene, who.id, start, end, _STEP, sound)
        origin, sound = leg.to, None


def glide(scene: Scene, unit_id: str, start: Pose, end: Pose, seconds: float, sound: str | None = None) -> Beat:
    def pose(t: float) -> dict[str, Pose]:
        swell, alpha = (a + (b - a) * t for a, b in zip(start[1:], end[1:], strict=True))
        return {unit_id: Pose(start.at.towards(end.at, t), swell + 0.06 * math.sin(t * math.pi), alpha)}

    return Beat(scene, seconds, end.at, sound, poses=pose)


@beats_of.register
def _moved(event: movement.Moved, stage: Stage) -> Iterator[Beat]:
    return _journey(stage, event.unit, event.origin, event.route)


@beats_of.register
def _stepped(event: movement.Retreated | movement.Advanced, stage: Stage) -> Iterator[Beat]:
    climbs = stage.at(event.origin).level != stage.at(event.square).level
    return _journey(stage, event.unit, event.origin, (Leg(LinkKind.HATCH if climbs else LinkKind.STEP, event.square),))


@beats_of.register
def _deployed(event: flow.Deployed, stage: Stage) -> Iterator[Beat]:
    at = stage.at(event.square)
    yield replace(glide(stage.outcome, event.unit.id, Pose(at, 1.5, 0), Pose(at), 0.14, "click"), focus=None)


@beats_of.register
def _turned(event: movement.Turned, stage: Stage) -> Iterator[Beat]:
    yield Beat(stage.scene.with_piece(event.unit.id, face=event.face), 0.15)


@beats_of.register
def _hatch_rolled(event: movement.HatchRolled, stage: Stage) -> Iterator[Beat]:
    at, verdict = stage.at(event.square), say(f"battle.film.hatch.{event.outcome}", letter=event.letter.upper())
    yield Beat(stage.scene, ROLL, at, "dice", effects.dice(event.unit.side, [event.die], at, verdict))


@beats_of.register
def _hid(event: movement.Hid, stage: Stage) -> Iterator[Beat]:
    scene = stage.scene.with_piece(event.unit.id, concealed=True, kind=stage.outcome.pieces[event.unit.id].kind)
    yield noted(scene, stage.at(event.square), say("battle.film.hid"))


@beats_of.register
def _revealed(event: movement.Revealed, stage: Stage) -> Iterator[Beat]:
    scene, at = stage.scene.with_piece(event.unit.id, concealed=False, kind=event.unit.kind), stage.at(event.square)
    words = say("battle.film.spotted" if event.spotted_by else "battle.film.revealed")
    yield Beat(scene, NOTE, at, "card", together(effects.ripple(at, STEALTH), caption(words, at)))
