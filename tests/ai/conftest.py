import pytest

from game.ai.roster import LEVELS, find_player
from game.ai.search import planner


@pytest.fixture(params=LEVELS)
def level(request):
    return find_player(request.param)


@pytest.fixture(params=LEVELS[1:])
def thinker(request):
    """The levels that weigh their options, and so always do the same in a plain position."""
    return find_player(request.param)


@pytest.fixture
def quick_search(monkeypatch):
    """One round and one guess, for tests of whole games."""
    monkeypatch.setattr(planner, "_ROUNDS", 1)
    monkeypatch.setattr(planner, "_GUESSES", 1)
