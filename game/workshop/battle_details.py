"""What the book of battles shows of a battle that takes time to make: its picture, its size and its medals."""

from typing import NamedTuple

from PIL import Image

from game.content.sides import Side
from game.painting.cutaway import stack_of
from game.painting.overview import level_picture
from game.scenario.scenario import Scenario
from game.scenario.script import Do
from game.text import say
from game.tiled import MapError, load_scenario

_NIGHT_BRIGHTNESS = 2


class BattleDetails(NamedTuple):
    """What is known of a battle once its whole map has been read."""

    picture: Image.Image
    size: str
    medals: dict[Side, list[str]]
    """Those on offer, less any that a secret event gives."""
    has_both_armies: bool


def size_of(scenario: Scenario) -> str:
    """Return a battle's squares, levels and turns, in words."""
    grid, turns = scenario.board.grid, scenario.terms.turns
    return say("ui.set_up.size", count=len(grid.levels), width=grid.width, height=grid.height, turns=turns)


def read_details(source: str, part: int) -> BattleDetails | None:
    """Return the details of one part of a map's campaign, or None if that cannot be played."""
    try:
        scenario = load_scenario(source).parts[part]
    except (MapError, IndexError):
        return None
    board, script = scenario.board, scenario.terms.script
    awards = [each for event in (script.events if script else ()) for each in event.effects if each.kind is Do.MEDAL]
    return BattleDetails(
        level_picture(board, scenario.scenery, stack_of(board, board.streets[0])[-1], _NIGHT_BRIGHTNESS),
        size_of(scenario),
        {side: [each.text for each in awards if each.who and each.who.side is side] for side in Side},
        scenario.has_both_armies,
    )
