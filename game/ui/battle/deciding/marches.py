"""Far destinations, which units make for a supply move at a time, turn after turn."""

from collections.abc import Iterable
from functools import lru_cache

from game.board.ground import Ground
from game.board.links import LinkKind
from game.board.places import Place, just, members, union
from game.board.terrain import Gait
from game.rules.actions import Action, Verb
from game.rules.views.view import View

_NO_WAY = 10_000


class Marches:
    def __init__(self) -> None:
        self._goals: dict[str, Place] = {}

    def send(self, view: View, units: Iterable[str], goal: Place) -> list[str]:
        """The units that have a way there, and so are sent."""
        sent = [unit for unit in units if view.units[unit].reserve or way_to(view, unit, goal)]
        self._goals |= dict.fromkeys(sent, goal)
        return sent

    def halt(self, units: Iterable[str]) -> None:
        for unit in units:
            self._goals.pop(unit, None)

    def under_way(self, view: View) -> dict[str, Place]:
        """Those of the side to act that the viewer can make out, with their goals."""
        return {
            unit: goal
            for unit, goal in self._goals.items()
            for sheet in [view.units[unit]]
            if sheet.side is view.to_act and sheet.kind and not sheet.destroyed and sheet.place != goal
        }

    def next_moves(self, view: View) -> list[Action]:
        """Each unit's move as things stand, the foremost first, since it makes room for the rest."""
        moves = [found for unit, goal in self.under_way(view).items() if (found := _best_move(view, unit, goal))]
        return [action for _, action in sorted(moves, key=lambda move: move[0])]

    def forget_arrived(self, view: View) -> None:
        """Next to a goal that somebody else has taken is near enough."""
        taken = {unit.place for unit in view.units.values()}
        for unit, goal in list(self._goals.items()):
            if view.units[unit].side is view.to_act and goal in taken and 0 < len(way_to(view, unit, goal)) <= 2:
                del self._goals[unit]


def way_to(view: View, unit: str, goal: Place) -> list[Place]:
    """From where it stands, as if the board were empty. Nothing if there is no way."""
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
    """A concealed unit creeps, and nobody takes an overflow unasked."""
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
