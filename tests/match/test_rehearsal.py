import pytest

from game import MapError
from game.content.sides import Side
from game.match import Seats
from game.match.rehearsal import Rehearsal
from game.resources import MAPS


@pytest.fixture
def path(tmp_path):
    text = (MAPS / "starter/starter.tmx").read_text("utf-8").replace('source="..', f'source="{MAPS.as_posix()}')
    (tmp_path / "map.tmx").write_text(text, "utf-8")
    return tmp_path / "map.tmx"


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def army(match, side):
    units = match.view(side).to_dict()["units"].items()
    return {name: (unit["kind"], unit["square"]) for name, unit in units if unit["side"] == side}


def again(rehearsal, match):
    rehearsal.learn_from(match)
    return rehearsal.begin()


@pytest.mark.parametrize("seats", [Seats(), Seats("human", "veteran")])
def test_it_begins_at_orders_and_begins_again_just_the_same(path, seats):
    rehearsal = Rehearsal(path, seats)
    first = rehearsal.begin()
    second = again(rehearsal, first)
    assert (second.view(None).phase, second.view(None).turn, second.seats) == ("orders", 1, seats)
    assert all(army(first, side) == army(second, side) != {} for side in Side)


def test_an_army_that_the_player_chose_is_kept(path):
    rehearsal = Rehearsal(path, Seats(), seed=1)
    match = again(rehearsal, rehearsal.begin())
    german = army(match, Side.GERMAN)
    match.restart_part()
    match.play("buy militia")
    match = again(rehearsal, match)
    assert sorted(kind for kind, _ in army(match, Side.SOVIET).values()) == ["officer", "rifle", "rifle"]
    assert sorted(kind for kind, _ in army(match, Side.GERMAN).values()) == sorted(kind for kind, _ in german.values())


def test_what_no_longer_fits_is_dropped_or_put_elsewhere(path):
    rehearsal = Rehearsal(path, Seats(), seed=1)
    before = rehearsal.begin()
    edit(path, 'value="300"', 'value="150"')
    edit(path, 'name="west"', 'name="north"')
    edit(path, 'x="0" y="192"', 'x="0" y="448"')
    after = again(rehearsal, before)
    for side in Side:
        assert 0 < len(army(after, side)) < len(army(before, side))
        assert all(square for _, square in army(after, side).values())


def test_a_rule_that_the_map_cannot_serve_is_a_fault_of_the_map(path):
    with pytest.raises(MapError, match="needs a map with two landings"):
        Rehearsal(path, Seats(), rules=["ferry"]).begin()
