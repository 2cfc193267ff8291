"""Animations of attacks and of the harm that they do."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.rules.events import combat
from game.rules.events.event import Roll, UnitRef
from game.text import say
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import (
    CANNON,
    MACHINE_GUN,
    RIFLE,
    ROLL_SECONDS,
    WEAPONS,
    AnimationContext,
    Clip,
    Weapon,
    caption_clip,
    clips_for,
    roll_clips,
)
from game.ui.battle.animation.effects import Effect, burst, caption, during, ease_out, together
from game.ui.battle.board.graphics import Graphic, Symbol
from game.ui.battle.board.insets import on_plan
from game.ui.battle.board.pieces import Pose
from game.ui.battle.board.sprites import BLOOD, THREAT, Sprite
from game.ui.battle.geometry import Point


def shoot(context: AnimationContext, who: UnitRef, origin: str, target: Point, roll: Roll) -> Iterator[Clip]:
    """Show a unit's shot at a point, and then its die."""
    sound, flight = _weapon(context, who)
    impact = burst("dust" if roll.outcome == "miss" else "sparks", target, 1.5)
    effect = together(during(0, 0.65, flight(context.at(origin), target)), during(0.5, 1, impact))
    yield Clip(context.scene, 0.6, target, sound, effect)
    yield from roll_clips(context.scene, who.side, roll, target)


def _weapon(context: AnimationContext, who: UnitRef) -> Weapon:
    abilities = context.library.kinds[who.kind].abilities if who.kind else ()
    usual = CANNON if context.is_vehicle(who) else MACHINE_GUN if "assault" in abilities else RIFLE
    return next((WEAPONS[ability] for ability in abilities if ability in WEAPONS), usual)


def _lob(context: AnimationContext, picture: Graphic, origin: Point, target: Point) -> Effect:
    board = context.scene.ground.board
    return effects.lob(picture, on_plan(board, origin), on_plan(board, target))


def _blast(context: AnimationContext, area: tuple[str, ...]) -> Clip:
    squares = [context.at(name) for name in area]
    on_the_plan = list(dict.fromkeys(on_plan(context.scene.ground.board, square) for square in squares))
    wet = any(name.endswith("~") for name in area)
    effect = effects.explosion(on_the_plan, "splash" if wet else "explosion")
    return Clip(context.scene, 0.7, next(iter(squares), None), "splash" if wet else "blast", effect)


@clips_for.register
def _fired(event: combat.Fired, context: AnimationContext) -> Iterator[Clip]:
    return shoot(context, event.unit, event.origin, context.at(event.square), event.roll)


@clips_for.register
def _fired_at_light(event: combat.FiredAtLight, context: AnimationContext) -> Iterator[Clip]:
    return shoot(context, event.unit, event.origin, context.at(event.at), event.roll)


@clips_for.register
def _thrown(event: combat.Thrown, context: AnimationContext) -> Iterator[Clip]:
    at = context.at(event.at)
    yield Clip(context.scene, 0.4, at, None, _lob(context, "grenade", context.at(event.origin), at))
    yield _blast(context, event.area)


@clips_for.register
def _shelled(event: combat.Shelled, context: AnimationContext) -> Iterator[Clip]:
    at = context.at(event.at)
    origin = context.at(event.origin) if event.origin else at.shifted(0, -4)
    yield Clip(context.scene, 0.5, at, "cannon", _lob(context, Symbol("disc", "#55524a"), origin, at))
    fate = "lost" if event.square is None else "on_target" if event.at.startswith(event.square) else "drifts"
    yield Clip(
        context.scene, ROLL_SECONDS, at, "dice", effects.dice(event.side, [event.die], at, say(f"battle.film.{fate}"))
    )
    if event.area:
        yield _blast(context, event.area)


@clips_for.register
def _struck(event: combat.Struck, context: AnimationContext) -> Iterator[Clip]:
    if event.cause != "blast":
        yield _blast(context, (event.square,))
    yield from roll_clips(context.scene, event.side, event.roll, context.at(event.square))


@clips_for.register
def _light_shaken(event: combat.LightShaken, context: AnimationContext) -> Iterator[Clip]:
    return roll_clips(context.scene, "neutral", event.roll, context.at(event.at))


