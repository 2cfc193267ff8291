"""Lays every level out on one sheet, with its name and its squares' letters and numbers."""

import os
import textwrap
from dataclasses import replace
from math import ceil, isqrt
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.board.grid import Grid, column_letters
from game.board.ground import Ground, ground_of
from game.content.library import shipped_library
from game.painting import apply_light, make_light_map, paint_level
from game.scenario.scenario import Scenario
from game.text import capital, say
from game.text.names import spaced
from game.tiled import MapError, Report, preview_map
from game.workshop.rendering.annotator import INK, PAPER, Annotator, font
from game.workshop.rendering.overlays import (
    FAULT_COLOURS,
    LINK_COLOURS,
    mark_faults,
    mark_features,
    mark_hatches,
    mark_links,
    mark_script,
)

_LARGEST_SQUARE, _MOST_PIXELS = 64, 24_000_000
_MARGIN, _HEADING, _LINE = 34, 62, 24
_NARROWEST = 640
_MOST_FAULTS = 40
_DIM = "#aaa493"


class Overlays(NamedTuple):
    light: bool = False
    links: bool = False
    faults: bool = False


def render_map(source: str | os.PathLike[str], overlays: Overlays) -> tuple[Image.Image, Report]:
    """Return a picture of a map, faulty or not, and its report. Raises `MapError` only if the file cannot be read."""
    report, scenario = preview_map(source)
    if scenario is None:
        raise MapError(report.faults)
    grid = scenario.board.grid
    px = min(_LARGEST_SQUARE, isqrt(_MOST_PIXELS // grid.squares))
    across, down = grid.width * px + _MARGIN, grid.height * px + _HEADING
    columns = 1 if len(grid.levels) <= 3 and grid.width >= grid.height else 2
    width = max(min(columns, len(grid.levels)) * across + _MARGIN, _NARROWEST)
    foot = ceil(len(grid.levels) / columns) * down + _LINE // 2
    notes = _notes(report, overlays, width - 2 * _MARGIN)

    sheet = Image.new("RGB", (width, foot + (len(notes) + 1) * _LINE), INK)
    draw = ImageDraw.Draw(sheet)
    for level in range(len(grid.levels)):
        left, top = _MARGIN + level % columns * across, _HEADING + level // columns * down
        sheet.paste(render_level(scenario, level, px, overlays, report), (left, top))
        _name_squares(draw, grid, level, px, left, top)
    for line, (text, colour) in enumerate(notes):
        draw.text((_MARGIN, foot + line * _LINE), text, colour, font(16))
    return sheet, report


def render_level(scenario: Scenario, level: int, px: int, overlays: Overlays, report: Report) -> Image.Image:
    board, ground = scenario.board, _paintable(scenario)
    picture = paint_level(ground, scenario.scenery, level, px)
    if overlays.light:
        picture = apply_light(picture, make_light_map(ground, level, board.lights, scenery=scenario.scenery))
    annotator = Annotator(picture, board.grid, level)
    if overlays.links:
        mark_links(annotator, ground)
    mark_script(annotator, scenario)
    mark_features(annotator, board, scenario.units, scenario.library or shipped_library())
    if overlays.links:
        mark_hatches(annotator, board)
    if overlays.faults:
        mark_faults(annotator, board, report.faults, Path(report.path).name)
    return picture


def _paintable(scenario: Scenario) -> Ground:
    """Return the ground without any mouth whose front is at fault, since it has no way to face."""
    board = scenario.board
    return ground_of(replace(board, mouths=tuple(mouth for mouth in board.mouths if mouth.front != mouth.square)))


def _name_squares(draw: ImageDraw.ImageDraw, grid: Grid, level: int, px: int, left: int, top: int) -> None:
    draw.text((left, top - 26), capital(spaced(grid.levels[level])), PAPER, font(22), "ls")
    face, every = font(13), ceil(22 / px)
    for column in range(0, grid.width, every):
        draw.text((left + (column + 0.5) * px, top - 6), column_letters(column), _DIM, face, "ms")
    for row in range(0, grid.height, every):
        draw.text((left - 6, top + (row + 0.5) * px), str(row + 1), _DIM, face, "rm")


def _notes(report: Report, overlays: Overlays, width: int) -> list[tuple[str, str]]:
    """Return the lines under the levels, each with its colour."""
    notes = []
    if overlays.links:
        notes += [(say(f"workshop.render.links.{kind}"), colour) for kind, colour in LINK_COLOURS.items()]
    if overlays.faults:
        listed = enumerate(report.faults[:_MOST_FAULTS], 1)
        notes += [(f"{number}. {fault}", FAULT_COLOURS[fault.severity]) for number, fault in listed]
        if len(report.faults) > _MOST_FAULTS:
            notes.append((say("workshop.render.more_faults", count=len(report.faults) - _MOST_FAULTS), PAPER))
        elif not report.faults:
            notes.append((say("workshop.render.no_faults"), PAPER))
    letters = int(width / font(16).getlength("x"))
    return [(line, colour) for text, colour in notes for line in textwrap.wrap(text, letters, subsequent_indent="    ")]
