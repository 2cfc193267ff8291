"""What each effect is made of. A recipe draws its rhythm and pitches at random, so that every take differs."""

import numpy as np

from tools.sounds.instruments import bell, horn, timpani
from tools.sounds.score import hertz, key_of
from tools.sounds.synth import Random, Wave, band, glide, mix, noise, ring, struck, swell, times


def rifle(rng: Random) -> Wave:
    moments = _moments(rng, rng.integers(2, 5), 0.07, 0.19)
    return mix(*((at, rng.uniform(0.6, 1) * shot(rng, rng.uniform(0.8, 1.2))) for at in moments))


def machine_gun(rng: Random) -> Wave:
    gap = rng.uniform(0.058, 0.085)
    moments = _moments(rng, rng.integers(6, 11), gap, gap + 0.006)
    return mix(*((at, rng.uniform(0.7, 1) * shot(rng, 0.6)) for at in moments))


def cannon(rng: Random) -> Wave:
    casing = 0.08 * ring(_detuned(rng, 410, 980, 1730), 0.06)
    return mix(shot(rng, 1.4), 1.2 * boom(rng, rng.uniform(0.17, 0.24)), (rng.uniform(0.5, 0.75), casing))


def flame(rng: Random) -> Wave:
    seconds = rng.uniform(1, 1.4)
    flicker = 1 + 0.3 * noise(rng, seconds, 8, 30)
    roar = (noise(rng, seconds, 70, rng.uniform(500, 800)) + 0.3 * noise(rng, seconds, 1500, 6000)) * flicker
    ignition = struck(noise(rng, 0.4, 60, 400), 0.08, 0.02)
    return mix(ignition, swell(roar, 1.5), 0.6 * debris(rng, seconds, 25, 2000, 7000))


def blast(rng: Random) -> Wave:
    fallout = 0.14 * debris(rng, rng.uniform(0.7, 1.2), 30, 900, 5000)
    return mix(boom(rng, rng.uniform(0.22, 0.32)), 0.7 * shot(rng, 2), (rng.uniform(0.2, 0.35), fallout))


def assault(rng: Random) -> Wave:
    clashes = [0.6 * ring(_detuned(rng, 1600, 3100, 4700), 0.04) for _ in range(2)]
    blows = [*clashes, 0.7 * shot(rng, 0.6), shot(rng, 0.6), _footfall(rng)]
    moments = 0.08 + _moments(rng, len(blows), 0.06, 0.16)
    return mix(_footfall(rng), *((at, blows[k]) for at, k in zip(moments, rng.permutation(len(blows)), strict=True)))


def steps(rng: Random) -> Wave:
    return mix(*((at, rng.uniform(0.6, 1) * _footfall(rng)) for at in _moments(rng, rng.integers(4, 6), 0.1, 0.16)))


def engine(rng: Random) -> Wave:
    seconds = rng.uniform(0.8, 1.1)
    firing = np.maximum(0, glide(seconds, rng.uniform(29, 38), rng.uniform(42, 54))) ** 6
    throb = band(firing, 50, 700) * 3.5 + (0.15 + 0.8 * firing) * noise(rng, seconds, 120, 1000)
    links = [(0.05 + at, 0.35 * ring(_detuned(rng, 800, 1900), 0.015)) for at in _moments(rng, 9, 0.07, 0.09)]
    return mix(swell(throb, 0.7), *links)


def splash(rng: Random) -> Wave:
    bubbles = [(rng.uniform(0.05, 0.55), 0.5 * bubble(pitch)) for pitch in rng.uniform(350, 1300, 16)]
    spray = 0.6 * struck(noise(rng, 0.7, 500, 6000), rng.uniform(0.08, 0.14), 0.015)
    return mix(spray, struck(glide(0.2, rng.uniform(150, 230), 70), 0.05), *bubbles)


def hatch(rng: Random) -> Wave:
    seconds = rng.uniform(0.2, 0.34)
    scrape = swell(noise(rng, seconds, 500, 2200) * (1 + glide(seconds, *_detuned(rng, 45, 70))))
    lid = mix(ring(_detuned(rng, 164, 397, 731, 1190, 1873), 0.13), 0.5 * _footfall(rng))
    return mix(0.1 * scrape, (seconds - 0.02, lid), (seconds + rng.uniform(0.07, 0.13), 0.3 * lid))


def lamp(rng: Random) -> Wave:
    pitches = rng.uniform(2600, 6400, rng.integers(10, 17))
    shards = [(0.035 * k + rng.uniform(0, 0.03), 0.85**k * ring((p, p * 1.53), 0.03)) for k, p in enumerate(pitches)]
    pop = struck(glide(0.1, *_detuned(rng, 500, 160)), 0.02)
    return mix(0.8 * struck(noise(rng, 0.25, 2000, 9000), 0.03), 0.6 * pop, *shards)


def collapse(rng: Random) -> Wave:
    falls = [(at, (0.6 + 0.2 * k) * boom(rng, 0.22)) for k, at in enumerate(_moments(rng, 3, 0.22, 0.48))]
    return mix(*falls, 0.5 * struck(noise(rng, 2.2, 35, 220), 0.6, 0.4), 0.35 * debris(rng, 2, 110, 300, 3000))


def click(rng: Random) -> Wave:
    return mix(_knock(rng, rng.uniform(1000, 1300)), 0.5 * struck(glide(0.05, *_detuned(rng, 260, 170)), 0.012))


def refuse(rng: Random) -> Wave:
    pitch = rng.uniform(195, 240)
    return mix(_knock(rng, pitch, 0.03), (rng.uniform(0.085, 0.12), _knock(rng, pitch * 0.79, 0.04)))


