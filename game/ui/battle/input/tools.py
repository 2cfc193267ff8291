"""The ways of using a unit, between which a player switches. Each shows its own share of the legal actions."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from game.board.grid import Aim, Direction, Quarter
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.systems.card_targets import Aiming
from game.rules.views.view import View
from game.ui.battle.input.targets import GIVEN_TO_A_UNIT, PointerTarget, aiming_of, at_a_lamp


class Tool(StrEnum):
    ZONE = "zone"
    DEPLOY = "deploy"
    DEPLOY_HIDDEN = "deploy_hidden"
    ORDER = "order"
    BLUFF = "bluff"
    ACT = "act"
    """The plain click: go there, or attack that."""
    CREEP = "creep"
    DIVE = "dive"
    ASSAULT = "assault"
    SUPPRESS = "suppress"
    GRENADE = "grenade"
    SHELL = "shell"
    LAMP = "lamp"
    DEMOLISH = "demolish"
    CAST = "cast"
    TURN = "turn"
    DISARM = "disarm"
    DETONATE = "detonate"
    RETREAT = "retreat"
    PLACE = "place"
    CAUTIOUS = "cautious"
    OVERRUN = "overrun"
    BUILD = "build"
    CLEAR = "clear"
    FERRY = "ferry"
    VANISH = "vanish"
    DRAW = "draw"
    RECALL = "recall"
    STRAFE = "strafe"
    ABSORB = "absorb"
    WAYPOINT = "waypoint"
    MARCH = "march"


USUAL = (Tool.ZONE, Tool.DEPLOY, Tool.ORDER, Tool.BLUFF, Tool.ACT, Tool.RETREAT, Tool.PLACE, Tool.ABSORB)
"""The first of these that has anything to offer is in hand until the player takes another."""
AT_ONCE = (Tool.TURN, Tool.DISARM, Tool.DETONATE, Tool.FERRY, Tool.DRAW, Tool.RECALL, Tool.STRAFE)
"""These have nothing to point at."""


@dataclass(frozen=True)
class _Share:
    verbs: tuple[Verb, ...]
    test: Callable[[View, Action], bool] = lambda *_: True


def _at_a_building(view: View, action: Action) -> bool:
    return action.verb is Verb.FIRE and action.target not in view.units and not at_a_lamp(view, action)


def _is_first_of_its_kind(view: View, action: Action) -> bool:
    """A unit is recalled fresh, so one of each kind is choice enough."""
    kind = view.units[action.unit or ""].kind
    return action == next(
        each for each in view.actions().where(Verb.RECALL) if view.units[each.unit or ""].kind == kind
    )


_SHARES = {
    Tool.RECALL: _Share((Verb.RECALL,), _is_first_of_its_kind),
    Tool.DEPLOY: _Share((Verb.DEPLOY,), lambda _, action: not action.conceal),
    Tool.DEPLOY_HIDDEN: _Share((Verb.DEPLOY,), lambda _, action: action.conceal),
    Tool.ACT: _Share(
        (Verb.MOVE, Verb.FIRE, Verb.SUPPRESS, Verb.ASSAULT, Verb.OVERRUN),
        lambda view, action: not (action.conceal or _at_a_building(view, action)),
    ),
    Tool.CREEP: _Share((Verb.MOVE,), lambda _, action: action.conceal),
    Tool.DIVE: _Share((Verb.MOVE,), lambda _, action: (action.target or "").endswith("~")),
    Tool.LAMP: _Share((Verb.FIRE,), at_a_lamp),
    Tool.DEMOLISH: _Share((Verb.FIRE,), _at_a_building),
    Tool.WAYPOINT: _Share((Verb.MOVE,), lambda _, action: not action.conceal),
}
"""Any other tool has all the actions of the verb that it is named after."""
_WITHOUT_A_UNIT = (
    *(Tool.ZONE, Tool.ORDER, Tool.BLUFF, Tool.RETREAT, Tool.PLACE),
    *(Tool.VANISH, Tool.DRAW, Tool.RECALL, Tool.STRAFE, Tool.ABSORB),
)
_OF_A_SELECTED_UNIT = tuple(verb for verb in Verb if verb not in (*GIVEN_TO_A_UNIT, Verb.RECALL))


def can_act(view: View, unit: str) -> bool:
    return bool(view.actions().where(*_OF_A_SELECTED_UNIT, unit=unit))


def actions_of(tool: Tool, view: View, unit: str | None) -> list[Action]:
    if tool is Tool.MARCH or (unit is None and tool not in _WITHOUT_A_UNIT):
        return []
    if tool is Tool.TURN:
        return _turns(view, unit or "")
    share = _SHARES.get(tool) or _Share((Verb(tool),))
    listed = view.actions().where(*share.verbs, unit=None if tool in _WITHOUT_A_UNIT else unit)
    return [action for action in listed if share.test(view, action)]


def tools_for(view: View, unit: str | None) -> list[Tool]:
    """Those that have something to offer, the usual one first."""
    tools = [tool for tool in Tool if actions_of(tool, view, unit)]
    if unit and view.phase in (Phase.ACTIVATION, Phase.SUPPLY) and not view.pending and Tool.ACT not in tools:
        tools.insert(0, Tool.ACT)
    return [*tools, Tool.MARCH] if view.phase is Phase.SUPPLY and Tool.WAYPOINT in tools else tools


def with_facings(view: View, action: Action) -> list[Action]:
    """Facings are not listed among the legal actions, so each is tried."""
    if action.verb not in (Verb.MOVE, Verb.DEPLOY):
        return [action]
    facings = [action._replace(face=face) for face in Direction]
    return [action, *facings] if view.preview(facings[0]).refusal is None else [action]


def attempt(tool: Tool, view: View, unit: str | None, pointer: PointerTarget) -> Action | None:
    """What the player must have meant by pointing there, so that the rules can say why it will not do."""
    grid = view.board.grid
    square = None if pointer.square is None else grid.name(pointer.square)
    target = pointer.units[0] if pointer.units else None
    if tool in (Tool.ORDER, Tool.BLUFF, Tool.VANISH, Tool.ABSORB):
        return Action(Verb(tool), target) if target else None
    if tool in (Tool.PLACE, Tool.BUILD) and square:
        return actions_of(tool, view, unit)[0]._replace(target=square)
    if unit is None or square is None:
        return None
    enemy = target if target and view.units[target].side is not view.units[unit].side else None
    corner = nearest_corner(view, pointer)
    attempts = {
        Tool.DEPLOY: Action(Verb.DEPLOY, unit, square),
        Tool.DEPLOY_HIDDEN: Action(Verb.DEPLOY, unit, square, conceal=True),
        Tool.ACT: Action(Verb.FIRE, unit, enemy) if enemy and view.active else Action(Verb.MOVE, unit, square),
        Tool.WAYPOINT: Action(Verb.MOVE, unit, square),
        Tool.CREEP: Action(Verb.MOVE, unit, square, conceal=True),
        Tool.DIVE: Action(Verb.MOVE, unit, square + "~"),
        Tool.ASSAULT: Action(Verb.ASSAULT, unit, target) if target else None,
        Tool.SUPPRESS: Action(Verb.SUPPRESS, unit, target) if target else None,
        Tool.CAST: Action(Verb.CAST, unit, target, spell="dread" if enemy else "calm") if target else None,
        Tool.GRENADE: Action(Verb.GRENADE, unit, corner),
        Tool.SHELL: Action(Verb.SHELL, unit, corner),
        Tool.LAMP: Action(Verb.FIRE, unit, corner),
        Tool.DEMOLISH: Action(Verb.FIRE, unit, square),
        Tool.RETREAT: Action(Verb.RETREAT, unit, square),
        Tool.CAUTIOUS: Action(Verb.CAUTIOUS, unit, square),
        Tool.CLEAR: Action(Verb.CLEAR, unit, square),
        Tool.OVERRUN: Action(Verb.OVERRUN, unit, target) if target else None,
    }
    return attempts.get(tool)


def card_target(view: View, card: str, pointer: PointerTarget) -> str | None:
    """As `attempt`, for a card."""
    entries = (each for each in view.board.arrivals if each.turn is None and each.side == view.to_act)
    named = [each.name for each in entries if pointer.square in each.squares and aiming_of(view, card) is Aiming.ENTRY]
    return next(iter((*named, *pointer.units)), nearest_corner(view, pointer))


def nearest_corner(view: View, pointer: PointerTarget) -> str | None:
    if pointer.point is None or pointer.square is None:
        return None
    quarter = Quarter("ns"[pointer.point.y % 1 > 0.5] + "we"[pointer.point.x % 1 > 0.5])
    return view.board.grid.aim_name(Aim(pointer.square, quarter))


def _turns(view: View, unit: str) -> list[Action]:
    sheet = view.units[unit]
    if sheet.face is None or sheet.square is None:
        return []
    turns = (Action(Verb.MOVE, unit, sheet.square, face=face) for face in Direction if face is not sheet.face)
    return [action for action in turns if view.preview(action).refusal is None]
