"""A map's events in the window: its goals, its messages, its named areas, and what events do to the board."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.places import Place, has
from game.features.scenario.events.effects import (
    Displaced,
    LightsSwitched,
    MedalWon,
    Painted,
    Removed,
    Said,
    Told,
)
from game.features.scenario.events.goals import Reward, goals, open_goals
from game.features.scenario.events.rules import FEATURE, EventTraced
from game.features.scenario.events.wording import by_reward, describe_event, describe_goal
from game.rules.events.event import Event
from game.rules.events.flow import TurnBegan
from game.rules.feature import Order
from game.rules.views.view import View
from game.scenario.script import MapScript
from game.text import capital, say
from game.text.names import spaced
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import NOTE_CLIPS, AnimationContext, Clip, announce, clips_for
from game.ui.battle.animation.movement import glide
from game.ui.battle.board.pieces import Pose
from game.ui.battle.board.sprites import GROUND_SPRITES, Sprite, outline, tag
from game.ui.battle.geometry import middle
from game.ui.hooks import (
    FURTHER_TERMS,
    GOALS,
    MESSAGES,
    NEWS_VALUE,
    SQUARE_FACTS,
    GoalLine,
    Importance,
    Message,
    NewsValue,
    SquareFact,
)
from game.ui.kit import theme

_CHANGE_SECONDS = 1.2
_CHALK = "#e9e2cf"

NOTE_CLIPS[FEATURE.name, "events"] = NOTE_CLIPS[FEATURE.name, "penalties"] = announce


def _script(view: View) -> MapScript:
    return view.terms.script or MapScript()


@FEATURE.on(GOALS)
def _state_the_goals(view: View) -> Iterator[GoalLine]:
    still_open = open_goals(view.world)
    for ways in by_reward(goals(view.world)):
        goal = ways[0]
        now = describe_goal(ways, view.world) if goal in still_open else None
        yield GoalLine(goal.side, describe_goal(ways), now, is_bonus=goal.reward is Reward.MEDAL)


@FEATURE.on(FURTHER_TERMS, Order.LAST + 2)
def _say_what_will_happen(view: View) -> Iterator[str]:
    script = _script(view)
    return filter(None, (describe_event(script, event) for event in script.events))


@FEATURE.on(MESSAGES)
def _recent_messages(view: View) -> list[Message]:
    """Return those of this turn and the last. On a shared screen, a side reads its own only as it gives orders."""
    messages, turn = list[Message](), view.terms.turn
    for event in view.events:
        if isinstance(event, TurnBegan):
            turn = event.turn
        elif isinstance(event, Said | Told | MedalWon) and turn >= view.turn - 1:
            message = Message(str(event), turn, event.side if isinstance(event, Told) else None)
            messages.append(message._replace(repeat=sum(each[:3] == message[:3] for each in messages)))
    return messages


@FEATURE.on(NEWS_VALUE)
def _rank(_: View, event: Event) -> Iterator[NewsValue]:
    if isinstance(event, Said | Told):
        yield NewsValue(Importance.DECISIVE)
    elif isinstance(event, Painted | MedalWon | Removed):
        yield NewsValue(Importance.CRITICAL)


@FEATURE.on(GROUND_SPRITES)
def _chalk_out_areas(view: View) -> Iterator[Sprite]:
    grid = view.board.grid
    for area in _script(view).landmarks(view.board):
        # Dashes, since at night a solid pale frame passes for lamplight.
        yield from outline(grid, area.places, _CHALK, 0.07, dashed=True)
        top = [middle(grid, square) for square in area.squares]
        top = [point for point in top if (point.level, point.y) == (top[0].level, top[0].y)]
        yield tag(capital(spaced(area.name)), top[0].towards(top[-1], 0.5).shifted(0, -0.3), size=0.36)


@FEATURE.on(SQUARE_FACTS)
def _explain_area(view: View, square: Place) -> Iterator[SquareFact]:
    script = _script(view)
    for area in _script(view).landmarks(view.board):
        if has(area.places, square):
            rewards = by_reward(goals(view.world))
            lines = [describe_goal(ways) for ways in rewards if any(t.area == area for way in ways for t in way.tasks)]
            about = (
                each for each in script.events if area in each.areas or area.name in [a.name for a in each.arrivals]
            )
            lines += filter(None, (describe_event(script, event) for event in about))
            yield SquareFact(capital(spaced(area.name)), " ".join(lines[:2]) or say("goals.just_a_name"), "X2")


@clips_for.register
def _message(event: Said | Told | MedalWon, context: AnimationContext) -> Iterator[Clip]:  # noqa: ARG001
    yield Clip(context.scene, 0.3, sound="card")


@clips_for.register
def _traced(event: EventTraced, context: AnimationContext) -> Iterator[Clip]:
    yield from announce(event, context) if event.outcome == "runs" else [Clip(context.scene)]


@clips_for.register
def _changed_the_board(event: Painted | LightsSwitched, context: AnimationContext) -> Iterator[Clip]:
    at, outcome = context.at(event.square), context.outcome
    if isinstance(event, Painted):
        scene, sound = (
            replace(context.scene, ground=outcome.ground),
            "splash" if event.terrain == "water" else "collapse",
        )
    else:
        scene, sound = replace(context.scene, lights=outcome.lights, floodlit=outcome.floodlit), "hatch"
    yield Clip(scene, _CHANGE_SECONDS, at, sound, effects.ripple(at, theme.BRASS), banner=event, is_excursion=True)


@clips_for.register
def _displaced(event: Displaced, context: AnimationContext) -> Iterator[Clip]:
    start, end = context.at(event.origin), context.at(event.square)
    scene = context.scene.with_piece(event.unit.id, place=context.scene.grid.place_named(event.square))
    yield glide(scene, event.unit.id, Pose(start if start.level == end.level else end), Pose(end), 0.4, "steps")


@clips_for.register
def _removed(event: Removed, context: AnimationContext) -> Iterator[Clip]:
    if event.square:
        at = context.at(event.square)
        yield glide(context.scene, event.unit.id, Pose(at), Pose(at, 1, 0), 0.5)
    yield Clip(context.scene.with_piece(event.unit.id, place=None))
