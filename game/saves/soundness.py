"""Whether what was read from a save is a game at all. Any exception from here means that it is not."""

from collections.abc import Iterable, Iterator

from game.board.board import Board
from game.board.places import Place
from game.content.sides import Side
from game.features.scenario.detonator.rules import Detonator
from game.features.scenario.works.rules import Work
from game.rules.components.battle import PendingRetreat
from game.rules.components.features import Wreck
from game.rules.components.units import LastClimbed, Position
from game.rules.dice import FACES
from game.rules.snapshots import Changes
from game.rules.views.view import View
from game.saves.record import Record
from game.scenario.scenario import Scenario

LONGEST_SIDE = 128
MOST_LEVELS = 8
"""As for a map."""


def check_soundness(record: Record) -> None:
    scenario: Scenario | None = record.parts[0].setup.scenario
    while scenario is not None:
        check_board(scenario.board)
        check_places(scenario.board, (unit.place for unit in scenario.units))
        scenario = scenario.next
    for part in record.parts:
        for entry in part.log:
            check_places(part.setup.scenario.board, places_in(entry.changes))
        state = part.resume()
        if state.world.dice.rolled < 0 or any(die not in FACES for die in part.setup.dice):
            raise ValueError("impossible dice")
        for side in Side:
            probe(state.view(side))
    for destinations in record.destinations.values():
        check_places(record.parts[-1].setup.scenario.board, destinations.values())


def probe(view: View) -> None:
    """Ask a view what any screen or player would."""
    view.to_dict()
    view.actions()


def check_board(board: Board) -> None:
    grid = board.grid
    if not (0 < grid.width <= LONGEST_SIDE and 0 < grid.height <= LONGEST_SIDE):
        raise ValueError("a board of an impossible size")
    if not 0 < len(grid.levels) == len(board.environments) <= MOST_LEVELS:
        raise ValueError("a board with impossible levels")
    if len(board.painted) != grid.squares:
        raise ValueError("terrain that does not fit its board")
    check_places(board, _places_on(board))


def check_places(board: Board, places: Iterable[Place]) -> None:
    """A set of places has a bit for each number, so a huge one would take all the memory there is."""
    if any(not 0 <= place < 2 * board.grid.squares for place in places):
        raise ValueError("a place that is off the board")


def _places_on(board: Board) -> Iterator[Place]:
    for areas in (board.buildings, board.objectives, board.zones):
        yield from (square for area in areas for square in area.squares)
    for pairs in (board.edges, board.passages):
        yield from (end for pair in pairs for end in (pair.a, pair.b))
    for hatch in board.hatches:
        yield from (hatch.top, hatch.bottom)
    for mouth in board.mouths:
        yield from (mouth.square, mouth.front)
    yield from (board.grid.place(light.level, 0, 0) for light in board.lights)
    yield board.detonator or 0


def places_in(changes: Changes) -> Iterator[Place]:
    for component in changes.values():
        match component:
            case Position(place) | LastClimbed(place) | Wreck(place) | Detonator(place) | Work(square=place):
                yield place
            case PendingRetreat(options=options):
                yield from options
