import pytest


@pytest.fixture
def battle(ui):
    """Opens a position (see tools/positions.py) or a match on the battle screen, and gives a mouse to play it with."""
    from game.ui.battle import BattleScreen
    from tests.match.seating import match_from
    from tests.ui.battle.matches import FakeNavigator
    from tests.ui.battle.mouse import Mouse

    ui.window.change_settings(auto_end_phases=False)  # So that a test's own list of actions ends each phase.

    def open_battle(position, **seats):
        match = match_from(position, **seats) if isinstance(position, str) else position
        ui.show(BattleScreen(ui.window, match, FakeNavigator()))
        return Mouse(ui)

    return open_battle
