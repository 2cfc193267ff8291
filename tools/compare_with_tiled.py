"""Compares the game's drawing of a map's own pictures with Tiled's, using `tmxrasterizer`.

    python -m tools.compare_with_tiled [--write FOLDER] MAP...

Both are drawn on plain grey, without the game's own tiles and markers, and with every level in one picture. It prints
the share of pixels that differ and the warnings that could explain them, and exits with 1 if a map differs unexplained.
Tiled also draws the markers and shapes that the game leaves out, and the game lines a level up by its fullest layer,
so look at the pictures before blaming either.
"""

import argparse
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image, ImageChops, ImageFilter

from game.painting.canvas import Canvas
from game.painting.pictures import PlacedPicture, draw_pictures, load_pictures
from game.scenario.scenario import Scenario
from game.tiled import preview_map
from game.tiled.limits import QuotaTracker
from game.tiled.normalise.attributes import number
from game.tiled.normalise.files import Files

GREY = (128, 128, 128)
TOLERANCE = 24
"""Of 255, in any one channel."""
MOST_DIFFERENT = 0.002
EXPLANATIONS = ("picture_", "style_ignored", "animated_tile", "hidden_pictures", "unknown_tile", "tiles_off_board")


def game_picture(scenario: Scenario, square_px: int) -> Image.Image:
    grid, scenery = scenario.board.grid, scenario.scenery
    canvas = Canvas(Image.new("RGB", (grid.width * square_px, grid.height * square_px), GREY), square_px)
    for level in reversed(range(len(grid.levels))):
        regions = load_pictures(scenery, level)
        stamps = ((stamp, scenery.tiles[stamp.tile].picture) for stamp in scenery.stamps if stamp.level == level)
        draw_pictures(canvas, (PlacedPicture(stamp, regions[each]) for stamp, each in stamps if each in regions))
    return canvas.image


def tiled_picture(path: Path) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        command = ["tmxrasterizer", "--no-smoothing", str(path), f"{folder}/map.png"]
        subprocess.run(command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True, capture_output=True)
        with Image.open(f"{folder}/map.png") as drawn:
            return Image.alpha_composite(Image.new("RGBA", drawn.size, GREY), drawn.convert("RGBA")).convert("RGB")


def layer_offsets(parent: Element, x: float = 0, y: float = 0) -> Iterator[tuple[float, float]]:
    for node in parent:
        offset = x + number(node, "offsetx"), y + number(node, "offsety")
        yield from layer_offsets(node, *offset) if node.tag == "group" else [offset]


def difference(ours: Image.Image, theirs: Image.Image) -> Image.Image:
    """Return white where a pixel of ours is unlike all of Tiled's within one pixel, since the two round differently."""
    darker = ImageChops.subtract(theirs.filter(ImageFilter.MinFilter(3)), ours)
    lighter = ImageChops.subtract(ours, theirs.filter(ImageFilter.MaxFilter(3)))
    red, green, blue = ImageChops.lighter(darker, lighter).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda value: 255 * (value > TOLERANCE))


def compare(path: Path, folder: Path | None) -> tuple[bool, str]:
    """Return whether the map passes, and a line about it."""
    report, scenario = preview_map(path)
    if scenario is None:
        return True, f"refused: {report.errors[0].code}"
    root = Files(QuotaTracker()).element(path, "map")
    width, height = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
    grid, theirs = scenario.board.grid, tiled_picture(path)
    if root.get("infinite") == "1":
        return True, "not compared: Tiled gives an infinite map other bounds"
    # Tiled's picture has a margin for the layers that are offset up or to the left.
    left, top = (math.ceil(-min(0, *each)) for each in zip((0, 0), *layer_offsets(root), strict=True))
    ours = game_picture(scenario, width)
    board = (left, top, left + grid.width * width, top + grid.height * height)
    theirs = theirs.crop(board).resize(ours.size, Image.Resampling.NEAREST)
    unlike = difference(ours, theirs)
    if folder:
        for name, picture in {"game": ours, "tiled": theirs, "difference": unlike}.items():
            picture.save(folder / f"{path.parent.name}-{path.name}-{name}.png")
    share = unlike.histogram()[255] / (unlike.width * unlike.height)
    named = sorted({fault.code for fault in report.faults if fault.code.startswith(EXPLANATIONS)})
    return share <= MOST_DIFFERENT or bool(named), f"{share:.2%} differs {' '.join(named)}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--write", metavar="FOLDER", type=Path, help="keep both pictures and their difference here")
    parser.add_argument("maps", metavar="MAP", nargs="+", type=Path)
    arguments = parser.parse_args()
    if arguments.write:
        arguments.write.mkdir(parents=True, exist_ok=True)
    failures = 0
    for path in arguments.maps:
        passed, line = compare(path, arguments.write)
        failures += not passed
        print(f"{'ok     ' if passed else 'DIFFERS'} {path}: {line}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
