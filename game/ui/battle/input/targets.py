"""Hit-testing: what the pointer is on, and where each legal action is to be clicked."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.board.grid import Aim, Quarter
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of
from game.rules.actions import Action, Verb
from game.rules.systems.card_targets import TargetKind
from game.rules.systems.cards import CARD_EFFECTS
from game.rules.views.view import View
from game.ui.battle.geometry import Point, corner_point, middle, square_at
from game.ui.battle.input.tools import ACT, ZONE, AimsAt, Tool, tool_of


class PointerTarget(NamedTuple):
    """What is pointed at: a point of the board and whoever is there, or a unit that is off the board."""

    point: Point | None = None
    square: Place | None = None
    units: tuple[str, ...] = ()

    @classmethod
    def at(cls, view: View, point: Point) -> "PointerTarget":
        """Return what is at a point. The unit standing there comes before any submerged beneath it."""
        grid = view.board.grid
        square = square_at(grid, point)
        if square is None:
            return cls()
        places = square, grid.under(square)
        return cls(point, square, tuple(unit.id for at in places for unit in view.units.values() if unit.place == at))


class ClickTarget(NamedTuple):
    """An action, and the squares and units on which a click means it."""

    action: Action
    squares: PlaceSet = NOWHERE
    units: tuple[str, ...] = ()
    point: Point | None = None
    """Of several options on one square, the one whose point is nearest to the pointer comes first."""

    def answers(self, pointer: PointerTarget) -> bool:
        on_square = pointer.square is not None and has(self.squares, pointer.square)
        return on_square or any(unit in pointer.units for unit in self.units)

    def places(self, view: View) -> list[Place]:
        return [*members(self.squares), *(at for unit in self.units if (at := view.units[unit].place) is not None)]

    def distance(self, pointer: PointerTarget) -> float:
        return self.point.distance(pointer.point) if self.point and pointer.point else math.inf


def aiming_of(view: View, card: str) -> TargetKind:
    return CARD_EFFECTS[view.library.cards[card].effect].targeting.aiming


def targets_of(action: Action) -> tuple[str, ...]:
    """Return the units, places, corners and entries that an action is aimed at."""
    if action.verb == Verb.CARD:
        return action.on
    aims_at = tool_of(action).aims_at
    if aims_at is AimsAt.ACTING_UNIT:
        return (action.unit or "",)
    is_a_name = aims_at is AimsAt.NOTHING or action.verb in (Verb.ZONE, Verb.DISCARD)
    return (action.target,) if action.target and not is_a_name else ()


def places_of(view: View, action: Action) -> dict[str, Place]:
    """Return the place of each of an action's targets that is on the board. A corner is at its square."""
    grid = view.board.grid
    found = {
        name: view.units[name].place if name in view.units else grid.place_named(name) if ":" in name else None
        for name in targets_of(action)
    }
    return {name: place for name, place in found.items() if place is not None}


def targets_for(view: View, actions: Iterable[Action]) -> list[ClickTarget]:
    return [_click_target(view, action) for action in actions]


def _click_target(view: View, action: Action) -> ClickTarget:
    grid, targets = view.board.grid, targets_of(action)
    if action.verb == Verb.ZONE:
        return ClickTarget(
            action, set_of(next(zone for zone in view.board.zones if zone.name == action.target).squares)
        )
    if not targets or targets[0] in view.units:
        return ClickTarget(action, units=targets)
    for entry in view.board.arrivals:
        if (entry.name, entry.side, entry.turn) == (targets[0], view.to_act, None):
            return ClickTarget(action, set_of(entry.squares))
    found = grid.read(targets[0])
    if isinstance(found, Aim):
        corner = grid.corner(found)
        whole_corner = action.verb == Verb.FIRE or (
            action.verb == Verb.CARD and aiming_of(view, action.target or "") is TargetKind.CORNER
        )
        return ClickTarget(
            action, grid.touching(corner) if whole_corner else just(found.square), point=corner_point(corner)
        )
    square = grid.square(grid.place_named(targets[0]))
    if action.verb != Verb.GRENADE:
        return ClickTarget(action, just(square))
    thrower = view.units[action.unit or ""].place
    if thrower is not None and grid.level(thrower) != grid.level(square) and not grid.distance(thrower, square):
        # Through a hatch or by the stairs: its near end will do as well.
        return ClickTarget(action, just(square) | just(thrower), point=middle(grid, thrower))
    return ClickTarget(action, just(square), point=middle(grid, square))


def intended_action(tool: Tool, view: View, unit: str | None, pointer: PointerTarget) -> Action | None:
    """Return what the player must have meant by pointing there, so that the rules can say why it will not do."""
    other = next(iter(pointer.units), None)
    if tool.aims_at is AimsAt.ACTING_UNIT:
        return Action(tool.verb, other) if other else None
    if pointer.square is None or tool is ZONE or (unit is None and tool.needs_unit):
        return None
    if tool is ACT and view.active and other and view.units[other].side is not view.to_act:
        return Action(Verb.FIRE, unit, other)
    target = {
        AimsAt.SQUARE: view.board.grid.name(pointer.square),
        AimsAt.CORNER: _nearest_corner(view, pointer),
        AimsAt.TARGET_UNIT: other,
    }.get(tool.aims_at)
    return tool.complete(view, Action(tool.verb, unit if tool.needs_unit else None, target)) if target else None


def card_target(view: View, card: str, pointer: PointerTarget) -> str | None:
    """Return what the player must have meant a card to be played on, so that the rules can say why not."""
    entries = (each for each in view.board.arrivals if each.turn is None and each.side == view.to_act)
    named = [
        each.name for each in entries if pointer.square in each.squares and aiming_of(view, card) is TargetKind.ENTRY
    ]
    return next(iter((*named, *pointer.units)), _nearest_corner(view, pointer))


def _nearest_corner(view: View, pointer: PointerTarget) -> str | None:
    if pointer.point is None or pointer.square is None:
        return None
    quarter = Quarter("ns"[pointer.point.y % 1 > 0.5] + "we"[pointer.point.x % 1 > 0.5])
    return view.board.grid.aim_name(Aim(pointer.square, quarter))
