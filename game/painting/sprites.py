"""The baked pictures that the window shows whole, by name. They are shared: copy one before drawing on it."""

from functools import cache
from pathlib import Path

from PIL import Image

from game.content.library import shipped_library
from game.content.sides import Side
from game.painting.kit import read
from game.resources import ASSETS

SPRITES = ASSETS / "sprites"
CARDS = ASSETS / "cards"
BACKDROPS = ASSETS / "backdrops"

_PLAIN_COUNTERS = {"light": "car", "heavy": "tank"}


def sprite_path(name: str) -> Path:
    """A card with no illustration of its own gets a general one."""
    if not name.startswith("card_"):
        return SPRITES / f"{name}.png"
    own = CARDS / f"{name}.jpg"
    return own if own.is_file() else CARDS / "card_any.jpg"


@cache
def sprite(name: str) -> Image.Image:
    return read(sprite_path(name)).convert("RGBA")


def counter(side: Side, kind: str | None, looks_like: str | None = None) -> Image.Image:
    """The concealed counter if `kind` is None. A kind with no picture borrows from `looks_like`, or from its class."""
    if kind is None:
        return sprite(f"counter_{side}_concealed")
    likenesses = [kind, looks_like]
    if known := shipped_library().kinds.get(kind):
        likenesses += [known.looks_like, _PLAIN_COUNTERS.get(known.unit_class)]
    names = (f"counter_{side}_{likeness}" for likeness in likenesses if likeness)
    return sprite(next((name for name in names if sprite_path(name).is_file()), f"counter_{side}_rifle"))


def backdrop(name: str) -> Image.Image:
    """Read afresh each time, since they are large."""
    return read(BACKDROPS / f"{name}.jpg")
