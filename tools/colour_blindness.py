"""How well things that must be told apart differ to colour-blind eyes: `python -m tools.colour_blindness [SHEET.png]`.

Each pair is shrunk to the size of a badge on the screen, and compared point by point in CIELAB, where about 2
is just noticeable.
"""

import argparse
from collections.abc import Iterator

import numpy as np
from daltonlens import simulate
from PIL import Image

from game.board.board import Board
from game.board.grid import Corner, Grid
from game.board.ground import BoardDamage, ground_of
from game.board.terrain import Environment, Terrain
from game.painting import apply_light, make_light_map, paint_level, sprite
from game.scenario.looks import LOOKS
from game.scenario.scenery import Scenery, Stamp, Tile

PX, GLANCE_PX = 64, 16
VISIONS = {
    "normal": None,
    "protan": simulate.Deficiency.PROTAN,
    "deutan": simulate.Deficiency.DEUTAN,
    "tritan": simulate.Deficiency.TRITAN,
}
_BADGES_ON = "#6c675c"

_GROUND = [("water", "cobbles"), ("river", "sand"), ("hill", "grass"), ("balka", "earth"), ("balka", "grass")]
_GROUND += [("rubble", "cobbles"), ("sandbags", "earth"), ("crater", "earth")]
_IN_THE_DARK = [("water", "flagstones"), ("water", "brick_floor"), ("rubble", "flagstones"), ("crates", "flagstones")]
_SPRITES = [
    ("counter_soviet_rifle", "counter_german_rifle"),
    ("counter_soviet_concealed", "counter_german_concealed"),
    ("flag_soviet", "flag_german"),
    ("flag_soviet", "flag_neutral"),
    ("die_soviet_5", "die_german_5"),
    ("token", "token_spent"),
    ("lamp", "lamp_broken"),
    ("reduced", "suppressed"),
    ("mark_second_rate", "mark_unreliable"),
    ("mark_tank_ace", "mark_command_tank"),
    ("mark_cautious", "mark_shrugged"),
    ("work_trench", "work_dugout"),
    ("work_wire", "work_mines"),
]


def square(feature: str | None, floor: str, *, sewer: bool = False, lamp: bool = False) -> Image.Image:
    """One square by itself in the middle of a floor, which is when a terrain is hardest to see."""
    terrain = [Terrain.OPEN] * 9
    stamps = [Stamp(0, 0, x, y) for x in range(3) for y in range(3)]
    tiles = [Tile(Terrain.OPEN, floor)]
    if feature:
        terrain[4] = LOOKS[feature].terrain or Terrain.OPEN
        tiles.append(Tile(terrain[4], feature))
        stamps.append(Stamp(0, 1, 1, 1))
    board = Board(Grid(("level",), 3, 3), (Environment.SEWER if sewer else Environment.DAYLIGHT,), tuple(terrain))
    ground = ground_of(board, BoardDamage())
    picture = paint_level(ground, Scenery(tuple(tiles), tuple(stamps)), 0, PX)
    return apply_light(picture, make_light_map(ground, 0, [Corner(0, 1, 1)] if lamp else [])).crop(
        (PX, PX, 2 * PX, 2 * PX)
    )


def pairs() -> Iterator[tuple[str, Image.Image, Image.Image]]:
    for feature, floor in _GROUND:
        yield f"{feature} on {floor}", square(feature, floor), square(None, floor)
    for feature, floor in _IN_THE_DARK:
        yield f"{feature} on {floor}, dark", square(feature, floor, sewer=True), square(None, floor, sewer=True)
    yield "lit and dark", square(None, "flagstones", sewer=True, lamp=True), square(None, "flagstones", sewer=True)
    for first, second in _SPRITES:
        yield f"{first} and {second}", _on_the_board(first), _on_the_board(second)


def _on_the_board(name: str) -> Image.Image:
    picture = sprite(name)
    ground = Image.alpha_composite(Image.new("RGBA", picture.size, _BADGES_ON), picture)
    return ground.convert("RGB").resize((PX, PX), Image.Resampling.LANCZOS)


def seen(picture: Image.Image, vision: str) -> Image.Image:
    if (deficiency := VISIONS[vision]) is None:
        return picture
    return Image.fromarray(simulate.Simulator_Brettel1997().simulate_cvd(np.asarray(picture), deficiency, severity=1))


def difference(first: Image.Image, second: Image.Image) -> float:
    """The root of the mean square, so that a strong difference in one part counts."""

    def lab(picture: Image.Image) -> np.ndarray:
        glance = picture.resize((GLANCE_PX, GLANCE_PX), Image.Resampling.BOX).convert("LAB")
        return np.dstack([np.asarray(band, float) for band in glance.split()]) * (100 / 255, 1, 1)

    return float(np.sqrt(np.mean(np.sum((lab(first) - lab(second)) ** 2, axis=2))))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.colour_blindness", description=__doc__)
    parser.add_argument("sheet", nargs="?", help="a picture to write, of every pair as each vision sees it")
    path, rows = parser.parse_args().sheet, list(pairs())
    sheet = Image.new("RGB", (len(VISIONS) * (2 * PX + 8), len(rows) * (PX + 2)))
    print(f"{'':56}", *(f"{vision:>7}" for vision in VISIONS))
    for row, (name, *both) in enumerate(rows):
        views = [[seen(picture, vision) for picture in both] for vision in VISIONS]
        gaps = [difference(*view) for view in views]
        print(f"{name:56}", *(f"{gap:7.1f}" for gap in gaps))
        for column, view in enumerate(views):
            for side, picture in enumerate(view):
                sheet.paste(picture, (column * (2 * PX + 8) + side * PX, row * (PX + 2)))
    if path:
        sheet.save(path)


if __name__ == "__main__":
    main()
