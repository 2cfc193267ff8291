"""Plays the sounds in assets/sounds. With no sound device, pyglet plays to silence."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from game.resources import ASSETS
from game.settings import Settings

if TYPE_CHECKING:
    from pyglet.media import Source

BATTLE_SOUNDS = (
    "rifle", "machine_gun", "cannon", "flame", "blast", "assault",
    "steps", "engine", "splash", "hatch", "lamp", "collapse",
)  # fmt: skip
INTERFACE_SOUNDS = ("click", "refuse", "dice", "card", "turn", "victory")


class Sounds:
    """Plays sounds at the volumes in the settings."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings

    def play(self, name: str, underground: bool = False) -> None:
        """Play a sound. Each of `BATTLE_SOUNDS` echoes underground."""
        settings, in_battle = self._settings(), name in BATTLE_SOUNDS
        volume = settings.volume * (settings.battle_volume if in_battle else settings.interface_volume)
        if volume:
            _load(f"{name}_below" if underground and in_battle else name).play().volume = volume


@cache
def _load(name: str) -> "Source":
    from pyglet import media  # Finding a sound device is slow, so it waits for the first sound.

    return media.load(str(ASSETS / "sounds" / f"{name}.wav"), streaming=False)
