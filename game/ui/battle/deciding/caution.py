"""Which clicks need a second, what a move would expose a unit to, and what ending a phase would leave undone."""

from dataclasses import replace

from game.board.grid import Direction
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.plugins.options.cautious import KEEPING_LOW
from game.rules.systems.movement.walking import heading
from game.rules.views.insight import Exposure
from game.rules.views.view import View
from game.text import say
from game.ui.battle.deciding.tools import can_act


def may_be_final(view: View, action: Action) -> bool:
    """Whether undo might not bring it back. It errs towards yes."""
    if action.verb in (Verb.DEPLOY, Verb.ORDER, Verb.BLUFF, Verb.PLACE):
        return False
    if action.verb is not Verb.MOVE or view.phase is not Phase.SUPPLY or action.unit is None:
        return True
    unit, grid = view.units[action.unit], view.board.grid
    preview = view.preview(action)
    if unit.concealed or unit.reserve or preview.caveats or view.works or view.cards(unit.side.enemy).laid:
        return True
    if not any(other.concealed and other.side is not unit.side for other in view.units.values()):
        return False
    route = (grid.place_named(leg.to) for leg in preview.route)
    return any(view.units[enemy].concealed for place in route for enemy in view.exposure(unit.id, place).seen_by)


def left_undone(view: View) -> str | None:
    actions = view.actions()
    if view.pending:
        return None
    if view.to_act and actions.where(Verb.PLACE):
        return say("battle.warning.works", count=sum(view.works_to_place(view.to_act).values()))
    if view.phase is Phase.ORDERS and actions.where(Verb.ORDER):
        return say("battle.warning.tokens", count=view.tokens - tokens_placed(view))
    if view.phase is Phase.ORDERS and actions.where(Verb.BLUFF):
        return say("battle.warning.bluff")
    if view.phase is Phase.SUPPLY and (waiting := [unit for unit in view.units if may_still_move(view, unit)]):
        return say("battle.warning.moves", count=len(waiting))
    if view.active and view.units[view.active].rolling:
        return say("battle.warning.shot") if actions.where(Verb.FIRE) else None
    return say("battle.warning.order") if view.active else None


def tokens_placed(view: View) -> int:
    """The numbered ones of the side to act."""
    return sum(isinstance(unit.order, int) for unit in view.units.values() if unit.side is view.to_act)


def may_still_move(view: View, unit_id: str) -> bool:
    """In supply. A unit whose kind the viewer cannot see has no actions listed, so its token is looked at instead."""
    unit = view.units[unit_id]
    if unit.kind is None:
        return unit.side is view.to_act and not (unit.spent or unit.destroyed or isinstance(unit.order, int))
    return can_act(view, unit_id)


def exposure_after(view: View, move: Action) -> Exposure:
    """Where the move ends. A cautious move gains its defence there, and any other loses what the last one gained."""
    exposure = view.exposure(move.unit or "", view.board.grid.place_named(move.target or ""), _facing_after(view, move))
    if move.verb not in (Verb.MOVE, Verb.CAUTIOUS):
        return exposure
    gained = (KEEPING_LOW,) if move.verb is Verb.CAUTIOUS else ()
    shots = {
        enemy: replace(shot, defence=(*(each for each in shot.defence if each != KEEPING_LOW), *gained))
        for enemy, shot in exposure.shots.items()
    }
    return exposure._replace(shots=shots)


def _facing_after(view: View, move: Action) -> Direction | None:
    """A tank faces the way that it last stepped, unless it is told otherwise."""
    grid, unit = view.board.grid, view.units[move.unit or ""]
    if move.face or unit.face is None:
        return move.face
    trail = [name for name in (unit.square, *(leg.to for leg in view.preview(move).route)) if name]
    return heading(*grid.offset(grid.place_named(trail[-2]), grid.place_named(trail[-1]))) if trail[1:] else None
