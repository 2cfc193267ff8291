"""Generates a site, and lays a mission on it."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from game.content.sides import Side
from game.text import say
from game.tiled import limits
from game.workshop import WorkshopError
from game.workshop.draft import Draft
from game.workshop.generator.ground import District, FailedAttempt, Site, draw_site
from game.workshop.generator.missions import (
    Mission,
    Survey,
    Weather,
    add_weather,
    any_weather,
    fair_layouts,
    write_mission,
)

USUAL_SIZE = (21, 14)
SMALLEST, LARGEST = (19, 12), (limits.SIDE, limits.SIDE)

Progress = Callable[[int, float], object]
"""Is told which try this is, from 1, and the share of it that is done."""

_TRIES = 3000
"""Most fail early, and cost a few milliseconds."""
_LAYOUTS_OFFERED = 3


class Recipe(NamedTuple):
    """What to generate. The seed decides whatever is left as None."""

    seed: int
    size: tuple[int, int] = USUAL_SIZE
    mission: Mission | None = None
    district: District | None = None
    attacker: Side | None = None


def any_seed() -> int:
    """Return a random seed that is short enough to pass on to a friend."""
    return secrets.randbelow(100_000)


def generate(recipe: Recipe, progress: Progress = lambda *_: None) -> Draft:
    """Return a whole battle. Choosing one thing in the recipe leaves the seed's other choices as they were."""
    rng = Random(f"battle {recipe.seed}")
    mission, district, attacker = rng.choice(list(Mission)), rng.choice(list(District)), rng.choice(list(Side))
    site = generate_site(recipe.district or district, recipe.seed, recipe.size, progress)
    return lay_mission(site, recipe.mission or mission, recipe.attacker or attacker, recipe.seed, any_weather(rng))


def generate_site(
    district: District, seed: int, size: tuple[int, int] = USUAL_SIZE, progress: Progress = lambda *_: None
) -> Site:
    """Return ground that has no faults, and on which every mission can be laid."""
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, LARGEST, strict=True)):
        least, most, asked = ("x".join(map(str, each)) for each in (SMALLEST, LARGEST, size))
        raise WorkshopError(say("workshop.generate.bad_size", least=least, most=most, size=asked))
    rng = Random(f"{district} {seed}")
    for attempt in range(1, _TRIES + 1):
        with suppress(FailedAttempt):
            site = draw_site(district, seed, size, rng, partial(progress, attempt))
            survey = Survey(site)
            if all(any(fair_layouts(survey, mission)) for mission in Mission):
                return site
    raise WorkshopError(say("workshop.generate.failed", seed=seed))


def lay_mission(site: Site, mission: Mission, attacker: Side, seed: int, weather: Weather | None = None) -> Draft:
    """Return a battle on a site, which is left as it was. A meeting takes no notice of `attacker`."""
    rng, survey = Random(f"{mission} {seed}"), Survey(site)
    layout = rng.choice(list(islice(fair_layouts(survey, mission), _LAYOUTS_OFFERED)))
    draft = write_mission(survey, mission, layout, attacker, rng)
    add_weather(draft, survey, weather or Weather(), rng)
    return draft
