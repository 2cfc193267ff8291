import pytest

from game.content.sides import Side
from game.saves.results import BattleResult, ResultStore

WON = BattleResult("Завод {0}", Side.SOVIET, {Side.SOVIET: "Human", Side.GERMAN: "Veteran"}, Side.SOVIET)
DRAWN = BattleResult("Outfall", None, {Side.SOVIET: "A", Side.GERMAN: "B"}, None)


def test_each_part_of_a_game_keeps_its_first_result(folder):
    store = ResultStore(folder)
    assert store.is_empty
    store.add("../game", 1, WON)
    store.add("../game", 1, DRAWN)
    assert ResultStore(folder).read_all() == ([WON], 0)
    store.add("../game", 2, DRAWN)
    assert sorted(store.read_all()[0], key=lambda result: result.battle) == [DRAWN, WON]


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: "",
        lambda text: text[:60],
        lambda text: text.replace("soviet", "x"),
        lambda text: text.replace("side", "s"),
    ],
)
def test_a_damaged_file_loses_no_other(folder, damage):
    store = ResultStore(folder)
    store.add("one", 1, WON)
    (path,) = store.folder.iterdir()
    path.write_text(damage(path.read_text()))
    store.add("other", 1, DRAWN)
    assert store.read_all() == ([DRAWN], 1)
