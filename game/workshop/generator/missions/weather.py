"""Night and snow, which belong to one battle and not to its ground."""

from random import Random
from typing import NamedTuple

from game.board.places import members
from game.board.terrain import Environment
from game.text import say
from game.workshop.draft import Draft
from game.workshop.generator.ground.brush import spread_out
from game.workshop.generator.missions.survey import Survey

_NIGHT_SHARE, _SNOW_SHARE = 0.2, 0.25
_LAMPS_APART = 6


class Weather(NamedTuple):
    """The light and the season."""

    night: bool = False
    snow: bool = False


def any_weather(rng: Random) -> Weather:
    return Weather(night=rng.random() < _NIGHT_SHARE, snow=rng.random() < _SNOW_SHARE)


def add_weather(draft: Draft, survey: Survey, weather: Weather, rng: Random) -> None:
    if weather.snow:
        draft.values["season"] = "winter"
    if weather.night:
        for level in survey.board.stacks[survey.street_level]:
            draft.levels[level].values["environment"] = Environment.NIGHT.value
        outdoors = [survey.grid.cell(place) for place in members(survey.street & ~survey.ground.indoors)]
        rng.shuffle(outdoors)
        for corner in spread_out([cell for cell in outdoors if all(cell)], _LAMPS_APART):
            draft.levels[survey.street_level].add("light", corner, corner)
    if remarks := [say(f"generator.weather.{name}") for name, is_so in weather._asdict().items() if is_so]:
        for key in [key for key in draft.values if key.endswith("briefing")]:
            draft.values[key] = f"{draft.values[key]}\n\n{' '.join(remarks)}"
