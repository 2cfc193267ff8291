"""A cache of panels, for a screen that is rebuilt whenever the pointer crosses a square."""

from collections.abc import Callable

from game.ui.kit.box import Box
from game.ui.kit.paint.canvas import DrawCommand, WidgetCanvas
from game.ui.kit.theme import Metrics
from game.ui.kit.widget import Child, Widget, WidgetContext
from game.ui.kit.window import Window


class PanelCache:
    """Keeps each named panel until something that it depends on changes."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._panels: dict[str, tuple[object, Widget | None]] = {}

    def __call__(self, name: str, build: Callable[[], Child], *depends_on: object) -> Widget | None:
        """Return the panel of that name, built again only if one of `depends_on` has changed."""
        state = self._window.metrics, self._window.size, self._window.settings, *depends_on
        if name not in self._panels or self._panels[name][0] != state:
            self._panels[name] = state, _CachedPanel(panel) if (panel := build()) else None
        return self._panels[name][1]


class _CachedPanel(Widget):
    """Lays its panel out only if it has moved, and paints it only if it may look different."""

    def __init__(self, panel: Widget) -> None:
        super().__init__(panel, grow=panel.grow)
        self._painted_as: object = None
        self._commands: list[DrawCommand] = []

    def attach(self, metrics: Metrics, context: WidgetContext) -> None:
        if context is not self.context:
            super().attach(metrics, context)

    def place(self, box: Box) -> None:
        if box != self.box:
            super().place(box)

    def paint(self, canvas: WidgetCanvas) -> None:
        state = self.box, canvas.clip, canvas.interaction, dict(self.context.memory)
        if state == self._painted_as:
            canvas.commands += self._commands
        else:
            first = len(canvas.commands)
            super().paint(canvas)
            self._painted_as, self._commands = state, canvas.commands[first:]
