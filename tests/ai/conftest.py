import pytest

from game.ai import elite
from game.ai.roster import LEVELS, find_player
from game.ai.search.trials import Effort


@pytest.fixture(params=LEVELS)
def level(request):
    return find_player(request.param)


@pytest.fixture(params=LEVELS[1:])
def thinker(request):
    """The levels that weigh their options, and so always do the same in a plain position."""
    return find_player(request.param)


@pytest.fixture
def quick_search(monkeypatch):
    """One round of playouts, for tests of whole games."""
    for name in ("_EARLY", "_DECIDING", "_DECIDING_ORDERS"):
        monkeypatch.setattr(elite, name, Effort(budget=1, trust=6))
