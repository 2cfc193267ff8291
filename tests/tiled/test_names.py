"""Players read names as the map spells them, and a map may use the names that players read."""

import json
import pickle

import pytest

from game import Game, IllegalAction
from game.content.library import shipped_library
from game.content.sides import Side
from game.text import say
from game.text.names import kind_name, name_of, place_name
from game.tiled import check_map, load_scenario
from tests.tiled.sketch import Sketch, armies, battle

SPELLINGS = [
    ("Große Straße", "grosse_strasse"),
    ("Дом Павлова", "дом_павлова"),
    ("Hill 102: the summit", "hill_102_the_summit"),
    ("NKVD-Haus {1}", "nkvd_haus_{1}"),
]


def played_out(folder, level="surface", objective="Well", zone="west"):
    """A one-turn game in which a Soviet squad walks onto the objective."""
    sketch = Sketch(top="...../...../.....").set(turns=1, initiative="soviet", cards=0, german_army="rifle")
    sketch.groups["top"].set("name", level)
    sketch.unit("b1", "s1").add("objective", "a1", objective).add("zone", "e1-e3", zone).add("zone", "d1-d3", "other")
    game = Game.new(sketch.write(folder), seed=1)
    while game.result is None:
        wanted = [each for each in game.actions() if each.verb == "move" and each.target.endswith(":a1")]
        game.play(wanted[0] if wanted and game.to_act == "soviet" else game.actions()[0])
    return game


def log_of(game):
    return "\n".join(map(str, game.view("soviet").events))


@pytest.mark.parametrize(("typed", "name"), SPELLINGS)
@pytest.mark.parametrize(
    ("what", "shown"), [("objective", "objective “{}”"), ("zone", "zone “{}”"), ("level", "to {} a1")]
)
def test_the_log_spells_a_name_as_typed_before_and_after_saving_and_data_has_its_id(tmp_path, what, shown, typed, name):
    game = played_out(tmp_path, **{what: typed})
    assert shown.format(typed) in log_of(game)
    game.save(tmp_path / "game.save")
    assert log_of(Game.load(tmp_path / "game.save")) == log_of(game)
    view = game.view("soviet")
    data = json.dumps([view.to_dict(), *(event.to_dict() for event in view.events)], ensure_ascii=False)
    assert name in data
    assert typed not in data


def test_labels_travel_to_another_process(tmp_path):
    view = played_out(tmp_path, level="Große Straße", objective="Дом Павлова").view("soviet")
    board = pickle.loads(pickle.dumps(view.board))
    assert place_name(board.grid.name(0)) == "Große Straße a1"
    assert name_of("objectives", board.objectives[0].name) == "Дом Павлова"


def test_a_refusal_spells_the_level_as_typed(tmp_path):
    sketch = Sketch(Erdgeschoß=".#.").unit("a1", "s1", order=1).unit("c1", side="german").set(initiative="soviet")
    with pytest.raises(IllegalAction, match="Erdgeschoß b1"):
        Game.new(sketch.write(tmp_path), seed=1).play("move s1 erdgeschoss:b1")


def test_the_games_own_words_for_levels_stay_common_nouns(tmp_path):
    assert "to surface a1" in log_of(played_out(tmp_path, level="Surface"))


def test_a_name_with_a_colon_can_be_referred_to(tmp_path):
    battle().add("zone", "b2", "prize", needs="hill 102: TOP").write(tmp_path, "two.tmx")
    first = battle().set(next="two.tmx").add("objective", "b2", "Hill 102: top").write(tmp_path)
    assert load_scenario(first).following(None).board.zones[0].needs == "hill_102_top"


def test_a_fault_quotes_a_name_as_typed(tmp_path):
    sketch = battle().add("objective", "b2", "Große Straße").add("objective", "c2", "Große Straße")
    assert "“Große Straße”" in str(check_map(sketch.write(tmp_path)).errors[0])


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize(("form", "count"), [("{}", 1), ("2 {}s", 2), ("2 x {} with a grenade", 2)])
def test_an_army_may_list_every_unit_by_the_name_that_the_game_shows(tmp_path, side, form, count):
    kinds = [name for name, kind in shipped_library().kinds.items() if kind.side in (None, side)]
    if "grenade" in form:
        kinds.remove("decoy")  # It can carry nothing.
    sketch = armies()
    listed = ", ".join(form.format(kind_name(side, kind)) for kind in kinds)
    sketch.root.find(f"properties/property[@name='{side}_army']").set("value", listed)
    forces = load_scenario(sketch.write(tmp_path)).forces
    assert [squad.kind for squad in forces if squad.side is side] == [kind for kind in kinds for _ in range(count)]


def test_shown_names_serve_for_a_unit_an_arrival_works_sides_and_rules(tmp_path):
    rules = ["second_rate", "cautious", "butchers_bill"]
    sketch = armies("Maxim, Night Owl").set(soviet_works="2 minefields, dug-out", light_losses=3, initiative="Germans")
    sketch.set(rules=", ".join(say(f"options.rules.{rule}.name") for rule in rules))
    sketch.unit("c2", side="german", kind="PaK 38").add(
        "arrival", "c3", "road", side="soviet", turn=2, units="45 mm gun"
    )
    scenario = load_scenario(sketch.write(tmp_path))
    assert [squad.kind for squad in scenario.forces] == ["hmg", "night_owl", "rifle"]
    assert [work for _, work in scenario.terms.works] == ["mines", "mines", "dugout"]
    assert (scenario.units[0].kind, scenario.board.arrivals[0].units) == ("at_gun", ("at_gun",))
    assert (scenario.terms.initiative, scenario.terms.rules) == ("german", tuple(sorted(rules)))
