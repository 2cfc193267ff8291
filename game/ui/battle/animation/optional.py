"""How the events of optional rules look. Their sentences, shown under the board, say the rest."""

from collections.abc import Iterator
from dataclasses import replace

from game.features.scenario.arrivals.rules import Arrived
from game.rules.events.optional import Noted
from game.text import has_text, say
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import NOTE, ROLL, AnimationContext, Clip, clips_for
from game.ui.battle.animation.movement import glide
from game.ui.battle.board.pieces import Pose
from game.ui.kit import theme

_ANNOUNCED = ("ground", "income", "price", "ace_lost", "drawn")
"""They happen nowhere in particular, and get a banner."""


@clips_for.register
def _noted(event: Noted, context: AnimationContext) -> Iterator[Clip]:
    scene = replace(context.scene, works=context.outcome.works)
    origin = context.where(event.unit.id) if event.unit else None
    at = context.at(event.square) if event.square else origin
    key = f"options.film.{event.rule}.{event.what}"
    words = say(key) if has_text(key) else ""
    if event.what in _ANNOUNCED:
        yield Clip(scene, 0.7, sound="card", banner=event)
    elif at is None:
        yield Clip(scene)
    elif event.what == "crosses" and event.unit and event.square and origin:
        scene = scene.with_piece(event.unit.id, place=scene.grid.place_named(event.square))
        yield glide(scene, event.unit.id, Pose(origin), Pose(at), 0.9, "splash")
    elif event.dice:
        yield Clip(scene, ROLL, at, "dice", effects.dice(event.side or "neutral", event.dice, at, words))
    else:
        yield Clip(scene, NOTE, at, None, effects.caption(words, at) if words else effects.ripple(at, theme.BRASS))


@clips_for.register
def _arrived(event: Arrived, context: AnimationContext) -> Iterator[Clip]:
    if event.square is None:
        yield Clip(context.scene, 1, banner=event)
        return
    at, place = context.at(event.square), context.scene.grid.place_named(event.square)
    scene = context.scene.with_piece(event.unit.id, place=place)
    sound = "splash" if event.by_ferry else "engine" if context.is_vehicle(event.unit) else "steps"
    landing = glide(scene, event.unit.id, Pose(at, 1.6, 0), Pose(at), 0.4, sound)
    yield replace(landing, effect=effects.ripple(at, theme.BRASS))
