"""Cells in columns that line up."""

from collections.abc import Sequence
from typing import Unpack

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.layout import Stack, end_to_end, squeezed
from game.ui.kit.paint.canvas import WidgetCanvas
from game.ui.kit.widget import Widget, WidgetContext, WidgetOptions, widest


class Table(Widget):
    """Rows of cells, the first of which is the heading. Give a wide one a fallback with `FirstThatFits`."""

    def __init__(self, rows: Sequence[Sequence[Widget]], **options: Unpack[WidgetOptions]) -> None:
        self._rows = [[Stack(cell, pad=(7, 5)) for cell in row] for row in rows]
        super().__init__(*(cell for row in self._rows for cell in row), **options)

    def measure_widths(self) -> tuple[int, int]:
        return end_to_end(self._column_widths(), 0)

    def measure_heights(self, width: int) -> tuple[int, int]:
        height = sum(self._row_heights(self._shares(width)))
        return height, height

    def place(self, box: Box) -> None:
        self.box, y, shares = box, box.y, self._shares(box.width)
        for row, height in zip(self._rows, self._row_heights(shares), strict=True):
            x = box.x
            for cell, width in zip(row, shares, strict=True):
                cell.place(Box(x, y, width, height))
                x += width
            y += height

    def paint(self, canvas: WidgetCanvas) -> None:
        for index, (first, *_) in enumerate(self._rows):
            band = first.box._replace(width=self.box.width)
            if index == 0:
                canvas.fill(band._replace(y=band.bottom - 1, height=1), theme.OLD_BRASS)
            elif index % 2:
                canvas.fill(band, "#ffffff0a")
        super().paint(canvas)

    def _column_widths(self) -> list[tuple[int, int]]:
        return [widest([cell.widths() for cell in column]) for column in zip(*self._rows, strict=True)]

    def _shares(self, width: int) -> list[int]:
        shares = squeezed(width, self._column_widths())
        spare = max(0, width - sum(shares)) // len(shares)
        return [share + spare for share in shares]

    def _row_heights(self, shares: list[int]) -> list[int]:
        return [max(cell.heights(width)[1] for cell, width in zip(row, shares, strict=True)) for row in self._rows]


class FirstThatFits(Widget):
    """Shows the first of its forms that is not too wide for its room, or else the last."""

    def __init__(self, *forms: Widget, **options: Unpack[WidgetOptions]) -> None:
        super().__init__(*forms, **options)
        self._forms = forms

    def attach(self, metrics: theme.Metrics, context: WidgetContext) -> None:
        self.children = list(self._forms)
        super().attach(metrics, context)

    def measure_widths(self) -> tuple[int, int]:
        return self._forms[-1].widths()[0], self._forms[0].widths()[1]

    def measure_heights(self, width: int) -> tuple[int, int]:
        return self._form(width).heights(width)

    def place(self, box: Box) -> None:
        self.children = [self._form(box.width)]
        super().place(box)

    def _form(self, width: int) -> Widget:
        return next((form for form in self._forms if form.widths()[0] <= width), self._forms[-1])
