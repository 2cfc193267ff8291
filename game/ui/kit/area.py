"""A hole in the interface, where a screen draws for itself with arcade."""

from typing import Protocol, Unpack

from game.ui.kit.widget import Widget, WidgetOptions


class Pointer(Protocol):
    """Hears the mouse over an `Area`, in arcade's window coordinates (from the bottom left)."""

    def move(self, x: float, y: float) -> None: ...
    def leave(self) -> None: ...
    def press(self, x: float, y: float, button: int) -> None: ...
    def drag(self, x: float, y: float) -> None: ...
    def release(self, x: float, y: float, button: int) -> None: ...
    def wheel(self, x: float, y: float, clicks: float) -> None: ...


class Area(Widget):
    """A region that passes the mouse on. Ask `Screen.rect_of` its `id` where it lies; put no plate beneath it."""

    solid = True

    def __init__(self, pointer: Pointer, **options: Unpack[WidgetOptions]) -> None:
        super().__init__(**options)
        self._pointer = pointer

    def hover(self, inside: bool) -> None:
        if not inside:
            self._pointer.leave()

    def point(self, x: int, y: int) -> None:
        self._pointer.move(*self.context.to_window(x, y))

    def press(self, x: int, y: int, button: int) -> None:
        self._pointer.press(*self.context.to_window(x, y), button)

    def drag(self, x: int, y: int) -> None:
        self._pointer.drag(*self.context.to_window(x, y))

    def release(self, x: int, y: int, button: int) -> None:
        self._pointer.release(*self.context.to_window(x, y), button)

    def wheel(self, x: int, y: int, clicks: float) -> bool:
        self._pointer.wheel(*self.context.to_window(x, y), clicks)
        return True
