"""Checks that data from a save or a peer is a playable game. Any exception from here means that it is not."""

from collections.abc import Iterable, Iterator

from game.board.board import Board
from game.board.places import Place, places_within
from game.content.library import Library
from game.content.sides import Side
from game.content.units import GAITS
from game.rules.dice import FACES
from game.rules.registry import ABILITY_TYPES
from game.rules.snapshots import Changes
from game.rules.systems.cards import CARD_EFFECTS
from game.rules.views.view import View
from game.saves.record import Record
from game.scenario.limits import MOST_PARTS

LONGEST_SIDE = 128
MOST_LEVELS = 8
"""The same limits as a map has."""


def check_soundness(record: Record) -> None:
    """Raise unless every board, place and die is possible, and each part's final state can be shown."""
    check_library(record.parts[0].setup.library)
    campaign = record.parts[0].setup.scenario
    if len(campaign.later) >= MOST_PARTS:
        raise ValueError("too many parts")
    for scenario in campaign.parts:
        check_board(scenario.board)
        check_places(scenario.board, places_within(scenario.terms))
        check_places(scenario.board, (unit.place for unit in scenario.units))
        if scenario.library:
            check_library(scenario.library)
        if not all(0 < branch.ahead <= len(scenario.later) for branch in scenario.branches):
            raise ValueError("a branch that leads nowhere")
    for part in record.parts:
        check_library(part.setup.config.library)
        for entry in part.log:
            check_places(part.setup.scenario.board, places_in(entry.changes))
        state = part.resume()
        if state.world.dice.rolled < 0 or any(die not in FACES for die in part.setup.dice):
            raise ValueError("impossible dice")
        for side in Side:
            probe(state.view(side))
    for destinations in record.destinations.values():
        check_places(record.parts[-1].setup.scenario.board, destinations.values())


def check_library(library: Library) -> None:
    """Refuse content with an ability or a card effect that no feature here provides."""
    abilities = {name for kind in library.kinds.values() for name in kind.abilities} - {*ABILITY_TYPES, *GAITS}
    if unknown := abilities | {card.effect for card in library.cards.values()} - set(CARD_EFFECTS):
        raise ValueError(f"unknown abilities or card effects: {', '.join(sorted(unknown))}")


def probe(view: View) -> None:
    """Ask a view what any screen or player would."""
    view.to_dict()
    view.actions()


def check_board(board: Board) -> None:
    """Raise unless the board is of a size that a map may have, and all its features lie on it."""
    grid = board.grid
    if not (0 < grid.width <= LONGEST_SIDE and 0 < grid.height <= LONGEST_SIDE):
        raise ValueError("a board of an impossible size")
    if not 0 < len(grid.levels) == len(board.environments) <= MOST_LEVELS:
        raise ValueError("a board with impossible levels")
    if board.heights and (len(board.heights) != len(grid.levels) or board.heights[-1] or min(board.heights) < 0):
        raise ValueError("storeys with no street")
    if len(board.painted) != grid.squares:
        raise ValueError("terrain that does not fit its board")
    check_places(board, places_within(board))
    check_places(board, (grid.place(light.level, 0, 0) for light in board.lights))


def check_places(board: Board, places: Iterable[Place]) -> None:
    """Raise if a place is off the board. A set has a bit for each number, so a huge one would exhaust memory."""
    if any(not 0 <= place < 2 * board.grid.squares for place in places):
        raise ValueError("a place that is off the board")


def places_in(changes: Changes) -> Iterator[Place]:
    """Yield every place that the changed components name."""
    for component in changes.values():
        yield from places_within(component)
