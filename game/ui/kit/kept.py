"""Panels that outlive a rebuild, for a screen that is rebuilt whenever the pointer crosses a square."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui.kit.box import Box
from game.ui.kit.paint.canvas import DrawCommand, WidgetCanvas
from game.ui.kit.theme import Metrics
from game.ui.kit.widget import Child, Widget, WidgetContext

if TYPE_CHECKING:
    from game.ui.kit.window import Window


class KeptPanels:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._panels: dict[str, tuple[object, Widget | None]] = {}

    def __call__(self, name: str, build: Callable[[], Child], *depends_on: object) -> Widget | None:
        """The panel of that name, built again only when one of those has changed."""
        state = self._window.metrics, self._window.size, self._window.settings, *depends_on
        if name not in self._panels or self._panels[name][0] != state:
            self._panels[name] = state, _Settled(panel) if (panel := build()) else None
        return self._panels[name][1]


class _Settled(Widget):
    """Lays its panel out only if it has moved, and paints it only if it may look different."""

    def __init__(self, panel: Widget) -> None:
        super().__init__(panel, grow=panel.grow)
        self._painted_as: object = None
        self._marks: list[DrawCommand] = []

    def adopt(self, metrics: Metrics, host: WidgetContext) -> None:
        if host is not self.host:
            super().adopt(metrics, host)

    def place(self, box: Box) -> None:
        if box != self.box:
            super().place(box)

    def paint(self, canvas: WidgetCanvas) -> None:
        state = self.box, canvas.clip, canvas.attention, dict(self.host.memory)
        if state == self._painted_as:
            canvas.marks += self._marks
        else:
            first = len(canvas.marks)
            super().paint(canvas)
            self._painted_as, self._marks = state, canvas.marks[first:]
