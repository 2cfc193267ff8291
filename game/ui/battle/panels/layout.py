"""The layout of the panels round the board. No panel's size depends on its text, so the board keeps still."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Unpack

from game.painting.cutaway import LevelStack, stack_of
from game.rules.events.flow import TurnBegan
from game.text import say
from game.text.names import spaced
from game.ui.battle.board import side_by_side
from game.ui.battle.board.camera import Camera
from game.ui.battle.board.overlays import Overlay
from game.ui.battle.board_screen import BoardScreen
from game.ui.battle.info.widgets import is_cramped
from game.ui.battle.panels.floor_picker import floor_picker
from game.ui.battle.panels.goals import goal_bar, message_plate
from game.ui.battle.panels.top_bar import top_bar
from game.ui.kit import Anchor, Area, Box, Callback, Child, Column, Label, Row, Scroll, Stack, Widget, theme
from game.ui.kit.widget import WidgetOptions

_SIDE_WIDTH, _TRAY_WIDTH = 292, 112
_BAR_HEIGHT = 88
"""Room for a prompt of two lines above a row of buttons."""
_NARROW_BAR_HEIGHT = 122
"""Beneath levels that lie side by side, the bar needs two rows of buttons."""
_FOOT = theme.PlateStyle("#2a2c2e", "#1c1e20", theme.RULE, radius=4)


class _Panels(NamedTuple):
    """The parts of the screen below the top bar, ready to be laid out."""

    tray: Child
    floors: Child
    board: Widget
    bar: Child
    details: Sequence[Child]
    log: Widget | None
    buttons: Child


class _FixedWidth(Stack):
    """A widget of a given width, whatever it holds."""

    def __init__(self, child: Widget, units: float, **options: Unpack[WidgetOptions]) -> None:
        super().__init__(child, **options)
        self._units = units

    def measure_widths(self) -> tuple[int, int]:
        return self.metrics.text_px(self._units), self.metrics.text_px(self._units)


class _GrowOnlyScroll(Scroll):
    """A list that grows but never shrinks while the pointer is on the board, so that the log below keeps still."""

    def __init__(self, details: Sequence[Child], screen: BoardScreen) -> None:
        super().__init__(*details, gap=6, id="details")
        self._refresh_number = screen.refreshes if screen.pointer.point else -1

    def measure_heights(self, width: int) -> tuple[int, int]:
        least, preferred = super().measure_heights(width)
        memory = self.context.memory
        if self._refresh_number >= 0 and memory.get("details refresh") == self._refresh_number:
            preferred = max(preferred, memory["details height"])
        memory["details refresh"], memory["details height"] = self._refresh_number, preferred
        return least, preferred


class _TwoColumns(Stack):
    """Panels that run down one column and on into a second, which stops short of the buttons at its foot."""

    _GAP, _BUTTONS_HEIGHT = 6, 42

    def inner_heights(self, width: int) -> tuple[int, int]:
        height = self._height(self._columns(width))
        return height, height

    def arrange(self, inside: Box) -> None:
        gap, width = self.metrics.px(self._GAP), self._column_width(inside.width)
        for index, column in enumerate(self._columns(inside.width)):
            y = inside.y
            for child, height in column:
                child.place(Box(inside.x + index * (width + gap), y, width, height))
                y += height + gap

    def _column_width(self, width: int) -> int:
        return (width - self.metrics.px(self._GAP)) // 2

    def _height(self, columns: Sequence[Sequence[tuple[Widget, int]]]) -> int:
        gap = self.metrics.px(self._GAP)
        first, second = (sum(height + gap for _, height in column) - gap for column in columns)
        return max(first, second + self.metrics.text_px(self._BUTTONS_HEIGHT))

    def _columns(self, width: int) -> Sequence[Sequence[tuple[Widget, int]]]:
        panels = [(child, child.heights(self._column_width(width))[1]) for child in self.children]
        splits = ((panels[:count], panels[count:]) for count in range(len(panels), -1, -1))
        return min(splits, key=self._height)


def battle_layout(
    screen: BoardScreen,
    *,
    on_menu: Callback,
    tray: Widget | None,
    bar: Callable[[], Sequence[Child]],
    details: Sequence[Child],
    log: Widget | None,
    buttons: Callable[[], Sequence[Child]],
) -> Widget:
    """Return the board with its panels. Only the `details` are rebuilt when the pointer moves.

    A `log` that does not grow goes at the end of the details' list.
    """
    cramped, cached = is_cramped(screen), screen.cached
    camera, view, now = screen.camera, screen.shown_view, screen.refreshes
    plate = _FOOT._replace(edge=theme.SIDE_LOOKS[view.to_act].top, edge_width=1) if view.to_act else _FOOT
    messages = cached("messages", lambda: message_plate(screen), view, screen.messages_read)
    panels = _Panels(
        tray=_FixedWidth(tray, 62 if cramped else _TRAY_WIDTH) if tray else None,
        floors=cached("floors", lambda: floor_picker(screen), view, camera.floor),
        board=Stack(Area(screen.large_mouse, id="board"), messages, _banner(screen), grow=1),
        bar=cached(
            "bar", lambda: Stack(Scroll(*bar(), gap=5, id="bar"), pad=(10, 6), look=plate, grow=_BAR_HEIGHT), now
        ),
        details=details,
        log=log,
        buttons=cached("buttons", lambda: Row(*buttons(), gap=5, align="stretch", wrap=True), now),
    )
    overlays = [screen.overlays.is_on(overlay) for overlay in Overlay]
    level = None if screen.is_side_by_side else camera.stack
    top = cached("top", lambda: top_bar(screen, on_menu), view, level, overlays)
    goals = cached("goals", lambda: goal_bar(screen), view)
    return Column(top, goals, (_all_levels if screen.is_side_by_side else _one_level)(screen, panels), gap=0)


def _one_level(screen: BoardScreen, panels: _Panels) -> Widget:
    """Return one large level, with the small one and the panels on its right."""
    (width, height), camera = screen.room, screen.camera
    is_inline = panels.log is not None and not panels.log.grow
    side_width = min(_SIDE_WIDTH, width * 0.35)
    upper = Row(
        panels.tray,
        panels.floors,
        panels.board,
        gap=0,
        align="stretch",
        grow=max(_BAR_HEIGHT, height - 54 - _BAR_HEIGHT),
    )
    side = Column(
        screen.cached("small", lambda: _small_board(screen, side_width), camera, camera.small_level),
        Scroll(*panels.details, panels.log, gap=6, id="details", grow=1)
        if is_inline
        else _GrowOnlyScroll(panels.details, screen),
        None if is_inline else panels.log,
        panels.buttons,
        gap=6,
    )
    left = Column(upper, panels.bar, gap=2, grow=1)
    return Row(left, _FixedWidth(side, side_width), gap=6, pad=(6, 5), align="stretch", grow=1)


def _all_levels(screen: BoardScreen, panels: _Panels) -> Widget:
    """Return the levels side by side across the window, with the panels beneath them."""
    camera = screen.camera
    levels_height = side_by_side.pane_height(screen, camera)
    rest = screen.room[1] - 58 - levels_height
    names = (_caption(camera, stack) for stack in camera.stacks)
    captions = Row(*(Stack(Label(name, theme.CAPTION, align="centre"), grow=1) for name in names), gap=0)
    levels = Row(
        panels.floors, Column(captions, panels.board, gap=0, grow=1), gap=0, align="stretch", grow=levels_height
    )
    left = Column(
        Stack(panels.bar, grow=_NARROW_BAR_HEIGHT), Stack(panels.log, grow=rest - _NARROW_BAR_HEIGHT), gap=6, grow=1
    )
    buttons = _FixedWidth(Stack(panels.buttons, look=theme.flat(theme.NIGHT)), _SIDE_WIDTH)
    right = Stack(Scroll(_TwoColumns(*panels.details), id="details"), Anchor(buttons, x="end", y="end"))
    lower = Row(left, _FixedWidth(right, 2 * _SIDE_WIDTH), gap=6, align="stretch", grow=rest)
    main = Column(levels, lower, gap=4, grow=1)
    return Row(panels.tray, main, gap=4, pad=(6, 5), align="stretch", grow=1)


def _small_board(screen: BoardScreen, width: float) -> Widget | None:
    grid, level = screen.camera.grid, screen.camera.small_level
    if level is None:
        return None
    text, cramped = screen.window.metrics.text, is_cramped(screen)
    height = min(width * grid.height / grid.width, screen.room[1] * (0.2 if cramped else 0.26)) * text
    hint = say("battle.swap", key=screen.window.key_for("swap_levels"))
    note = None if cramped else Label(hint, theme.NOTE, align="end", grow=1)
    heading = Row(Label(_caption(screen.camera, stack_of(screen.view.board, level)), theme.CAPTION), note, pad=(8, 1))
    return Column(heading, Area(screen.small_mouse, id="small_board", height=height), gap=2)


def _caption(camera: Camera, stack: LevelStack) -> str:
    """Return a picture's name, with the floor on show if that is upstairs."""
    name = spaced(camera.grid.levels[stack[0]])
    return say("board.floors.caption", level=name, floor=camera.floor) if camera.floor and len(stack) > 1 else name


def _banner(screen: BoardScreen) -> Widget | None:
    event = screen.animations.current and screen.animations.current.clip.banner
    if not event:
        return None
    if isinstance(event, TurnBegan):
        title = Label(
            say("battle.top.turn", turn=event.turn, turns=screen.view.terms.turns), theme.TITLE, align="centre"
        )
        words = Column(title, Label(say(f"battle.top.initiative.{event.side}"), align="centre"), gap=2)
        return Anchor(Stack(words, pad=(44, 14), look=theme.DIALOG), pad=8)
    return Anchor(
        Stack(Label(str(event), theme.HEADING, align="centre"), pad=(22, 10), look=theme.DIALOG), y="end", pad=14
    )
