"""Every file that the game plays, with the loudness that it is made to and checked against."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from game.ui.kit.sounds import catalogue

# In LUFS. Music and ambience lie under the effects, and what is heard most often is quietest.
CARD_EFFECTS = {
    "rifle": -20, "machine_gun": -20, "cannon": -18, "flame": -20, "blast": -17, "assault": -21,
    "steps": -29, "engine": -26, "splash": -24, "hatch": -24, "lamp": -23, "collapse": -17,
    "click": -33, "refuse": -27, "dice": -24, "card": -28, "turn": -24, "your_move": -20, "chat": -26,
    "victory": -19, "defeat": -19, "draw": -20,
}  # fmt: skip
PLAYLISTS = {"menu": -22, "battle": -26, "victory": -21, "defeat": -22, "draw": -22}
AMBIENCE = -33


class Target(NamedTuple):
    kind: Literal["effect", "ambience", "music"]
    name: str
    path: Path
    lufs: float
    underground: bool = False


def targets() -> Iterator[Target]:
    for name in catalogue.BATTLE_EFFECTS + catalogue.INTERFACE_EFFECTS:
        for below in (False, True) if name in catalogue.BATTLE_EFFECTS else (False,):
            for take in range(catalogue.TAKES):
                yield Target(
                    "effect", name, catalogue.effect_file(name, take, underground=below), CARD_EFFECTS[name], below
                )
    for name in catalogue.AMBIENCES:
        yield Target("ambience", name, catalogue.ambience_file(name), AMBIENCE)
    for name, playlist in catalogue.PLAYLISTS.items():
        for piece in playlist.pieces:
            yield Target("music", piece, catalogue.music_file(piece), PLAYLISTS[name])
