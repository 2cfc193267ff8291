import json
from random import Random

import pytest
from PIL import Image

from game import Game
from game.ai.roster import find_player
from game.content.library import shipped_library
from game.content.sides import Side
from game.host.feed import part_info
from game.painting import counter
from game.protocol.messages import PartInfo
from game.serialization import converter
from game.tiled import check_map, load_scenario
from tests.tiled.sketch import Sketch, battle

SAILORS = """
[units.naval_infantry]
like = "rifle"
side = "soviet"
name = "Чёрные {бушлаты}"
move = 4
cost = 22
picture = "sailor.png"

[cards.broadside]
effect = "artillery"
name = "Flotilla's broadside"
side = "soviet"
copies = 20
range = 20

[catalogue.soviet.landing_party]
name = "landing party"
cost = 60
units = ["officer", "naval_infantry", "naval_infantry"]

[presets.soviet.flotilla]
name = "The Flotilla"
items = ["naval_infantry", "landing_party"]
"""


def with_content(folder, text, sketch=None):
    Image.new("RGB", (900, 600), "navy").save(folder / "sailor.png")
    (folder / "own.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return (sketch or battle()).set(content="own.toml").write(folder)


def recruiting():
    sketch = Sketch(surface="/".join(["." * 8] * 4)).set(soviet_budget=90, german_army="2 rifle", turns=2)
    return sketch.add("zone", "a1-b4", "west").add("zone", "g1-h4", "east").add("objective", "d2", "Well")


def test_a_unit_starts_as_a_copy_and_is_for_that_map_alone(tmp_path):
    library = Game.new(with_content(tmp_path, SAILORS)).view(None).library
    sailor, rifle = library.kinds["naval_infantry"], shipped_library().kinds["rifle"]
    assert (sailor.move, sailor.values, sailor.steps) == (4, rifle.values, 2)
    assert [side for side in Side if "naval_infantry" in library.catalogue[side]] == [Side.SOVIET]
    assert [library.deck(side).count("broadside") for side in Side] == [20, 0]
    assert "naval_infantry" not in Game.new(battle().write(tmp_path)).view(None).library.kinds


def test_a_map_names_its_own_unit_by_id_or_by_name(tmp_path):
    sketch = recruiting().set(soviet_army="2 Чёрные {бушлаты}, naval infantry").unit("d1", kind="Naval Infantry")
    scenario = load_scenario(with_content(tmp_path, SAILORS, sketch))
    assert [each.kind for each in (*scenario.units, *scenario.forces[:3])] == ["naval_infantry"] * 4


def test_names_and_pictures_outlive_the_files_in_a_save_and_on_the_wire(tmp_path):
    game = Game.new(with_content(tmp_path, SAILORS, recruiting()), seed=1)
    assert "The Flotilla" in str(game.play("preset flotilla")[0])
    game.play("done")
    game.save(tmp_path / "game.save")
    (tmp_path / "own.toml").unlink()
    view = Game.load(tmp_path / "game.save").view("soviet")
    assert sum("Чёрные {бушлаты}" in unit.name for unit in view.units.values()) == 3
    sent = json.dumps(converter().unstructure(part_info(1, game.state.setup, Side.GERMAN)))
    for library in (view.library, converter().structure(json.loads(sent), PartInfo).config.library):
        assert counter(Side.SOVIET, library.kinds["naval_infantry"]).getpixel((96, 80)) == (0, 0, 128, 255)


@pytest.mark.parametrize("level", ["conscript", "veteran", "elite"])
def test_the_computer_recruits_and_plays_own_content(tmp_path, level):
    game, rng, log = Game.new(with_content(tmp_path, SAILORS, recruiting()), seed=2), Random(0), []
    while game.to_act:
        log += map(str, game.play(find_player(level)(game.view(game.to_act), rng)))
    assert any("Чёрные {бушлаты}" in line for line in log)


def test_a_change_to_the_games_own_unit_drops_only_the_armies_that_it_spoils(tmp_path):
    library = load_scenario(with_content(tmp_path, "[units.officer]\nstars = 0\nname = 'elder'")).library
    assert library.kinds["officer"].move == 4
    assert len(library.presets[Side.SOVIET]) < len(shipped_library().presets[Side.SOVIET])


def test_the_log_gives_a_discarded_card_its_name(tmp_path):
    sketch = battle().set(cards=10, initiative="soviet")
    game = Game.new(with_content(tmp_path, SAILORS, sketch), seed=1)
    while "discard broadside" not in map(str, game.actions()):
        game.play("done")
    assert "Flotilla's broadside" in str(game.play("discard broadside")[0])


def test_a_file_from_notepad_reads_like_a_clean_one(tmp_path):
    clean = load_scenario(with_content(tmp_path, SAILORS))
    typed = SAILORS.replace("move = 4", 'Move = "4"').replace('"rifle"', '"Rifle "').replace("\n", "\r\n")
    assert load_scenario(with_content(tmp_path, typed.encode("utf-8-sig"))) == clean


@pytest.mark.parametrize(
    ("text", "code", "key", "suggestion"),
    [
        ("[unit.a]", "unknown_key", "unit", "units"),
        ("[units.a]\nlike = 'rifle'\nmvoe = 3", "unknown_key", "units.a.mvoe", "move"),
        ("[units.a]\nlike = 'rifel'", "unknown_value", "units.a.like", "rifle"),
        ("[units.a]\nlike = 'rifle'\nabilities = ['ambsh']", "unknown_value", "units.a.abilities", "ambush"),
        ("[units.a]\nlike = 'rifle'\nmove = 1e99", "not_a_number", "units.a.move", None),
        ("[units.a]\nlike = 'rifle'\nmove = 0", "not_a_number", "units.a.move", None),
        ("[units.a]\nlike = 'rifle'\nabilities = 'transport'", "unknown_value", "units.a.abilities", None),
        ("[units.a]\nlike = 'rifle'\nname = 3", "not_text", "units.a.name", None),
        ("[units.a]\nlike = 'b'\n[units.b]\nlike = 'a'", "like_loop", "units.a.like", None),
        ("[units.a]\nmove = 3\ndefence = 4", "missing", "units.a.values", None),
        ("[units.a]\nlike = 'tank'\ndefence = 4", "defence", "units.a.defence", None),
        ("[units.a]\nlike = 'car'\nabilities = 'ambush'", "only_infantry", "units.a.abilities", None),
        ("[units.a]\nlike = 'diver'\nabilities = ['bulky', 'burrower']", "two_gaits", "units.a.abilities", None),
        ("[units.rifle]\nside = 'german'", "side_taken_away", "units.rifle.side", None),
        ("[units.'a:b']\nlike = 'rifle'", "bad_id", "units.a:b", None),
        ("[units.star]\nlike = 'rifle'\ncost = 4", "item_taken", "units.star", None),
        ("units = 3", "not_a_table", "units", None),
        ("[cards.a]\neffect = 'smok'", "unknown_value", "cards.a.effect", "smoke"),
        ("[cards.a]\neffect = 'restore'\nphases = 'orders'", "unknown_value", "cards.a.phases", None),
        ("[cards.a]\neffect = 'rally'\namount = 2", "no_effect", "cards.a.amount", None),
        ("[cards.repair]\ncopies = 2", "strategy_card", "cards.repair", None),
        ("[catalogue.soviet.a]\ncost = 9", "bad_item", "catalogue.soviet.a", None),
        ("[presets.soviet.a]\nitems = ['star']", "bad_army", "presets.soviet.a.items", None),
        ("[units.a]\nlike = 'rifle'\npicture = 'own.toml'", "picture", "units.a.picture", None),
    ],
)
def test_a_mistake_is_one_fault_with_the_file_the_key_and_a_suggestion(tmp_path, text, code, key, suggestion):
    (fault,) = check_map(with_content(tmp_path, text)).faults
    assert (fault.file, fault.code, fault.suggestion) == ("own.toml", f"content_{code}", suggestion)
    assert f"“{key}”" in fault.problem


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (SAILORS.encode("cp1251"), "not_utf8"),
        ("name = “a”".encode(), "not_toml"),
        (b"a = " + b"[\n" * 5000, "not_toml"),
        (b"a." * 20_000 + b"a = 1", "too_big"),
    ],
    ids=["ansi", "curly", "deep", "long"],
)
def test_a_file_that_cannot_be_read_is_named(tmp_path, data, code):
    (fault,) = check_map(with_content(tmp_path, data)).faults
    assert fault.code == f"content_{code}"
    assert "own.toml" in fault.problem


def test_a_budget_that_buys_nothing_is_refused(tmp_path):
    dear = "\n".join(f"[catalogue.soviet.{name}]\ncost = 99" for name in shipped_library().catalogue[Side.SOVIET])
    assert [fault.code for fault in check_map(with_content(tmp_path, dear, recruiting())).faults] == ["nothing_to_buy"]
