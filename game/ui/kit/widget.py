"""What every widget has in common. Widgets are cheap, and are thrown away whenever their screen is rebuilt."""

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
    to_window: Callable[[int, int], tuple[float, float]] = lambda x, y: (x, y)


_NO_HOST = WidgetContext()


class Options(TypedDict, total=False):
    """Sizes are in design units: pixels of a 1280 by 720 window."""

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
    focusable = False
    solid = False
    """Whether the pointer stops here instead of reaching what lies beneath."""

    def __init__(self, *children: "Child", **options: Unpack[Options]) -> None:
        self.children = [child for child in children if isinstance(child, Widget)]
        self.id = options.get("id")
        self.tip = options.get("tip")
        self.grow = options.get("grow", 0)
        self._options = options
        self.key: Hashable = None
        self.parent: Widget | None = None
        self.box = NOWHERE
        self.metrics = Metrics()
        self.host = _NO_HOST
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
        """Itself, then outwards."""
        widget: Widget | None = self
        while widget:
            yield widget
            widget = widget.parent

    def adopt(self, metrics: Metrics, host: WidgetContext) -> None:
        if metrics != self.metrics:
            self._widths, self._heights = None, {}
        self.metrics, self.host = metrics, host
        for child in self.children:
            child.parent = self
            child.adopt(metrics, host)

    def widths(self) -> tuple[int, int]:
        """The least width that it can live with, and the width that it would like."""
        if self._widths is None:
            least, liked = self.measure_widths()
            least = max(least, self.metrics.text_px(self._options.get("min_width", 0)))
            if "width" in self._options:
                liked = self.metrics.text_px(self._options["width"])
            self._widths = least, max(least, liked)
        return self._widths

    def heights(self, width: int) -> tuple[int, int]:
        """The least and the liked height, which differ only for what scrolls."""
        if width not in self._heights:
            least, liked = self.measure_heights(width)
            floor = self.metrics.px(self._options.get("height", 0))
            self._heights[width] = max(least, floor), max(liked, floor)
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
        """The topmost widget at that pixel that has any use for the pointer."""
        if not self.box.has(x, y):
            return None
        inner = next((found for child in reversed(self.children) if (found := child.at(x, y))), None)
        return inner or (self if self.solid or self.tip else None)

    def hover(self, inside: bool) -> None:
        """The pointer or the focus has arrived or left."""

    def point(self, x: int, y: int) -> None:
        """The pointer has moved over it."""

    def press(self, x: int, y: int, button: int) -> None:
        """A mouse button has gone down on it."""

    def drag(self, x: int, y: int) -> None:
        """The pointer has moved since `press`, perhaps outside it."""

    def release(self, x: int, y: int, button: int) -> None:
        """The button that went down on it has come up."""

    def wheel(self, x: int, y: int, clicks: float) -> bool:  # noqa: ARG002
        """Whether it used the wheel."""
        return False

    def keypress(self, key: str) -> bool:  # noqa: ARG002
        """Whether it used a key that was pressed while it had the focus."""
        return False


Child = Widget | Literal[False] | None
"""`None` and `False` are left out, so a child can be written `condition and Label(...)`."""
Tip = str | Callable[[], Widget] | None


def widest(sizes: list[tuple[int, int]]) -> tuple[int, int]:
    return max((least for least, _ in sizes), default=0), max((liked for _, liked in sizes), default=0)


def aligned(start: int, room: int, size: int, align: Align) -> tuple[int, int]:
    """Where something of that size begins in the room, and how much of it it takes."""
    if align == "stretch" or size >= room:
        return start, room
    return start + {"start": 0, "centre": (room - size) // 2, "end": room - size}[align], size
