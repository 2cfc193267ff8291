"""Past a limit a map is refused before the work is done, and no damage gets anything but a report."""

import base64
import json
import random
import re
import tracemalloc
from xml.etree.ElementTree import Element, SubElement

import pytest

from game.tiled import check_map, limits, load_scenario
from game.tiled.limits import Quota
from tests.tiled.forms import FORMS, PACKERS
from tests.tiled.map_copy import Copy
from tests.tiled.sketch import Sketch, battle

FUZZ_ROUNDS = 12
NASTY = [
    "",
    "-1",
    "0",
    "1e9",
    "1e999",
    "nan",
    "0.5",
    "4294967295",
    "9" * 30,
    "x",
    "\\",
    "..",
    "map.tmx",
    "²",
    "1,",
    "a:~",
]
NASTY_JSON = [*NASTY, None, True, -1, 0, 0.5, 1e300, 2**31, [], {}, [[]], [{}], [None], {"x": {}}, "\ud800", "\0"]


def codes(path):
    return [fault.code for fault in check_map(path).errors]


def field(width, height):
    return Sketch(surface="/".join(["." * width] * height))


def crowd(units):
    sketch = field(20, 11)
    for index in range(units):
        sketch.unit(f"{chr(ord('a') + index % 20)}{index // 20 + 1}")
    return sketch


def tower(levels):
    return Sketch(**{f"level{index}": "." for index in range(levels)}).unit("a1")


def wordy(characters):
    sketch = battle()
    for length in [1000] * (characters // 1000 - 1) + [1000 + characters % 1000]:
        sketch.add("event", "a1", when="turn", do=f'say "{"x" * (length - 10)}"')
    return sketch


def nest(depth):
    sketch = battle()
    group = sketch.groups["surface"]
    for _ in range(depth - 1):
        group = SubElement(group, "group")
    return sketch


@pytest.mark.parametrize(
    ("make", "most", "code"),
    [
        (lambda side: field(side, 1).unit("a1"), limits.SIDE, "too_wide"),
        (lambda side: field(1, side).unit("a1"), limits.SIDE, "too_wide"),
        (tower, Quota.LEVELS.most, "too_many_levels"),
        (crowd, Quota.UNITS.most, "too_many_units"),
        (lambda length: battle().set(briefing="x" * length), limits.TEXT_LENGTH, "text_too_long"),
        (wordy, Quota.EVENT_CHARACTERS.most, "too_many_event_characters"),
        (nest, limits.GROUP_DEPTH, "too_deep"),
    ],
)
def test_a_map_at_a_limit_loads_and_one_past_it_is_refused(tmp_path, make, most, code):
    assert load_scenario(make(most).write(tmp_path)).units
    assert codes(make(most + 1).write(tmp_path)) == [code]


def test_a_campaign_has_a_last_part(tmp_path):
    for part in range(limits.PARTS + 1):
        battle().set(next=f"{part + 1}.tmx").write(tmp_path, f"{part}.tmx")
    assert codes(tmp_path / "0.tmx") == ["too_many_parts"]


def bomb(compression):
    sketch = battle()
    data = sketch.root.find(".//data")
    data.attrib = {"encoding": "base64", "compression": compression}
    data.text = base64.b64encode(PACKERS[compression](bytes(30_000_000))).decode()
    return sketch


def changed(tag, **attributes):
    sketch = battle()
    sketch.root.find(f".//{tag}").attrib |= attributes
    return sketch


def far_apart():
    sketch = battle()
    sketch.root.set("infinite", "1")
    data = sketch.root.find(".//data")
    SubElement(data, "chunk", x="2000000000", y="-2000000000", width="1", height="1").text = "1"
    return sketch


def vast_sheet():
    sketch = battle()
    SubElement(sketch.tileset, "image", source="x.png", width="1000000000", height="1000000000")
    return sketch


def swarm(tag, count, parent=".//objectgroup"):
    sketch = battle()
    sketch.root.find(parent).extend([Element(tag)] * count)
    return sketch


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: bomb("gzip"), "bad_tile_data"),
        (lambda: bomb("zstd"), "bad_tile_data"),
        (lambda: changed("layer", width="1000000", height="1000000"), "too_many_cells"),
        (lambda: changed("tileset", tilecount="4000000000"), "too_many_tiles"),
        (vast_sheet, "too_many_tiles"),
        (far_apart, "too_wide"),
        (lambda: swarm("object", Quota.OBJECTS.most), "too_many_objects"),
        (lambda: swarm("layer", Quota.LAYERS.most, "group"), "too_many_layers"),
        (lambda: battle().line("wall", *[(0, 0)] * (Quota.POINTS.most + 1)), "too_many_points"),
    ],
)
def test_a_small_file_cannot_ask_for_much_memory(tmp_path, make, code):
    path = make().write(tmp_path)
    tracemalloc.start()
    try:
        assert codes(path) == [code]
        assert tracemalloc.get_traced_memory()[1] < 15_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("name", "make", "code"),
    [
        ("map.tmx", lambda: b" " * (limits.FILE_MEGABYTES * 2**20 + 1), "file_too_big"),
        ("map.tmx", lambda: b"<map>" + b"<a/>" * Quota.MARKUP.most, "too_many_markup"),
        ("map.tmj", lambda: b"[" + b"[]," * Quota.MARKUP.most, "too_many_markup"),
        ("map.tmj", lambda: b"[" * 400_000, "too_deep"),
        ("map.tmx", lambda: b'<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', "entities"),
        ("map.tmx", lambda: b'<!DOCTYPE map [<!ATTLIST a b CDATA "long">]><map><a/><a/></map>', "entities"),
    ],
)
def test_a_hostile_file_is_refused_unread(tmp_path, name, make, code):
    (tmp_path / name).write_bytes(make())
    assert codes(tmp_path / name) == [code]


