"""Remakes assets/sounds: `python -m tools.sounds [NAME...]`. It needs the `art` extra."""

import argparse
import zlib

import numpy as np

from game.ui.kit.sounds.catalogue import BATTLE_EFFECTS
from tools.sounds import ambience, effects, mastering
from tools.sounds.music import PIECES
from tools.sounds.score import perform
from tools.sounds.synth import Wave, in_a_tunnel, in_the_open
from tools.sounds.targets import Target, targets

_FANFARES = ("victory", "defeat", "draw")


def render(target: Target) -> Wave:
    """Return a file's samples, which are the same every time."""
    rng = np.random.default_rng(zlib.crc32(target.path.stem.encode()))
    if target.kind == "music":
        return mastering.master_music(perform(PIECES[target.name], rng), target.lufs)
    if target.kind == "ambience":
        # Gain alone: a filter or a limiter would start cold, and leave a seam in the loop.
        return mastering.at_loudness(getattr(ambience, target.name)(rng), target.lufs)
    wave = getattr(effects, target.name)(rng)
    if target.name in BATTLE_EFFECTS + _FANFARES:
        wave = in_a_tunnel(wave, rng) if target.underground else in_the_open(wave, rng)
    return mastering.master_effect(wave, target.lufs)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description="Remake the game's sounds.")
    parser.add_argument("names", nargs="*", help="sounds to remake, or effect, ambience or music; all if none is given")
    names = set(parser.parse_args().names)
    if unknown := names - {word for target in targets() for word in (target.kind, target.name)}:
        parser.error(f"there is no sound called {', '.join(sorted(unknown))}")
    for target in targets():
        if not names or names & {target.kind, target.name}:
            mastering.write(target.path, render(target))


if __name__ == "__main__":
    main()
