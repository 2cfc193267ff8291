"""The widget tree, with hover, focus and keyboard navigation."""

from collections import Counter
from collections.abc import Hashable, Iterable

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Clickable, control_of
from game.ui.kit.paint.canvas import InteractionState, WidgetCanvas
from game.ui.kit.scroll import Scroll
from game.ui.kit.text_field import TextField
from game.ui.kit.theme import Metrics
from game.ui.kit.widget import Widget, WidgetContext

DIRECTIONS = ("Left", "Right", "Up", "Down")
_SIDEWAYS_COST = 4


class WidgetTree:
    """One screen's widgets as they stand, and which of them has the pointer and the focus."""

    def __init__(self, context: WidgetContext) -> None:
        self._context = context
        self.root = Widget()
        self._by_key: dict[Hashable, Widget] = {}
        self.interaction = InteractionState()
        self._tipped: Hashable = None

    def set_root(self, root: Widget, bounds: Box, metrics: Metrics) -> None:
        """Take new widgets. Each inherits the hover, focus and scrolling of the old one with the same key."""
        had_focus = self.focused
        self.root, self._by_key = root, {}
        root.attach(metrics, self._context)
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
        return self._by_key.get(self.interaction.focused)

    @property
    def hovered(self) -> Widget | None:
        return self._by_key.get(self.interaction.hovered)

    @property
    def pressed(self) -> Widget | None:
        return self._by_key.get(self.interaction.pressed)

    @property
    def tipped(self) -> Widget | None:
        """The widget whose tip is due."""
        return self._by_key.get(self._tipped)

    def stops(self) -> list[Widget]:
        """Return the widgets that the keyboard can reach, in reading order."""
        return [widget for widget in self.root.walk() if widget.focusable]

    def paint(self, canvas: WidgetCanvas) -> None:
        canvas.interaction = self.interaction
        self.root.paint(canvas)
        if (focused := self.focused) and not isinstance(focused, TextField):
            canvas.plate(visible_part(focused).inset(-canvas.metrics.px(3)), theme.FOCUS)

    def point(self, at: tuple[int, int] | None) -> Widget | None:
        """Move the hover to whatever is at that pixel, and return it."""
        found = self.root.at(*at) if at else None
        control, before = control_of(found), self.hovered
        self._tipped = next((outer.key for outer in found.ancestors() if outer.tip), None) if found else None
        self.interaction = self.interaction._replace(hovered=control and control.key)
        _move_hover(before, control)
        return control

    def press(self, x: int, y: int, button: int) -> None:
        control = self.point((x, y))
        self.focus(control if isinstance(control, TextField) else None)
        self.interaction = self.interaction._replace(pressed=control and control.key)
        if control:
            control.press(x, y, button)

    def release(self, x: int, y: int, button: int) -> None:
        pressed, self.interaction = self.pressed, self.interaction._replace(pressed=None)
        if pressed:
            pressed.release(x, y, button)

    def wheel(self, x: int, y: int, clicks: float) -> None:
        if found := self.root.at(x, y):
            any(outer.wheel(x, y, clicks) for outer in found.ancestors())

    def rest_pointer(self) -> None:
        """Clear the hover, since the keyboard has taken over."""
        self.interaction = self.interaction._replace(hovered=None)

    def release_pointer(self) -> None:
        self.point(None)
        self.interaction = self.interaction._replace(pressed=None)

    def focus(self, widget: Widget | None) -> None:
        before, self.interaction = self.focused, self.interaction._replace(focused=widget and widget.key)
        self._tipped = widget.key if widget and widget.tip else None
        if widget:
            for scroll in _scrolls_round(widget):
                scroll.reveal(widget.box)
        _move_hover(before, widget)

    def bring_to_top(self, widget: Widget) -> None:
        for scroll in _scrolls_round(widget)[:1]:
            scroll.scroll_to(scroll.offset + widget.box.y - scroll.box.y)

    def step_focus(self, step: int) -> None:
        stops, focused = self.stops(), self.focused
        if stops:
            index = stops.index(focused) + step if focused in stops else min(0, step)
            self.focus(stops[index % len(stops)])

    def navigate(self, key: str) -> bool:
        """Use a key on the focused control, or to move the focus or scroll. Return whether it was used."""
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


def _move_hover(before: Widget | None, after: Widget | None) -> None:
    if before is not after:
        if before:
            before.hover(False)
        if after:
            after.hover(True)


def _distance(one: Box, other: Box) -> int:
    return abs(one.centre[0] - other.centre[0]) + abs(one.centre[1] - other.centre[1])


def nearest_towards(start: Widget, direction: str, others: Iterable[Widget]) -> Widget | None:
    """Return the widget that an arrow key leads to."""
    here = _facing_right(start.box, direction)

    def cost(other: Widget) -> float:
        there = _facing_right(other.box, direction)
        aside = max(0, there.y - here.bottom + 1, here.y - there.bottom + 1)
        return there.x - here.right + _SIDEWAYS_COST * aside + abs(there.centre[1] - here.centre[1]) / 100

    return min((o for o in others if _facing_right(o.box, direction).x >= here.right), key=cost, default=None)


def _facing_right(box: Box, direction: str) -> Box:
    """Return the box as it would lie if the window were turned so that `direction` pointed right."""
    if direction in ("Up", "Down"):
        box = Box(box.y, box.x, box.height, box.width)
    return box._replace(x=-box.right) if direction in ("Left", "Up") else box
