"""When a phase has nothing left in it, and so may end by itself."""

from game.rules.actions import DONE, Action, Verb
from game.rules.components.battle import Phase
from game.rules.views.view import View
from game.ui.hooks import CARD_CAN_WAIT

GRACE_SECONDS = 2.0
"""How long a phase that is about to end leaves the player to undo, or to ask it to wait."""


def may_end_itself(view: View, *, is_watched: bool) -> bool:
    """Return whether ending the phase is all that is left. `is_watched` says that a person plays the other side.

    A deployment can always be rearranged, so it never ends itself.
    """
    if view.pending or view.phase not in (Phase.ORDERS, Phase.ACTIVATION, Phase.SUPPLY):
        return False
    if is_watched and not view.phase.is_secret and _could_be_hiding_a_move(view):
        return False
    return all(_can_wait(view, action) for action in view.actions()) and DONE in view.actions()


def waits_for_cards(view: View) -> bool:
    """Return whether a card to play or discard is all that keeps the phase from ending."""
    verbs = {action.verb for action in view.actions()} - {Verb.DONE, Verb.CONCEDE}
    return bool(verbs) and verbs <= {Verb.CARD, Verb.DISCARD} and not view.pending


def _can_wait(view: View, action: Action) -> bool:
    if action.verb == Verb.CARD:
        return any(CARD_CAN_WAIT.collect(view, view.library.cards[action.target or ""]))
    return action.verb in (Verb.DONE, Verb.CONCEDE)


def _could_be_hiding_a_move(view: View) -> bool:
    """Return whether the other side cannot tell that nothing is left, so that a prompt end would tell it."""
    assert view.to_act is not None
    cards = view.cards(view.to_act)
    own = (unit for unit in view.units.values() if unit.side is view.to_act and not unit.destroyed)
    return bool(cards.hand or cards.bought) or any((unit.concealed or unit.reserve) and not unit.spent for unit in own)
