"""Remakes assets/sounds: `python -m tools.sounds`. It needs the `art` extra."""

import wave
import zlib

import numpy as np

from game.resources import ASSETS
from game.ui.kit.sounds import BATTLE_SOUNDS, INTERFACE_SOUNDS
from tools.sounds import recipes
from tools.sounds.synth import RATE, Wave, finished, in_a_tunnel, in_the_open

USUAL_PEAK = 0.6
PEAKS = {"cannon": 0.9, "blast": 0.9, "collapse": 0.9, "steps": 0.3, "engine": 0.4, "click": 0.3, "card": 0.4}


def write(file: str, sound: Wave, peak: float) -> None:
    with wave.open(str(ASSETS / "sounds" / f"{file}.wav"), "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes(finished(sound, peak))


def main() -> None:
    for name in BATTLE_SOUNDS + INTERFACE_SOUNDS:
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        dry, peak = getattr(recipes, name)(rng), PEAKS.get(name, USUAL_PEAK)
        if name in BATTLE_SOUNDS:
            write(name, in_the_open(dry), peak)
            write(f"{name}_below", in_a_tunnel(dry, rng), peak)
        else:
            write(name, dry, peak)


if __name__ == "__main__":
    main()
