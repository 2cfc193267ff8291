"""The Cautious tool."""

from game.features.options.cautious.rules import CAUTIOUS
from game.ui.battle.input.tools import AimsAt, Tool, add_tool

add_tool(Tool("cautious", CAUTIOUS, AimsAt.SQUARE, 210, moves=True))
