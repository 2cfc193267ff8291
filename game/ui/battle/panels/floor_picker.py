"""The column of buttons beside the board that chooses a floor, and lifts away the storeys above it."""

from functools import partial

from game.content.sides import Side
from game.painting.cutaway import floor_of
from game.text import say
from game.ui.battle.board.insets import floor_name
from game.ui.battle.board.side_by_side import FLOOR_PICKER_WIDTH
from game.ui.battle.board_screen import BoardScreen
from game.ui.kit import Anchor, Clickable, Column, Icon, Label, Row, Stack, Widget, theme


def floor_picker(screen: BoardScreen) -> Widget | None:
    """Return a button for each floor, the highest at the top, or nothing on a map without storeys."""
    if screen.camera.floors == 1:
        return None
    view = screen.shown_view
    held = {(floor_of(view.board, unit.place), unit.side) for unit in view.units.values() if unit.place is not None}
    buttons = (_button(screen, floor, held) for floor in reversed(range(screen.camera.floors)))
    heading = Label(say("board.floors.heading"), theme.CAPTION._replace(size=9.5, tracking=0), align="centre")
    return Column(heading, *buttons, gap=3, pad=(2, 2), min_width=FLOOR_PICKER_WIDTH, width=FLOOR_PICKER_WIDTH)


def _button(screen: BoardScreen, floor: int, held: set[tuple[int, Side]]) -> Widget:
    """Return a floor's button. One upstairs bears the sign of each side that has a unit there."""
    is_chosen, key_for = floor == screen.camera.floor, screen.window.key_for
    ink = theme.SEGMENT.chosen_ink if is_chosen else theme.SEGMENT.ink
    sides = [
        Stack(
            Icon(side, 10, theme.TEXT),
            pad=2,
            look=theme.SIDE_LOOKS[side]._replace(radius=7 if side is Side.SOVIET else 1),
        )
        for side in Side
        if floor and (floor, side) in held
    ]
    mark = Label(floor_name(floor, "mark"), theme.STRONG._replace(size=17), colour=ink, align="centre")
    return Clickable(
        Anchor(Column(mark, Row(*sides, gap=2, justify="centre") if sides else None, gap=0)),
        partial(screen.show_floor, floor),
        skin=theme.SEGMENT,
        chosen=is_chosen,
        pad=2,
        height=46,
        id=f"floor.{floor}",
        tip=say("board.floors.tip", name=floor_name(floor), up=key_for("floor_up"), down=key_for("floor_down")),
    )
