"""Building blocks for sounds: noise, tones, envelopes, filters and rooms."""

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 22050
Wave = NDArray[np.float64]
Random = np.random.Generator


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def noise(rng: Random, seconds: float, low: float, high: float) -> Wave:
    """Noise between two frequencies, at unit loudness."""
    wave = band(rng.standard_normal(len(times(seconds))), low, high)
    return wave / wave.std()


def band(wave: Wave, low: float, high: float) -> Wave:
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), wave)


def glide(seconds: float, start: float, end: float) -> Wave:
    """A sine that slides from one pitch to another."""
    return np.sin(2 * np.pi * np.cumsum(np.geomspace(start, end, len(times(seconds)))) / RATE)


def struck(wave: Wave, decay: float, attack: float = 0.001) -> Wave:
    """Rises over `attack` seconds, and then dies away."""
    t = np.arange(len(wave)) / RATE
    return wave * np.minimum(1, t / attack) * np.exp(-t / decay) * np.minimum(1, (t[-1] - t) / 0.01)


def ring(pitches: tuple[float, ...], decay: float) -> Wave:
    """Struck metal or glass: partials that are no harmonic series, the higher dying sooner."""
    t = times(decay * 6)
    return sum(struck(np.sin(2 * np.pi * pitch * t), decay / (1 + k / 2)) / (1 + k) for k, pitch in enumerate(pitches))


def horn(pitch: float, seconds: float) -> Wave:
    t = times(seconds)
    swell = np.minimum(1, t / 0.05) * np.minimum(1, (seconds - t) / (seconds * 0.45))
    phase = 2 * np.pi * pitch * t + 0.25 * np.sin(2 * np.pi * 5 * t) * np.minimum(1, t * 2)
    return sum(np.sin(k * phase) * swell ** (1 + k / 3) / k**1.1 for k in range(1, 11))


def mix(*parts: Wave | tuple[float, Wave]) -> Wave:
    """Adds waves, each from the start or from a given second."""
    timed = [(round(part[0] * RATE), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    total = np.zeros(max(start + len(wave) for start, wave in timed))
    for start, wave in timed:
        total[start : start + len(wave)] += wave
    return total


def in_the_open(wave: Wave) -> Wave:
    """One faint slap back from the far side of the street."""
    return mix(wave, (0.13, 0.1 * band(wave, 150, 1500)))


def in_a_tunnel(wave: Wave, rng: Random) -> Wave:
    """Duller, with a flutter between the walls and a long tail."""
    tail = struck(noise(rng, 1.1, 70, 1700), 0.2, attack=0.02)
    tail /= np.sqrt((tail**2).sum())
    flutter = [(0.085 * k, 0.5**k * band(wave, 60, 3600 / k)) for k in range(1, 5)]
    return mix(band(wave, 30, 4500), *flutter, 0.8 * signal.fftconvolve(wave, tail))


def finished(wave: Wave, peak: float) -> bytes:
    """16-bit samples, with the inaudible end cut off."""
    wave = wave / np.abs(wave).max()
    wave = wave[: np.flatnonzero(np.abs(wave) > 0.004)[-1] + 1]
    fade = np.minimum(1, np.arange(len(wave))[::-1] / (0.01 * RATE))
    return (wave * fade * peak * 32767).astype("<i2").tobytes()
