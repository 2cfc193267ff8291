from random import Random

import pytest

from game import Choice
from game.content.sides import Side
from game.match import LocalMatch, Players
from tests.match.seating import SKIRMISH, explains, match_from, play_out, seen
from tests.support import game_from

EXPLAINS = "tests.match.seating:explains"
FIELD = """
    level surface .cc#..... .cc#.....
    unit g1 rifle :i1 order=2
    unit s2 sniper :b2 concealed=true
    hand soviet second_chance steady_aim
"""
IN_THE_OPEN = FIELD + "unit s1 rifle :a1 order=1"
HIDDEN = FIELD + "unit s1 sniper :b1 order=1 concealed=true"


def match_after(position, action, **marks):
    game = game_from(position)
    game.play(Choice(action, "because", **marks))
    return LocalMatch(game, Players())


def reasons_in(log):
    return [entry.reason for entry in log if entry.reason]


@pytest.mark.parametrize("action", ["move s1 surface:a2", "done", "card steady_aim s1"])
def test_the_reason_for_an_open_action_is_shown_at_once(action):
    assert reasons_in(match_after(IN_THE_OPEN, action).log()) == ["because"]


@pytest.mark.parametrize(
    ("position", "action", "marks"),
    [
        (SKIRMISH, "order s1", {}),
        (SKIRMISH, "done", {}),
        (HIDDEN, "move s1 surface:c1 conceal", {}),
        (HIDDEN, "done", {}),
        (IN_THE_OPEN, "card second_chance", {}),
        (IN_THE_OPEN, "done", {"secret": True}),
    ],
    ids=["token", "end of orders", "creeping", "waiting unseen", "face-down card", "marked"],
)
def test_a_reason_that_tells_a_secret_waits_until_the_game_is_over(position, action, marks):
    match = match_after(position, action, **marks)
    assert [reasons_in(match.log(viewer)) for viewer in (*Side, None)] == [["because"], [], []]
    assert reasons_in(at_the_end(match.replay()).log(None)) == []
    match.concede(Side.GERMAN)
    assert reasons_in(at_the_end(match.replay()).log(Side.GERMAN)) == ["because"]


def at_the_end(replay):
    replay.seek(replay.end)
    return replay


def test_reasons_and_their_secrecy_survive_a_save(tmp_path):
    game, rng = game_from(SKIRMISH), Random(1)
    for _ in range(10):
        game.play(explains(game.view(game.to_act), rng))
    game.save(tmp_path / "game.save")
    loaded = LocalMatch.load(tmp_path / "game.save")
    assert seen(loaded) == seen(LocalMatch(game, Players()))
    assert 0 < len(reasons_in(loaded.log())) < 10


def test_a_finished_games_replay_shows_every_reason_as_it_goes():
    replay = play_out(match_from(SKIRMISH, EXPLAINS, EXPLAINS)).replay()
    while replay.forward():
        step = replay.step(None)
        assert step.reason == f"I like {replay.step(step.side).action}"
