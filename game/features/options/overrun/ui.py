"""The Overrun tool."""

from collections.abc import Iterator

from game.features.options.overrun.rules import OVERRUN, RULE
from game.rules.actions import Action
from game.rules.views.view import View
from game.text import say
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.hooks import ROLL_EFFECT

add_tool(Tool("overrun", OVERRUN, AimsAt.TARGET_UNIT, 220, plain_click=True, hostile=True))


@RULE.on(ROLL_EFFECT)
def _describe_success(_: View, action: Action) -> Iterator[str]:
    if action.verb == OVERRUN:
        yield say("battle.forecast.overrun")
