"""The middle of every animation can be painted. Other tests draw the board only once it is at rest."""

from itertools import chain

import pytest

from game.content.sides import Side
from game.match import LocalMatch, Players
from game.ui.battle.animation.queue import AnimationQueue
from game.ui.battle.board.graphics import CounterImage, paint
from game.ui.battle.board.pieces import counters
from tests.match.seating import match_from


def graphics_shown(match, side):
    """Return every counter, label and effect in the clips of the actions so far."""
    queue, graphics = AnimationQueue(), set()
    for step in match.steps(side):
        queue.add(step)
    for clip in queue.advance(queue.seconds_left + 1):
        sprites = chain(*counters(clip.scene, clip.poses(0.5)), clip.effect(0.5))
        graphics |= {sprite.picture for sprite in sprites}
    return graphics


@pytest.mark.parametrize("side", Side)
def test_a_unit_that_breaks_cover_shows_its_counter(side):
    match = match_from("level surface c...\nunit s1 smg :a1 order=1 concealed=true\nunit g1 rifle :d1\ndice 1")
    match.play("fire s1 g1")
    shown = [each for each in graphics_shown(match, side) if isinstance(each, CounterImage)]
    assert {each.kind.name for each in shown if each.kind} == {"smg", "rifle"}


def test_every_clip_of_a_battle_with_decoys_and_events_can_be_painted():
    match = LocalMatch.new("snipers", Players("conscript", "conscript"), seed=1)
    while match.result is None:
        match.play_computer()
    graphics = graphics_shown(match, None)
    assert len(graphics) > 20
    assert all(paint(each, 16).width for each in graphics)
