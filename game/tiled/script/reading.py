"""Turns the parsed words of an event into a trigger, a condition and effects, by looking up each name in the map."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from lark import ParseTree, Token

from game.board.board import Arrival
from game.board.terrain import PAINTED
from game.content.library import Library
from game.content.sides import Side
from game.scenario.script import (
    COMPARISONS,
    Comparison,
    Condition,
    ConditionKind,
    Do,
    Effect,
    MapArea,
    Trigger,
    When,
    Who,
)
from game.tiled import limits
from game.tiled.names import canonical, closest, display_id, is_usable
from game.tiled.script.syntax import ScriptFault, parse, unquoted
from game.tiled.spellings import squeezed, unit_spellings, value_spellings

DEEPEST_CONDITION = 10
LARGEST_NUMBER = 9999

Thing = TypeVar("Thing")
_SIGNS: dict[str, Comparison] = {sign: sign for sign in COMPARISONS}
_SIGNS |= {"=>": ">=", "≥": ">=", "=<": "<=", "≤": "<=", "==": "="}
_SWITCHES = {"on": Do.LIGHTS_ON, "off": Do.LIGHTS_OFF}


class Index(Generic[Thing]):
    """Things of one class, found by name whatever its case, spacing and punctuation."""

    def __init__(self, what: str, things: Iterable[tuple[str, Thing]]) -> None:
        self._what = what
        self.by_id = dict(things)
        self._by_letters = {squeezed(name): thing for name, thing in self.by_id.items()}

    def get(self, typed: str) -> Thing | None:
        spellings = (typed, re.sub(r"(?i)^the\s+", "", typed))
        found = (self.by_id.get(display_id(each)) or self._by_letters.get(squeezed(each)) for each in spellings)
        return next(filter(None, found), None)

    def find(self, typed: str) -> Thing:
        """Return the thing of that name. Raises `ScriptFault`."""
        if (thing := self.get(typed)) is None:
            raise ScriptFault("event_name", typed, closest(canonical(typed), self.by_id), what=self._what)
        return thing


_TERRAINS = Index("terrain", ((terrain.value, terrain) for terrain in PAINTED))


@dataclass(frozen=True)
class EventReader:
    """Reads the events of one map, given all that they can name. Each method raises `ScriptFault`."""

    library: Library
    units: Index[Who]
    areas: Index[MapArea]
    buildings: Index[MapArea]
    objectives: Index[MapArea]
    arrivals: Index[Arrival]

    def trigger(self, text: str) -> Trigger:
        tree = parse("when", text)
        kind, words = When(tree.data), _words(tree)
        match kind:
            case When.TURN_BEGINS | When.TURN_ENDS:
                return Trigger(kind, turn=_number(words[0], ("ends", "begins")) if words[0] else None)
            case When.BATTLE_ENDS:
                return Trigger(kind)
            case When.DESTROYED | When.EXITS:
                return Trigger(kind, self._who(words[0]))
            case When.ENTERS:
                return Trigger(kind, self._who(words[0]), self.areas.find(words[1]))
            case When.TAKES:
                return Trigger(kind, _side(words[0]), self.objectives.find(words[1]))
            case When.COLLAPSES:
                return Trigger(kind, area=self.buildings.find(words[0]))

    def condition(self, text: str) -> Condition:
        return self._condition(parse("if", text), DEEPEST_CONDITION)

    def effects(self, text: str) -> tuple[Effect, ...]:
        return tuple(self._effect(tree) for tree in _subtrees(parse("do", text)))

    def _condition(self, tree: ParseTree, depth_left: int) -> Condition:
        kind = ConditionKind(tree.data)
        if kind in (ConditionKind.AND, ConditionKind.OR, ConditionKind.NOT):
            if not depth_left:
                raise ScriptFault("event_too_deep", most=DEEPEST_CONDITION)
            return Condition(kind, parts=tuple(self._condition(part, depth_left - 1) for part in _subtrees(tree)))
        words = _words(tree)
        match kind:
            case ConditionKind.FLAG:
                return Condition(kind, flag=_flag(words[0]))
            case ConditionKind.ALIVE:
                return Condition(kind, self._unit(words[0]))
            case ConditionKind.CONTROLS:
                return Condition(kind, _side(words[0]), self.objectives.find(words[1]))
        who = (
            None
            if kind is ConditionKind.TURN
            else _side(words[0])
            if kind is ConditionKind.POINTS
            else self._who(words[0])
        )
        area = self.areas.find(words[1]) if kind is ConditionKind.UNITS and words[1] else None
        return Condition(kind, who, area, comparison=_SIGNS[words[-2]], number=_number(words[-1]))

    def _effect(self, tree: ParseTree) -> Effect:
        words = _words(tree)
        if tree.data == "lights":
            area, switch = _split_last(words[0])
            if switch.lower() not in _SWITCHES:
                raise ScriptFault("bad_do", switch, closest(switch.lower(), _SWITCHES))
            return Effect(_SWITCHES[switch.lower()], area=self.areas.find(area))
        match kind := Do(tree.data):
            case Do.SAY | Do.DRAW:
                return Effect(kind, text=words[0])
            case Do.TELL | Do.WIN | Do.MEDAL:
                return Effect(kind, _side(words[0]), text=words[1])
            case Do.ARRIVE:
                return Effect(kind, arrival=self.arrivals.find(words[0]))
            case Do.REMOVE:
                return Effect(kind, self._unit(words[0]))
            case Do.SCORE:
                return Effect(kind, _side(words[0]), points=_number(words[1], lowest=-LARGEST_NUMBER))
            case Do.PAINT:
                area, terrain = _split_last(words[0])
                return Effect(kind, area=self.areas.find(area), terrain=_TERRAINS.find(terrain))
            case Do.COLLAPSE:
                return Effect(kind, area=self.buildings.find(words[0]))
        return Effect(kind, flag=_flag(words[0]))

    def _unit(self, typed: str) -> Who:
        """Return one of the map's units, with its name labelled as the event spells it."""
        who = self.units.find(typed)
        return Who(who.side, unit=name) if (name := display_id(typed)) == who.unit else who

    def _who(self, typed: str) -> Who:
        """Read a unit's name, a side, or a side and a kind."""
        if self.units.get(typed):
            return self._unit(typed)
        first, _, rest = re.sub(r"(?i)^(an?|any|the) | units?$", "", typed).partition(" ")
        side = value_spellings("side").get(squeezed(first))
        if side is None:
            suggestion = closest(canonical(typed), self.units.by_id) or closest(canonical(first), Side)
            raise ScriptFault("event_who", typed, suggestion)
        if not rest:
            return Who(Side(side))
        kinds: Mapping[str, str] = unit_spellings(self.library, Side(side))
        if (kind := kinds.get(squeezed(rest))) is None:
            raise ScriptFault("event_name", rest, closest(canonical(rest), self.library.kinds), what="kind")
        if self.library.kinds[kind].side not in (None, side):
            raise ScriptFault("wrong_side", kind=kind, side=side)
        return Who(Side(side), kind)


