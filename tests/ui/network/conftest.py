import pytest

from game.content.sides import Side
from game.match import Endpoint, GuestMatch, HostedMatch
from game.saves import SaveFolder
from tests.support import write_map
from tests.ui.network.ends import DUEL, LOOPBACK, join_from_the_window, until


@pytest.fixture
def closing():
    """Closes whatever it is given when the test ends."""
    opened = []
    yield lambda thing: opened.append(thing) or thing
    for thing in reversed(opened):
        thing.close()


@pytest.fixture
def sounds(ui, monkeypatch):
    played = []
    monkeypatch.setattr(ui.window.sounds, "play", lambda name, _underground=False: played.append(name))
    return played


@pytest.fixture
def remote_host(tmp_path, closing):
    """Hosts a position without a window."""

    def host(position=DUEL, side=Side.SOVIET):
        return closing(HostedMatch.new(write_map(position, tmp_path), side, Endpoint(LOOPBACK, 0), name="Host"))

    return host


@pytest.fixture
def seated(ui, app, tmp_path, closing, remote_host):
    """Begins a position with the window as its `host` or `guest`, and returns the other end."""

    def begin(role, position=DUEL, side=Side.SOVIET):
        if role == "guest":
            other = remote_host(position, side.enemy)
            join_from_the_window(ui, other.invitation)
        else:
            app.play(HostedMatch.new(write_map(position, tmp_path), side, Endpoint(LOOPBACK, 0)))
            other = closing(GuestMatch(app.flow.match.invitation, SaveFolder(tmp_path / "other"), name="Guest"))
            ui.press("Esc")
        until(ui, lambda: app.flow and len(app.flow.match.names) == 2 and len(other.names) == 2, other)
        return other

    return begin
