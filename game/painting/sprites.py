"""The baked pictures that the window shows whole, by name. They are shared: copy one before drawing on it."""

from functools import cache
from pathlib import Path

from PIL import Image

from game.content.library import shipped_library
from game.content.sides import Side
from game.painting.art import read_image
from game.resources import ASSETS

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


def counter(side: Side, kind: str | None, looks_like: str | None = None) -> Image.Image:
    """Return a unit's counter, or the concealed one if `kind` is None.

    A kind with no picture borrows that of `looks_like`, or of its class.
    """
    if kind is None:
        return sprite(f"counter_{side}_concealed")
    likenesses = [kind, looks_like]
    if known := shipped_library().kinds.get(kind):
        likenesses += [known.looks_like, _DEFAULT_COUNTERS.get(known.unit_class)]
    names = (f"counter_{side}_{likeness}" for likeness in likenesses if likeness)
    return sprite(next((name for name in names if sprite_path(name).is_file()), f"counter_{side}_rifle"))


def backdrop(name: str) -> Image.Image:
    """Return a screen's backdrop. They are large, so they are not cached."""
    return read_image(BACKDROPS / f"{name}.jpg")
