"""The names of the sounds, and the files that hold them. `tools/sounds` makes a file for each."""

from dataclasses import dataclass
from pathlib import Path

from game.resources import ASSETS

FOLDER = ASSETS / "sounds"
RATE = 32_000
"""Samples a second, in every file."""
TAKES = 4
"""How many versions there are of each effect."""

BATTLE_EFFECTS = (
    "rifle", "machine_gun", "cannon", "flame", "blast", "assault",
    "steps", "engine", "splash", "hatch", "lamp", "collapse",
)  # fmt: skip
INTERFACE_EFFECTS = ("click", "refuse", "dice", "card", "turn", "your_move", "chat", "victory", "defeat", "draw")
AMBIENCES = ("street", "sewer")


@dataclass(frozen=True)
class Playlist:
    """Pieces of music, played in a random order."""

    pieces: tuple[str, ...]
    delay: float = 0
    """Seconds of silence before the first piece."""
    rest: tuple[float, float] | None = None
    """The least and most seconds of silence after each piece. With none, the music ends after one."""


# An ending's delay lets the effect of the same name be heard first.
PLAYLISTS = {
    "menu": Playlist(("city",), rest=(15, 30)),
    "battle": Playlist(("night_watch", "culvert", "embers", "advance"), delay=6, rest=(35, 80)),
    "victory": Playlist(("victory",), delay=2.5),
    "defeat": Playlist(("defeat",), delay=2.5),
    "draw": Playlist(("draw",), delay=2.5),
}


@dataclass(frozen=True)
class Mix:
    """What should be heard: a playlist and an ambience, by name, and the volume of each."""

    music: str | None = None
    ambience: str | None = None
    music_volume: float = 0
    ambience_volume: float = 0

    @property
    def is_audible(self) -> bool:
        return bool((self.music and self.music_volume) or (self.ambience and self.ambience_volume))


def effect_file(name: str, take: int, *, underground: bool = False) -> Path:
    """Return the file of one take. Only the effects of battle sound different underground."""
    place = "_below" if underground and name in BATTLE_EFFECTS else ""
    return FOLDER / "effects" / f"{name}{place}_{take + 1}.ogg"


def ambience_file(name: str) -> Path:
    return FOLDER / "ambience" / f"{name}.ogg"


def music_file(piece: str) -> Path:
    return FOLDER / "music" / f"{piece}.ogg"
