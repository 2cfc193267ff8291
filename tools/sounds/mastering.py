"""Brings a sound to its loudness, limits its peaks, and writes it as Ogg Vorbis."""

from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from pedalboard import BrickwallLimiter, Compressor, HighpassFilter, Pedalboard

from tools.sounds.synth import RATE, Wave, decibels

_CEILING = -3
"""In dB. The encoder overshoots it a little."""
_COMPRESSION = 0.85
"""libsndfile's scale, on which 1 is the smallest file."""


def loudness(wave: Wave) -> float:
    """Return the integrated loudness in LUFS. A sound shorter than the meter's window is padded to it."""
    padding = [(0, max(0, RATE // 2 - len(wave))), *[(0, 0)] * (wave.ndim - 1)]
    return float(pyloudnorm.Meter(RATE).integrated_loudness(np.pad(wave, padding)))


def at_loudness(wave: Wave, lufs: float) -> Wave:
    return wave * decibels(lufs - loudness(wave))


def master_effect(wave: Wave, lufs: float) -> Wave:
    """Master an effect, and cut off its inaudible end."""
    wave = _processed(wave, HighpassFilter(30))
    wave = wave[: np.flatnonzero(np.abs(wave) > 0.002 * np.abs(wave).max())[-1] + 1]
    wave = wave * np.minimum(1, np.arange(len(wave))[::-1] / (0.01 * RATE))
    wave = np.pad(wave, (0, RATE // 50))  # The encoder's noise needs a moment to die away.
    # Limiting takes some loudness away, which the second pass gives back.
    for _ in range(2):
        wave = _limited(at_loudness(wave, lufs))
    return wave


def master_music(wave: Wave, lufs: float) -> Wave:
    """Master a piece, evening it out a little so that it can be played quietly."""
    evener = Compressor(threshold_db=lufs, ratio=1.6, attack_ms=40, release_ms=500)
    return _limited(at_loudness(_processed(at_loudness(wave, lufs), HighpassFilter(40), evener), lufs))


def write(path: Path, wave: Wave) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, wave.ndim, "VORBIS", compression_level=_COMPRESSION) as file:
        # The encoder overflows its stack if it is given minutes at once.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])


def _limited(wave: Wave) -> Wave:
    return _processed(wave, BrickwallLimiter(_CEILING, release_ms=40, lookahead_ms=2, true_peak=True))


def _processed(wave: Wave, *plugins: object) -> Wave:
    return Pedalboard(list(plugins))(np.ascontiguousarray(wave.T, np.float32), RATE).T
