"""A screen says what it shows by building widgets from its own state, afresh after each `refresh`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from arcade.types import LBWH, Rect

from game.ui.kit.controls import Callback
from game.ui.kit.tree import Tree
from game.ui.kit.widget import Widget, WidgetContext

if TYPE_CHECKING:
    from game.ui.kit.window import Window


class Screen:
    overlay = False
    """Whether the screen beneath shows through. Only the top screen gets input and ticks."""
    dims = True
    """Whether an overlay dims what lies beneath."""
    owns_keyboard = False
    """Whether arrows, Tab and Enter are left to its commands until the player goes to a control with F6."""

    def __init__(self, window: "Window") -> None:
        self.window = window
        self._tree = Tree(WidgetContext(play=window.sounds.play, to_window=window.to_window))
        self._stale = True

    def build(self) -> Widget:
        raise NotImplementedError

    def commands(self) -> Mapping[str, Callback]:
        """What the commands of `game.commands` do here. The screen is refreshed after each."""
        return {}

    def draw(self) -> None:
        """Draws with arcade, beneath the widgets."""

    def tick(self, seconds: float) -> bool:  # noqa: ARG002
        """Called after any input, and then every frame for as long as it returns true."""
        return False

    def intercept(self, key: str | None) -> bool:  # noqa: ARG002
        """Sees each key first, and each mouse press as `None`. True swallows it."""
        return False

    def cover(self) -> "Screen | None":
        """Return a screen to hide this one when another is pushed over it, if this one is showing secrets."""
        return None

    def entered(self) -> None:
        """It has come to the top: newly pushed, or uncovered."""

    def removed(self) -> None:
        """It has left the stack for good."""

    def refresh(self) -> None:
        """Rebuilds the widgets before they are next needed. Working a control does this by itself."""
        self._stale = True
        self.window.repaint()

    def redraw(self) -> None:
        """Asks for a frame with the same widgets, since what `draw` shows has changed."""
        self.window.redraw()

    def close(self) -> None:
        self.window.remove(self)

    def let_go(self) -> None:
        """Forgets the pointer, since another screen has come or gone."""
        self._tree.let_go()

    @property
    def tree(self) -> Tree:
        if self._stale:
            self._stale = False
            self._tree.plant(self.build(), self.window.bounds, self.window.metrics)
        return self._tree

    @property
    def room(self) -> tuple[float, float]:
        """The window's size in text-scaled design units: 1280 by 720 is 640 by 360 when text is doubled."""
        metrics, bounds = self.window.metrics, self.window.bounds
        return bounds.width / metrics.zoom / metrics.text, bounds.height / metrics.zoom / metrics.text

    @property
    def headroom(self) -> float:
        """How much lower than usual toasts appear, to keep off words that it has at the top."""
        return 0

    def focus(self, name: str | None) -> None:
        """Gives the keyboard to the widget with that id, or to none."""
        self.tree.focus(self.tree.find(name) if name else None)
        self.window.repaint()

    def scroll_to(self, name: str) -> None:
        """Brings the widget with that id to the top of its list."""
        if widget := self.tree.find(name):
            self.tree.bring_to_top(widget)
            self.window.repaint()

    def rect_of(self, name: str) -> Rect | None:
        """Where the widget with that id lies, in arcade's window coordinates."""
        if (widget := self.tree.find(name)) is None:
            return None
        left, bottom = self.window.to_window(widget.box.x, widget.box.bottom)
        right, top = self.window.to_window(widget.box.right, widget.box.y)
        return LBWH(left, bottom, right - left, top - bottom)
