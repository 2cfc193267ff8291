"""Whole games with optional rules."""

from random import Random

import pytest

from game import Game
from game.ai import conscript, veteran
from game.features.options.command.rules import command_points
from game.rules.feature import OPTIONS
from tests.ai.playing import decisions
from tests.support import game_from
from tools.soak.long_battles import invent_long_battle, with_their_needs

pytestmark = pytest.mark.usefixtures("quick_search")


def test_the_veteran_beats_the_conscript_at_the_crossing_and_both_spend_their_points():
    game, verbs = Game.new("crossing", seed=1, solo=("soviet", "german")), set()
    for view, choice, _ in decisions(game, {"soviet": conscript.decide, "german": veteran.decide}):
        verbs.add((view.side, choice.action.verb))
        if choice.action.verb in ("order", "bluff"):
            assert command_points(view.world, view.side) < 2
    assert verbs >= {("soviet", "place"), ("soviet", "draw"), ("german", "draw"), ("german", "cautious")}
    assert game.result.winner == "german"
    first_ferry = next(arrival for arrival in game.view(None).board.arrivals if arrival.ferry and arrival.turn)
    arrived = [event for event in game.view(None).events if event.type == "arrived"][: len(first_ferry.units)]
    assert all(event.square for event in arrived)


@pytest.mark.parametrize("seed", range(8))
def test_a_level_finishes_an_invented_battle_with_random_rules(level, seed):
    rng = Random(seed)
    rules = with_their_needs([name for name in OPTIONS if name != "occult" and rng.random() < 0.5])
    game = game_from(invent_long_battle(rng, rules), seed=seed)
    assert all(choice.reason.endswith(".") for _, choice, _ in decisions(game, level))
    assert game.result
