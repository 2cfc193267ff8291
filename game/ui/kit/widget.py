"""The base class of widgets. They are cheap, and are thrown away whenever their screen is rebuilt."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Literal, TypedDict, Unpack

from game.ui.kit.box import NOWHERE, Box
from game.ui.kit.paint.canvas import WidgetCanvas
from game.ui.kit.theme import Metrics

Align = Literal["start", "centre", "end", "stretch"]


@dataclass
class WidgetContext:
    """What a screen lends to its widgets."""

    memory: dict[Hashable, int] = field(default_factory=dict)
    """What outlives a rebuild, by widget key: how far a list is scrolled, where a caret stands."""
    play: Callable[[str], object] = lambda _sound: None
    toast: Callable[[str], object] = lambda _text: None
    to_window: Callable[[int, int], tuple[float, float]] = lambda x, y: (x, y)


_NO_CONTEXT = WidgetContext()


class WidgetOptions(TypedDict, total=False):
    """The options that any widget takes. Sizes are in design units: pixels of a 1280 by 720 window."""

    id: str
    """Needed only to tell apart controls with one label, or to follow one whose label changes."""
    tip: "Tip"
    grow: float
    """Its share of the spare room in a row or column."""
    width: float
    """The width that it would like. It scales with the text size, and gives way where room is short."""
    min_width: float
    """The width below which its row wraps instead. It scales with the text size."""
    height: float
    """Its least height."""


class Widget:
    """A box with children, which is measured, placed and painted, and may take input."""

    focusable = False
    solid = False
    """Whether the pointer stops here instead of reaching what lies beneath."""

    def __init__(self, *children: "Child", **options: Unpack[WidgetOptions]) -> None:
        self.children = [child for child in children if isinstance(child, Widget)]
        self.id = options.get("id")
        self.tip = options.get("tip")
        self.grow = options.get("grow", 0)
        self._options = options
        self.key: Hashable = None
        self.parent: Widget | None = None
        self.box = NOWHERE
        self.metrics = Metrics()
        self.context = _NO_CONTEXT
        self._widths: tuple[int, int] | None = None
        self._heights: dict[int, tuple[int, int]] = {}

    @property
    def label(self) -> str:
        """The first words that it shows."""
        return next((label for child in self.children if (label := child.label)), "")

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator["Widget"]:
        """Yield this widget, and then each that contains it."""
        widget: Widget | None = self
        while widget:
            yield widget
            widget = widget.parent

    def attach(self, metrics: Metrics, context: WidgetContext) -> None:
        if metrics != self.metrics:
            self._widths, self._heights = None, {}
        self.metrics, self.context = metrics, context
        for child in self.children:
            child.parent = self
            child.attach(metrics, context)

    def widths(self) -> tuple[int, int]:
        """Return its least and its preferred width."""
        if self._widths is None:
            least, preferred = self.measure_widths()
            least = max(least, self.metrics.text_px(self._options.get("min_width", 0)))
            if "width" in self._options:
                preferred = self.metrics.text_px(self._options["width"])
            self._widths = least, max(least, preferred)
        return self._widths

    def heights(self, width: int) -> tuple[int, int]:
        """Return its least and its preferred height, which differ only for what scrolls."""
        if width not in self._heights:
            least, preferred = self.measure_heights(width)
            floor = self.metrics.px(self._options.get("height", 0))
            self._heights[width] = max(least, floor), max(preferred, floor)
        return self._heights[width]

    def measure_widths(self) -> tuple[int, int]:
        return widest([child.widths() for child in self.children])

    def measure_heights(self, width: int) -> tuple[int, int]:
        return widest([child.heights(width) for child in self.children])

    def place(self, box: Box) -> None:
        self.box = box
        for child in self.children:
            child.place(box)

    def paint(self, canvas: WidgetCanvas) -> None:
        for child in self.children:
            if child.box.bottom > canvas.clip.y and child.box.y < canvas.clip.bottom:
                child.paint(canvas)

    def at(self, x: int, y: int) -> "Widget | None":
        """Return the topmost widget at that pixel that has any use for the pointer."""
        if not self.box.has(x, y):
            return None
        inner = next((found for child in reversed(self.children) if (found := child.at(x, y))), None)
        return inner or (self if self.solid or self.tip else None)

    def hover(self, inside: bool) -> None:
        """Handle the pointer or the focus arriving or leaving."""

    def point(self, x: int, y: int) -> None:
        """Handle the pointer moving over it."""

    def press(self, x: int, y: int, button: int) -> None:
        """Handle a mouse button going down on it."""

    def drag(self, x: int, y: int) -> None:
        """Handle the pointer moving after `press`, perhaps outside it."""

    def release(self, x: int, y: int, button: int) -> None:
        """Handle the button that went down on it coming up."""

    def wheel(self, x: int, y: int, clicks: float) -> bool:  # noqa: ARG002
        """Handle the wheel, and return whether it was used."""
        return False

    def keypress(self, key: str) -> bool:  # noqa: ARG002
        """Handle a key while it has the focus, and return whether it was used."""
        return False


Child = Widget | Literal[False] | None
"""`None` and `False` are left out, so a child can be written `condition and Label(...)`."""
Tip = str | Callable[[], Widget] | None


def widest(sizes: list[tuple[int, int]]) -> tuple[int, int]:
    return max((least for least, _ in sizes), default=0), max((preferred for _, preferred in sizes), default=0)


def aligned(start: int, room: int, size: int, align: Align) -> tuple[int, int]:
    """Return where something of that size begins in the room, and how much of it it takes."""
    if align == "stretch" or size >= room:
        return start, room
    return start + {"start": 0, "centre": (room - size) // 2, "end": room - size}[align], size
