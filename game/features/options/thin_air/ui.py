"""The Vanish tool."""

from game.features.options.thin_air.rules import VANISH
from game.ui.battle.input.tools import AimsAt, Tool, add_tool

add_tool(Tool("vanish", VANISH, AimsAt.ACTING_UNIT, 260, needs_unit=False, clicks_friends=True))
