"""The instruments. Each returns one note, from its pitch in hertz, its length in seconds and its force from 0 to 1."""

from collections.abc import Callable

import numpy as np
from scipy import fft

from tools.sounds.synth import RATE, Random, Wave, glide, mix, noise, struck, times

Instrument = Callable[[Random, float, float, float], Wave]
Spectrum = Callable[[Wave, Wave], Wave]
"""The strength of each harmonic, from its number and its frequency."""

_HIGHEST_PARTIAL = 9000
_TABLE = 8192


def piano(rng: Random, pitch: float, seconds: float, force: float) -> Wave:
    """A piano with soft hammers: stiff strings in slightly mistuned pairs, which fade quickly and then slowly."""
    number = np.arange(1, 25)
    pitches = pitch * number * np.sqrt(1 + 3e-4 * (pitch / 262) * (number**2 - 1))
    strengths = np.abs(np.sin(number * np.pi / 8.3)) / number**1.15 / (1 + (pitches / (500 + 1700 * force)) ** 2)
    decays = 3.4 * (262 / pitch) ** 0.5 / (1 + (pitches / 1300) ** 1.4 + 0.06 * number)
    t = times(seconds + 0.9)
    prompt = _partials(t, pitches, strengths, decays / 4)
    lasting = _partials(t, pitches * rng.uniform(1.0004, 1.0009), 0.5 * strengths, decays)
    damper = np.exp(-np.maximum(0, t - seconds) / 0.16)
    hammer = 0.012 * struck(noise(rng, 0.1, 70, 900), 0.018, 0.002)
    return force * mix(struck((prompt + lasting) * damper, np.inf, 0.004), hammer)


def plucked(rng: Random, pitch: float, seconds: float, force: float) -> Wave:
    """A gut string plucked with the finger: a double bass when low, and a harp when high."""
    number = np.arange(1, 17)
    strengths = np.abs(np.sin(number * np.pi * rng.uniform(0.17, 0.23))) / number**1.4
    t = times(min(seconds + 1.2, 3.5))
    string = _partials(t, pitch * number, strengths, 0.8 / (1 + 0.3 * (number - 1) + (pitch * number / 1800) ** 2))
    return force * struck(string * (1 - (t / t[-1]) ** 4), np.inf, 0.005)


def bell(_rng: Random, pitch: float, _seconds: float, force: float) -> Wave:
    """A church bell far away, with its hum an octave below and its minor third."""
    ratios = np.array((0.5, 1, 1.003, 1.19, 1.5, 2, 2.005, 2.51, 3.01, 4.07))
    strengths = np.array((0.35, 0.5, 0.25, 0.3, 0.14, 0.5, 0.2, 0.06, 0.12, 0.05))
    t = times(8)
    return force * struck(_partials(t, pitch * ratios, strengths, 2.2 / ratios**0.8) * (1 - t / 8), np.inf, 0.004)


def timpani(rng: Random, pitch: float, _seconds: float, force: float) -> Wave:
    """A kettledrum struck with a felt stick."""
    ratios = np.array((1, 1.5, 1.98, 2.44, 2.9))
    skin = _partials(times(3), pitch * ratios, np.array((1, 0.6, 0.35, 0.15, 0.07)), 0.55 / ratios**0.6)
    thud = mix(0.6 * struck(glide(0.4, pitch, pitch * 0.6), 0.07), 0.2 * struck(noise(rng, 0.3, 80, 700), 0.035))
    return force * struck(mix(skin, thud), 2, 0.004)


def snare(rng: Random, pitch: float, _seconds: float, force: float) -> Wave:
    """A side drum under a cloth."""
    skin = struck(glide(0.3, pitch * 1.1, pitch), 0.035)
    return force * mix(skin, 0.4 * struck(noise(rng, 0.4, 600, 3500), 0.06, 0.002))


def strings(rng: Random, pitch: float, seconds: float, force: float) -> Wave:
    """A muted string section: five players, each with their own tuning and vibrato."""

    def spectrum(number: Wave, hertz: Wave) -> Wave:
        body = 1 + 1.2 * _peak(hertz, 290, 0.25) + _peak(hertz, 520, 0.2) + 1.3 * _peak(hertz, 2300, 0.3)
        return body * rng.uniform(0.6, 1.3, len(number)) / number / (1 + (hertz / min(2600, 10 * pitch)) ** 2)

    envelope = _envelope(seconds, attack=min(0.7, seconds * 0.4), release=0.8)
    # The leader is louder than the rest, so that the section's beating never cancels the note.
    players = [
        weight * _held(rng, pitch * 2 ** (cents / 1200), envelope, force, spectrum, vibrato=9)
        for weight, cents in ((1, 0), (0.45, -8), (0.45, -3), (0.45, 4), (0.45, 7))
    ]
    bow = 0.006 * force * envelope * noise(rng, len(envelope) / RATE, 3 * pitch, min(4500, 12 * pitch))
    return sum(players) + bow


