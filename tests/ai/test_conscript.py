import pytest

from game.ai import conscript
from game.text import has_text
from tests.ai.playing import Loaded
from tests.support import game_from

CLOSE = "level surface c.... .....\nunit s1 rifle :b1 order=1\nunit g1 rifle :d1\nobjective primary :e2"


def test_the_table_has_a_known_behaviour_for_every_situation_and_face():
    table = conscript.DICE_TABLE
    assert set(table) == set(conscript.SITUATIONS)
    assert {len(row) for row in table.values()} == {6}
    assert {behaviour for row in table.values() for behaviour in row} == set(conscript.BEHAVIOURS)
    assert all(has_text(f"ai.conscript.situations.{name}") for name in table)
    assert all(has_text(f"ai.conscript.behaviours.{name}") for name in conscript.BEHAVIOURS)


@pytest.mark.parametrize(
    ("die", "action", "behaviour"),
    [(1, "move s1 surface:a1", "take cover"), (3, "fire s1 g1", "fire"), (6, "assault s1 g1", "assault")],
)
def test_the_die_picks_the_behaviour_and_the_reason_says_so(die, action, behaviour):
    choice = conscript.decide(game_from(CLOSE).view("soviet"), Loaded(die))
    assert str(choice.action).startswith(action)
    assert choice.reason.startswith(f"Enemy close, rolled {die}: {behaviour}.")


def test_a_unit_that_cannot_do_what_it_rolled_goes_on_to_its_objective():
    game = game_from("level surface ......#.\nunit s1 rifle :a1 order=1\nunit g1 rifle :h1\nobjective primary :f1")
    choice = conscript.decide(game.view("soviet"), Loaded(1))
    assert str(choice.action) == "move s1 surface:d1"
    assert "hide, which it cannot do" in choice.reason
