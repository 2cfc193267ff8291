"""What the book shows of a battle that takes time to make: its picture, its size and its medals."""

from typing import NamedTuple

from PIL import Image

from game.content.sides import Side
from game.painting.cutaway import stack_of
from game.scenario.scenario import Scenario
from game.scenario.script import Do
from game.ui.descriptions import size_of
from game.ui.screens.map_preview import level_picture

_NIGHT_BRIGHTNESS = 2


class BattleDetails(NamedTuple):
    """What is known of a battle once its whole map has been read."""

    picture: Image.Image
    size: str
    medals: dict[Side, list[str]]
    """Those on offer, less any that a secret event gives."""
    has_both_armies: bool


def details_of(scenario: Scenario) -> BattleDetails:
    board, script = scenario.board, scenario.terms.script
    awards = [each for event in (script.events if script else ()) for each in event.effects if each.kind is Do.MEDAL]
    return BattleDetails(
        level_picture(board, scenario.scenery, stack_of(board, board.streets[0])[-1], _NIGHT_BRIGHTNESS),
        size_of(scenario),
        {side: [each.text for each in awards if each.who and each.who.side is side] for side in Side},
        scenario.has_both_armies,
    )
