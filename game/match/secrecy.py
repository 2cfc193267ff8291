"""Whether the reason for an action must wait until the game is over."""

from game.rules.components.units import Concealed, Reserve
from game.rules.events.cards import CardsDrawn
from game.rules.lookup import clock, roster
from game.rules.state import Entry
from game.rules.systems.acting import active_unit
from game.rules.world import World


def gives_a_secret_away(before: World, entry: Entry, after: World) -> bool:
    if clock(before).phase.is_secret:
        return True
    # Hands are refilled by whichever action ends the turn, and its reason was given before that.
    # An event that others never hear of does not count: the missing reason would tell them of it.
    partly_told = (told for told in entry.news if told.secret_of and told.otherwise not in (None, told.event))
    if any(type(told.event) is not CardsDrawn for told in partly_told):
        return True
    units, action = roster(before), entry.action
    named = [units[name] for name in (action.unit, *action.on) if name and name in units] if action else []
    return any(
        after.has(unit, Concealed) or after.has(unit, Reserve)
        for unit in (*named, active_unit(before))
        if unit is not None
    )
