import pytest

from game.content.sides import Side
from game.ui.network.screens import NetworkResultScreen
from tests.ui.network.ends import DUEL, until

AWARDS = """
    event turn 1 | | medal soviet "First in"
    event turn 1 | | medal german "Last out"
"""


@pytest.mark.parametrize("role", ["host", "guest"])
def test_each_end_keeps_its_own_sides_medal(ui, app, seated, role):
    other = seated(role, DUEL + AWARDS, Side.GERMAN)
    other.concede(other.side)
    until(ui, lambda: isinstance(ui.screen, NetworkResultScreen), other)
    assert ui.find("new_medal")
    app.show_menu()
    (result,), _ = app.results.read_all()
    assert (result.opponent, result.winner, result.medals) == ("human", Side.GERMAN, {Side.GERMAN: ("Last out",)})
