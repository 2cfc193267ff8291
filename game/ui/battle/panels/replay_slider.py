"""The replay's slider, with a mark for each turn and each kill."""

from collections.abc import Callable, Sequence

from game.match import Bookmark, Kill, Replay
from game.text import say
from game.ui.kit import Box, Slider, WidgetCanvas, theme
from game.ui.kit.typeset import font_of

_CROSS, _SNAP = 13, 4
_NUMBER = theme.STRONG._replace(size=10)


class ReplaySlider(Slider):
    """Turns are numbered above the track, and kills crossed below it. A click beside a mark goes to the mark."""

    def __init__(
        self, replay: Replay, turns: Sequence[Bookmark], kills: Sequence[Kill], on_seek: Callable[[float], object]
    ) -> None:
        super().__init__(
            replay.position,
            on_seek,
            high=max(1, replay.end),
            step=1,
            id="position",
            grow=1,
            height=32,
            tip=say("replay.marks"),
        )
        self._turns, self._kills = turns, kills

    def press(self, x: int, y: int, button: int) -> None:
        marks = [mark.position for mark in self._turns] + [kill.position for kill in self._kills]
        nearest = min(marks, key=lambda position: abs(self.x_of(position) - x))
        if abs(self.x_of(nearest) - x) <= self.pixels(_SNAP):
            self._set(nearest)
        else:
            super().press(x, y, button)

    def x_of(self, position: int) -> int:
        track = self._track()
        return track.x + round(track.width * position / self._high)

    def paint(self, canvas: WidgetCanvas) -> None:
        box, track, font, cross = self.box, self._track(), font_of(_NUMBER, self.metrics), self.pixels(_CROSS)
        free_from = box.x
        for mark in self._turns:
            x, number = self.x_of(mark.position), str(mark.turn)
            canvas.fill(Box(x, box.y, self.pixels(1), (track.bottom if mark.turn else box.bottom) - box.y), theme.DIM)
            if mark.turn and x >= free_from:
                canvas.words(number, x + self.pixels(3), box.y + font.baseline(track.y - box.y), font, theme.TEXT)
                free_from = x + self.pixels(4) + round(font.width(number))
        for kill in self._kills:
            where = Box(self.x_of(kill.position) - cross // 2, track.bottom, cross, cross)
            canvas.glyph("close", where, theme.SIDE_COLOURS[kill.event.unit.side])
        super().paint(canvas)
