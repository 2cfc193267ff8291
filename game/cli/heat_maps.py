"""Pictures of where each side's units went and died, over the painted board."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw, ImageEnhance, ImageFont

from game.arena import GameReport
from game.arena.report import Spot, maps_played
from game.board.grid import Grid
from game.board.ground import ground_of
from game.board.places import Place
from game.content.sides import Side
from game.painting import paint_level
from game.scenario.scenario import Scenario
from game.text import say
from game.text.names import name_of, spaced

_WIDEST_LEVEL = 1000
_CAPTION = 40
_GAP = 12
_COOL, _HOT = (120, 28, 110), (252, 236, 120)
"""Dark to light, so that the scale reads without colour."""


def heat_maps_of(first: Scenario, games: Sequence[GameReport]) -> Iterator[tuple[str, Image.Image]]:
    """Yield each part's `went` and `died` pictures, with a column for each side and a row for each level."""
    for number, played in enumerate(maps_played(games), 1):
        parts = [game.parts[index] for game, index in played]
        scenario = first.parts[parts[0].map_number - 1]
        grid, levels = scenario.board.grid, _dimmed_levels(scenario)
        visits, deaths = Counter[Spot](), Counter[Spot]()
        for part in parts:
            visits.update(part.visits)
            deaths.update(part.deaths)
        yield f"part{number}-went", _sheet(grid, levels, visits, "went", len(parts))
        yield f"part{number}-died", _sheet(grid, levels, deaths, "died", len(parts))


def _dimmed_levels(scenario: Scenario) -> list[Image.Image]:
    grid, ground = scenario.board.grid, ground_of(scenario.board)
    square = min(48, _WIDEST_LEVEL // max(grid.width, grid.height))
    painted = (paint_level(ground, scenario.scenery, level, square) for level in range(len(grid.levels)))
    return [ImageEnhance.Brightness(ImageEnhance.Color(level).enhance(0.25)).enhance(0.65) for level in painted]


def _sheet(grid: Grid, levels: list[Image.Image], counts: Counter[Spot], what: str, games: int) -> Image.Image:
    across, down = max(levels[0].width, _WIDEST_LEVEL // 2) + _GAP, levels[0].height + _CAPTION
    sheet = Image.new("RGB", (across * len(Side) + _GAP, down * len(levels) + _GAP), (20, 20, 22))
    most = max(counts.values(), default=1)
    for level, board in enumerate(levels):
        for column, side in enumerate(Side):
            here = {
                spot.square: n for spot, n in counts.items() if spot.side is side and grid.level(spot.square) == level
            }
            left, top = _GAP + column * across, level * down + _CAPTION
            sheet.paste(_heated(grid, board, here, most), (left, top))
            names = {"side": name_of("sides", side), "level": spaced(grid.levels[level])}
            caption = say(f"cli.heat_maps.{what}", count=games, **names)
            ImageDraw.Draw(sheet).text((left, top - 8), caption, "white", ImageFont.load_default(18), anchor="ls")
    return sheet


def _heated(grid: Grid, board: Image.Image, counts: dict[Place, int], most: int) -> Image.Image:
    picture, size = board.copy(), board.width // grid.width
    pen, font = ImageDraw.Draw(picture, "RGBA"), ImageFont.load_default(max(size // 3, 8))
    for square, count in counts.items():
        heat = (count / most) ** 0.5
        left, top = (size * each for each in grid.cell(square))
        colour = (round(cool + (hot - cool) * heat) for cool, hot in zip(_COOL, _HOT, strict=True))
        pen.rectangle((left, top, left + size - 1, top + size - 1), (*colour, round(90 + 150 * heat)))
        if size >= 24:
            pen.text((left + size / 2, top + size / 2), str(count), "black" if heat > 0.6 else "white", font, "mm")
    return picture