def test_a_template_loop_is_refused(tmp_path):
    (tmp_path / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
    assert codes(changed("object", template="loop.tx").write(tmp_path)) == ["template_in_template"]


def spoil_xml(data, rng):
    text = data.decode("latin-1")
    spot = rng.choice(
        list(re.finditer(rng.choice([r'(?<==")[^"]*', r'(?<==")[^"]*', r' \w+="[^"]*"', r"<[^<]*/>"]), text))
        or [re.match("", text)]
    )
    others = [match[0] for match in spot.re.finditer(text)] or [""]
    new = rng.choice(NASTY).encode().decode("latin-1") if rng.random() < 0.6 else rng.choice(["", rng.choice(others)])
    return (text[: spot.start()] + new + text[spot.end() :]).encode("latin-1")


def spoil_json(data, rng):
    node = document = json.loads(data)
    while True:
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if "layers" in node and rng.random() < 0.6:
            key = "layers"
        if not (node[key] and isinstance(node[key], dict | list)) or rng.random() < 0.1:
            node[key] = rng.choice(NASTY_JSON)
            return json.dumps(document).encode()
        node = node[key]


def spoil_bytes(data, rng):
    at = rng.randrange(len(data))
    return rng.choice([data[:at], data[:at] + rng.randbytes(1) + data[at + 1 :], data[:at] + data[at + 9 :]])


def fuzz(folder, form, suffix, seed, rounds):
    """Spoils one of a map's files at a time, and returns the faults that came of it."""
    rng, copy, found = random.Random(seed), Copy("rattenkrieg_part2", folder), set()
    copy.path = copy.path.with_suffix(suffix)
    FORMS[form](copy)
    path = copy.write()
    files = sorted(file for file in folder.rglob("*.*") if file.suffix != ".png")
    for _ in range(rounds):
        victim = rng.choice([path, rng.choice(files)])
        data = victim.read_bytes()
        spoil = spoil_bytes if rng.random() < 0.15 else spoil_json if data.startswith(b"{") else spoil_xml
        victim.write_bytes(spoil(data, rng))
        report = check_map(path)
        json.dumps(report.to_dict(), ensure_ascii=False).encode()
        found |= {fault.code for fault in report.faults}
        victim.write_bytes(data)
    return found


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
@pytest.mark.parametrize(
    "form",
    [
        "infinite zstd",
        "several tilesets",
        "templates of tile objects",
        "json templates",
        "project defaults",
        "polygons",
    ],
)
def test_damage_gives_a_report_and_never_a_crash(tmp_path, form, suffix):
    assert fuzz(tmp_path, form, suffix, seed=form, rounds=FUZZ_ROUNDS)
