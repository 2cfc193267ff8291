import multiprocessing

import pytest

from game.ai.roster import find_player
from game.content.sides import Side
from game.match import PlayerError
from tests.match.seating import SKIRMISH, actions_of, match_from, play_out, played, seen, wait_for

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


def next_action(match):
    before = len(played(match))
    wait_for(lambda: match.poll() or len(played(match)) > before or None)


def test_the_worker_plays_the_same_game_as_this_process_even_after_a_restart(seat):
    match = seat("random", "random")
    for _ in range(3):
        next_action(match)
    match.restart_part()
    while match.result is None:
        next_action(match)
    assert actions_of(match) == actions_of(play_out(seat("random", "random")))


def test_no_process_starts_until_the_computer_must_think(seat):
    before = set(multiprocessing.active_children())
    seat("human", "random").poll()
    assert set(multiprocessing.active_children()) == before


@pytest.mark.parametrize(("german", "processes"), [("human", 0), ("random", 1)])
def test_warming_up_starts_one_process_if_the_computer_plays(seat, german, processes):
    before, match = set(multiprocessing.active_children()), seat("human", german)
    match.warm_up()
    match.warm_up()
    assert len(set(multiprocessing.active_children()) - before) == processes


def test_a_person_can_concede_while_the_computer_thinks(seat):
    match = seat(f"{BOTS}:never_answers", "human")
    match.poll()
    match.concede(Side.GERMAN)
    match.poll()
    assert (match.result.winner, actions_of(match)) == ("soviet", [["concede"]])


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
        next_action(match)
    assert actions_of(match) == [[]]
    match.rematch()
    next_action(match)
    assert len(played(match)) == 1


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
