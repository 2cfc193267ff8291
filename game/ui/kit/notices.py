"""Tips and toasts, which float over every screen."""

from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.display import Icon, Label
from game.ui.kit.layout import Anchor, Column, Row, Stack
from game.ui.kit.paint.canvas import WidgetCanvas
from game.ui.kit.widget import Tip, Widget, WidgetContext

_TIP_WIDTH, _TOAST_WIDTH = 320, 620


class Toast(NamedTuple):
    """A message that goes away by itself."""

    text: str
    warning: bool

    @property
    def seconds(self) -> float:
        """How long it stays: long enough to read it."""
        return 2.5 + len(self.text) / 18


def paint_tip(canvas: WidgetCanvas, tip: Tip, beside: Box) -> None:
    """Paint a tip below what it explains, or above if there is no room."""
    if not tip:
        return
    plate = Stack(Label(tip, theme.SMALL) if isinstance(tip, str) else tip(), pad=(10, 7), look=theme.TIP)
    gap = canvas.metrics.px(6)
    room = canvas.clip.inset(gap)
    width, height = _size(plate, canvas, _TIP_WIDTH)
    x = max(room.x, min(beside.centre[0] - width // 2, room.right - width))
    y = beside.bottom + gap if beside.bottom + gap + height <= room.bottom else max(room.y, beside.y - gap - height)
    plate.place(Box(x, y, width, height))
    plate.paint(canvas)


def paint_toasts(canvas: WidgetCanvas, toasts: list[Toast], headroom: float) -> None:
    column = Column(*map(_toast_plate, toasts), align="centre")
    width, _ = _size(column, canvas, _TOAST_WIDTH)
    top = canvas.metrics.text_px(56 + headroom)
    holder = Anchor(column, y="start")
    holder.attach(canvas.metrics, WidgetContext())
    holder.place(canvas.clip.centred(width, canvas.clip.height)._replace(y=top))
    holder.paint(canvas)


def _toast_plate(toast: Toast) -> Widget:
    colour = theme.DANGER if toast.warning else theme.BRASS
    icon = Icon("warning" if toast.warning else "diamond", 15, colour)
    return Row(icon, Label(toast.text), gap=10, pad=(14, 10), look=theme.TIP._replace(edge=colour))


def _size(widget: Widget, canvas: WidgetCanvas, widest: float) -> tuple[int, int]:
    widget.attach(canvas.metrics, WidgetContext())
    least, preferred = widget.widths()
    width = min(max(least, min(preferred, canvas.metrics.text_px(widest))), canvas.clip.width - canvas.metrics.px(12))
    return width, widget.heights(width)[1]
