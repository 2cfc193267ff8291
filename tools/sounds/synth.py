"""Building blocks for sounds: noise, tones, envelopes, filters and rooms."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import fft, signal

from game.ui.kit.sounds.catalogue import RATE

Wave = NDArray[np.floating]
"""Samples: one dimension for mono, and frames by 2 for stereo."""
Random = np.random.Generator


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def decibels(level: float) -> float:
    """Return the gain of a level in dB."""
    return 10 ** (level / 20)


def noise(rng: Random, seconds: float, low: float, high: float) -> Wave:
    """Return noise between two frequencies, with an RMS of 1."""
    wave = band(rng.standard_normal(len(times(seconds))), low, high)
    return wave / wave.std()


def band(wave: Wave, low: float, high: float) -> Wave:
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), wave)


def glide(seconds: float, start: float, end: float) -> Wave:
    """Return a sine that slides from one pitch to another."""
    return np.sin(2 * np.pi * np.cumsum(np.geomspace(start, end, len(times(seconds)))) / RATE)


def struck(wave: Wave, decay: float, attack: float = 0.001) -> Wave:
    """Shape a wave to rise over `attack` seconds, and then die away."""
    t = np.arange(len(wave)) / RATE
    return wave * np.minimum(1, t / attack) * np.exp(-t / decay) * np.minimum(1, (t[-1] - t) / 0.01)


def swell(wave: Wave, sharpness: float = 1) -> Wave:
    """Shape a wave to rise from silence and fall back to it."""
    return wave * np.abs(np.sin(np.linspace(0, np.pi, len(wave)))) ** sharpness


def ring(pitches: tuple[float, ...], decay: float) -> Wave:
    """Return struck metal or glass: partials that are no harmonic series, the higher dying sooner."""
    t = times(decay * 6)
    return sum(struck(np.sin(2 * np.pi * pitch * t), decay / (1 + k / 2)) / (1 + k) for k, pitch in enumerate(pitches))


def mix(*parts: Wave | tuple[float, Wave]) -> Wave:
    """Add mono waves, each from the start or from a given second."""
    timed = [(round(part[0] * RATE), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    total = np.zeros(max(start + len(wave) for start, wave in timed))
    for start, wave in timed:
        total[start : start + len(wave)] += wave
    return total


def panned(wave: Wave, position: float) -> Wave:
    """Place a mono wave between left, at -1, and right, at 1."""
    angle = (position + 1) * np.pi / 4
    return np.outer(wave, (np.cos(angle), np.sin(angle))).astype(np.float32)


def room(rng: Random, seconds: float, brightest: float) -> Wave:
    """Return the stereo impulse response of a room whose echo falls 60 dB in `seconds`, and its treble sooner."""
    edges = np.geomspace(60, brightest, 7)

    def channel() -> Wave:
        bands = [
            np.sqrt(high - low) * struck(noise(rng, seconds, low, high), seconds / 6.9 * min(1, 700 / low) ** 0.5, 0.03)
            for low, high in pairwise(edges)
        ]
        response = mix((0.02, sum(bands)))
        return response / np.linalg.norm(response)

    return np.column_stack((channel(), channel())).astype(np.float32)


def reverberated(wave: Wave, response: Wave) -> Wave:
    """Return the echo alone of a stereo wave, with its tail."""
    # Each side hears a little of the other, or a sound on the left would echo only on the left.
    return signal.oaconvolve(0.7 * wave + 0.3 * wave[:, ::-1], response, axes=0)


def looping_noise(rng: Random, seconds: float, low: float, high: float) -> Wave:
    """Return noise between two frequencies, with an RMS of 1, whose end runs on into its start."""
    frames = round(seconds * RATE)
    pitch = np.maximum(fft.rfftfreq(frames, 1 / RATE), 1e-6)
    shape = ((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4)) ** -0.5
    wave = fft.irfft((shape * rng.standard_normal(2 * len(pitch)).view(complex)).astype(np.complex64), frames)
    return wave / wave.std()


def wrapped(wave: Wave, seconds: float) -> Wave:
    """Make a loop of a stereo wave, by adding whatever runs past `seconds` to its start."""
    frames = round(seconds * RATE)
    return np.pad(wave, ((0, -len(wave) % frames), (0, 0))).reshape(-1, frames, 2).sum(axis=0)


def in_the_open(wave: Wave, rng: Random) -> Wave:
    """Add a slap back from each side of the street, and a faint roll among the ruins."""
    slaps = [(rng.uniform(0.9, 1.2) * at, gain * band(wave, 150, 1800)) for at, gain in ((0.11, 0.12), (0.24, 0.05))]
    return mix(wave, *slaps, 0.1 * signal.fftconvolve(wave, room(rng, 0.8, 2500)[:, 0]))


def in_a_tunnel(wave: Wave, rng: Random) -> Wave:
    """Dull a wave, and add a flutter between the walls and a long tail."""
    gap = rng.uniform(0.07, 0.095)
    flutter = [(gap * k, 0.5**k * band(wave, 60, 3600 / k)) for k in range(1, 5)]
    return mix(band(wave, 30, 4500), *flutter, 0.6 * signal.fftconvolve(wave, room(rng, 1.7, 2500)[:, 0]))
