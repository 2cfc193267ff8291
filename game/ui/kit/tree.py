"""One screen's widgets as they stand, and which of them has the pointer and the focus."""

from collections import Counter
from collections.abc import Hashable

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Clickable, control_of
from game.ui.kit.navigation import DIRECTIONS, nearest_towards
from game.ui.kit.paint.canvas import Attention, WidgetCanvas
from game.ui.kit.scroll import Scroll
from game.ui.kit.text_field import TextField
from game.ui.kit.theme import Metrics
from game.ui.kit.widget import Widget, WidgetContext


class Tree:
    def __init__(self, host: WidgetContext) -> None:
        self._host = host
        self.root = Widget()
        self._by_key: dict[Hashable, Widget] = {}
        self.attention = Attention()
        self._tipped: Hashable = None

    def plant(self, root: Widget, bounds: Box, metrics: Metrics) -> None:
        """Takes new widgets. Each inherits the hover, focus and scrolling of the old one with the same key."""
        had_focus = self.focused
        self.root, self._by_key = root, {}
        root.adopt(metrics, self._host)
        seen: Counter[str] = Counter()
        for widget in root.walk():
            if widget.id or widget.solid or widget.tip:
                name = widget.id or f"{type(widget).__name__} {widget.label}"
                widget.key = name, seen[name]
                seen[name] += 1
                self._by_key[widget.key] = widget
        root.place(bounds)
        if had_focus and not self.focused:
            self.focus(min(self.stops(), key=lambda stop: _distance(stop.box, had_focus.box), default=None))

    def find(self, name: str) -> Widget | None:
        return self._by_key.get((name, 0))

    @property
    def focused(self) -> Widget | None:
        return self._by_key.get(self.attention.focused)

    @property
    def pressed(self) -> Widget | None:
        return self._by_key.get(self.attention.pressed)

    @property
    def tipped(self) -> Widget | None:
        """The widget whose tip is due."""
        return self._by_key.get(self._tipped)

    def stops(self) -> list[Widget]:
        """What the keyboard can reach, in reading order."""
        return [widget for widget in self.root.walk() if widget.focusable]

    def paint(self, canvas: WidgetCanvas) -> None:
        canvas.attention = self.attention
        self.root.paint(canvas)
        if (focused := self.focused) and not isinstance(focused, TextField):
            canvas.plate(visible_part(focused).inset(-canvas.metrics.px(3)), theme.FOCUS)

    def point(self, at: tuple[int, int] | None) -> Widget | None:
        """Moves the hover to whatever is at that pixel, and returns it."""
        found = self.root.at(*at) if at else None
        control, before = control_of(found), self._by_key.get(self.attention.hovered)
        self._tipped = next((outer.key for outer in found.ancestors() if outer.tip), None) if found else None
        self.attention = self.attention._replace(hovered=control and control.key)
        _hand_over(before, control)
        return control

    def press(self, x: int, y: int, button: int) -> None:
        control = self.point((x, y))
        self.focus(control if isinstance(control, TextField) else None)
        self.attention = self.attention._replace(pressed=control and control.key)
        if control:
            control.press(x, y, button)

    def release(self, x: int, y: int, button: int) -> None:
        pressed, self.attention = self.pressed, self.attention._replace(pressed=None)
        if pressed:
            pressed.release(x, y, button)

    def wheel(self, x: int, y: int, clicks: float) -> None:
        if found := self.root.at(x, y):
            any(outer.wheel(x, y, clicks) for outer in found.ancestors())

    def rest_pointer(self) -> None:
        """The keyboard has taken over, so only what has the focus is lit."""
        self.attention = self.attention._replace(hovered=None)

    def let_go(self) -> None:
        self.point(None)
        self.attention = self.attention._replace(pressed=None)

    def focus(self, widget: Widget | None) -> None:
        before, self.attention = self.focused, self.attention._replace(focused=widget and widget.key)
        self._tipped = widget.key if widget and widget.tip else None
        if widget:
            for scroll in _scrolls_round(widget):
                scroll.reveal(widget.box)
        _hand_over(before, widget)

    def bring_to_top(self, widget: Widget) -> None:
        for scroll in _scrolls_round(widget)[:1]:
            scroll.scroll_to(scroll.offset + widget.box.y - scroll.box.y)

    def step_focus(self, step: int) -> None:
        stops, focused = self.stops(), self.focused
        if stops:
            index = stops.index(focused) + step if focused in stops else min(0, step)
            self.focus(stops[index % len(stops)])

    def navigate(self, key: str) -> bool:
        """Whether the key worked the focused control, moved the focus or scrolled."""
        focused = self.focused
        if focused and focused.keypress(key):
            return True
        if key in ("Tab", "Shift+Tab"):
            self.step_focus(1 if key == "Tab" else -1)
        elif key in DIRECTIONS:
            self._move_focus(key)
        elif key in ("PageUp", "PageDown", "Home", "End"):
            everywhere = sorted((stop for stop in self.stops() if isinstance(stop, Scroll)), key=lambda s: -s.box.width)
            any(scroll.keypress(key) for scroll in (focused and _scrolls_round(focused)) or everywhere[:1])
        elif key == "Enter" and (default := self._default()):
            default.activate()
        else:
            return False
        return True

    def _default(self) -> Clickable | None:
        return next((stop for stop in self.stops() if isinstance(stop, Clickable) and stop.default), None)

    def _move_focus(self, key: str) -> None:
        stops = [stop for stop in self.stops() if not any(inner.focusable for inner in list(stop.walk())[1:])]
        if not (focused := self.focused):
            self.focus(self._default() or next(iter(stops), None))
            return
        # A list is gone through to its end before the focus leaves it.
        siblings = [stop for scroll in _scrolls_round(focused)[:1] for stop in scroll.walk() if stop in stops]
        in_sight = [stop for stop in stops if not visible_part(stop).empty]
        self.focus(nearest_towards(focused, key, siblings) or nearest_towards(focused, key, in_sight) or focused)


def visible_part(widget: Widget) -> Box:
    box = widget.box
    for scroll in _scrolls_round(widget):
        box = box.overlap(scroll.box)
    return box


def _scrolls_round(widget: Widget) -> list[Scroll]:
    return [outer for outer in widget.ancestors() if isinstance(outer, Scroll) and outer is not widget]


def _hand_over(before: Widget | None, after: Widget | None) -> None:
    if before is not after:
        if before:
            before.hover(False)
        if after:
            after.hover(True)


def _distance(one: Box, other: Box) -> int:
    return abs(one.centre[0] - other.centre[0]) + abs(one.centre[1] - other.centre[1])
