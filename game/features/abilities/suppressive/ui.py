"""The Suppress tool, and the sound of a machine gun."""

from game.features.abilities.suppressive.rules import SUPPRESS
from game.ui.battle.animation.clip import MACHINE_GUN, WEAPONS
from game.ui.battle.input.tools import AimsAt, Tool, add_tool

add_tool(Tool("suppress", SUPPRESS, AimsAt.TARGET_UNIT, 100, plain_click=True, hostile=True))
WEAPONS["suppressive"] = MACHINE_GUN
