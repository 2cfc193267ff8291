"""How a decoy vanishes."""

from collections.abc import Iterator

from game.features.abilities.decoy.rules import FEATURE, Vanished
from game.rules.events.event import Event
from game.rules.views.view import View
from game.text import say
from game.ui.battle.animation.clip import CAPTION_SECONDS, AnimationContext, Clip, clips_for
from game.ui.battle.animation.effects import caption
from game.ui.battle.board.pieces import Pose
from game.ui.hooks import NEWS_VALUE, Importance, NewsValue


@FEATURE.on(NEWS_VALUE)
def _rank(_: View, event: Event) -> Iterator[NewsValue]:
    if isinstance(event, Vanished):
        yield NewsValue(Importance.MAJOR, say("battle.film.vanished"))


@clips_for.register
def _vanished(event: Vanished, context: AnimationContext) -> Iterator[Clip]:
    at, scene = context.at(event.square), context.scene.with_piece(event.unit.id, place=None)
    words = caption(say("battle.film.vanished"), at)
    yield Clip(scene, CAPTION_SECONDS, at, None, words, lambda t: {event.unit.id: Pose(at, 1, 1 - t)})
