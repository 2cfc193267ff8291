"""The orders that a side loses with a unit, in words for the banner, the recap and the log."""

from game.rules.components.battle import Phase
from game.rules.components.units import UNKNOWN
from game.rules.events import combat
from game.rules.views.view import View
from game.text import sentence
from game.text.names import name_of


def lost_orders(event: combat.Destroyed, before: View, after: View) -> list[str]:
    """Return a sentence, to follow the event's own, for each way in which a death costs a side orders."""
    unit, sentences = before.units.get(event.unit.id), []
    if unit and before.phase in (Phase.ORDERS, Phase.ACTIVATION) and not unit.spent and unit.id != before.active:
        if isinstance(unit.order, int):
            sentences.append(sentence("info.lost_orders.numbered", number=unit.order))
        elif unit.order == UNKNOWN:
            sentences.append(sentence("info.lost_orders.face_down"))
    if stars := after.units[event.unit.id].stars:
        sentences.append(sentence("info.lost_orders.stars", side=name_of("armies", event.unit.side), count=stars))
    return sentences
