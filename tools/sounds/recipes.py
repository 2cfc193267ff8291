"""What each sound is made of."""

import numpy as np

from tools.sounds.synth import Random, Wave, band, glide, horn, mix, noise, ring, struck, times


def rifle(rng: Random) -> Wave:
    return mix(_shot(rng), (0.11, 0.7 * _shot(rng)), (0.27, 0.85 * _shot(rng)))


def machine_gun(rng: Random) -> Wave:
    return mix(*((0.072 * k + rng.uniform(0, 0.006), rng.uniform(0.7, 1) * _shot(rng, 0.6)) for k in range(8)))


def cannon(rng: Random) -> Wave:
    return mix(_shot(rng), 1.4 * _boom(rng, 0.2), (0.55, 0.08 * ring((410, 980, 1730), 0.06)))


def flame(rng: Random) -> Wave:
    flicker = 1 + 0.3 * noise(rng, 1.2, 8, 30)
    roar = (noise(rng, 1.2, 70, 600) + 0.3 * noise(rng, 1.2, 1500, 6000)) * flicker
    return mix(roar * np.sin(np.pi * times(1.2) / 1.2) ** 1.5, 0.6 * _debris(rng, 1.1, 25, 2000, 7000))


def blast(rng: Random) -> Wave:
    return mix(_boom(rng, 0.27), 0.7 * _shot(rng, 2), (0.25, 0.14 * _debris(rng, 0.9, 30, 900, 5000)))


def assault(rng: Random) -> Wave:
    clashes = [(at, 0.6 * ring((rng.uniform(1300, 1900), 3100, 4700), 0.04)) for at in (0.1, 0.34)]
    return mix(_footfall(rng), *clashes, (0.2, 0.7 * _shot(rng, 0.6)), (0.45, _footfall(rng)), (0.5, _shot(rng, 0.6)))


def steps(rng: Random) -> Wave:
    return mix(*((0.13 * k + rng.uniform(0, 0.025), rng.uniform(0.6, 1) * _footfall(rng)) for k in range(4)))


def engine(rng: Random) -> Wave:
    throb = band(np.maximum(0, glide(0.9, 34, 47)) ** 6, 40, 700) * 5 + 0.25 * noise(rng, 0.9, 60, 400)
    links = [(0.08 * k + 0.05, 0.12 * ring((rng.uniform(700, 900), 1900), 0.015)) for k in range(9)]
    return mix(throb * np.sin(np.pi * times(0.9) / 0.9) ** 0.7, *links)


def splash(rng: Random) -> Wave:
    pitches = rng.uniform(350, 1300, 16)
    bubbles = [(rng.uniform(0.05, 0.55), 0.5 * struck(glide(0.08, pitch, pitch * 1.9), 0.02)) for pitch in pitches]
    return mix(0.6 * struck(noise(rng, 0.7, 500, 6000), 0.11, 0.015), struck(glide(0.2, 190, 70), 0.05), *bubbles)


def hatch(rng: Random) -> Wave:
    scrape = noise(rng, 0.28, 500, 2200) * (1 + glide(0.28, 45, 70)) * np.sin(np.pi * times(0.28) / 0.28)
    lid = mix(ring((164, 397, 731, 1190, 1873), 0.13), 0.5 * _footfall(rng))
    return mix(0.1 * scrape, (0.26, lid), (0.37, 0.3 * lid))


def lamp(rng: Random) -> Wave:
    pitches = rng.uniform(2600, 6400, 14)
    shards = [(0.035 * k + rng.uniform(0, 0.03), 0.85**k * ring((p, p * 1.53), 0.03)) for k, p in enumerate(pitches)]
    return mix(0.8 * struck(noise(rng, 0.25, 2000, 9000), 0.03), 0.6 * struck(glide(0.1, 500, 160), 0.02), *shards)


def collapse(rng: Random) -> Wave:
    falls = [(at, gain * _boom(rng, 0.22)) for at, gain in ((0, 0.6), (0.35, 0.8), (0.7, 1))]
    return mix(*falls, 0.5 * struck(noise(rng, 2.2, 35, 220), 0.6, 0.4), 0.35 * _debris(rng, 2, 110, 300, 3000))


def click(rng: Random) -> Wave:
    return mix(_knock(rng, 1150), 0.5 * struck(glide(0.05, 260, 170), 0.012))


def refuse(rng: Random) -> Wave:
    return mix(_knock(rng, 210, 0.03), (0.1, _knock(rng, 165, 0.04)))


def dice(rng: Random) -> Wave:
    bounces = (0, 0.03, 0.12, 0.165, 0.23, 0.27, 0.315, 0.34, 0.365, 0.38)
    return mix(*((at, 0.85**k * _knock(rng, rng.uniform(1500, 2700))) for k, at in enumerate(bounces)))


def card(rng: Random) -> Wave:
    slide = noise(rng, 0.14, 1800, 7000) * np.sin(np.pi * times(0.14) / 0.14) ** 2
    return mix(0.2 * slide, (0.12, 0.6 * struck(noise(rng, 0.08, 200, 2500), 0.012)))


def turn(rng: Random) -> Wave:
    return mix(0.5 * _drum(rng), (0.16, _drum(rng)), (0.16, 0.25 * ring((294, 587, 702, 1180), 0.22)))


def victory(rng: Random) -> Wave:
    call = [(0, horn(220, 0.3)), (0.3, horn(293.7, 0.3)), (0.6, horn(349.2, 0.45))]
    chord = [(1.05, 0.6 * horn(pitch, 1.5)) for pitch in (146.8, 220, 293.7, 440)]
    return mix(*call, *chord, _drum(rng), (1.05, 2 * _drum(rng)))


def _shot(rng: Random, length: float = 1) -> Wave:
    crack = struck(noise(rng, 0.1, 1200, 9000), 0.008 * length)
    body = struck(noise(rng, 0.5 * length, 160, 1900), 0.05 * length)
    return np.tanh(mix(crack, 0.8 * body, struck(glide(0.15, 170, 55), 0.035)))


def _boom(rng: Random, decay: float) -> Wave:
    rumble = struck(noise(rng, decay * 6, 35, 320), decay, 0.004)
    burst = struck(noise(rng, decay * 3, 200, 1800), decay / 3)
    return np.tanh(mix(0.8 * rumble, 0.4 * burst, struck(glide(decay * 4, 85, 28), decay)))


def _debris(rng: Random, seconds: float, count: int, low: float, high: float) -> Wave:
    moments = rng.uniform(0, seconds, count)
    return mix(*((at, (1 - at / seconds) * struck(noise(rng, 0.06, low, high), 0.008)) for at in moments))


def _footfall(rng: Random) -> Wave:
    grit = 0.2 * struck(noise(rng, 0.1, 1500, 5000), 0.02, 0.008)
    return mix(0.6 * struck(noise(rng, 0.12, 70, 450), 0.02), (0.012, grit))


def _knock(rng: Random, pitch: float, decay: float = 0.008) -> Wave:
    return mix(ring((pitch, pitch * 2.3), decay), 0.3 * struck(noise(rng, 0.03, pitch, pitch * 3), 0.003))


def _drum(rng: Random) -> Wave:
    return mix(struck(glide(0.6, 105, 62), 0.13), 0.2 * struck(noise(rng, 0.3, 150, 2500), 0.04))
