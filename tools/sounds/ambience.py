"""The sound of each level. Both are loops: the noise is periodic, and what rings past the end comes in at the start."""

import numpy as np

from tools.sounds import effects
from tools.sounds.synth import (
    RATE,
    Random,
    Wave,
    band,
    glide,
    looping_noise,
    mix,
    noise,
    panned,
    reverberated,
    ring,
    room,
    struck,
    swell,
    wrapped,
)

STREET_SECONDS = 120
SEWER_SECONDS = 90


def street(rng: Random) -> Wave:
    """Wind in the ruins, a fire, loose iron, and the battle for other streets."""
    seconds = STREET_SECONDS
    gusts = _drift(rng, seconds, every=5, depth=0.4)
    air = (
        0.17 * _bed(rng, seconds, 45, 180) * _drift(rng, seconds, every=9, depth=0.2)
        + 0.17 * _bed(rng, seconds, 200, 600) * gusts
        + 0.035 * _bed(rng, seconds, 600, 1800) * gusts**2
        + 0.035 * _bed(rng, seconds, 610, 660) * _drift(rng, seconds, every=4, depth=0.5) * gusts
    )
    shells = [rng.uniform(1.3, 3) * band(effects.boom(rng, rng.uniform(0.3, 0.6)), 35, 260) for _ in range(13)]
    bursts = [rng.uniform(1.6, 2.8) * band(effects.machine_gun(rng), 200, 1000) for _ in range(7)]
    shots = [rng.uniform(2.2, 4) * band(effects.shot(rng), 220, 1200) for _ in range(15)]
    far = sum(_scattered(rng, seconds, sounds) for sounds in (shells, bursts, shots))

    embers = [rng.uniform(0.15, 0.45) * effects.debris(rng, 3, 12, 1400, 5500) for _ in range(45)]
    iron = [0.6 * ring(tuple(rng.uniform(0.9, 1.1) * np.array((213, 489, 807, 1260))), 0.25) for _ in range(4)]
    rubble = [0.7 * effects.debris(rng, 1.6, 40, 350, 2600) for _ in range(3)]
    near = _scattered(rng, seconds, embers, -0.8, -0.3) + _scattered(rng, seconds, iron + rubble)

    echo = reverberated(far + 0.3 * near, room(rng, 3.5, 3000))
    return air + 0.45 * far + near + wrapped(echo, seconds)


def sewer(rng: Random) -> Wave:
    """Running water, drips, the hum of the tunnel, rats, and shells felt through the roof."""
    seconds = SEWER_SECONDS
    hum = 0.11 * _bed(rng, seconds, 50, 150) + 0.07 * _bed(rng, seconds, 142, 152) * _drift(rng, seconds, 7, 0.4)
    flow = 0.045 * _bed(rng, seconds, 350, 1500) * _drift(rng, seconds, every=0.4, depth=0.22)
    bubbles = [rng.uniform(0.2, 0.75) ** 3 * effects.bubble(rng.uniform(280, 1300)) for _ in range(28 * seconds)]

    # Each leak keeps its own pitch, pace and place.
    leaks = ((930, 3.1, -0.7, 1.9), (1420, 5.3, 0.6, 1.4), (680, 8.3, 0.1, 2.2))
    drips = sum(
        _scattered(rng, seconds, [gain * _drip(rng, pitch) for _ in range(round(seconds / gap))], place, place)
        for pitch, gap, place, gain in leaks
    )
    shells = _scattered(rng, seconds, [_shell_overhead(rng) for _ in range(4)], -0.4, 0.4)
    rats = _scattered(rng, seconds, [0.3 * _rat(rng) for _ in range(2)])
    pipes = _scattered(rng, seconds, [0.8 * ring((97, 251, 468, 742), 0.5) * rng.uniform(0.6, 1) for _ in range(2)])

    sounds = _scattered(rng, seconds, bubbles, -0.5, 0.7) + drips + shells + rats + pipes
    return hum + flow + 0.6 * sounds + wrapped(reverberated(sounds, room(rng, 2.8, 5000)), seconds)


def _bed(rng: Random, seconds: float, low: float, high: float) -> Wave:
    """Return stereo noise whose sides are partly alike, so that it is wide but holds together in mono."""
    middle, side = (looping_noise(rng, seconds, low, high) for _ in range(2))
    return np.column_stack((0.85 * middle + 0.5 * side, 0.85 * middle - 0.5 * side))


def _drift(rng: Random, seconds: float, every: float, depth: float) -> Wave:
    """Return a gain that wanders about 1, turning about every so many seconds."""
    return np.exp(depth * np.tanh(looping_noise(rng, seconds, 0.1 / every, 0.5 / every)) * 1.5)[:, np.newaxis]


def _scattered(rng: Random, seconds: float, sounds: list[Wave], left: float = -0.9, right: float = 0.9) -> Wave:
    """Spread sounds over a loop, one at a random moment of each equal share of it."""
    loop = np.zeros((round(seconds * RATE) + max(map(len, sounds)), 2), np.float32)
    for share, sound in zip(rng.permutation(len(sounds)), sounds, strict=True):
        start = int((share + rng.random()) * seconds / len(sounds) * RATE)
        loop[start : start + len(sound)] += panned(sound, rng.uniform(left, right))
    return wrapped(loop, seconds)


def _drip(rng: Random, pitch: float) -> Wave:
    tap = 0.15 * struck(noise(rng, 0.03, 1500, 6000), 0.003)
    return rng.uniform(0.5, 1) * mix(tap, (0.008, effects.bubble(pitch * rng.uniform(0.9, 1.1))))


def _shell_overhead(rng: Random) -> Wave:
    grit = 0.25 * effects.debris(rng, 2, 50, 1200, 5000)
    return mix(rng.uniform(1.2, 2) * band(effects.boom(rng, 0.5), 35, 130), (0.5, grit))


def _rat(rng: Random) -> Wave:
    squeaks = [(0.14 * k, swell(glide(0.06, *rng.uniform(3200, 4300, 2)))) for k in range(rng.integers(2, 4))]
    return mix(*squeaks, (0.4, 0.6 * effects.debris(rng, 0.8, 22, 1800, 6000)))
