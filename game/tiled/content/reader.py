"""Opens a content file, and lays its tables over the game's own data."""

import tomllib
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.content.library import Library
from game.scenario.images import ImageError, ImageStore, read_image_file
from game.scenario.scenario import ScenarioRules
from game.text import say
from game.tiled import limits
from game.tiled.content.cards import read_cards
from game.tiled.content.catalogue import read_catalogue, read_presets
from game.tiled.content.tables import ContentTable
from game.tiled.content.units import read_units
from game.tiled.faults import FaultLog, Severity, UnreadableMap
from game.tiled.normalise.files import Files

_LONGEST_PATH = 400


def read_content(path: Path, shipped: Library, terms: ScenarioRules, files: Files, log: FaultLog) -> Library:
    """Return the library that a map with this content file is played with. Raises `UnreadableMap`."""
    file = ContentTable("", _parse(path, files), log)
    file.allow("units", "cards", "catalogue", "presets")
    picture_of = partial(_picture, path, files, ImageStore())
    kinds = read_units(file.table("units"), shipped.kinds, picture_of)
    library = replace(shipped, kinds=kinds, cards=read_cards(file.table("cards"), shipped, kinds, picture_of))
    library = replace(library, catalogue=read_catalogue(file, library))
    if any(fault.severity is Severity.ERROR for fault in log.faults):
        # Armies made of faulty units would only echo those faults.
        return library
    strategy = {
        side: {name: tuple(library.cards[card].name for card in deck) for name, deck in decks.items()}
        for side, decks in shipped.strategy.items()
    }
    return replace(library, presets=read_presets(file.table("presets"), library, terms), strategy=strategy)


def _parse(path: Path, files: Files) -> dict[str, Any]:
    data = files.read(path)
    # The parser's work grows with the square of a dotted key's length, so lines are limited too.
    if len(data) > limits.CONTENT_KILOBYTES * 2**10 or any(
        len(line) > limits.CONTENT_LINE for line in data.splitlines()
    ):
        raise UnreadableMap(
            "content_too_big", name=path.name, kilobytes=limits.CONTENT_KILOBYTES, line=limits.CONTENT_LINE
        )
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise UnreadableMap("content_not_utf8", name=path.name) from None
    except (ValueError, RecursionError) as error:
        raise UnreadableMap("content_not_toml", name=path.name, cause=error) from None


def _picture(origin: Path, files: Files, store: ImageStore, table: ContentTable) -> bytes | None:
    reference = table.text("picture", _LONGEST_PATH)
    if reference is None:
        return None
    try:
        return store.add_shrunk(read_image_file(files.link(origin, reference)))
    except ImageError as error:
        why = say(f"maps.reasons.picture_{error.reason}")
        table.log.warn("content_picture", key=f"{table.key}.picture", value=reference, why=why)
        return None
