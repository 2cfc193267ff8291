"""The Ferry button, the landings' descriptions, and the crossing's animation."""

from collections.abc import Iterator

from game.board.places import Place
from game.features.options.ferry.rules import FERRY, RULE
from game.rules.events.event import FeatureEvent
from game.rules.views.view import View
from game.text import say
from game.ui.battle.animation.clip import NOTE_CLIPS, AnimationContext, Clip
from game.ui.battle.animation.movement import glide
from game.ui.battle.board.pieces import Pose
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.hooks import SQUARE_FACTS, SquareFact

add_tool(Tool("ferry", FERRY, AimsAt.NOTHING, 250, needs_unit=False))


@RULE.on(SQUARE_FACTS)
def _describe_landing(view: View, square: Place) -> Iterator[SquareFact]:
    if square in view.board.landings:
        yield SquareFact(say("options.square.landing.name"), say("options.square.landing.text"), RULE.name)


def _cross(event: FeatureEvent, context: AnimationContext) -> Iterator[Clip]:
    assert event.unit is not None
    assert event.square is not None
    unit, landing = event.unit.id, context.at(event.square)
    scene = context.scene.with_piece(unit, place=context.scene.grid.place_named(event.square))
    yield glide(scene, unit, Pose(context.where(unit) or landing), Pose(landing), 0.9, "splash")


NOTE_CLIPS[RULE.name, "crosses"] = _cross