@clips_for.register
def _assaulted(event: combat.Assaulted, context: AnimationContext) -> Iterator[Clip]:
    start, at = context.at(event.origin), context.at(event.square)

    def lunge(t: float) -> dict[str, Pose]:
        return {event.unit.id: Pose(start.towards(at, 0.55 * abs(math.sin(t * 2 * math.pi))))}

    yield Clip(context.scene, 0.6, at, "assault", burst("sparks", at.towards(start, 0.4), 1.8), lunge)
    totals = {"attacker": event.attacker_total, "defender": event.defender_total}
    verdict = say(f"battle.film.assault.{event.outcome}", **totals)
    centre, way = at.towards(start, 0.5), 1 if start.x <= at.x else -1
    centre = centre._replace(y=min(start.y, at.y) if min(start.y, at.y) >= 2 else max(1.9, centre.y) - 0.01)
    throws = together(
        effects.dice(event.unit.side, event.attacker_dice, centre.shifted(-way * 0.95, 0)),
        effects.dice(event.target.side, event.defender_dice, centre.shifted(way * 0.95, 0)),
        effects.dice("neutral", (), centre, verdict, BLOOD),
    )
    yield Clip(context.scene, ROLL_SECONDS * 1.3, at, "dice", throws)


@clips_for.register
def _reduced(event: combat.Reduced, context: AnimationContext) -> Iterator[Clip]:
    scene = context.scene.with_piece(event.unit.id, reduced=True)
    yield caption_clip(scene, context.at(event.square), say("battle.film.reduced"), BLOOD)


@clips_for.register
def _restored(event: combat.Restored, context: AnimationContext) -> Iterator[Clip]:
    scene = context.scene.with_piece(event.unit.id, reduced=False)
    yield caption_clip(scene, context.at(event.square), say("info.captions.healed"))


@clips_for.register
def _damaged(event: combat.Damaged, context: AnimationContext) -> Iterator[Clip]:
    at, verdict = context.at(event.square), say(f"battle.film.damage.die_{event.die}")
    yield Clip(context.scene, ROLL_SECONDS, at, "dice", effects.dice("neutral", [event.die], at, verdict, BLOOD))


@clips_for.register
def _destroyed(event: combat.Destroyed, context: AnimationContext) -> Iterator[Clip]:
    at, burns = context.at(event.square), context.is_vehicle(event.unit)
    cloud = burst("explosion", at, 2.4) if burns else burst("dust", at, 1.8)
    effect = together(cloud, burst(Symbol("cross", THREAT), at, 1), caption(say("battle.film.destroyed"), at, BLOOD))
    scene = context.scene.with_piece(event.unit.id, place=None)
    yield Clip(
        scene, 0.75, at, "blast" if burns else None, effect, lambda t: {event.unit.id: Pose(at, 1, 1 - ease_out(t))}
    )


@clips_for.register
def _pinned(event: combat.Pinned, context: AnimationContext) -> Iterator[Clip]:
    markers = context.scene.pieces[event.unit.id].suppressed + event.count
    scene = context.scene.with_piece(event.unit.id, suppressed=markers)
    yield caption_clip(scene, context.at(event.square), say("battle.film.suppressed"), "#7a4a08")


@clips_for.register
def _light_destroyed(event: combat.LightDestroyed, context: AnimationContext) -> Iterator[Clip]:
    corner, at = context.scene.grid.corner_named(event.at), context.at(event.at)
    scene = replace(context.scene, lights=tuple(light for light in context.scene.lights if light != corner))
    afterglow = together(
        lambda t: [Sprite(Symbol("wash", "#ffc46b"), at, 2, 0.5 * (1 - t) * abs(math.cos(t * 9)))],
        burst("sparks", at, 2),
    )
    yield Clip(scene, 0.7, at, "lamp", afterglow)


@clips_for.register
def _collapsed(event: combat.BuildingCollapsed, context: AnimationContext) -> Iterator[Clip]:
    squares = [context.at(name) for name in event.area]
    yield Clip(context.scene, 0.6, context.at(event.square), "collapse", effects.explosion(squares))
    fallen = replace(context.scene, ground=context.outcome.ground, strengths=context.outcome.strengths)
    yield Clip(fallen, 0.9, context.at(event.square), None, together(*(burst("dust", at, 2.6) for at in squares)))
