"""Which clicks need a second, and what ending a phase would leave undone."""

from game.ai.marching import DANGER
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.plans import Preview
from game.rules.systems.card_targets import TargetKind
from game.rules.views.insight import hidden_yet_to_move
from game.rules.views.view import View
from game.text import say
from game.ui.battle.input.targets import aiming_of
from game.ui.battle.input.tools import can_act, tool_of
from game.ui.hooks import CONFIRM_MOVES, LEFT_UNDONE

_AIMED_AT_NO_ENEMY = (TargetKind.NOTHING, TargetKind.FRIEND, TargetKind.TWO_FRIENDS, TargetKind.HATCH)


def needs_confirming(view: View, action: Action, *, forecast_read: bool, is_apart: bool) -> bool:
    """Return whether an action waits for a second click.

    One that can be undone does not. Nor does one that cannot cost a unit, once the pointer has rested on it for long
    enough to read its forecast. When the players are apart, what the other has seen is undone only by consent.
    """
    if may_be_final(view, action):
        return not (forecast_read and risks_no_unit(view, action))
    return is_apart and not view.phase.is_secret and not risks_no_unit(view, action)


def risks_no_unit(view: View, action: Action) -> bool:
    """Return whether an action is a plain shot, or a move to safety. A unit on its last step must be out of reach."""
    preview = view.preview(action)
    if action.unit is None or view.pending or preview.caveats or preview.area or preview.hatch_rolls:
        return False
    if view.units[action.unit].concealed and not action.conceal:
        return False
    if action.verb == Verb.MOVE:
        bearable = DANGER if (view.units[action.unit].steps or 0) > 1 else 0
        return all(threat.chance <= bearable for threat in view.exposure_after(action).threats)
    return preview.check is not None and preview.odds.get("miss") != 1


def may_be_final(view: View, action: Action) -> bool:
    """Return whether undo might not take an action back. It errs towards yes."""
    if tool_of(action).undoable:
        return False
    if action.verb == Verb.CARD:
        return aiming_of(view, action.target or "") not in _AIMED_AT_NO_ENEMY or view.preview(action) != Preview()
    if action.verb != Verb.MOVE or view.phase is not Phase.SUPPLY or action.unit is None:
        return True
    unit, grid = view.units[action.unit], view.board.grid
    preview = view.preview(action)
    if unit.concealed or unit.reserve or preview.caveats or view.cards(unit.side.enemy).laid:
        return True
    if any(CONFIRM_MOVES.collect(view)):
        return True
    if not any(other.concealed and other.side is not unit.side for other in view.units.values()):
        return False
    route = (grid.place_named(leg.to) for leg in preview.route)
    return any(view.units[enemy].concealed for place in route for enemy in view.watchers(unit.id, place))


def left_undone(view: View) -> str | None:
    """Return a warning of what ending the phase would leave undone, if that looks like a slip."""
    actions = view.actions()
    if view.pending:
        return None
    if warnings := LEFT_UNDONE.collect(view):
        return warnings[0]
    if view.phase is Phase.ORDERS and actions.where(Verb.ORDER):
        return say("battle.warning.tokens", count=view.tokens - tokens_placed(view))
    if view.phase is Phase.ORDERS and actions.where(Verb.BLUFF):
        return say("battle.warning.bluff")
    if view.phase is Phase.SUPPLY and (waiting := yet_to_move(view)) and _may_have_forgotten_to_move(view):
        return say("battle.warning.moves", count=len(waiting))
    if view.active and view.units[view.active].rolling:
        return say("battle.warning.shot") if actions.where(Verb.FIRE) else None
    return say("battle.warning.order") if view.active else None


def _may_have_forgotten_to_move(view: View) -> bool:
    """Return whether nobody has moved, or hidden units have not. Leaving some units where they are is usual."""
    own = (unit for unit in view.units.values() if unit.side is view.to_act)
    return bool(hidden_yet_to_move(view.world)) or not any(
        unit.spent and not isinstance(unit.order, int) for unit in own
    )


def tokens_placed(view: View) -> int:
    """Return how many numbered tokens the side to act has placed."""
    return sum(isinstance(unit.order, int) for unit in view.units.values() if unit.side is view.to_act)


def yet_to_move(view: View) -> list[str]:
    """Return the units that still have a supply move, hidden ones included. Every count on screen comes from here."""
    return [*(unit for unit in view.units if can_act(view, unit)), *hidden_yet_to_move(view.world)]


def may_still_move(view: View, unit_id: str) -> bool:
    return unit_id in yet_to_move(view)
