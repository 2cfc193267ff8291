"""The Breach tool, and how a breach looks."""

from collections.abc import Iterator
from dataclasses import replace

from game.features.abilities.breach.rules import BREACH, FEATURE, BreachTried
from game.rules.actions import Action
from game.rules.components.board import Breach
from game.rules.events.event import Event
from game.rules.views.view import View
from game.text import say
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import ROLL_SECONDS, AnimationContext, Clip, clips_for
from game.ui.battle.board.sprites import GROUND_SPRITES, Sprite, ZoomRange
from game.ui.battle.geometry import middle
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.hooks import NEWS_VALUE, ROLL_EFFECT, Importance, NewsValue

add_tool(Tool("breach", BREACH, AimsAt.SQUARE, 135, hostile=True, clicks_friends=True, frames_counters=True))


@FEATURE.on(ROLL_EFFECT)
def _describe_breach(_: View, action: Action) -> Iterator[str]:
    if action.verb == BREACH:
        yield say("battle.forecast.breach")


@FEATURE.on(GROUND_SPRITES)
def _scatter_bricks(view: View) -> Iterator[Sprite]:
    grid = view.board.grid
    for _, breach in view.world.query(Breach):
        if view.ground.barrier(breach.a, breach.b):
            at = middle(grid, breach.a).towards(middle(grid, breach.b), 0.5)
            yield Sprite("breach", at, visible_at=ZoomRange.CLOSE)


@FEATURE.on(NEWS_VALUE)
def _rank(_: View, event: Event) -> Iterator[NewsValue]:
    if isinstance(event, BreachTried) and event.roll.outcome == "hit":
        yield NewsValue(Importance.MAJOR, say("battle.film.breach.hit"))


@clips_for.register
def _tried(event: BreachTried, context: AnimationContext) -> Iterator[Clip]:
    at = context.at(event.origin).towards(context.at(event.square), 0.5)
    throw = effects.dice(event.unit.side, [event.roll.die], at, say(f"battle.film.breach.{event.roll.outcome}"))
    yield Clip(context.scene, ROLL_SECONDS, at, "dice", throw)
    if event.roll.outcome == "hit":
        opened = replace(context.scene, ground=context.outcome.ground, ground_sprites=context.outcome.ground_sprites)
        yield Clip(opened, 0.8, at, "blast", effects.together(effects.explosion([at]), effects.burst("dust", at, 2.2)))
