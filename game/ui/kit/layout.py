"""Rows, columns and the like. They measure their children, so that larger text moves things instead of clipping."""

from collections.abc import Sequence
from typing import Unpack

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.paint.canvas import WidgetCanvas
from game.ui.kit.theme import PlateStyle
from game.ui.kit.widget import Align, Child, Widget, WidgetOptions, aligned, widest

Padding = float | tuple[float, float]
"""All round, or (across, down)."""


class FrameOptions(WidgetOptions, total=False):
    pad: Padding
    look: PlateStyle | None


class Stack(Widget):
    """Children one on top of another, the last uppermost, inside an optional padded plate."""

    def __init__(
        self, *children: Child, pad: Padding = 0, look: PlateStyle | None = None, **options: Unpack[WidgetOptions]
    ):
        super().__init__(*children, **options)
        self._pad = pad if isinstance(pad, tuple) else (pad, pad)
        self.look = look
        self.solid = self.solid or look is not None

    def measure_widths(self) -> tuple[int, int]:
        least, preferred = self.inner_widths()
        padding = 2 * self.metrics.px(self._pad[0])
        return least + padding, preferred + padding

    def measure_heights(self, width: int) -> tuple[int, int]:
        least, preferred = self.inner_heights(width - 2 * self.metrics.px(self._pad[0]))
        padding = 2 * self.metrics.px(self._pad[1])
        return least + padding, preferred + padding

    def place(self, box: Box) -> None:
        self.box = box
        self.arrange(box.inset(*map(self.metrics.px, self._pad)))

    def paint(self, canvas: WidgetCanvas) -> None:
        if self.look:
            canvas.plate(self.box, self.look)
        super().paint(canvas)

    def inner_widths(self) -> tuple[int, int]:
        return super().measure_widths()

    def inner_heights(self, width: int) -> tuple[int, int]:
        return super().measure_heights(width)

    def arrange(self, inside: Box) -> None:
        for child in self.children:
            child.place(inside)


class Anchor(Stack):
    """Puts its child, at the size it would like, somewhere in the room that it is given."""

    def __init__(self, child: Child, x: Align = "centre", y: Align = "centre", **options: Unpack[FrameOptions]):
        super().__init__(child, **options)
        self._x, self._y = x, y

    def inner_heights(self, width: int) -> tuple[int, int]:
        return widest([child.heights(aligned(0, width, child.widths()[1], self._x)[1]) for child in self.children])

    def arrange(self, inside: Box) -> None:
        for child in self.children:
            x, width = aligned(inside.x, inside.width, child.widths()[1], self._x)
            y, height = aligned(inside.y, inside.height, child.heights(width)[1], self._y)
            child.place(Box(x, y, width, height))


class Column(Stack):
    """Children one above another."""

    def __init__(self, *children: Child, gap: float = 8, align: Align = "stretch", **options: Unpack[FrameOptions]):
        super().__init__(*children, **options)
        self._gap, self._align = gap, align

    def inner_heights(self, width: int) -> tuple[int, int]:
        return end_to_end(self._child_heights(width), self.metrics.px(self._gap))

    def arrange(self, inside: Box) -> None:
        gap, y = self.metrics.px(self._gap), inside.y
        heights = _share(inside.height, gap, self.children, self._child_heights(inside.width))
        for child, height in zip(self.children, heights, strict=True):
            x, width = aligned(inside.x, inside.width, child.widths()[1], self._align)
            child.place(Box(x, y, width, height))
            y += height + gap

    def _child_heights(self, width: int) -> list[tuple[int, int]]:
        return [child.heights(aligned(0, width, child.widths()[1], self._align)[1]) for child in self.children]


