"""The detonator's marker, its two buttons and its animation."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.places import Place
from game.features.scenario.detonator.rules import DETONATE, DISARM, FEATURE, DetonatorUsed, detonator_square
from game.rules.actions import Action
from game.rules.components.battle import Result
from game.rules.dispatch import plan
from game.rules.events.event import Event
from game.rules.events.movement import Moved
from game.rules.feature import Order
from game.rules.views.view import View
from game.rules.world import BATTLE
from game.text import say
from game.ui.battle.animation.clip import AnimationContext, Clip, caption_clip, clips_for
from game.ui.battle.info.square_card import worded_fact
from game.ui.battle.info.widgets import WARNING, note
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.hooks import (
    FORECAST,
    NEWS_VALUE,
    SQUARE_FACTS,
    SQUARE_MARKERS,
    Importance,
    NewsValue,
    SquareFact,
    SquareMarker,
)
from game.ui.kit.widget import Widget

_NEAR = 2
"""A move that ends within this many squares of the detonator is news."""

add_tool(Tool("disarm", DISARM, AimsAt.NOTHING, 170))
add_tool(Tool("detonate", DETONATE, AimsAt.NOTHING, 180))


@FEATURE.on(SQUARE_MARKERS)
def _mark_it(view: View) -> Iterator[SquareMarker]:
    if (square := detonator_square(view.world)) is not None:
        yield SquareMarker("detonator", square, prominent=True)


@FEATURE.on(SQUARE_FACTS, Order.LAST)
def _describe_it(view: View, square: Place) -> Iterator[SquareFact]:
    if square == detonator_square(view.world):
        yield worded_fact("detonator", "V4")


@FEATURE.on(NEWS_VALUE)
def _raise_the_alarm(view: View, event: Event) -> Iterator[NewsValue]:
    grid, square = view.board.grid, detonator_square(view.world)
    if isinstance(event, DetonatorUsed):
        yield NewsValue(Importance.DECISIVE, _caption(event))
    elif isinstance(event, Moved) and square is not None:
        end = grid.place_named(event.route[-1].to)
        if grid.level(end) == grid.level(square) and grid.distance(end, square) <= _NEAR:
            where = "on" if end == square else "near"
            caption, remark = (say(f"info.detonator.{where}.{part}") for part in ("caption", "remark"))
            yield NewsValue(Importance.DECISIVE if end == square else Importance.CRITICAL, caption, remark)


def _caption(event: DetonatorUsed) -> str:
    return say("battle.film.detonated" if event.detonated else "battle.film.disarmed")


@FEATURE.on(FORECAST)
def _say_what_follows(view: View, action: Action) -> Iterator[Widget]:
    if action.verb in (DISARM, DETONATE):
        yield note(say(f"battle.forecast.{action.verb}"))
        if _ends_in_a_draw(view, action):
            yield note(say("battle.forecast.ends_in_a_draw"), WARNING)


def _ends_in_a_draw(view: View, action: Action) -> bool:
    trial = view.guess(0)
    plan(trial, action).carry_out()
    result = trial.find(BATTLE, Result)
    return result is not None and result.winner is None


@clips_for.register
def _used(event: DetonatorUsed, context: AnimationContext) -> Iterator[Clip]:
    others = tuple(marker for marker in context.scene.markers if marker.image != "detonator")
    yield caption_clip(replace(context.scene, markers=others), context.at(event.square), _caption(event), sound="hatch")