def dice(rng: Random) -> Wave:
    # Each of two dice bounces sooner and more weakly than the time before.
    throws = [rng.uniform(0, 0.04) + rng.uniform(0.36, 0.48) * (1 - 0.68 ** np.arange(6)) for _ in range(2)]
    return mix(*((at, 0.74**k * _knock(rng, rng.uniform(1500, 2700))) for die in throws for k, at in enumerate(die)))


def card(rng: Random) -> Wave:
    seconds = rng.uniform(0.1, 0.18)
    slide = swell(noise(rng, seconds, *_detuned(rng, 1800, 7000)), 2)
    return mix(0.2 * slide, (seconds - 0.02, 0.6 * struck(noise(rng, 0.08, 200, 2500), 0.012)))


def turn(rng: Random) -> Wave:
    """Two drum strokes, with no clear pitch to quarrel with the music."""
    return mix(rng.uniform(0.4, 0.6) * _drum(rng), (rng.uniform(0.13, 0.19), _drum(rng)))


def your_move(rng: Random) -> Wave:
    """A rising fourth on a small bell, to be noticed from another window."""
    low, high = (ring((hertz(key_of(name)), *_detuned(rng, 2400, 4300, by=0.05)), 0.25) for name in ("A5", "D6"))
    return mix(0.4 * _drum(rng), 0.7 * low, (rng.uniform(0.14, 0.22), high))


def chat(rng: Random) -> Wave:
    """A few pips of a field radio."""
    pitch = rng.uniform(700, 820)
    pips = [(0.085 * k, swell(glide(0.05, pitch, pitch), 0.6)) for k in range(rng.integers(2, 4))]
    return mix(0.04 * swell(noise(rng, 0.32, 600, 3000)), *((at + 0.03, pip) for at, pip in pips))


def victory(rng: Random) -> Wave:
    """A horn climbs to D major."""
    return _fanfare(rng, "A3 E4 G4", "D3 A3 D4 F#4 A4", step=0.27, force=0.95)


def defeat(rng: Random) -> Wave:
    """Low horns sink on to D minor, under a tolling bell."""
    toll = bell(rng, hertz(key_of("D4")), 0, 0.7)
    horns = _fanfare(rng, "Bb3 G3 Eb3", "D2 A2 D3 F3", step=0.42, force=0.7)
    return mix(horns, struck(toll, 2))


def draw(rng: Random) -> Wave:
    """A horn turns on the spot, and stops on bare fifths."""
    return _fanfare(rng, "D4 C4", "D3 A3 E4", step=0.38, force=0.7)


def shot(rng: Random, length: float = 1) -> Wave:
    crack = struck(noise(rng, 0.1, 1200, 11000), 0.008 * length)
    body = struck(noise(rng, 0.5 * length, *_detuned(rng, 160, 1900)), 0.05 * length)
    return np.tanh(mix(crack, 0.8 * body, struck(glide(0.15, *_detuned(rng, 170, 55)), 0.035)))


def boom(rng: Random, decay: float) -> Wave:
    rumble = struck(noise(rng, decay * 6, 35, 320), decay, 0.004)
    burst = struck(noise(rng, decay * 3, 200, 1800), decay / 3)
    return np.tanh(mix(0.8 * rumble, 0.5 * burst, struck(glide(decay * 4, *_detuned(rng, 85, 32)), decay)))


def debris(rng: Random, seconds: float, count: int, low: float, high: float) -> Wave:
    """Return small things falling, or crackling, more and more faintly."""
    moments = rng.uniform(0, seconds, count)
    ticks = mix(*((at, (1 - at / seconds) * struck(rng.standard_normal(len(times(0.06))), 0.008)) for at in moments))
    ticks = band(ticks, low, high)
    return 2 * ticks / np.abs(ticks).max()


def bubble(pitch: float) -> Wave:
    return struck(glide(0.08, pitch, pitch * 1.9), 0.02)


def _moments(rng: Random, count: int, shortest: float, longest: float) -> Wave:
    """Return the times of `count` events, from 0, with random gaps."""
    return np.r_[0, np.cumsum(rng.uniform(shortest, longest, count - 1))]


def _detuned(rng: Random, *pitches: float, by: float = 0.14) -> tuple[float, ...]:
    return tuple(pitch * rng.uniform(1 - by, 1 + by) for pitch in pitches)


def _footfall(rng: Random) -> Wave:
    grit = 0.2 * struck(noise(rng, 0.1, 1500, 5000), 0.02, 0.008)
    return mix(0.6 * struck(noise(rng, 0.12, 70, 450), 0.02), (0.012, grit))


def _knock(rng: Random, pitch: float, decay: float = 0.008) -> Wave:
    return mix(ring((pitch, pitch * 2.3), decay), 0.3 * struck(noise(rng, 0.03, pitch, pitch * 3), 0.003))


def _drum(rng: Random) -> Wave:
    skin = struck(glide(0.6, *_detuned(rng, 125, 66)), 0.11)
    return mix(skin, 0.5 * struck(noise(rng, 0.4, 180, 1600), 0.06))


def _fanfare(rng: Random, call: str, chord: str, step: float, force: float) -> Wave:
    """Return the notes of `call` on a horn, one after another, and then `chord` on a drum stroke."""
    step *= rng.uniform(0.88, 1.12)
    notes = [(k * step, horn(rng, hertz(key_of(name)), step, force)) for k, name in enumerate(call.split())]
    last = len(notes) * step
    held = [(last, 0.55 * horn(rng, hertz(key_of(name)), 1.3, force)) for name in chord.split()]
    return mix(*notes, *held, (last, timpani(rng, hertz(key_of("D2")), 0, force)))
