"""The baked pictures that the window shows whole, by name. They are shared: copy one before drawing on it."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageOps

from game.content.cards import Card
from game.content.library import shipped_library
from game.content.sides import Side
from game.content.units import UnitType
from game.painting.art import read_image
from game.painting.own_counters import personalised
from game.resources import ASSETS
from game.scenario.images import decode_small

SPRITES = ASSETS / "sprites"
CARDS = ASSETS / "cards"
BACKDROPS = ASSETS / "backdrops"

_DEFAULT_COUNTERS = {"light": "car", "heavy": "tank"}


def sprite_path(name: str) -> Path:
    """Return a sprite's file. A card with no illustration of its own gets a general one."""
    if not name.startswith("card_"):
        return SPRITES / f"{name}.png"
    own = CARDS / f"{name}.jpg"
    return own if own.is_file() else CARDS / "card_any.jpg"


@cache
def sprite(name: str) -> Image.Image:
    return read_image(sprite_path(name)).convert("RGBA")


@lru_cache(maxsize=256)
def counter(side: Side, kind: UnitType | None) -> Image.Image:
    """Return a unit's counter, or the concealed one if `kind` is None.

    A kind with no baked picture borrows that of `looks_like` or of its class, under any picture and tag of its own.
    """
    if kind is None:
        return sprite(f"counter_{side}_concealed")
    shipped = shipped_library().kinds.get(kind.name)
    own_look = kind.name if shipped and shipped.looks_like == kind.looks_like else None
    names = (f"counter_{side}_{each}" for each in (own_look, kind.looks_like, _DEFAULT_COUNTERS.get(kind.unit_class)))
    baked = sprite(next((name for name in names if sprite_path(name).is_file()), f"counter_{side}_rifle"))
    if kind.picture:
        # A baked symbol may jut out over the rim, which the face-down side has clear.
        return personalised(counter(side, None), side, replace(kind, tag=kind.tag or kind.name[:3].upper()))
    return personalised(baked, side, kind) if kind.tag else baked


def card_art(card: Card, shape: float) -> Image.Image:
    """Return a card's picture, cropped so that its width is `shape` times its height."""
    return _cropped(card.looks_like or card.name, card.picture, shape)


@lru_cache(maxsize=256)
def _cropped(name: str, picture: bytes | None, shape: float) -> Image.Image:
    own = decode_small(picture) if picture else None
    return ImageOps.fit(own or sprite(f"card_{name}"), (round(240 * shape), 240))


def backdrop(name: str) -> Image.Image:
    """Return a screen's backdrop. They are large, so they are not cached."""
    return read_image(BACKDROPS / f"{name}.jpg")
