import json

import pytest

from game.content.sides import Side
from game.saves import SaveError
from game.saves.results import BattleResult, ResultStore

WON = BattleResult(
    "Завод {0}",
    Side.SOVIET,
    {Side.SOVIET: "Human", Side.GERMAN: "Veteran"},
    Side.SOVIET,
    "veteran",
    {Side.SOVIET: ("Home",)},
)
DRAWN = BattleResult("Outfall", None, {Side.SOVIET: "A", Side.GERMAN: "B"}, None)


def test_each_part_of_a_game_keeps_its_first_result(folder):
    store = ResultStore(folder)
    assert store.is_empty
    store.add("../game", 1, WON)
    store.add("../game", 1, DRAWN)
    assert ResultStore(folder).read_all() == ([WON], [])
    store.add("../game", 2, DRAWN)
    assert sorted(store.read_all()[0], key=lambda result: result.battle) == [DRAWN, WON]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda _: "", "empty"),
        (lambda text: text[:60], "cut off"),
        (lambda text: text.replace('"winner": "soviet"', '"winner": "me"'), "winner"),
        (lambda text: text.replace("side", "s"), "side"),
        (lambda text: text.replace('["Home"]', "3"), "medals"),
        (lambda text: text.replace('"version": 1', '"version": 9'), "newer release"),
    ],
)
def test_a_damaged_file_is_named_and_kept_and_loses_no_other(folder, damage, cause):
    store = ResultStore(folder)
    store.add("one", 1, WON)
    (path,) = store.folder.iterdir()
    path.write_text(damage(path.read_text()))
    store.add("other", 1, DRAWN)
    results, (problem,) = store.read_all()
    assert results == [DRAWN]
    assert str(path) in problem
    assert cause in problem
    damaged = path.read_bytes()
    with pytest.raises(SaveError, match=cause):
        store.add("one", 1, WON)
    assert path.read_bytes() == damaged


def test_a_result_as_an_editor_saves_it_reads_the_same(folder):
    store = ResultStore(folder)
    store.add("one", 1, WON)
    (path,) = store.folder.iterdir()
    typed = json.loads(path.read_text()) | {"winner": "Soviet ", "opponent": "Veteran", "medals": {"Soviet": "Home"}}
    path.write_text(json.dumps(typed, indent=2, ensure_ascii=False), encoding="utf-8-sig", newline="\r\n")
    assert store.read_all() == ([WON], [])
