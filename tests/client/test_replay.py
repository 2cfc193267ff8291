import random

import pytest

from game import Game
from game.content.sides import Side
from game.match import load_replay
from game.rules import state
from tests.match.seating import CAMPAIGN, SKIRMISH, host_of, match_from
from tests.support import game_from


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    """A finished campaign's save, and what the Soviets saw at each position."""
    match, views = match_from(CAMPAIGN, "random", "random"), []
    while True:
        views.append((match.part.number, host_of(match).game.view("soviet").to_dict()))
        if match.result and not match.in_interval:
            break
        match.next_part() if match.in_interval else match.play_computer()
    match.save(path := tmp_path_factory.mktemp("replay") / "game.save")
    return path, views


def shown(replay):
    return replay.part.number, replay.view(Side.SOVIET).to_dict()


def test_it_steps_forwards_and_backwards_through_every_part_without_running_a_rule(campaign, monkeypatch):
    path, views = campaign
    for rules in ("perform", "open_world"):
        monkeypatch.delattr(state, rules)
    replay = load_replay(path)
    assert [shown(replay), *(shown(replay) for _ in iter(replay.forward, False))] == views
    assert [shown(replay) for _ in iter(replay.back, False)] == views[-2::-1]


def test_it_jumps_to_any_position(campaign):
    path, views = campaign
    replay = load_replay(path)
    for position in random.Random(1).sample(range(len(views)), 20):
        replay.seek(position)
        assert shown(replay) == views[position]
    replay.seek(10**6)
    assert replay.position == replay.end == len(views) - 1


def test_it_bookmarks_each_part_and_turn(campaign):
    path, views = campaign
    marks = load_replay(path).bookmarks
    assert [(mark.part, mark.turn) for mark in marks] == [(part, turn) for part in (1, 2) for turn in (0, 1, 2)]
    assert [views[mark.position][1]["phase"] for mark in marks] == ["recruit", "orders", "orders"] * 2


def test_a_part_that_goes_on_has_only_its_public_view_and_does_not_count_secret_actions():
    match = match_from(CAMPAIGN)
    match.concede(Side.SOVIET)
    match.next_part()
    match.set_army(["militia", "rifle"])
    replay = match.replay()
    assert (replay.viewers, replay.end) == ([None, *Side], 2)
    replay.seek(replay.end)
    assert replay.viewers == [None]


def test_a_guessed_game_replays_from_its_guess(tmp_path):
    guess = Game.from_view(game_from(SKIRMISH).view("soviet"), seed=1)
    guess.play("done")
    guess.save(tmp_path / "guess.save")
    assert Game.load(tmp_path / "guess.save").view("soviet").to_dict() == guess.view("soviet").to_dict()
    replay = load_replay(tmp_path / "guess.save")
    assert (replay.view(None).to_act, replay.forward(), replay.view(None).to_act) == ("soviet", True, "german")
