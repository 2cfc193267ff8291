"""The Recall button."""

from game.features.options.reserves.rules import RECALL, RULE
from game.rules.actions import Action
from game.rules.views.view import View
from game.text import capital
from game.text.names import kind_name
from game.ui.battle.animation.clip import NOTE_CLIPS, announce
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.battle.wording import unit_title

NOTE_CLIPS[RULE.name, "price"] = announce


def _is_first_of_its_kind(view: View, action: Action) -> bool:
    """Offer one unit of each kind, since each comes back fresh."""
    kind = view.units[action.unit or ""].kind
    return action == next(each for each in view.actions().where(RECALL) if view.units[each.unit or ""].kind == kind)


def _kind_name(view: View, action: Action) -> str:
    unit = view.units[action.unit or ""]
    return capital(kind_name(unit.side, unit.kind.name)) if unit.kind else unit_title(unit)


add_tool(
    Tool("recall", RECALL, AimsAt.NOTHING, 280, needs_unit=False, accepts=_is_first_of_its_kind, choice_name=_kind_name)
)
