"""The layout of the panels round the board. No panel's size depends on its text, so the board keeps still."""

from collections.abc import Callable, Sequence
from typing import Unpack

from game.rules.events.flow import TurnBegan
from game.text import say
from game.text.names import spaced
from game.ui.battle.board.overlays import Overlay
from game.ui.battle.board_screen import BoardScreen
from game.ui.battle.info.widgets import is_cramped
from game.ui.battle.panels.top_bar import top_bar
from game.ui.kit import Anchor, Area, Callback, Child, Column, Label, Row, Scroll, Stack, Widget, theme
from game.ui.kit.widget import WidgetOptions

_SIDE_WIDTH = 292
_FOOT = theme.PlateStyle("#2a2c2e", "#1c1e20", theme.RULE, radius=4)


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


def battle_layout(
    screen: BoardScreen,
    *,
    on_menu: Callback,
    tray: Widget | None,
    bar: Callable[[], Sequence[Child]],
    details: Sequence[Child],
    buttons: Callable[[], Sequence[Child]],
) -> Widget:
    """Return the board with its panels. Only the `details` are rebuilt when the pointer moves."""
    (width, height), cramped, cached = screen.room, is_cramped(screen), screen.cached
    bar_height = 74 if width > 1150 else 88
    camera, view, now = screen.camera, screen.shown_view, screen.refreshes
    upper = Row(
        _FixedWidth(tray, 62 if cramped else 112) if tray else None,
        Stack(Area(screen.large_mouse, id="board"), _banner(screen), grow=1),
        gap=0,
        align="stretch",
        grow=max(bar_height, height - 54 - bar_height),
    )
    plate = _FOOT._replace(edge=theme.SIDE_LOOKS[view.to_act].top, edge_width=1) if view.to_act else _FOOT
    foot = cached("bar", lambda: Stack(Scroll(*bar(), gap=5, id="bar"), pad=(10, 6), look=plate, grow=bar_height), now)
    side_width = min(_SIDE_WIDTH, width * 0.35)
    log = cached(
        "log",
        lambda: screen.log.widget(screen.view, screen.events_shown, inline=cramped),
        screen.view,
        screen.events_shown,
        screen.log.length,
    )
    side = Column(
        cached("small", lambda: _small_board(screen, side_width), camera, camera.small_level),
        Scroll(*details, log, gap=6, id="details", grow=1) if cramped else _GrowOnlyScroll(details, screen),
        None if cramped else log,
        cached("buttons", lambda: Row(*buttons(), gap=5, align="stretch", wrap=True), now),
        gap=6,
    )
    body = Row(
        Column(upper, foot, gap=2, grow=1), _FixedWidth(side, side_width), gap=6, pad=(6, 5), align="stretch", grow=1
    )
    overlays = [screen.overlays.is_on(overlay) for overlay in Overlay]
    return Column(cached("top", lambda: top_bar(screen, on_menu), view, camera.level, overlays), body, gap=0)


def _small_board(screen: BoardScreen, width: float) -> Widget | None:
    grid, level = screen.camera.grid, screen.camera.small_level
    if level is None:
        return None
    text, cramped = screen.window.metrics.text, is_cramped(screen)
    height = min(width * grid.height / grid.width, screen.room[1] * (0.2 if cramped else 0.26)) * text
    hint = say("battle.swap", key=screen.window.key_for("swap_levels"))
    note = None if cramped else Label(hint, theme.NOTE, align="end", grow=1)
    heading = Row(Label(spaced(grid.levels[level]), theme.CAPTION), note, pad=(8, 1))
    return Column(heading, Area(screen.small_mouse, id="small_board", height=height), gap=2)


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
