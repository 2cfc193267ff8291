import random
import re

import pytest
from PIL import ImageChops, ImageStat

from game.resources import MAPS
from game.tiled import MapError, preview_map
from game.workshop.rendering import Overlays, render_map
from game.workshop.rendering.sheet import render_level
from tests.tiled.sketch import Sketch, battle

EVERYTHING = Overlays(light=True, links=True, faults=True)
PX = 32


def level(path, number, **overlays):
    report, scenario = preview_map(path)
    return render_level(scenario, number, PX, Overlays(**overlays), report)


def test_every_level_is_on_the_sheet(tmp_path):
    def area(levels):
        sketch = Sketch(**{f"level{number}": "/".join(["." * 12] * 8) for number in range(levels)})
        width, height = render_map(sketch.write(tmp_path), Overlays())[0].size
        return width * height

    assert all(area(levels) > levels * 12 * 8 * 64**2 for levels in (1, 3, 5))


def test_light_darkens_the_sewer_and_leaves_the_street(tmp_path):
    path = battle().write(tmp_path)
    assert level(path, 0, light=True) == level(path, 0)
    dark, plain = (ImageStat.Stat(level(path, 1, light=on).convert("L")).mean[0] for on in (True, False))
    assert dark < 0.7 * plain


def test_links_stop_at_a_wall(tmp_path):
    path = Sketch(surface="...").line("wall", (2, 0), (2, 1)).write(tmp_path)
    left, _, right, _ = ImageChops.difference(level(path, 0), level(path, 0, links=True)).getbbox()
    assert (left // PX, right // PX) == (0, 1)


def test_a_fault_is_ringed_on_its_square_and_nowhere_else(tmp_path):
    path = battle().add("hatch", "d2", "q").write(tmp_path)
    left, _, right, bottom = ImageChops.difference(level(path, 0), level(path, 0, faults=True)).getbbox()
    assert ((left + right) // 2 // PX, round(bottom / PX)) == (3, 2)
    assert level(path, 1) == level(path, 1, faults=True)
    assert render_map(path, Overlays(faults=True))[0].height > render_map(path, Overlays())[0].height


def test_a_file_that_cannot_be_read_is_refused(tmp_path):
    (tmp_path / "half.tmx").write_text("<map")
    with pytest.raises(MapError, match=r"half\.tmx"):
        render_map(tmp_path / "half.tmx", EVERYTHING)


def test_a_map_is_drawn_however_its_objects_are_misplaced(tmp_path):
    rng, codes = random.Random(1), set()
    text = (MAPS / "elevator.tmx").read_text("utf-8").replace('source="', f'source="{MAPS.as_posix()}/')
    for _ in range(6):
        jolt = lambda found: f' {found[1]}="{int(found[2]) + rng.choice((0, 0, 0, 64, -64, 640))}"'  # noqa: E731
        (tmp_path / "map.tmx").write_text(re.sub(r' ([xy])="(\d+)"', jolt, text), "utf-8")
        report, scenario = preview_map(tmp_path / "map.tmx")
        codes |= {fault.code for fault in report.errors}
        assert all(render_level(scenario, number, 8, EVERYTHING, report).size == (136, 104) for number in range(3))
    assert {"solid_front", "hatchway_square", "off_board", "passage_on_land"} <= codes