def _subtrees(tree: ParseTree) -> list[Any]:
    return tree.children


def _words(tree: ParseTree) -> list[str]:
    """Return the text of each child: a name's words joined, and "" for one that was left out."""
    return [
        "" if child is None else unquoted(child) if isinstance(child, Token) else " ".join(_words(child))
        for child in _subtrees(tree)
    ]


def _split_last(text: str) -> tuple[str, str]:
    name, _, last = text.rpartition(" ")
    if not name:
        raise ScriptFault("unfinished_do", text)
    return name, last


def _side(typed: str) -> Who:
    if (side := value_spellings("side").get(squeezed(typed))) is None:
        raise ScriptFault("event_side", typed, closest(canonical(typed), Side))
    return Who(Side(side))


def _flag(typed: str) -> str:
    name = display_id(typed)
    if not name or not is_usable(name):
        raise ScriptFault("event_flag", typed, most=limits.NAME_LENGTH)
    return str(name)


def _number(typed: str, keywords: Iterable[str] = (), lowest: int = 0) -> int:
    """Read a whole number. `keywords` are what else could have stood there."""
    digits = typed.replace("−", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", digits) or not lowest <= int(digits) <= LARGEST_NUMBER:
        raise ScriptFault("event_number", typed, closest(typed.lower(), keywords), low=lowest, high=LARGEST_NUMBER)
    return int(digits)
