"""Finding the way for a person's units: to a far destination, by cover, and for divers to the water."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from math import inf
from typing import NamedTuple

from game.ai.evaluation.situation import Situation
from game.ai.evaluation.terrain import DistanceField, TravelProfile
from game.ai.evaluation.units import UnitInfo
from game.ai.evaluation.weights import Weights
from game.board.links import LinkKind
from game.board.memo import Memo
from game.board.places import Place, just, set_of
from game.board.terrain import Gait, Terrain
from game.rules.actions import Action, Verb
from game.rules.hooks import Hook
from game.rules.views.view import View
from game.rules.world import World

CROSSINGS = Hook[Callable[[World, UnitInfo], Iterable[tuple[Action, Place]]]]()
"""A unit's legal actions, other than moves, that would carry it to another place."""

DANGER = Fraction(1, 2)
"""A unit is in danger where some enemy's chance of hitting it is greater than this."""
_STEPS_PER_COVER = 0.5
_STEPS_TO_KEEP_UNSEEN = 1.5
_STAGES_TRIED = 3
"""How many squares are checked for danger. Each check tries out every enemy's attacks."""


class Stage(NamedTuple):
    """One turn's move towards a destination."""

    action: Action
    is_dangerous: bool


class Pathfinder:
    """Finds ways for the units that a view can name, from nothing but what that view knows."""

    def __init__(self, view: View) -> None:
        side = view.side or view.to_act
        assert side is not None, "nobody marches once the battle is over"
        self._view, self._situation = view, Situation(view.world, side, Weights())
        self._stages = Memo[tuple[str, Place], Stage | None](lambda key: self._best_stage(*key))

    def steps(self, unit: str, goal: Place) -> float:
        """Return how far a unit has to go on an empty board: infinity if it is in reserve, or has no way."""
        place = self._view.units[unit].place
        return inf if place is None else self._field(unit, goal).get(place, inf)

    def way(self, unit: str, goal: Place) -> list[Place]:
        """Return a unit's shortest way on an empty board, from its own place, or nothing if there is none."""
        friend = self._situation.by_id[unit]
        return [] if friend.place is None else self._situation.terrain.way(self._travel(unit), friend.place, just(goal))

    def next_stage(self, unit: str, goal: Place) -> Stage | None:
        """Return the unit's next move, a safe one if it can be found, or None if it can get no nearer."""
        return self._stages[unit, goal]

    def diver_deployment(self) -> Action | None:
        """Return the deployment of a waiting diver, as near as may be to a flooded passage or failing that to water."""
        view, terrain = self._view, self._situation.terrain
        accesses = set_of(end for passage in view.board.passages for end in (passage.a, passage.b))
        water = accesses or view.ground.squares_of[Terrain.WATER]
        steps = terrain.field(TravelProfile(Gait.AMPHIBIOUS), water)
        options = [
            (steps[place], not action.conceal, place, action)
            for friend in self._situation.friends
            if friend.place is None and friend.kind.gait is Gait.AMPHIBIOUS
            for action in view.actions().where(Verb.DEPLOY, unit=friend.id)
            if (place := view.board.grid.place_named(action.target or "")) in steps
        ]
        return min(options, key=lambda option: option[:3])[-1] if options else None

    def _travel(self, unit: str) -> TravelProfile:
        return self._situation.travel[self._situation.by_id[unit]]

    def _field(self, unit: str, goal: Place) -> DistanceField:
        return self._situation.terrain.field(self._travel(unit), just(goal))

    def _best_stage(self, unit: str, goal: Place) -> Stage | None:
        friend, field, now = self._situation.by_id[unit], self._field(unit, goal), self.steps(unit, goal)
        view, grid = self._view, self._view.board.grid
        enemies = set_of(enemy.at for enemy in self._situation.enemies)

        def rank(option: tuple[Action, Place]) -> tuple[bool, bool, float, int]:
            action, place = option
            cover = self._situation.cover[place] if friend.on_foot else 0
            is_exposed = not cover and not grid.is_submerged(place) and bool(view.ground.sight.among(place, enemies))
            cost = field[place] - _STEPS_PER_COVER * cover + _STEPS_TO_KEEP_UNSEEN * is_exposed
            return action.conceal != friend.concealed, place != goal, cost, sum(map(abs, grid.offset(place, goal)))

        nearer = (option for option in self._options(friend) if field.get(option[1], inf) < now)
        best = [action for action, _ in sorted(nearer, key=rank)[:_STAGES_TRIED]]
        safe = next((action for action in best if not self._is_dangerous(friend, action)), None)
        return Stage(safe or best[0], is_dangerous=safe is None) if best else None

    def _options(self, friend: UnitInfo) -> Iterator[tuple[Action, Place]]:
        view = self._view
        for move in view.actions().where(Verb.MOVE, unit=friend.id):
            if (friend.concealed or not move.conceal) and not move.exit:
                yield move, view.board.grid.place_named(move.target or "")
        for crossings in CROSSINGS.handlers(view.world):
            yield from crossings(view.world, friend)

    def _is_dangerous(self, friend: UnitInfo, action: Action) -> bool:
        preview = self._view.preview(action)
        if preview.caveats or any(leg.kind is LinkKind.WASH_UP for leg in preview.route):
            return True
        if friend.concealed and not action.conceal:
            return True
        if action.verb != Verb.MOVE or action.conceal:
            return False
        return any(threat.chance > DANGER for threat in self._view.exposure_after(action).threats)


pathfinder = lru_cache(maxsize=2)(Pathfinder)
"""Return the view's own `Pathfinder`. The window asks again at every movement of the pointer."""
