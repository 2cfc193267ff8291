"""The Shell tool."""

from game.features.abilities.indirect.rules import SHELL
from game.ui.battle.input.tools import AimsAt, Tool, add_tool

add_tool(Tool("shell", SHELL, AimsAt.CORNER, 120, hostile=True))
