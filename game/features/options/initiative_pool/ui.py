"""The pools in the top bar, and the button that bids."""

from collections.abc import Iterator

from game.content.sides import Side
from game.features.options.initiative_pool.rules import BID, RULE, pool_of
from game.rules.actions import Action
from game.rules.views.view import View
from game.text import say
from game.ui.battle.animation.clip import NOTE_CLIPS, announce
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.hooks import TALLIES, Tally

NOTE_CLIPS[RULE.name, "bid"] = NOTE_CLIPS[RULE.name, "won"] = announce


def _points(_: View, action: Action) -> str:
    return say("battle.choices.points", count=int(action.target or 0))


add_tool(Tool("bid", BID, AimsAt.NOTHING, 275, needs_unit=False, choice_name=_points))


@RULE.on(TALLIES)
def _show_pools(view: View) -> Iterator[Tally]:
    """The top bar is crowded, so empty pools take no room."""
    pools = {side: pool_of(view.world, side) for side in Side}
    if any(pools.values()):
        yield Tally(RULE.name, pools)
