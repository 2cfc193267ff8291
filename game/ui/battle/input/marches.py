"""Marches: far destinations that units make for, one supply move a turn."""

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol

from game.ai.marching import pathfinder
from game.board.places import Place
from game.content.sides import Side
from game.rules.queries import id_of
from game.rules.systems.acting import units_to_act
from game.rules.views.view import View


class DestinationStore(Protocol):
    """Where destinations are kept and saved: a match."""

    def destinations(self, viewer: Side | None) -> Mapping[str, Place]: ...
    def set_destinations(self, viewer: Side | None, destinations: Mapping[str, Place]) -> None: ...


class Marches:
    """Supply destinations, as a view may know them. One that is set from a side's own view is that side's secret."""

    def __init__(self, store: DestinationStore) -> None:
        self._store = store
        self.set_out: dict[str, int] = {}
        """The turn in which each unit last set out by itself. It does so once a turn, so that an undo stands."""
        self.in_danger: dict[str, int] = {}
        """The turn in which each unit last stopped to ask."""
        self.blocked: dict[str, int] = {}
        """The turn in which each unit last could get no nearer."""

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
        for turns in (self.set_out, self.in_danger, self.blocked):
            for unit in units:
                turns.pop(unit, None)

    def keep_still(self, view: View) -> None:
        """Let no unit set out by itself again this turn, unless it is sent anew."""
        self.set_out |= dict.fromkeys(self._known(view), view.turn)

    def under_way(self, view: View) -> dict[str, Place]:
        """Return the planning side's goals, for the units that the viewer can make out."""
        return {
            unit: goal
            for unit, goal in self._known(view).items()
            for sheet in [view.units[unit]]
            if sheet.kind and not sheet.destroyed and sheet.place != goal
        }

    def waiting(self, view: View) -> list[str]:
        """Return the units that have a destination and a move left, and have not stopped short of it this turn."""
        stopped = {unit for turns in (self.in_danger, self.blocked) for unit in turns if turns[unit] == view.turn}
        return [unit for unit in self._able(view) if unit not in stopped]

    def asking(self, view: View) -> list[str]:
        """Return the units that have stopped short of danger this turn, and still have their move."""
        return [unit for unit in self._able(view) if self.in_danger.get(unit) == view.turn]

    def in_marching_order(self, view: View, units: Iterable[str]) -> list[str]:
        """Return the units that have yet to arrive, the foremost first, since it makes room for the rest."""
        self._forget_arrived(view)
        goals = self.under_way(view)
        return sorted(filter(goals.__contains__, units), key=lambda unit: pathfinder(view).steps(unit, goals[unit]))

    def _able(self, view: View) -> list[str]:
        goals = self.under_way(view)
        return [unit for unit in free_to_march(view) if unit in goals]

    def _forget_arrived(self, view: View) -> None:
        """Halt the units that have arrived. Next to a goal that somebody else has taken is near enough."""
        taken = {unit.place for unit in view.units.values()}
        goals = self._known(view).items()
        self.halt(view, [unit for unit, goal in goals if goal in taken and 0 < len(way_to(view, unit, goal)) <= 2])

    def _known(self, view: View) -> dict[str, Place]:
        goals = {**self._store.destinations(None), **self._store.destinations(view.side)}
        return {
            unit: goal for unit, goal in goals.items() if unit in view.units and view.units[unit].side is _planner(view)
        }


def free_to_march(view: View) -> list[str]:
    """Return the units that have their supply move left, including any that are hemmed in until others have gone."""
    return [id_of(view.world, unit) for unit in units_to_act(view.world)]


def _planner(view: View) -> Side | None:
    """Return whose destinations a view shows: its own side's, or in the public view those of the side to act."""
    return view.side or view.to_act


def way_to(view: View, unit: str, goal: Place) -> list[Place]:
    """Return a unit's shortest way to a goal on an empty board, or nothing if there is none."""
    sheet = view.units[unit]
    return pathfinder(view).way(unit, goal) if sheet.kind and not sheet.destroyed else []
