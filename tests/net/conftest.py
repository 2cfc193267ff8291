import pytest

from game.content.sides import Side
from game.match import Endpoint, GuestMatch, HostedMatch
from game.saves import SaveFolder
from tests.match.seating import CAMPAIGN
from tests.net.playing import until
from tests.support import write_map


@pytest.fixture
def campaign(tmp_path):
    return write_map(CAMPAIGN, tmp_path)


@pytest.fixture
def closing():
    """Closes whatever it is given when the test ends."""
    opened = []
    yield lambda thing: opened.append(thing) or thing
    for thing in reversed(opened):
        thing.close()


@pytest.fixture
def host(campaign, closing):
    return closing(HostedMatch.new(campaign, Side.SOVIET, Endpoint(port=0), name="Host"))


@pytest.fixture
def join(tmp_path, closing):
    return lambda invitation, **options: closing(GuestMatch(str(invitation), SaveFolder(tmp_path / "guest"), **options))


@pytest.fixture
def guest(host, join):
    guest = join(host.invitation, name="Guest")
    until(lambda: guest.has_game and len(guest.names) == 2, host, guest)
    return guest
