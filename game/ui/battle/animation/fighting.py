"""How attacks, and the harm that they do, look and sound."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.content.kinds import Ability
from game.rules.events import combat
from game.rules.events.event import Roll, Who
from game.text import say
from game.text.names import name_of
from game.ui.battle.animation import effects
from game.ui.battle.animation.beat import NOTE, ROLL, Beat, Stage, beats_of, noted, rolled
from game.ui.battle.animation.effects import burst, caption, during, eased, together
from game.ui.battle.board.pictures import Shape
from game.ui.battle.board.pieces import Pose
from game.ui.battle.board.stamps import BLOOD, STEALTH, THREAT, Stamp
from game.ui.battle.geometry import Point


def _shot(stage: Stage, who: Who, origin: str, target: Point, roll: Roll) -> Iterator[Beat]:
    start = stage.at(origin)
    if stage.can(who, Ability.FLAME):
        sound, flight = "flame", effects.jet(start, target)
    elif stage.can(who, Ability.DEMOLITION) or (stage.is_vehicle(who) and not stage.can(who, Ability.SUPPRESSIVE)):
        sound, flight = "cannon", effects.gunfire(start, target, 1)
    elif stage.can(who, Ability.SUPPRESSIVE) or stage.can(who, Ability.ASSAULT):
        sound, flight = "machine_gun", effects.gunfire(start, target, 3)
    else:
        sound, flight = "rifle", effects.gunfire(start, target, 1)
    impact = burst("dust" if roll.outcome == "miss" else "sparks", target, 1.5)
    yield Beat(stage.scene, 0.6, target, sound, together(during(0, 0.65, flight), during(0.5, 1, impact)))
    yield from rolled(stage.scene, who.side, roll, target)


def _blast(stage: Stage, area: tuple[str, ...]) -> Beat:
    squares = [stage.at(name) for name in area]
    wet = any(name.endswith("~") for name in area)
    effect = effects.explosion(squares, "splash" if wet else "explosion")
    return Beat(stage.scene, 0.7, next(iter(squares), None), "splash" if wet else "blast", effect)


@beats_of.register
def _fired(event: combat.Fired | combat.FiredAtBuilding, stage: Stage) -> Iterator[Beat]:
    return _shot(stage, event.unit, event.origin, stage.at(event.square), event.roll)


@beats_of.register
def _fired_at_light(event: combat.FiredAtLight, stage: Stage) -> Iterator[Beat]:
    return _shot(stage, event.unit, event.origin, stage.at(event.at), event.roll)


@beats_of.register
def _cast(event: combat.Cast, stage: Stage) -> Iterator[Beat]:
    at = stage.at(event.square)
    spell = together(effects.ripple(at, STEALTH), caption(name_of("spells", event.spell), at))
    yield Beat(stage.scene, NOTE, at, "card", together(effects.ripple(stage.at(event.origin), STEALTH), spell))
    yield from rolled(stage.scene, event.unit.side, event.roll, at)


@beats_of.register
def _thrown(event: combat.Thrown, stage: Stage) -> Iterator[Beat]:
    at = stage.at(event.at)
    yield Beat(stage.scene, 0.4, at, None, effects.lob("grenade", stage.at(event.origin), at))
    yield _blast(stage, event.area)


@beats_of.register
def _shelled(event: combat.Shelled, stage: Stage) -> Iterator[Beat]:
    at = stage.at(event.at)
    origin = stage.at(event.origin) if event.origin else at.shifted(0, -4)
    yield Beat(stage.scene, 0.5, at, "cannon", effects.lob(Shape("disc", "#55524a"), origin, at))
    fate = "lost" if event.square is None else "on_target" if event.at.startswith(event.square) else "drifts"
    yield Beat(stage.scene, ROLL, at, "dice", effects.dice(event.side, [event.die], at, say(f"battle.film.{fate}")))
    if event.area:
        yield _blast(stage, event.area)


@beats_of.register
def _struck(event: combat.Struck, stage: Stage) -> Iterator[Beat]:
    if event.cause != "blast":
        yield _blast(stage, (event.square,))
    yield from rolled(stage.scene, event.side, event.roll, stage.at(event.square))


@beats_of.register
def _light_shaken(event: combat.LightShaken, stage: Stage) -> Iterator[Beat]:
    return rolled(stage.scene, "neutral", event.roll, stage.at(event.at))


@beats_of.register
def _assaulted(event: combat.Assaulted, stage: Stage) -> Iterator[Beat]:
    start, at = stage.at(event.origin), stage.at(event.square)

    def lunge(t: float) -> dict[str, Pose]:
        return {event.unit.id: Pose(start.towards(at, 0.55 * abs(math.sin(t * 2 * math.pi))))}

    yield Beat(stage.scene, 0.6, at, "assault", burst("sparks", at.towards(start, 0.4), 1.8), lunge)
    totals = {"attacker": event.attacker_total, "defender": event.defender_total}
    verdict = say(f"battle.film.assault.{event.outcome}", **totals)
    heart, way = at.towards(start, 0.5), 1 if start.x <= at.x else -1
    heart = heart._replace(y=min(start.y, at.y) if min(start.y, at.y) >= 2 else max(1.9, heart.y) - 0.01)
    throws = together(
        effects.dice(event.unit.side, event.attacker_dice, heart.shifted(-way * 0.95, 0)),
        effects.dice(event.target.side, event.defender_dice, heart.shifted(way * 0.95, 0)),
        effects.dice("neutral", (), heart, verdict, BLOOD),
    )
    yield Beat(stage.scene, ROLL * 1.3, at, "dice", throws)


@beats_of.register
def _reduced(event: combat.Reduced, stage: Stage) -> Iterator[Beat]:
    scene = stage.scene.with_piece(event.unit.id, reduced=True)
    yield noted(scene, stage.at(event.square), say("battle.film.reduced"), BLOOD)


@beats_of.register
def _damaged(event: combat.Damaged, stage: Stage) -> Iterator[Beat]:
    at, verdict = stage.at(event.square), say(f"battle.film.damage.die_{event.die}")
    yield Beat(stage.scene, ROLL, at, "dice", effects.dice("neutral", [event.die], at, verdict, BLOOD))


@beats_of.register
def _destroyed(event: combat.Destroyed, stage: Stage) -> Iterator[Beat]:
    at, burns = stage.at(event.square), stage.is_vehicle(event.unit)
    cloud = burst("explosion", at, 2.4) if burns else burst("dust", at, 1.8)
    effect = together(cloud, burst(Shape("cross", THREAT), at, 1), caption(say("battle.film.destroyed"), at, BLOOD))
    scene = stage.scene.with_piece(event.unit.id, place=None)
    yield Beat(
        scene, 0.75, at, "blast" if burns else None, effect, lambda t: {event.unit.id: Pose(at, 1, 1 - eased(t))}
    )


@beats_of.register
def _pinned(event: combat.Pinned, stage: Stage) -> Iterator[Beat]:
    markers = stage.scene.pieces[event.unit.id].suppressed + event.count
    scene = stage.scene.with_piece(event.unit.id, suppressed=markers)
    yield noted(scene, stage.at(event.square), say("battle.film.suppressed"), "#7a4a08")


@beats_of.register
def _light_destroyed(event: combat.LightDestroyed, stage: Stage) -> Iterator[Beat]:
    corner, at = stage.scene.grid.corner_named(event.at), stage.at(event.at)
    scene = replace(stage.scene, lights=tuple(light for light in stage.scene.lights if light != corner))
    afterglow = together(
        lambda t: [Stamp(Shape("wash", "#ffc46b"), at, 2, 0.5 * (1 - t) * abs(math.cos(t * 9)))],
        burst("sparks", at, 2),
    )
    yield Beat(scene, 0.7, at, "lamp", afterglow)


@beats_of.register
def _building_damaged(event: combat.BuildingDamaged, stage: Stage) -> Iterator[Beat]:
    at, words = stage.at(event.square), say("battle.film.strength", strength=event.strength)
    yield Beat(stage.scene, NOTE, at, None, together(burst("dust", at, 2), caption(words, at, BLOOD)))


@beats_of.register
def _collapsed(event: combat.BuildingCollapsed, stage: Stage) -> Iterator[Beat]:
    squares = [stage.at(name) for name in event.area]
    yield Beat(stage.scene, 0.6, stage.at(event.square), "collapse", effects.explosion(squares))
    fallen = replace(stage.scene, ground=stage.outcome.ground, strengths=stage.outcome.strengths)
    yield Beat(fallen, 0.9, stage.at(event.square), None, together(*(burst("dust", at, 2.6) for at in squares)))


@beats_of.register
def _detonator_used(event: combat.DetonatorUsed, stage: Stage) -> Iterator[Beat]:
    words = say("battle.film.detonated" if event.detonated else "battle.film.disarmed")
    yield noted(replace(stage.scene, detonator=None), stage.at(event.square), words, sound="hatch")
