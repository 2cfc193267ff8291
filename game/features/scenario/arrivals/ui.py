"""Where and when reinforcements come: on the board, on a square's card and in the briefing."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.board import Arrival
from game.board.places import Place
from game.features.options.command.rules import arrivals_to_come
from game.features.scenario.arrivals.rules import FEATURE, Arrived
from game.rules.feature import CORE, Order
from game.rules.views.view import View
from game.text import say
from game.text.names import kind_name, name_of
from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import AnimationContext, Clip, clips_for
from game.ui.battle.animation.movement import glide
from game.ui.battle.board.pieces import Pose
from game.ui.battle.board.sprites import GROUND_SPRITES, Sprite, ZoomRange, tag
from game.ui.battle.geometry import Point, middle
from game.ui.descriptions import counted
from game.ui.hooks import FURTHER_TERMS, SQUARE_FACTS, SquareFact
from game.ui.kit import theme


def _describe(arrival: Arrival) -> str:
    way, side = "by_ferry" if arrival.ferry else "by_land", name_of("sides", arrival.side)
    units = counted(kind_name(arrival.side, kind) for kind in arrival.units)
    return say(f"options.terms.{way}", side=side, turn=arrival.turn, units=units)


@FEATURE.on(FURTHER_TERMS, Order.LAST + 1)
def _list_them(view: View) -> Iterator[str]:
    return map(_describe, sorted((each for each in view.board.arrivals if each.turn), key=lambda each: each.turn or 0))


@FEATURE.on(SQUARE_FACTS)
def _say_who_is_due(view: View, square: Place) -> Iterator[SquareFact]:
    for arrival in arrivals_to_come(view.world):
        if arrival.turn and square in arrival.squares:
            yield SquareFact(say("options.square.arrival"), _describe(arrival), FEATURE.name)


@CORE.on(GROUND_SPRITES)  # Units that are bought with cards arrive without this feature.
def _draw_the_ways_in(view: View) -> Iterator[Sprite]:
    """Draw arrows that point away from the nearest edge, and the turn on which the next units are due."""
    grid, arrows, due = view.board.grid, dict[Point, Sprite](), dict[Point, Sprite]()
    for arrival in sorted(arrivals_to_come(view.world), key=lambda each: each.turn or 0):
        points = [middle(grid, square) for square in arrival.squares]
        centre = points[0].towards(points[-1], 0.5)
        _, inwards = min((centre.x, 0), (centre.y, 90), (grid.width - centre.x, 180), (grid.height - centre.y, 270))
        arrows |= {at: Sprite("arrival", at, alpha=0.8, angle=inwards, visible_at=ZoomRange.CLOSE) for at in points}
        if arrival.turn:
            words = say("battle.board.turn", turn=arrival.turn)
            due.setdefault(centre, tag(words, centre._replace(y=points[0].y), size=0.6))
    yield from (*arrows.values(), *due.values())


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
