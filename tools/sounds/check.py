"""Measures assets/sounds as decoded, and fails if any is out of bounds: `python -m tools.sounds.check`.

With `--spectrograms FOLDER` it also draws each piece, each ambience and the first take of each effect.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image, ImageDraw, ImageOps
from scipy import signal

from tools.sounds.mastering import loudness
from tools.sounds.synth import RATE, Wave
from tools.sounds.targets import Target, targets

LOUDNESS_TOLERANCE = 1.5
HIGHEST_TRUE_PEAK = -1
MOST_ALIKE = 0.9
"""The highest correlation between two takes of an effect."""
MOST_SEAM = 3
"""How many times as rough as the rest of a loop its seam may be."""
BANDS = {"rumble": (0, 35), "bass": (35, 200), "middle": (200, 4000), "treble": (4000, RATE)}


def true_peak(wave: Wave) -> float:
    """Return the highest peak between samples, in dBTP."""
    return float(20 * np.log10(np.abs(signal.resample_poly(wave, 4, 1, axis=0)).max()))


def band_shares(wave: Wave) -> dict[str, float]:
    """Return each band's share of the power."""
    pitch, power = signal.welch(np.pad(_mono(wave), 4096), RATE, nperseg=4096, detrend=False)
    return {name: power[(low <= pitch) & (pitch < high)].sum() / power.sum() for name, (low, high) in BANDS.items()}


def seam_roughness(loop: Wave) -> float:
    """Return the sharpest bend at the seam, over the sharpest in a typical 10 ms of the second around it."""
    bends = np.abs(np.diff(np.concatenate((loop[-RATE // 2 - 1 :], loop[: RATE // 2 + 1])), 2, axis=0))
    seam = bends[RATE // 2 - 8 : RATE // 2 + 8].max()
    return float(seam / np.median(bends.reshape(100, -1).max(axis=1)))


def likeness(first: Wave, second: Wave) -> float:
    """Return the highest correlation of two takes, at any offset."""
    return float(np.abs(signal.correlate(first, second)).max() / np.linalg.norm(first) / np.linalg.norm(second))


def measure(target: Target, wave: Wave) -> dict[str, float]:
    figures = {"seconds": len(wave) / RATE, "LUFS": loudness(wave), "dBTP": true_peak(wave), **band_shares(wave)}
    if wave.ndim == 2:
        figures["mono"] = float(np.mean(_mono(wave) ** 2) / np.mean(wave**2))
    if target.kind == "ambience":
        figures["seam"] = seam_roughness(wave)
    else:
        figures["end"] = float(np.abs(wave[-8:]).max())
    return figures


def faults(target: Target, figures: dict[str, float]) -> Iterator[str]:
    """Yield what is wrong with a sound, from its measurements."""
    is_effect = target.kind == "effect"
    bounds = (
        ("LUFS", target.lufs - LOUDNESS_TOLERANCE, target.lufs + LOUDNESS_TOLERANCE, "is at the wrong loudness"),
        ("dBTP", -np.inf, HIGHEST_TRUE_PEAK, "may clip"),
        ("rumble", 0, 0.1, "wastes power below hearing"),
        ("middle", 0.05 if is_effect else 0.3, 1, "would be lost on a small speaker"),
        ("treble", 0, 1 if is_effect else 0.02, "hisses"),
        ("mono", 0.5, 1.001, "cancels in mono"),
        ("seam", 0, MOST_SEAM, "clicks where it loops"),
        ("end", 0, 0.003, "is cut off"),
    )
    for name, low, high, fault in bounds:
        if name in figures and not low <= figures[name] <= high:
            yield f"{target.path.name} {fault}: {name} is {figures[name]:.3f}"


def spectrogram(wave: Wave, title: str) -> Image.Image:
    """Draw 30 Hz to the top of the range, by octaves, from -105 to -25 dB."""
    size = 4096 if wave.ndim == 2 else 512
    pitch, _, power = signal.spectrogram(np.pad(_mono(wave), size), RATE, "hann", size, size // 2, scaling="spectrum")
    rows = np.searchsorted(pitch, np.geomspace(RATE / 2 - 1, 30, 360))
    shades = np.clip((10 * np.log10(power[rows] + 1e-20) + 105) / 80, 0, 1)
    grey = Image.fromarray((255 * shades).astype(np.uint8)).resize((1600 if wave.ndim == 2 else 320, 360))
    picture = ImageOps.colorize(grey, "black", "#fff6c0", "#8c2a6e")
    ImageDraw.Draw(picture).text((4, 2), title, "white")
    return picture


def _mono(wave: Wave) -> Wave:
    return wave.mean(axis=1) if wave.ndim == 2 else wave


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds.check", description="Measure the game's sounds.")
    parser.add_argument("--spectrograms", type=Path, metavar="FOLDER", help="draw spectrograms there")
    folder = parser.parse_args().spectrograms
    found: list[str] = []
    takes: dict[tuple[str, bool], list[Wave]] = defaultdict(list)
    for target in targets():
        wave = soundfile.read(target.path, dtype="float32")[0]
        figures = measure(target, wave)
        print(f"{target.path.stem:20}", *(f"{name} {figure:6.2f} " for name, figure in figures.items()))
        found += faults(target, figures)
        if folder and (target.kind != "effect" or target.path.stem.endswith("_1")):
            folder.mkdir(parents=True, exist_ok=True)
            spectrogram(wave, target.path.stem).save(folder / f"{target.kind}_{target.path.stem}.png")
        if target.kind == "effect":
            takes[target.name, target.underground].append(wave)
    for (name, _), waves in takes.items():
        if (most := max(likeness(*pair) for pair in combinations(waves, 2))) > MOST_ALIKE:
            found.append(f"Two takes of {name} are alike: their correlation is {most:.2f}")
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
