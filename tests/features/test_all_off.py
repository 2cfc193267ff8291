"""With every option off, the optional rules must make no difference."""

from pathlib import Path

import pytest

from game import Game
from game.rules import hooks
from game.rules.feature import OPTIONS
from tests.support import game_from

RECORDING = Path(__file__).with_name("recorded_game.txt")
"""A random game, played by an engine with no optional rules: a position, a seed, and each action with its events."""


def in_brief(value):
    if isinstance(value, dict):
        return value["id"] if "id" in value else in_brief(list(value.values()))
    if isinstance(value, list):
        return " ".join(filter(None, map(in_brief, value)))
    return "" if value is None else str(value)


def test_a_recorded_game_replays_unchanged():
    position, record = RECORDING.read_text(encoding="utf-8").split("\n--\n")
    seed, *steps = record.splitlines()
    game = game_from(position, seed=int(seed.removeprefix("seed ")))
    for step in steps:
        action, _, events = step.partition(" = ")
        assert "; ".join(in_brief(event.to_dict()) for event in game.play(action)) == events, action
    assert game.result is not None


@pytest.mark.parametrize("rules", [(), ("debris",)])
def test_only_the_hooks_of_rules_in_play_are_called(rules):
    world = Game.new("rattenkrieg", seed=1, rules=rules).state.world
    every_hook = [hook for hook in vars(hooks).values() if isinstance(hook, hooks.Hook)]
    called = {feature.name for hook in every_hook for _, feature, each in hook.entries if each in hook.handlers(world)}
    assert called & set(OPTIONS) == set(rules)
