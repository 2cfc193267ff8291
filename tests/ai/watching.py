"""Spotting silly conduct in a part as it is played."""

from collections import Counter

from game.board.places import set_of
from game.features.scenario.detonator.rules import detonator_square

FAR = 8
BEYOND_SHELLING = 13
ACTIVE = ("moved", "fired", "assaulted", "thrown", "shelled", "fired_at_light", "fired_at_building")


class Watcher:
    def __init__(self):
        self.passes = Counter()
        """How often each unit has gone up or down each hatch."""
        self.idle_turns = Counter()
        """How many turns each unit has done nothing, out of the enemy's sight and far from anything to fight for."""
        self._active = set()

    def see(self, view, events):
        """`view` is from before the events."""
        for event in events:
            if event.type in ACTIVE and event.unit:
                self._active.add(event.unit.id)
            if event.type == "moved":
                self.passes.update((event.unit.id, leg.to.split(":")[1]) for leg in event.route if leg.kind == "hatch")
            if event.type == "turn_ended":
                self.idle_turns.update(unit for unit in far_from_the_fight(view) if unit not in self._active)
                self._active.clear()


def far_from_the_fight(view):
    board, grid = view.board, view.board.grid
    prizes = [square for objective in board.objectives for square in objective.squares]
    prizes += [] if detonator_square(view.world) is None else [detonator_square(view.world)]
    placed = [unit for unit in view.units.values() if unit.place is not None]
    for unit in placed:
        enemies = set_of(other.place for other in placed if other.side != unit.side)
        far = BEYOND_SHELLING if unit.kind and "indirect" in unit.kind.abilities else FAR
        remote = all(grid.distance(unit.place, prize) >= far for prize in prizes)
        if remote and not view.ground.sight.among(unit.place, enemies):
            yield unit.id
