"""The Build and Clear tools."""

from game.features.options.engineers.rules import CLEAR
from game.features.scenario.works.rules import BUILD
from game.features.scenario.works.ui import with_any_work, work_name
from game.ui.battle.input.tools import AimsAt, Tool, add_tool

add_tool(Tool("build", BUILD, AimsAt.SQUARE, 230, frames_counters=True, complete=with_any_work, choice_name=work_name))
add_tool(Tool("clear", CLEAR, AimsAt.SQUARE, 240))
