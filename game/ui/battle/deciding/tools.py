"""The ways of using a unit, between which a player switches. Each shows its own share of the legal actions."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from game.board.grid import Aim, Direction, Quarter
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.views.view import View
from game.ui.battle.deciding.options import Spot, at_a_lamp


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
    WAYPOINT = "waypoint"
    MARCH = "march"


AT_ONCE = (Tool.TURN, Tool.DISARM, Tool.DETONATE)
"""These have nothing to point at."""


@dataclass(frozen=True)
class _Share:
    verbs: tuple[Verb, ...]
    test: Callable[[View, Action], bool] = lambda *_: True


def _at_a_building(view: View, action: Action) -> bool:
    return action.verb is Verb.FIRE and action.target not in view.units and not at_a_lamp(view, action)


_SHARES = {
    Tool.ZONE: _Share((Verb.ZONE,)),
    Tool.DEPLOY: _Share((Verb.DEPLOY,), lambda _, action: not action.conceal),
    Tool.DEPLOY_HIDDEN: _Share((Verb.DEPLOY,), lambda _, action: action.conceal),
    Tool.ORDER: _Share((Verb.ORDER,)),
    Tool.BLUFF: _Share((Verb.BLUFF,)),
    Tool.ACT: _Share(
        (Verb.MOVE, Verb.FIRE, Verb.SUPPRESS, Verb.ASSAULT),
        lambda view, action: not (action.conceal or _at_a_building(view, action)),
    ),
    Tool.CREEP: _Share((Verb.MOVE,), lambda _, action: action.conceal),
    Tool.DIVE: _Share((Verb.MOVE,), lambda _, action: (action.target or "").endswith("~")),
    Tool.ASSAULT: _Share((Verb.ASSAULT,)),
    Tool.SUPPRESS: _Share((Verb.SUPPRESS,)),
    Tool.GRENADE: _Share((Verb.GRENADE,)),
    Tool.SHELL: _Share((Verb.SHELL,)),
    Tool.LAMP: _Share((Verb.FIRE,), at_a_lamp),
    Tool.DEMOLISH: _Share((Verb.FIRE,), _at_a_building),
    Tool.CAST: _Share((Verb.CAST,)),
    Tool.DISARM: _Share((Verb.DISARM,)),
    Tool.DETONATE: _Share((Verb.DETONATE,)),
    Tool.RETREAT: _Share((Verb.RETREAT,)),
    Tool.WAYPOINT: _Share((Verb.MOVE,), lambda _, action: not action.conceal),
}
_WITHOUT_A_UNIT = (Tool.ZONE, Tool.ORDER, Tool.BLUFF, Tool.RETREAT)


def actions_of(tool: Tool, view: View, unit: str | None) -> list[Action]:
    if tool is Tool.MARCH or (unit is None and tool not in _WITHOUT_A_UNIT):
        return []
    if tool is Tool.TURN:
        return _turns(view, unit or "")
    share = _SHARES[tool]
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


def attempt(tool: Tool, view: View, unit: str | None, spot: Spot) -> Action | None:
    """What the player must have meant by pointing there, so that the rules can say why it will not do."""
    grid = view.board.grid
    square = None if spot.square is None else grid.name(spot.square)
    target = spot.units[0] if spot.units else None
    if tool in (Tool.ORDER, Tool.BLUFF):
        return Action(Verb(tool), target) if target else None
    if unit is None or square is None:
        return None
    enemy = target if target and view.units[target].side is not view.units[unit].side else None
    corner = nearest_corner(view, spot)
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
    }
    return attempts.get(tool)


def nearest_corner(view: View, spot: Spot) -> str | None:
    if spot.point is None or spot.square is None:
        return None
    quarter = Quarter("ns"[spot.point.y % 1 > 0.5] + "we"[spot.point.x % 1 > 0.5])
    return view.board.grid.aim_name(Aim(spot.square, quarter))


def _turns(view: View, unit: str) -> list[Action]:
    sheet = view.units[unit]
    if sheet.face is None or sheet.square is None:
        return []
    turns = (Action(Verb.MOVE, unit, sheet.square, face=face) for face in Direction if face is not sheet.face)
    return [action for action in turns if view.preview(action).refusal is None]
