import pytest

from game import MapError
from game.content.sides import Side
from game.match import Players
from game.match.hot_reload import HotReload
from game.resources import MAPS
from tests.match.seating import host_of


@pytest.fixture
def path(tmp_path):
    text = (MAPS / "starter/starter.tmx").read_text("utf-8").replace('source="..', f'source="{MAPS.as_posix()}')
    (tmp_path / "map.tmx").write_text(text, "utf-8")
    return tmp_path / "map.tmx"


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def army(match, side):
    units = host_of(match).game.view(side).to_dict()["units"].items()
    return {name: (unit["kind"], unit["square"]) for name, unit in units if unit["side"] == side}


@pytest.mark.parametrize("players", [Players(), Players("human", "veteran")])
def test_it_begins_at_orders_and_begins_again_just_the_same(path, players):
    hot_reload = HotReload(path, players)
    first = hot_reload.begin()
    second = hot_reload.begin()
    assert (second.view(None).phase, second.view(None).turn, second.players) == ("orders", 1, players)
    assert all(army(first, side) == army(second, side) != {} for side in Side)


def test_an_army_that_the_player_chose_is_kept(path):
    hot_reload = HotReload(path, Players(), seed=1)
    match = hot_reload.begin()
    german = army(match, Side.GERMAN)
    match.restart_part()
    match.play("buy militia")
    match = hot_reload.begin()
    assert sorted(kind for kind, _ in army(match, Side.SOVIET).values()) == ["officer", "rifle", "rifle"]
    assert sorted(kind for kind, _ in army(match, Side.GERMAN).values()) == sorted(kind for kind, _ in german.values())


def test_what_no_longer_fits_is_dropped_or_put_elsewhere(path):
    hot_reload = HotReload(path, Players(), seed=1)
    before = hot_reload.begin()
    edit(path, 'value="300"', 'value="150"')
    edit(path, 'name="west"', 'name="north"')
    edit(path, 'x="0" y="192"', 'x="0" y="448"')
    after = hot_reload.begin()
    for side in Side:
        assert 0 < len(army(after, side)) < len(army(before, side))
        assert all(square for _, square in army(after, side).values())


def test_a_rule_that_the_map_cannot_serve_is_a_fault_of_the_map(path):
    with pytest.raises(MapError, match="needs a map with two landings"):
        HotReload(path, Players(), rules=["ferry"]).begin()