class Row(Stack):
    """Children side by side. Short of room it squeezes them and then wraps; with `wrap` it wraps first."""

    def __init__(
        self,
        *children: Child,
        gap: float = 8,
        align: Align = "centre",
        justify: Align = "start",
        wrap: bool = False,
        **options: Unpack[FrameOptions],
    ) -> None:
        super().__init__(*children, **options)
        self._gap, self._align, self._justify, self._wrap = gap, align, justify, wrap

    def inner_widths(self) -> tuple[int, int]:
        sizes = [child.widths() for child in self.children]
        least, preferred = end_to_end(sizes, self.metrics.px(self._gap))
        return widest(sizes)[0] if self._wrap else least, preferred

    def inner_heights(self, width: int) -> tuple[int, int]:
        return end_to_end([_tallest(line) for line in self._lines(width)], self.metrics.px(self._gap))

    def arrange(self, inside: Box) -> None:
        gap, y = self.metrics.px(self._gap), inside.y
        lines = self._lines(inside.width)
        heights = squeezed(inside.height - gap * (len(lines) - 1), [_tallest(line) for line in lines])
        for line, room in zip(lines, heights if len(lines) > 1 else [inside.height], strict=True):
            used = sum(width + gap for _, width in line) - gap
            x = aligned(inside.x, inside.width, used, self._justify)[0]
            for child, width in line:
                top, height = aligned(y, room, child.heights(width)[1], self._align)
                child.place(Box(x, top, width, height))
                x += width + gap
            y += room + gap

    def _lines(self, room: int) -> list[list[tuple[Widget, int]]]:
        """Return each line's children, with their widths."""
        gap, used = self.metrics.px(self._gap), 0
        lines: list[list[Widget]] = [[]]
        for child in self.children:
            least, preferred = child.widths()
            needed = preferred if self._wrap and not child.grow else least
            if lines[-1] and used + needed > room:
                lines.append([])
                used = 0
            lines[-1].append(child)
            used += needed + gap
        shares = [_share(room, gap, line, [child.widths() for child in line]) for line in lines]
        return [
            [(child, min(width, room)) for child, width in zip(line, widths, strict=True)]
            for line, widths in zip(lines, shares, strict=True)
        ]


class GridLayout(Stack):
    """Cells of one width, as many to a line as fit when none is narrower than `cell`."""

    def __init__(self, *children: Child, cell: float, gap: float = 8, **options: Unpack[FrameOptions]) -> None:
        super().__init__(*children, **options)
        self._cell, self._gap = cell, gap

    def inner_heights(self, width: int) -> tuple[int, int]:
        return end_to_end([_tallest(line) for line in self._lines(width)], self.metrics.px(self._gap))

    def arrange(self, inside: Box) -> None:
        gap, y = self.metrics.px(self._gap), inside.y
        for line in self._lines(inside.width):
            height = _tallest(line)[1]
            for column, (child, width) in enumerate(line):
                child.place(Box(inside.x + column * (width + gap), y, width, height))
            y += height + gap

    def _lines(self, room: int) -> list[list[tuple[Widget, int]]]:
        gap = self.metrics.px(self._gap)
        narrowest = max(self.metrics.text_px(self._cell), self.inner_widths()[0])
        across = max(1, (room + gap) // (narrowest + gap))
        cells = [(child, (room + gap) // across - gap) for child in self.children]
        return [cells[start : start + across] for start in range(0, len(cells), across)]


class Spacer(Widget):
    """A fixed gap, or with no size all the spare room."""

    def __init__(self, size: float = 0) -> None:
        super().__init__(grow=0 if size else 1)
        self._size = size

    def measure_widths(self) -> tuple[int, int]:
        return 0, self.metrics.px(self._size)

    def measure_heights(self, width: int) -> tuple[int, int]:  # noqa: ARG002
        return 0, self.metrics.px(self._size)


class Divider(Widget):
    """A hairline across a column."""

    def __init__(self, colour: theme.Colour = theme.RULE) -> None:
        super().__init__(height=1)
        self._colour = colour

    def measure_widths(self) -> tuple[int, int]:
        return self.metrics.px(1), self.metrics.px(1)

    def paint(self, canvas: WidgetCanvas) -> None:
        canvas.fill(self.box, self._colour)


def _tallest(line: list[tuple[Widget, int]]) -> tuple[int, int]:
    return widest([child.heights(width) for child, width in line])


def end_to_end(sizes: list[tuple[int, int]], gap: int) -> tuple[int, int]:
    gaps = gap * max(0, len(sizes) - 1)
    return sum(least for least, _ in sizes) + gaps, sum(preferred for _, preferred in sizes) + gaps


def squeezed(room: int, sizes: list[tuple[int, int]]) -> list[int]:
    """Return each size as preferred or, short of room, the same part of the way down to its least."""
    least, preferred = end_to_end(sizes, 0)
    kept = 1 if preferred <= room or preferred == least else max(0, room - least) / (preferred - least)
    return [low + int((high - low) * kept) for low, high in sizes]


def _share(room: int, gap: int, children: Sequence[Widget], sizes: list[tuple[int, int]]) -> list[int]:
    """Serve the children that do not grow, then divide what is left among the rest by their `grow`."""
    room -= gap * (len(children) - 1)
    wants = [(low, low if child.grow else high) for child, (low, high) in zip(children, sizes, strict=True)]
    shares = squeezed(room, wants)
    growing = {index: child.grow for index, child in enumerate(children) if child.grow}
    spare = room - sum(share for index, share in enumerate(shares) if index not in growing)
    for index in sorted(growing, key=lambda index: -shares[index] / growing[index]):
        shares[index] = max(shares[index], round(spare * growing[index] / sum(growing.values())))
        spare -= shares[index]
        del growing[index]
    return shares
