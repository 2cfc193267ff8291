"""Tools: the buttons under the board, each of which offers its own share of the legal actions.

A feature's `ui.py` calls `add_tool`. A verb that has no tool gets a general one, so every action can be played.
"""

from bisect import insort
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import lru_cache

from game.board.grid import Aim, Direction
from game.rules.actions import NOTATIONS, Action, Verb
from game.rules.components.battle import Phase
from game.rules.views.view import View
from game.text import capital


class AimsAt(Enum):
    """What a player points at with a tool."""

    SQUARE = auto()
    CORNER = auto()
    TARGET_UNIT = auto()
    ACTING_UNIT = auto()
    """The action's own unit, as when it is given a token."""
    NOTHING = auto()
    """The tool's button proposes its actions at once."""


@dataclass(frozen=True, eq=False)
class Tool:
    """How some actions of one verb are chosen and shown.

    Its words are `battle.tools.NAME` and `battle.prompts.tools.NAME`, and its key is the command `tool_NAME`.
    """

    name: str
    verb: str
    aims_at: AimsAt
    position: int = 500
    """Its place among the buttons."""
    _: KW_ONLY
    accepts: Callable[[View, Action], bool] = lambda *_: True
    """Which of the verb's legal actions it offers."""
    needs_unit: bool = True
    """Whether the action's unit is selected first."""
    default: bool = False
    """Whether it is in hand until the player takes another. The first such tool that has anything to offer is."""
    plain_click: bool = False
    """Whether `ACT` offers the verb too."""
    hostile: bool = False
    """Whether its targets are marked in red."""
    moves: bool = False
    """Whether the target is where the unit will stand."""
    undoable: bool = False
    """Whether one click plays it."""
    plays_at_once: bool = False
    """Whether its button plays its one action, with nothing to confirm."""
    variants: Callable[[Action], list[Action]] = lambda action: [action]
    """The forms of a listed action that its button proposes, where the rules list only the plainest."""
    clicks_friends: bool = False
    """Whether a click on a friend means its square, and does not select it."""
    frames_counters: bool = False
    """Whether to frame the counters that cover its squares."""
    button_when_alone: bool = True
    keep_in_hand: Callable[[View], bool] | None = None
    """Whether it is taken up again after an action, in place of the default."""
    complete: Callable[[View, Action], Action] = lambda _, action: action
    """Fills in an action that has only a unit and a target, so that the rules can say why they refuse it."""
    choice_name: Callable[[View, Action], str] | None = None
    """Names one of several actions that the same click could mean."""
    prompt: Callable[[View], str] | None = None
    """Says what to do with it, where that needs more than the unit's name."""
    reminder: Callable[[View, str], str] | None = None
    """Adds to the default tool's prompt, while this one is on offer."""

    @property
    def aims_at_friends(self) -> bool:
        return self.aims_at is AimsAt.TARGET_UNIT and self.clicks_friends and not self.hostile


TOOLS: list[Tool] = []


def add_tool(tool: Tool) -> Tool:
    """Register a tool, and return it."""
    insort(TOOLS, tool, key=lambda each: each.position)
    return tool


def is_lamp_shot(view: View, action: Action) -> bool:
    """Return whether an action is fire at a corner."""
    return action.verb == Verb.FIRE and isinstance(view.board.grid.read(action.target or ""), Aim)


def _is_open(_: View, action: Action) -> bool:
    return not action.conceal


def _is_concealed(_: View, action: Action) -> bool:
    return action.conceal


def _concealed(_: View, action: Action) -> Action:
    return action._replace(conceal=True)


def _is_plain(view: View, action: Action) -> bool:
    if action.verb == Verb.FIRE:
        return action.target in view.units or is_lamp_shot(view, action)
    return not action.conceal


_SQUARE, _CORNER = AimsAt.SQUARE, AimsAt.CORNER
ZONE = add_tool(
    Tool("zone", Verb.ZONE, _SQUARE, 10, needs_unit=False, default=True, undoable=True, button_when_alone=False)
)
DEPLOY = add_tool(
    Tool(
        "deploy",
        Verb.DEPLOY,
        _SQUARE,
        20,
        accepts=_is_open,
        default=True,
        moves=True,
        undoable=True,
        button_when_alone=False,
    )
)
DEPLOY_HIDDEN = add_tool(
    Tool("deploy_hidden", Verb.DEPLOY, _SQUARE, 30, accepts=_is_concealed, default=True, complete=_concealed)
)
ORDER = add_tool(Tool("order", Verb.ORDER, AimsAt.ACTING_UNIT, 40, needs_unit=False, default=True, undoable=True))
add_tool(Tool("bluff", Verb.BLUFF, AimsAt.ACTING_UNIT, 50, needs_unit=False, default=True, undoable=True))
ACT = add_tool(Tool("act", Verb.MOVE, _SQUARE, 60, accepts=_is_plain, default=True, plain_click=True, moves=True))
"""The plain click: go there, or attack that."""
CREEP = add_tool(Tool("creep", Verb.MOVE, _SQUARE, 70, accepts=_is_concealed, complete=_concealed))
add_tool(
    Tool(
        "dive",
        Verb.MOVE,
        _SQUARE,
        80,
        accepts=lambda _, move: (move.target or "").endswith("~"),
        complete=lambda _, move: move._replace(target=f"{move.target}~"),
        clicks_friends=True,
    )
)
ASSAULT = add_tool(Tool("assault", Verb.ASSAULT, AimsAt.TARGET_UNIT, 90, plain_click=True, hostile=True))
add_tool(Tool("grenade", Verb.GRENADE, _CORNER, 110, hostile=True))
LAMP = add_tool(Tool("lamp", Verb.FIRE, _CORNER, 130, accepts=is_lamp_shot, plain_click=True, hostile=True))
TURN = add_tool(Tool("turn", Verb.MOVE, AimsAt.NOTHING, 160))
add_tool(Tool("retreat", Verb.RETREAT, _SQUARE, 190, default=True, moves=True, button_when_alone=False))
WAYPOINT = add_tool(Tool("waypoint", Verb.MOVE, _SQUARE, 900, accepts=_is_open))
MARCH = add_tool(Tool("march", Verb.MOVE, _SQUARE, 910))
"""Gives units a destination, towards which the session then moves them."""

