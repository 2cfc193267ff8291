import multiprocessing

import pytest

from game.ai.roster import find_player
from game.content.sides import Side
from game.match import PlayerError
from tests.match.seating import SKIRMISH, actions_of, match_from, play_out, seen, wait_for

BOTS = "tests.match.seating"


@pytest.fixture
def seat():
    """Makes matches, and checks that closing them leaves no process behind."""
    before, matches = set(multiprocessing.active_children()), []

    def make(*seats):
        matches.append(match_from(SKIRMISH, *seats))
        return matches[-1]

    yield make
    for match in matches:
        match.close()
    assert set(multiprocessing.active_children()) <= before


def test_the_worker_plays_the_same_game_as_this_process_even_after_a_restart(seat):
    match = seat("random", "random")
    for _ in range(3):
        wait_for(match.poll)
    match.restart()
    while match.result is None:
        wait_for(match.poll)
    assert actions_of(match) == actions_of(play_out(seat("random", "random")))
    assert match.poll() is None


def test_no_process_starts_until_the_computer_must_think(seat):
    before = set(multiprocessing.active_children())
    assert seat("human", "random").poll() is None
    assert set(multiprocessing.active_children()) == before


@pytest.mark.parametrize(("german", "processes"), [("human", 0), ("random", 1)])
def test_warming_up_starts_one_process_if_the_computer_plays(seat, german, processes):
    before, match = set(multiprocessing.active_children()), seat("human", german)
    match.warm_up()
    match.warm_up()
    assert len(set(multiprocessing.active_children()) - before) == processes


def test_a_person_can_concede_while_the_computer_thinks(seat):
    match = seat(f"{BOTS}:never_answers", "human")
    assert match.poll() is None
    match.concede(Side.GERMAN)
    assert (match.result.winner, match.poll()) == ("soviet", None)


def test_a_suggestion_is_legal_has_a_reason_and_changes_nothing(seat):
    match = seat()
    before = seen(match)
    choice = wait_for(match.suggest)
    assert choice.reason
    assert (seen(match), match.suggest()) == (before, choice)
    match.play(choice.action)


@pytest.mark.parametrize(("bot", "message"), [("dies", "stopped unexpectedly"), ("raises", "KeyError: 'nobody'")])
def test_the_game_goes_on_after_a_failure_in_the_worker(seat, bot, message):
    match = seat(f"{BOTS}:{bot}", "random")
    with pytest.raises(PlayerError, match=message):
        wait_for(match.poll)
    assert actions_of(match) == [[]]
    match.seats = match.seats.swapped()
    assert wait_for(match.poll).side == "soviet"


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("raises", r"failed at line \d+ of seating.py. KeyError: 'nobody'"),
        ("cheats", "chose “move nobody surface:a1”, which is not allowed"),
        ("answers_nothing", "answered None, which is not an action"),
    ],
)
def test_a_players_fault_is_named(seat, bot, message):
    with pytest.raises(PlayerError, match=f"{BOTS}:{bot} {message}"):
        seat(f"{BOTS}:{bot}").play_computer()


@pytest.mark.parametrize(
    ("who", "message"),
    [
        ("no_such_module:decide", "No module named 'no_such_module'"),
        (f"{BOTS}:absent", "no attribute 'absent'"),
        (f"{BOTS}:SKIRMISH", "not a function"),
        ("bot.py:decide", "Write module:callable"),
        ("bots/mine:decide", "Write module:callable"),
        ("bot:", "Write module:callable"),
    ],
)
def test_a_player_that_cannot_be_found_is_explained(who, message):
    with pytest.raises(PlayerError, match=message):
        find_player(who)
