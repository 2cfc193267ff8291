"""Animations of the passing turn, of objectives and of cards."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.events import cards, flow
from game.text.names import card_name
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import AnimationContext, Clip, announce, clips_for
from game.ui.battle.animation.effects import caption, together
from game.ui.battle.geometry import middle
from game.ui.kit import theme


@clips_for.register
def _activated(event: flow.Activated, context: AnimationContext) -> Iterator[Clip]:
    scene = context.scene.with_piece(event.unit.id, order=event.token)
    at = context.where(event.unit.id)
    yield Clip(scene, 0.35, at, None, effects.ripple(at, theme.BRASS)) if at else Clip(scene)


@clips_for.register
def _control_changed(event: flow.ControlChanged, context: AnimationContext) -> Iterator[Clip]:
    scene = replace(context.scene, control={**context.scene.control, event.objective: event.side})
    objective = next(each for each in scene.ground.board.objectives if each.name == event.objective)
    at = middle(scene.grid, objective.squares[0])
    yield Clip(scene, 1.1, at, "card", effects.ripple(at, theme.BRASS), banner=event)


@clips_for.register
def _turn_began(event: flow.TurnBegan, context: AnimationContext) -> Iterator[Clip]:
    yield Clip(context.outcome, 1, sound="turn", banner=event)


@clips_for.register
def _card_shown(event: cards.CardPlayed | cards.CardSprung, context: AnimationContext) -> Iterator[Clip]:
    scene = replace(context.scene, smoke=context.outcome.smoke, flares=context.outcome.flares)
    target = next(iter(event.targets), "") if isinstance(event, cards.CardPlayed) else ""
    at = context.where(target) if target in scene.pieces else context.at(target) if ":" in target else None
    effect = together(effects.ripple(at, theme.BRASS), caption(card_name(event.card), at)) if at else together()
    yield Clip(scene, 1.1, at, "card", effect, banner=event)


clips_for.register(cards.CardLaid, announce)
