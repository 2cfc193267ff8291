import random
from dataclasses import replace

import pytest

from game import Game, SaveError
from game.content.sides import Side
from game.match import Replay
from game.rules.actions import read_action
from game.rules.chain import Chain
from game.rules.components.battle import Initiative
from game.rules.world import BATTLE
from tests.match.seating import CAMPAIGN, SKIRMISH, match_from
from tests.support import game_from


@pytest.fixture(scope="module")
def played():
    """A campaign's record, and what the Soviets saw at each position."""
    match = match_from(CAMPAIGN, "random", "random")
    views = [(1, match.view(Side.SOVIET).to_dict())]
    while match.result is None or match.in_interval:
        match.next_part() if match.in_interval else match.play_computer()
        views.append((match.part, match.view(Side.SOVIET).to_dict()))
    return match.record(), views


def shown(replay):
    return replay.part, replay.view(Side.SOVIET).to_dict()


def with_first_part(record, **changes):
    return replace(record, parts=(replace(record.parts[0], **changes), *record.parts[1:]))


def test_it_steps_forwards_and_backwards_through_every_part(played):
    record, views = played
    replay = Replay(record)
    assert [shown(replay), *(shown(replay) for _ in iter(replay.forward, None))] == views
    assert [shown(replay) for _ in iter(replay.back, False)] == views[-2::-1]


def test_it_jumps_to_any_position(played):
    record, views = played
    replay = Replay(record)
    for position in random.Random(1).sample(range(len(views)), 20):
        replay.seek(position)
        assert shown(replay) == views[position]
    replay.seek(10**6)
    assert replay.position == replay.end == len(views) - 1


def test_it_marks_each_part_and_turn(played):
    record, views = played
    marks = Replay(record).marks
    assert [(mark.part, mark.turn) for mark in marks] == [(part, turn) for part in (1, 2) for turn in (0, 1, 2)]
    assert [views[mark.position][1]["phase"] for mark in marks] == ["recruit", "orders", "orders"] * 2


def test_verify_counts_the_actions(played):
    record, views = played
    assert Replay(record).verify() == len(views) - 2


def test_verify_finds_an_action_that_comes_out_otherwise(played):
    record, _ = played
    with pytest.raises(SaveError, match=r"action \d+ of part 1, .* does not come out"):
        Replay(with_first_part(record, origin=replace(record.parts[0].origin, seed=99))).verify()


def test_verify_finds_an_action_that_is_no_longer_allowed(played):
    record, _ = played
    log = list(record.parts[0].log)
    log[1] = log[1]._replace(action=read_action("buy a_battleship"))
    with pytest.raises(SaveError, match="action 1 of part 1, “buy a_battleship”, which this release does not allow"):
        Replay(with_first_part(record, log=Chain(log))).verify()


def test_verify_finds_a_state_that_the_log_does_not_lead_to(played):
    record, _ = played
    state = record.parts[0].state
    battle = state[BATTLE] | {Initiative: Initiative(state[BATTLE][Initiative].side.enemy)}
    with pytest.raises(SaveError, match="part 1 do not lead"):
        Replay(with_first_part(record, state=state | {BATTLE: battle})).verify()


def test_a_guessed_game_saves_and_loads_but_has_no_replay(tmp_path):
    guess = Game.from_view(game_from(SKIRMISH).view("soviet"), seed=1)
    guess.play("order s1")
    guess.save(tmp_path / "guess.save")
    assert Game.load(tmp_path / "guess.save").view("soviet").to_dict() == guess.view("soviet").to_dict()
    with pytest.raises(SaveError, match="no replay"):
        Replay.load(tmp_path / "guess.save")
