"""Exits on the board and on a square's card, the Leave button, and a unit's going."""

from collections.abc import Iterator

from game.board.places import Place, has
from game.features.scenario.exits.rules import FEATURE, Exited, points_for_leaving
from game.rules.actions import Action, Verb
from game.rules.events.event import Event
from game.rules.views.view import View
from game.scenario.script import Exit
from game.text import capital, say
from game.text.names import name_of, spaced
from game.ui.battle.animation.clip import NOTE_CLIPS, AnimationContext, Clip, announce, caption_clip, clips_for
from game.ui.battle.animation.movement import glide
from game.ui.battle.board.graphics import Symbol
from game.ui.battle.board.pieces import Pose
from game.ui.battle.board.sprites import GROUND_SPRITES, Sprite, outline, tag
from game.ui.battle.geometry import middle
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.hooks import NEWS_VALUE, SQUARE_FACTS, Importance, NewsValue, SquareFact
from game.ui.kit import theme

NOTE_CLIPS[FEATURE.name, "exits"] = announce


def _exits(view: View) -> tuple[Exit, ...]:
    return view.terms.script.exits if view.terms.script else ()


def _is_best_way_out(view: View, action: Action) -> bool:
    """Return whether a move leaves by the exit that pays most, and is the shortest of those."""
    if not action.exit:
        return False

    def rank(move: Action) -> tuple[int, int]:
        side, square = view.units[move.unit or ""].side, view.board.grid.place_named(move.target or "")
        return -points_for_leaving(view.world, side, square), view.preview(move).cost

    return action == min((move for move in view.actions().where(Verb.MOVE, unit=action.unit) if move.exit), key=rank)


add_tool(Tool("leave", Verb.MOVE, AimsAt.NOTHING, 65, accepts=_is_best_way_out))


@FEATURE.on(GROUND_SPRITES)
def _draw_the_ways_out(view: View) -> Iterator[Sprite]:
    """Draw each exit in its side's colour, with arrows that point at the nearest edge."""
    grid = view.board.grid
    for way_out in _exits(view):
        colour, points = theme.SIDE_COLOURS[way_out.side], [middle(grid, square) for square in way_out.squares]
        centre = points[0].towards(points[-1], 0.5)
        _, outwards = min((centre.x, 180), (centre.y, 270), (grid.width - centre.x, 0), (grid.height - centre.y, 90))
        yield from outline(grid, way_out.places, colour)
        yield from (Sprite(Symbol("head", colour), at, 0.55, 0.85, outwards) for at in points)
        yield tag(say("battle.board.exit"), centre._replace(y=points[0].y - 0.5), theme.SIDE_LOOKS[way_out.side].top)


@FEATURE.on(SQUARE_FACTS)
def _explain_exit(view: View, square: Place) -> Iterator[SquareFact]:
    for way_out in _exits(view):
        if has(way_out.places, square):
            side = name_of("sides", way_out.side)
            words = [say("battle.square.exit.text", side=side)]
            words += [say("battle.square.exit.points", count=way_out.points)] if way_out.points else []
            name = capital(spaced(way_out.name)) or say("battle.square.exit.name", side=side)
            yield SquareFact(name, " ".join(words), "X1")


@FEATURE.on(NEWS_VALUE)
def _rank(_: View, event: Event) -> Iterator[NewsValue]:
    if isinstance(event, Exited):
        yield NewsValue(Importance.CRITICAL, say("battle.film.exited"))


@clips_for.register
def _exited(event: Exited, context: AnimationContext) -> Iterator[Clip]:
    at = context.at(event.square)
    yield glide(context.scene, event.unit.id, Pose(at), Pose(at, 1.5, 0), 0.4)
    yield caption_clip(context.scene.with_piece(event.unit.id, place=None), at, say("battle.film.exited"))
