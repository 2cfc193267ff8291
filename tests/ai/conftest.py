import pytest

from game.ai.roster import LEVELS, find_player


@pytest.fixture(params=LEVELS)
def level(request):
    return find_player(request.param)


@pytest.fixture(params=LEVELS[1:])
def thinker(request):
    """The levels that weigh their options, and so always do the same in a plain position."""
    return find_player(request.param)
