"""Where on the board each legal action is to be clicked."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.board.grid import Aim
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of
from game.rules.actions import Action, Verb
from game.rules.systems.card_targets import Aiming
from game.rules.systems.cards import EFFECTS
from game.rules.views.view import View
from game.ui.battle.geometry import Point, crossing, middle, square_at

GOING = (Verb.MOVE, Verb.CAUTIOUS, Verb.DEPLOY, Verb.RETREAT)
"""The verbs whose target is where the unit will stand."""
GIVEN_TO_A_UNIT = (Verb.ORDER, Verb.BLUFF, Verb.VANISH, Verb.ABSORB)
"""Their unit is clicked as a target is, and is not selected first."""
_NAMING = (Verb.ZONE, Verb.DISCARD, Verb.DRAW, Verb.STRAFE)


class PointerTarget(NamedTuple):
    """What is pointed at: a point of the board and whoever is there, or a unit that is off the board."""

    point: Point | None = None
    square: Place | None = None
    units: tuple[str, ...] = ()

    @classmethod
    def at(cls, view: View, point: Point) -> "PointerTarget":
        """The unit standing there comes before any submerged beneath it."""
        grid = view.board.grid
        square = square_at(grid, point)
        if square is None:
            return cls()
        places = square, grid.under(square)
        return cls(point, square, tuple(unit.id for at in places for unit in view.units.values() if unit.place == at))


class ClickTarget(NamedTuple):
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


def aiming_of(view: View, card: str) -> Aiming:
    return EFFECTS[view.library.cards[card].effect].targeting.aiming


def targets_of(action: Action) -> tuple[str, ...]:
    """The units, places, corners and entries that it is aimed at."""
    if action.verb is Verb.CARD:
        return action.on
    if action.verb in GIVEN_TO_A_UNIT:
        return (action.unit or "",)
    return (action.target,) if action.target and action.verb not in _NAMING else ()


def places_of(view: View, action: Action) -> dict[str, Place]:
    """Where each of its targets is, for those that are somewhere. A corner is at its square."""
    grid = view.board.grid
    found = {
        name: view.units[name].place if name in view.units else grid.place_named(name) if ":" in name else None
        for name in targets_of(action)
    }
    return {name: place for name, place in found.items() if place is not None}


def at_a_lamp(view: View, action: Action) -> bool:
    return action.verb is Verb.FIRE and isinstance(view.board.grid.read(action.target or ""), Aim)


def targets_for(view: View, actions: Iterable[Action]) -> list[ClickTarget]:
    return [_option(view, action) for action in actions]


def _option(view: View, action: Action) -> ClickTarget:
    grid, targets = view.board.grid, targets_of(action)
    if action.verb is Verb.ZONE:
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
        whole_corner = action.verb is Verb.FIRE or (
            action.verb is Verb.CARD and aiming_of(view, action.target or "") is Aiming.CORNER
        )
        return ClickTarget(
            action, grid.touching(corner) if whole_corner else just(found.square), point=crossing(corner)
        )
    square = grid.square(grid.place_named(targets[0]))
    if action.verb is not Verb.GRENADE:
        return ClickTarget(action, just(square))
    thrower = view.units[action.unit or ""].place
    if thrower is not None and grid.level(thrower) != grid.level(square):
        # Through a hatch: its near end will do as well.
        return ClickTarget(action, just(square) | just(thrower), point=middle(grid, thrower))
    return ClickTarget(action, just(square), point=middle(grid, square))
