"""How attacks, and the harm that they do, look and sound."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.content.kinds import Ability
from game.features.abilities.caster.rules import Cast
from game.features.abilities.demolition.rules import BuildingDamaged, FiredAtBuilding
from game.features.scenario.detonator.rules import DetonatorUsed
from game.rules.events import combat
from game.rules.events.event import Roll, Who
from game.text import say
from game.text.names import name_of
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import NOTE, ROLL, AnimationContext, Clip, clips_for, noted, rolled
from game.ui.battle.animation.effects import burst, caption, during, eased, together
from game.ui.battle.board.graphics import Symbol
from game.ui.battle.board.pieces import Pose
from game.ui.battle.board.sprites import BLOOD, STEALTH, THREAT, Sprite
from game.ui.battle.geometry import Point


def _shot(context: AnimationContext, who: Who, origin: str, target: Point, roll: Roll) -> Iterator[Clip]:
    start = context.at(origin)
    if context.can(who, Ability.FLAME):
        sound, flight = "flame", effects.jet(start, target)
    elif context.can(who, Ability.DEMOLITION) or (
        context.is_vehicle(who) and not context.can(who, Ability.SUPPRESSIVE)
    ):
        sound, flight = "cannon", effects.gunfire(start, target, 1)
    elif context.can(who, Ability.SUPPRESSIVE) or context.can(who, Ability.ASSAULT):
        sound, flight = "machine_gun", effects.gunfire(start, target, 3)
    else:
        sound, flight = "rifle", effects.gunfire(start, target, 1)
    impact = burst("dust" if roll.outcome == "miss" else "sparks", target, 1.5)
    yield Clip(context.scene, 0.6, target, sound, together(during(0, 0.65, flight), during(0.5, 1, impact)))
    yield from rolled(context.scene, who.side, roll, target)


def _blast(context: AnimationContext, area: tuple[str, ...]) -> Clip:
    squares = [context.at(name) for name in area]
    wet = any(name.endswith("~") for name in area)
    effect = effects.explosion(squares, "splash" if wet else "explosion")
    return Clip(context.scene, 0.7, next(iter(squares), None), "splash" if wet else "blast", effect)


@clips_for.register
def _fired(event: combat.Fired | FiredAtBuilding, context: AnimationContext) -> Iterator[Clip]:
    return _shot(context, event.unit, event.origin, context.at(event.square), event.roll)


@clips_for.register
def _fired_at_light(event: combat.FiredAtLight, context: AnimationContext) -> Iterator[Clip]:
    return _shot(context, event.unit, event.origin, context.at(event.at), event.roll)


@clips_for.register
def _cast(event: Cast, context: AnimationContext) -> Iterator[Clip]:
    at = context.at(event.square)
    spell = together(effects.ripple(at, STEALTH), caption(name_of("spells", event.spell), at))
    yield Clip(context.scene, NOTE, at, "card", together(effects.ripple(context.at(event.origin), STEALTH), spell))
    yield from rolled(context.scene, event.unit.side, event.roll, at)


@clips_for.register
def _thrown(event: combat.Thrown, context: AnimationContext) -> Iterator[Clip]:
    at = context.at(event.at)
    yield Clip(context.scene, 0.4, at, None, effects.lob("grenade", context.at(event.origin), at))
    yield _blast(context, event.area)


@clips_for.register
def _shelled(event: combat.Shelled, context: AnimationContext) -> Iterator[Clip]:
    at = context.at(event.at)
    origin = context.at(event.origin) if event.origin else at.shifted(0, -4)
    yield Clip(context.scene, 0.5, at, "cannon", effects.lob(Symbol("disc", "#55524a"), origin, at))
    fate = "lost" if event.square is None else "on_target" if event.at.startswith(event.square) else "drifts"
    yield Clip(context.scene, ROLL, at, "dice", effects.dice(event.side, [event.die], at, say(f"battle.film.{fate}")))
    if event.area:
        yield _blast(context, event.area)


@clips_for.register
def _struck(event: combat.Struck, context: AnimationContext) -> Iterator[Clip]:
    if event.cause != "blast":
        yield _blast(context, (event.square,))
    yield from rolled(context.scene, event.side, event.roll, context.at(event.square))


@clips_for.register
def _light_shaken(event: combat.LightShaken, context: AnimationContext) -> Iterator[Clip]:
    return rolled(context.scene, "neutral", event.roll, context.at(event.at))


@clips_for.register
def _assaulted(event: combat.Assaulted, context: AnimationContext) -> Iterator[Clip]:
    start, at = context.at(event.origin), context.at(event.square)

    def lunge(t: float) -> dict[str, Pose]:
        return {event.unit.id: Pose(start.towards(at, 0.55 * abs(math.sin(t * 2 * math.pi))))}

    yield Clip(context.scene, 0.6, at, "assault", burst("sparks", at.towards(start, 0.4), 1.8), lunge)
    totals = {"attacker": event.attacker_total, "defender": event.defender_total}
    verdict = say(f"battle.film.assault.{event.outcome}", **totals)
    heart, way = at.towards(start, 0.5), 1 if start.x <= at.x else -1
    heart = heart._replace(y=min(start.y, at.y) if min(start.y, at.y) >= 2 else max(1.9, heart.y) - 0.01)
    throws = together(
        effects.dice(event.unit.side, event.attacker_dice, heart.shifted(-way * 0.95, 0)),
        effects.dice(event.target.side, event.defender_dice, heart.shifted(way * 0.95, 0)),
        effects.dice("neutral", (), heart, verdict, BLOOD),
    )
    yield Clip(context.scene, ROLL * 1.3, at, "dice", throws)


@clips_for.register
def _reduced(event: combat.Reduced, context: AnimationContext) -> Iterator[Clip]:
    scene = context.scene.with_piece(event.unit.id, reduced=True)
    yield noted(scene, context.at(event.square), say("battle.film.reduced"), BLOOD)


@clips_for.register
def _damaged(event: combat.Damaged, context: AnimationContext) -> Iterator[Clip]:
    at, verdict = context.at(event.square), say(f"battle.film.damage.die_{event.die}")
    yield Clip(context.scene, ROLL, at, "dice", effects.dice("neutral", [event.die], at, verdict, BLOOD))


@clips_for.register
def _destroyed(event: combat.Destroyed, context: AnimationContext) -> Iterator[Clip]:
    at, burns = context.at(event.square), context.is_vehicle(event.unit)
    cloud = burst("explosion", at, 2.4) if burns else burst("dust", at, 1.8)
    effect = together(cloud, burst(Symbol("cross", THREAT), at, 1), caption(say("battle.film.destroyed"), at, BLOOD))
    scene = context.scene.with_piece(event.unit.id, place=None)
    yield Clip(
        scene, 0.75, at, "blast" if burns else None, effect, lambda t: {event.unit.id: Pose(at, 1, 1 - eased(t))}
    )


@clips_for.register
def _pinned(event: combat.Pinned, context: AnimationContext) -> Iterator[Clip]:
    markers = context.scene.pieces[event.unit.id].suppressed + event.count
    scene = context.scene.with_piece(event.unit.id, suppressed=markers)
    yield noted(scene, context.at(event.square), say("battle.film.suppressed"), "#7a4a08")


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
def _building_damaged(event: BuildingDamaged, context: AnimationContext) -> Iterator[Clip]:
    at, words = context.at(event.square), say("battle.film.strength", strength=event.strength)
    yield Clip(context.scene, NOTE, at, None, together(burst("dust", at, 2), caption(words, at, BLOOD)))


@clips_for.register
def _collapsed(event: combat.BuildingCollapsed, context: AnimationContext) -> Iterator[Clip]:
    squares = [context.at(name) for name in event.area]
    yield Clip(context.scene, 0.6, context.at(event.square), "collapse", effects.explosion(squares))
    fallen = replace(context.scene, ground=context.outcome.ground, strengths=context.outcome.strengths)
    yield Clip(fallen, 0.9, context.at(event.square), None, together(*(burst("dust", at, 2.6) for at in squares)))


@clips_for.register
def _detonator_used(event: DetonatorUsed, context: AnimationContext) -> Iterator[Clip]:
    words = say("battle.film.detonated" if event.detonated else "battle.film.disarmed")
    yield noted(replace(context.scene, detonator=None), context.at(event.square), words, sound="hatch")
