"""Mixes music and ambience into one stereo stream, decoding each file only as it is heard."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path
from random import Random

import numpy as np
import soundfile
from numpy.typing import NDArray

from game.ui.kit.sounds.catalogue import PLAYLISTS, RATE, Mix, Playlist, ambience_file, music_file
from game.ui.kit.sounds.shuffle import shuffled_forever

BLOCK = RATE // 4
"""Frames mixed at a time."""
FADE_SECONDS = 1.5

Block = NDArray[np.float32]


class Mixer:
    """Fades towards `mix`. The window's thread replaces `mix`, and the audio thread calls `next_block`."""

    def __init__(self, rng: Random) -> None:
        self.mix = Mix()
        self._rng = rng
        self._music: dict[str, _Track] = {}
        self._ambience: dict[str, _Track] = {}
        # The order outlasts a track, so that the next battle does not open with the piece that ended the last.
        self._orders = {name: shuffled_forever(playlist.pieces, rng) for name, playlist in PLAYLISTS.items()}

    def next_block(self) -> Block:
        """Return the next `BLOCK` frames."""
        mix = self.mix
        if mix.music and mix.music not in self._music:
            self._music[mix.music] = _Track(self._playlist(PLAYLISTS[mix.music], self._orders[mix.music]))
        if mix.ambience and mix.ambience not in self._ambience:
            self._ambience[mix.ambience] = _Track(_looped(ambience_file(mix.ambience)))
        block = _silence()
        _add_tracks(block, self._music, mix.music, mix.music_volume)
        _add_tracks(block, self._ambience, mix.ambience, mix.ambience_volume)
        # Music that has faded out starts afresh next time, while an ambience goes on from where it was left.
        self._music = {name: track for name, track in self._music.items() if name == mix.music or track.fade}
        return block

    def _playlist(self, playlist: Playlist, pieces: Iterable[str]) -> Iterator[Block]:
        yield from _rest(playlist.delay)
        for piece in pieces:
            yield from soundfile.blocks(music_file(piece), BLOCK, dtype="float32", fill_value=0)
            if playlist.rest is None:
                break
            yield from _rest(self._rng.uniform(*playlist.rest))
        yield from repeat(_silence())


@dataclass
class _Track:
    blocks: Iterator[Block]
    fade: float = 0
    """From 0, faded out, to 1."""
    gain: float = 0

    def add_to(self, block: Block, volume: float, *, is_wanted: bool) -> None:
        step = BLOCK / RATE / FADE_SECONDS
        self.fade = min(1, self.fade + step) if is_wanted else max(0, self.fade - step)
        # A sine keeps the power level through a crossfade.
        before, self.gain = self.gain, volume * float(np.sin(self.fade * np.pi / 2))
        if before != self.gain:
            block += next(self.blocks) * np.linspace(before, self.gain, BLOCK, dtype=np.float32)[:, np.newaxis]
        elif self.gain:
            block += next(self.blocks) * self.gain


def _add_tracks(block: Block, tracks: Mapping[str, _Track], wanted: str | None, volume: float) -> None:
    for name, track in tracks.items():
        track.add_to(block, volume, is_wanted=name == wanted)


def _looped(path: Path) -> Iterator[Block]:
    """Yield a file for ever. Its length must be a whole number of blocks."""
    while True:
        yield from soundfile.blocks(path, BLOCK, dtype="float32", fill_value=0)


def _rest(seconds: float) -> Iterator[Block]:
    return repeat(_silence(), round(seconds * RATE / BLOCK))


def _silence() -> Block:
    return np.zeros((BLOCK, 2), np.float32)
