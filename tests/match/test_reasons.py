import pytest

from game import Choice
from game.api import playthrough_of
from game.content.sides import Side
from game.match import Match, Step
from game.match.moment import Moment
from tests.match.seating import SKIRMISH, match_from, play_out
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


def step_in(position, action, **marks):
    now = Moment.of(playthrough_of(game_from(position)))
    return Step(now, now.after(Choice(action, "because", **marks)))


@pytest.mark.parametrize("action", ["move s1 surface:a2", "done", "card steady_aim s1"])
def test_the_reason_for_an_open_action_is_shown_at_once(action):
    assert step_in(IN_THE_OPEN, action).reason(None) == "because"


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
    step = step_in(position, action, **marks)
    assert (step.reason(Side.SOVIET), step.reason(Side.GERMAN), step.reason(None)) == ("because", None, None)
    assert not any(entry.reason for entry in step.later.log(Side.GERMAN))
    over = step.later.after_conceding(Side.GERMAN)
    assert [entry.reason for entry in over.log(Side.GERMAN) if entry.reason] == ["because"]


def test_reasons_and_their_secrecy_survive_a_save(tmp_path):
    match = match_from(SKIRMISH, EXPLAINS, EXPLAINS)
    for _ in range(10):
        match.play_computer()
    match.seats = match_from(SKIRMISH).seats
    match.save(tmp_path / "game.save")
    loaded = Match.load(tmp_path / "game.save")
    assert [loaded.log(viewer) for viewer in (*Side, None)] == [match.log(viewer) for viewer in (*Side, None)]
    assert 0 < sum(entry.reason is not None for entry in loaded.log(None)) < 10


def test_a_finished_games_replay_shows_every_reason_as_it_goes():
    replay = play_out(match_from(SKIRMISH, EXPLAINS, EXPLAINS)).replay()
    for step in iter(replay.forward, None):
        assert step.reason(None) == f"I like {step.action(step.side)}"
