"""How the passing of the turn, and cards, look and sound."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.events import cards, flow
from game.text.names import card_name
from game.ui.battle.animation import effects
from game.ui.battle.animation.beat import Beat, Stage, beats_of
from game.ui.battle.animation.effects import caption, together
from game.ui.battle.geometry import middle
from game.ui.kit import theme


@beats_of.register
def _activated(event: flow.Activated, stage: Stage) -> Iterator[Beat]:
    scene = stage.scene.with_piece(event.unit.id, order=event.token)
    at = stage.where(event.unit.id)
    yield Beat(scene, 0.35, at, None, effects.ripple(at, theme.BRASS)) if at else Beat(scene)


@beats_of.register
def _control_changed(event: flow.ControlChanged, stage: Stage) -> Iterator[Beat]:
    scene = replace(stage.scene, control={**stage.scene.control, event.objective: event.side})
    objective = next(each for each in scene.ground.board.objectives if each.name == event.objective)
    at = middle(scene.grid, objective.squares[0])
    yield Beat(scene, 1.1, at, "card", effects.ripple(at, theme.BRASS), banner=event)


@beats_of.register
def _turn_began(event: flow.TurnBegan, stage: Stage) -> Iterator[Beat]:
    yield Beat(stage.outcome, 1, sound="turn", banner=event)


@beats_of.register
def _card_shown(event: cards.CardPlayed | cards.CardSprung, stage: Stage) -> Iterator[Beat]:
    scene = replace(stage.scene, smoke=stage.outcome.smoke, flares=stage.outcome.flares)
    target = next(iter(event.targets), "") if isinstance(event, cards.CardPlayed) else ""
    at = stage.where(target) if target in scene.pieces else stage.at(target) if ":" in target else None
    effect = together(effects.ripple(at, theme.BRASS), caption(card_name(event.card), at)) if at else together()
    yield Beat(scene, 1.1, at, "card", effect, banner=event)


@beats_of.register
def _card_laid(event: cards.CardLaid, stage: Stage) -> Iterator[Beat]:
    yield Beat(stage.scene, 0.7, sound="card", banner=event)