_HAVE_OTHER_CONTROLS = (Verb.CARD, Verb.DISCARD, Verb.DONE, Verb.CONCEDE, Verb.BUY, Verb.PRESET)


def tool_of(action: Action) -> Tool:
    """Return the first tool of an action's verb, whose settings say how to show any action of that verb."""
    own = next((tool for tool in TOOLS if tool.verb == action.verb), None)
    return own or Tool(action.verb, action.verb, _SQUARE, choice_name=None if action.verb == Verb.CARD else _notation)


def _notation(_: View, action: Action) -> str:
    return capital(str(action).replace("_", " "))


def tools_for(view: View, unit: str | None) -> list[Tool]:
    """Return the tools that have something to offer with that unit selected, or with none."""
    tools = [tool for tool in _all_tools(view) if actions_of(tool, view, unit)]
    if unit and view.phase in (Phase.ACTIVATION, Phase.SUPPLY) and not view.pending and ACT not in tools:
        tools.insert(0, ACT)
    return [*tools, MARCH] if view.phase is Phase.SUPPLY and WAYPOINT in tools else tools


def actions_of(tool: Tool, view: View, unit: str | None) -> list[Action]:
    """Return the legal actions that a tool offers with that unit selected."""
    if tool is MARCH or (unit is None and tool.needs_unit):
        return []
    if tool is TURN:
        return _turns(view, unit or "")
    verbs = [each.verb for each in TOOLS if each.plain_click] if tool is ACT else [tool.verb]
    listed = view.actions().where(*verbs, unit=unit if tool.needs_unit else None)
    return [action for action in listed if tool.accepts(view, action)]


def can_act(view: View, unit: str) -> bool:
    """Return whether a unit is worth selecting."""
    return bool(view.actions().where(*{tool.verb for tool in _all_tools(view) if tool.needs_unit}, unit=unit))


def with_facings(view: View, action: Action) -> list[Action]:
    """Return an action and, if its unit may choose one, each facing of it. The rules do not list those."""
    if action.verb not in (Verb.MOVE, Verb.DEPLOY) or action.exit:
        return [action]
    facings = [action._replace(face=face) for face in Direction]
    return [action, *facings] if view.preview(facings[0]).refusal is None else [action]


@lru_cache(maxsize=4)
def _all_tools(view: View) -> list[Tool]:
    """Return the registered tools, and a general one for each verb that is legal now and has none."""
    known = {*_HAVE_OTHER_CONTROLS, *(tool.verb for tool in TOOLS)}
    others = {verb: list(view.actions().where(verb)) for verb in NOTATIONS if verb not in known}
    general = [_general_tool(view, actions) for actions in others.values() if actions]
    return sorted([*TOOLS, *general], key=lambda tool: tool.position)


def _general_tool(view: View, actions: list[Action]) -> Tool:
    """Return a tool that points at the actions' targets if they are on the board, and otherwise lists them by name."""
    first, target = actions[0], actions[0].target or ""
    standing = {unit.id for unit in view.units.values() if unit.place is not None}
    if not all(each.target in standing or ":" in (each.target or "") for each in actions):
        aims_at = AimsAt.NOTHING
    elif target in standing:
        aims_at = AimsAt.TARGET_UNIT
    else:
        aims_at = _CORNER if isinstance(view.board.grid.read(target), Aim) else _SQUARE
    return Tool(
        first.verb,
        first.verb,
        aims_at,
        needs_unit=aims_at is not AimsAt.NOTHING and all(each.unit in standing for each in actions),
        clicks_friends=True,
        complete=lambda _, action: first._replace(unit=action.unit or first.unit, target=action.target),
    )


def _turns(view: View, unit: str) -> list[Action]:
    sheet = view.units[unit]
    if sheet.face is None or sheet.square is None:
        return []
    turns = (Action(Verb.MOVE, unit, sheet.square, face=face) for face in Direction if face is not sheet.face)
    return [action for action in turns if view.preview(action).refusal is None]
