"""Insets: the corners of a square in which its covered and lifted floors are shown small, and can be clicked."""

from collections.abc import Iterable, Iterator, Mapping

from game.board.board import Board
from game.board.places import Place, PlaceSet, has, set_of
from game.painting.cutaway import floor_of
from game.text import say
from game.ui.battle.board.graphics import FloorPlate, Symbol
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.sprites import Sprite, ZoomRange
from game.ui.battle.geometry import Point, middle, square_at
from game.ui.kit import theme

INSET_COUNTER = 0.6
"""The scale of a counter whose floor is hidden."""
_COUNTER_REACH, _BUTTON_REACH = 0.24, 0.28
"""How far from the middle of its square a small counter lies, and a small button."""
_BUTTON_PLATE, _BUTTON_DOT = 0.36, 0.16
_CLICKABLE = 0.42
"""The width over which an inset takes clicks. The middle of its square is left to the floor on show."""


def inset_point(scene: Scene, place: Place, reach: float = _COUNTER_REACH) -> Point:
    """Return where a hidden place is shown. Lifted floors run in from the north-east, covered from the south-west."""
    grid, cutaway = scene.grid, scene.cutaway
    column, square = cutaway.column(place), grid.square(place)
    if square not in column:
        return middle(grid, place)
    shown, index = column.index(cutaway.showing(place)), column.index(square)
    way, count = (1, len(column) - 1 - shown) if index > shown else (-1, shown)
    along = (abs(index - shown) - 1) / max(1, count - 1)
    return middle(grid, place).shifted(way * reach * (1 - 2 * along), -way * reach)


def shown_point(scene: Scene, place: Place) -> Point:
    """Return the middle of a square, or of its inset if its floor is hidden."""
    return inset_point(scene, place) if scene.cutaway.is_hidden(place) else middle(scene.grid, place)


def floor_mark(board: Board, place: Place) -> str:
    """Return the letter or number that stands for a place's floor."""
    return floor_name(floor_of(board, place), "mark")


def floor_name(floor: int, form: str = "name") -> str:
    return say(f"board.floors.{'upper' if floor else 'ground'}.{form}", floor=floor)


def inset_buttons(scene: Scene, colours: Mapping[Place, str], near: Iterable[Place]) -> Iterator[Sprite]:
    """Yield the buttons for hidden squares that can be clicked.

    They would bury a crowded house, so each is only a dot unless it is on stairs or a square in `near`.
    """
    board = scene.ground.board
    spots = set_of(board.on_the_street(square) for square in near)
    stairs = set_of(board.on_the_street(flight.top) for flight in board.stairs)
    taken = set_of(board.on_the_street(piece.place) for piece in scene.pieces.values() if piece.place is not None)
    in_full = spots | stairs & ~taken
    for square, colour in colours.items():
        at = inset_point(scene, square, _BUTTON_REACH)
        if has(in_full, board.on_the_street(square)):
            plate = FloorPlate(floor_mark(board, square), theme.SLATE, colour)
            yield Sprite(plate, at, _BUTTON_PLATE, visible_at=ZoomRange.CLOSE, min_height=12)
        elif not has(taken, board.on_the_street(square)):
            yield Sprite(Symbol("disc", colour), at, _BUTTON_DOT, visible_at=ZoomRange.CLOSE, min_height=5)


def point_under(scene: Scene, point: Point, buttons: PlaceSet) -> Point:
    """Return a point of a picture on the floor that shows there: an inset's, if it is on one.

    `buttons` are the hidden squares that have `inset_buttons`.
    """
    grid, cutaway = scene.grid, scene.cutaway
    square = square_at(grid, point)
    if square is None or len(column := cutaway.column(square)) == 1:
        return point if square is None else point._replace(level=grid.level(column[0]))
    taken = {grid.square(piece.place) for piece in scene.pieces.values() if piece.place is not None}

    def is_on_inset(place: Place) -> bool:
        centre = inset_point(scene, place, _BUTTON_REACH)
        return max(abs(centre.x - point.x), abs(centre.y - point.y)) <= _CLICKABLE / 2

    insets = (each for each in column if cutaway.is_hidden(each) and (each in taken or has(buttons, each)))
    return point._replace(level=grid.level(next(filter(is_on_inset, insets), cutaway.showing(square))))


def on_shown_floors(scene: Scene, sprites: Iterable[Sprite]) -> Iterator[Sprite]:
    """Leave out the sprites that lie on hidden squares."""
    grid, hidden = scene.grid, scene.cutaway.hidden
    return (each for each in sprites if (square := square_at(grid, each.at)) is None or not has(hidden, square))


def on_plan(board: Board, point: Point) -> Point:
    """Return a point moved down to the ground floor of its picture."""
    ground_floor = board.street_of(point.level)
    return point if point.level == ground_floor else point._replace(level=ground_floor)


def flattened(board: Board, sprites: Iterable[Sprite]) -> list[Sprite]:
    """Return the sprites of all floors on the ground floor, where they are drawn together."""
    ground_floors = [stack[-1] for stack in board.stacks]
    return [
        each if ground_floors[each.at.level] == each.at.level else each._replace(at=on_plan(board, each.at))
        for each in sprites
    ]