def clarinet(rng: Random, pitch: float, seconds: float, force: float) -> Wave:
    """A clarinet, whose low even harmonics are weak."""

    def spectrum(number: Wave, hertz: Wave) -> Wave:
        evens = np.where(number % 2, 1, np.minimum(0.7, 0.05 + (hertz / 2600) ** 2))
        return evens / number**0.85 / (1 + (hertz / 1900) ** 3)

    envelope = _envelope(seconds, attack=0.08, release=0.14)
    breath = 0.008 * force * envelope * noise(rng, len(envelope) / RATE, 900, 3500)
    return _held(rng, pitch, envelope, force, spectrum, vibrato=3) + breath


def horn(rng: Random, pitch: float, seconds: float, force: float) -> Wave:
    """A French horn, which starts each note a little flat."""

    def spectrum(number: Wave, hertz: Wave) -> Wave:
        return (0.4 + _peak(hertz, 420, 0.6)) / number**0.5 / (1 + (hertz / (500 + 800 * force)) ** 3)

    envelope = _envelope(seconds, attack=0.1, release=0.22)
    return _held(rng, pitch, envelope, force, spectrum, vibrato=2, scoop=22)


def accordion(rng: Random, pitch: float, seconds: float, force: float) -> Wave:
    """A button accordion: two reeds tuned a little apart, in a chamber that softens them."""

    def spectrum(number: Wave, hertz: Wave) -> Wave:
        return (0.3 + np.abs(np.sin(number * np.pi * 0.3))) / number**0.9 / (1 + (hertz / 2100) ** 2.5)

    envelope = _envelope(seconds, attack=0.11, release=0.13)
    second_reed = _held(rng, pitch + 1.4, envelope, force, spectrum, vibrato=0)
    return _held(rng, pitch, envelope, force, spectrum, vibrato=0) + 0.4 * second_reed


def _partials(t: Wave, pitches: Wave, strengths: Wave, decays: Wave) -> Wave:
    """Add dying sines, leaving out those too high or too weak to matter."""
    t = t.astype(np.float32)
    total = np.zeros_like(t)
    for pitch, strength, decay in zip(pitches.tolist(), strengths.tolist(), decays.tolist(), strict=True):
        if pitch < _HIGHEST_PARTIAL and strength > strengths.max() / 1000:
            total += strength * np.sin(2 * np.pi * pitch * t) * np.exp(-t / decay)
    return total


def _peak(hertz: Wave, centre: float, width: float) -> Wave:
    return np.exp(-((np.log(hertz / centre) / width) ** 2))


def _envelope(seconds: float, attack: float, release: float) -> Wave:
    """Return the shape of a held note, which swells a little towards its middle."""
    t = times(seconds + release)
    edges = np.minimum(1, t / attack) * np.minimum(1, (t[-1] - t) / release)
    return np.sin(edges * np.pi / 2) ** 2 * (0.78 + 0.22 * np.sin(np.pi * t / t[-1]))


def _held(
    rng: Random, pitch: float, envelope: Wave, force: float, spectrum: Spectrum, vibrato: float, scoop: float = 0
) -> Wave:
    """Return a wavetable tone that is brighter when it is louder. `vibrato` and `scoop` are in cents."""
    number = np.arange(1, min(60, int(_HIGHEST_PARTIAL / pitch)) + 1)
    harmonics = spectrum(number, number * pitch) * np.exp(2j * np.pi * rng.random(len(number)))
    harmonics *= _TABLE / 2 / np.linalg.norm(harmonics)
    bright, dark = (fft.irfft(np.r_[0, harmonics * tilt], _TABLE) for tilt in (1, 1 / number))

    t = np.arange(len(envelope)) / RATE
    knots = np.arange(0, t[-1] + 0.3, 0.15)
    drift, unsteadiness = (np.interp(t, knots, rng.normal(0, size, len(knots))) for size in (1.5, 0.025))
    waver = np.sin((2 * np.pi * rng.uniform(4.6, 5.8) * t + rng.uniform(0, 7)).astype(np.float32))
    cents = drift + vibrato * np.minimum(1, t / 0.6) * waver - scoop * np.maximum(0, 1 - t / 0.09)
    position = (np.cumsum(1 + cents * np.log(2) / 1200) * (pitch * _TABLE / RATE)).astype(np.int64) % _TABLE
    brightness = envelope * (0.35 + 0.65 * force)
    return force * envelope * (1 + unsteadiness) * (brightness * bright[position] + (1 - brightness) * dark[position])
