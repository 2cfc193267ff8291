"""Driving both ends of a game over loopback from one thread."""

import time
from random import Random


def until(condition, *ends):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)
        for end in ends:
            end.poll()


def act(match, rng):
    """Do whatever this end can do next, and return whether there was anything."""
    if match.in_interval and match.side not in match.ready:
        match.next_part()
    elif match.to_act is match.side and not match.is_waiting:
        match.play(rng.choice(match.view().actions()))
    else:
        return False
    return True


def play_until(condition, host, guest):
    rng = Random(1)
    while not condition():
        until(lambda: condition() or act(host, rng) or act(guest, rng), host, guest)


def concede_the_campaign(host, guest):
    host.concede(host.side)
    host.next_part()
    until(lambda: guest.in_interval, host, guest)
    guest.next_part()
    until(lambda: host.part.number == 2, host, guest)
    host.concede(host.side)
