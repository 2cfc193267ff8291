"""The tools that answer an air raid's two questions."""

from game.features.options.luftwaffe.rules import ABSORB, STRAFE
from game.rules.actions import Action
from game.rules.views.view import View
from game.text import say
from game.ui.battle.input.tools import AimsAt, Tool, add_tool


def _dice(_: View, action: Action) -> str:
    return say("battle.choices.dice", count=int(action.target or 0))


def _ask_for_casualties(view: View) -> str:
    return say("battle.prompts.tools.absorb", count=view.question.count if view.question else 0)


add_tool(Tool("strafe", STRAFE, AimsAt.NOTHING, 290, needs_unit=False, hostile=True, choice_name=_dice))
add_tool(
    Tool(
        "absorb",
        ABSORB,
        AimsAt.ACTING_UNIT,
        300,
        needs_unit=False,
        default=True,
        hostile=True,
        button_when_alone=False,
        prompt=_ask_for_casualties,
    )
)
