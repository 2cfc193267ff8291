"""How the events of optional rules look. Their sentences, shown under the board, say the rest."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.events.optional import Arrived, Noted
from game.ui.battle.animation import effects
from game.ui.battle.animation.beat import NOTE, ROLL, Beat, Stage, beats_of
from game.ui.kit import theme


@beats_of.register
def _noted(event: Noted, stage: Stage) -> Iterator[Beat]:
    scene = replace(stage.scene, works=stage.outcome.works)
    at = stage.at(event.square) if event.square else stage.where(event.unit.id) if event.unit else None
    if at is None:
        yield Beat(scene)
    elif event.dice:
        yield Beat(scene, ROLL, at, "dice", effects.dice(event.side or "neutral", event.dice, at))
    else:
        yield Beat(scene, NOTE, at, None, effects.ripple(at, theme.BRASS))


@beats_of.register
def _arrived(event: Arrived, stage: Stage) -> Iterator[Beat]:
    if event.square is None:
        yield Beat(stage.scene)
        return
    at, scene = (
        stage.at(event.square),
        stage.scene.with_piece(event.unit.id, place=stage.scene.grid.place_named(event.square)),
    )
    yield Beat(scene, NOTE, at, "splash" if event.by_ferry else "steps", effects.ripple(at, theme.BRASS))
