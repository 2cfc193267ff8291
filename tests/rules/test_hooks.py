"""Handlers run in their stated order, and their features' names never decide the course of a game."""

from random import Random

import pytest

from game.rules import hooks
from game.rules.feature import FEATURES, OPTIONS, Order
from tests.support import game_from
from tools.soak.choosing import random_action
from tools.soak.long_battles import invent_long_battle


def test_handlers_run_by_order_and_only_where_their_feature_is_in_play():
    hook = hooks.FilterHook()
    FEATURES["bogging"].on(hook, Order.OPTION + 1)(lambda _, names: [*names, "bogging"])
    for name in ("steppe", "mice", "works"):
        FEATURES[name].on(hook)(lambda _, names, name=name: [*names, name])
    world = game_from("level surface ..\nunit s1 rifle :a1\nmap rules=mice,bogging,engineers").state.world
    assert hook.apply(world, []) == ["works", "mice", "bogging"]


@pytest.fixture
def reverse_ties():
    every_hook = [hook for hook in vars(hooks).values() if isinstance(hook, hooks.Hook)]

    def sort(*, backwards):
        for hook in every_hook:
            hook.entries.sort(key=lambda entry: entry[1].name, reverse=backwards)
            hook.entries.sort(key=lambda entry: entry[0])
            hook.by_features.clear()

    yield lambda: sort(backwards=True)
    sort(backwards=False)


@pytest.mark.parametrize("seed", range(6))
def test_handlers_of_equal_order_leave_the_same_state_whichever_runs_first(seed, reverse_ties):
    rng, steps = Random(seed), []
    position = invent_long_battle(rng, list(OPTIONS))
    game = game_from(position, seed=seed)
    while game.result is None:
        game.play(action := random_action(game, rng))
        steps.append((action, game.state.world.snapshot()))
    reverse_ties()
    game = game_from(position, seed=seed)
    for action, state in steps:
        game.play(action)
        assert game.state.world.snapshot() == state
