"""Marches: far destinations that units make for, one supply move a turn."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Protocol

from game.board.ground import Ground
from game.board.links import LinkKind
from game.board.places import Place, just, members, union
from game.board.terrain import Gait
from game.content.sides import Side
from game.rules.actions import Action, Verb
from game.rules.views.view import View

_NO_WAY = 10_000


class DestinationStore(Protocol):
    """Where destinations are kept and saved: a match."""

    def destinations(self, viewer: Side | None) -> Mapping[str, Place]: ...
    def set_destinations(self, viewer: Side | None, destinations: Mapping[str, Place]) -> None: ...


class Marches:
    """Supply destinations, as a view may know them. One that is set from a side's own view is that side's secret."""

    def __init__(self, store: DestinationStore) -> None:
        self._store = store

    def send(self, view: View, units: Iterable[str], goal: Place) -> list[str]:
        """Give the goal to those of the units that have a way there, and return them."""
        sent = [unit for unit in units if view.units[unit].reserve or way_to(view, unit, goal)]
        self.halt(view, sent)
        self._store.set_destinations(view.side, {**self._store.destinations(view.side), **dict.fromkeys(sent, goal)})
        return sent

    def halt(self, view: View, units: Collection[str]) -> None:
        """Drop the units' destinations, open and secret alike, so that no unit ever has two."""
        for viewer in (None, _planner(view)):
            kept = {unit: goal for unit, goal in self._store.destinations(viewer).items() if unit not in units}
            self._store.set_destinations(viewer, kept)

    def under_way(self, view: View) -> dict[str, Place]:
        """Return the planning side's goals, for the units that the viewer can make out."""
        return {
            unit: goal
            for unit, goal in self._known(view).items()
            for sheet in [view.units[unit]]
            if sheet.kind and not sheet.destroyed and sheet.place != goal
        }

    def next_moves(self, view: View) -> list[Action]:
        """Return each unit's next move, the foremost first, since it makes room for the rest."""
        moves = [found for unit, goal in self.under_way(view).items() if (found := _best_move(view, unit, goal))]
        return [action for _, action in sorted(moves, key=lambda move: move[0])]

    def forget_arrived(self, view: View) -> None:
        """Halt the units that have arrived. Next to a goal that somebody else has taken is near enough."""
        taken = {unit.place for unit in view.units.values()}
        goals = self._known(view).items()
        self.halt(view, [unit for unit, goal in goals if goal in taken and 0 < len(way_to(view, unit, goal)) <= 2])

    def _known(self, view: View) -> dict[str, Place]:
        goals = {**self._store.destinations(None), **self._store.destinations(view.side)}
        return {
            unit: goal for unit, goal in goals.items() if unit in view.units and view.units[unit].side is _planner(view)
        }


def _planner(view: View) -> Side | None:
    """Return whose destinations a view shows: its own side's, or in the public view those of the side to act."""
    return view.side or view.to_act


def way_to(view: View, unit: str, goal: Place) -> list[Place]:
    """Return a unit's shortest way to a goal on an empty board, or nothing if there is none."""
    sheet = view.units[unit]
    if sheet.kind is None or sheet.place is None:
        return []
    steps = _steps_from(view.ground, sheet.kind.gait, goal)
    way = [view.board.grid.square(sheet.place)]
    if way[0] not in steps:
        return []
    while way[-1] != goal:
        around = members(view.ground.links.adjacent[way[-1]])
        links = view.ground.links.roaming[sheet.kind.gait]
        nearer = (near for near in around if steps.get(near) == steps[way[-1]] - 1 and links[near] & just(way[-1]))
        way.append(min(nearer, key=lambda near: sum(map(abs, view.board.grid.offset(near, goal)))))
    return way


def _best_move(view: View, unit: str, goal: Place) -> tuple[int, Action] | None:
    """Return a unit's distance and its best move towards a goal. Concealed units creep, and none takes an overflow."""
    sheet, grid = view.units[unit], view.board.grid
    if sheet.kind is None:
        return None
    steps = _steps_from(view.ground, sheet.kind.gait, goal)
    now = _NO_WAY if sheet.place is None else steps.get(sheet.place, _NO_WAY)
    ranked = sorted(
        (steps.get(place, _NO_WAY), sum(map(abs, grid.offset(place, goal))), place, action)
        for action in view.actions().where(Verb.MOVE, unit=unit)
        if action.conceal == sheet.concealed
        for place in [grid.place_named(action.target or "")]
    )
    for left, _, _, action in ranked:
        if left < now and all(leg.kind is not LinkKind.FLUSH for leg in view.preview(action).route):
            return now, action
    return None


@lru_cache(maxsize=32)
def _steps_from(ground: Ground, gait: Gait, goal: Place) -> dict[Place, int]:
    steps: dict[Place, int] = {}
    seen = ring = just(goal) & ground.footing[gait]
    distance = 0
    while ring:
        steps |= dict.fromkeys(members(ring), distance)
        ring = union(ground.links.roaming[gait][place] for place in members(ring)) & ~seen
        seen, distance = seen | ring, distance + 1
    return steps
