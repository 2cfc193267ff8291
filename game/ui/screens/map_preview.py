"""A small picture of one level, with its objectives, deployment zones, exits and named places."""

from collections import Counter
from collections.abc import Mapping
from functools import reduce

from game.board.board import Board, Zone
from game.board.places import Place
from game.content.sides import Side
from game.painting.cutaway import stack_of
from game.painting.overview import level_picture
from game.painting.sprites import sprite
from game.scenario.scenery import Scenery
from game.scenario.script import MapScript
from game.text import capital, say
from game.text.names import spaced
from game.ui.descriptions import first_flag
from game.ui.kit import Box, Widget, WidgetCanvas, theme
from game.ui.kit.typeset import font_of


class MapPreview(Widget):
    """A level with any storeys on it, as wide as its room.

    `zones` are those to outline, with their sides; by default the map's own.
    """

    def __init__(
        self,
        board: Board,
        scenery: Scenery,
        level: int,
        brightness: float,
        zones: Mapping[Zone, Side | None] | None = None,
        script: MapScript | None = None,
    ) -> None:
        super().__init__()
        self._script = script or MapScript()
        self._board, self._levels = board, stack_of(board, level)
        self.zones = {zone: Side(zone.side) if zone.side else None for zone in board.zones} if zones is None else zones
        self._picture = level_picture(board, scenery, self._levels[-1], brightness)

    def measure_widths(self) -> tuple[int, int]:
        return self.metrics.px(160), self.metrics.px(400)

    def measure_heights(self, width: int) -> tuple[int, int]:
        height = width * self._board.grid.height // self._board.grid.width
        return height, height

    def paint(self, canvas: WidgetCanvas) -> None:
        canvas.image(self._picture, self.box)
        canvas.plate(self.box, theme.flat("#00000000", theme.OLD_BRASS))
        for zone, side in self.zones.items():
            self._paint_zone(canvas, zone, side)
        for area in self._script.landmarks(self._board):
            self._paint_place(canvas, area.squares, capital(spaced(area.name)), theme.TEXT)
        for way_out in self._script.exits:
            self._paint_place(canvas, way_out.squares, say("battle.board.exit"), theme.SIDE_COLOURS[way_out.side])
        size = min(self.metrics.px(34), 2 * self.box.width // self._board.grid.width + self.metrics.px(2))
        size = max(size, self.metrics.px(16))
        markers = [(objective.squares, first_flag(objective)) for objective in self._board.objectives]
        if self._board.detonator is not None:
            markers.append(((self._board.detonator,), sprite("detonator")))
        for places, marker in markers:
            for square in self._squares(places)[:1]:
                canvas.plate(square.centred(size, size), theme.flat("#0d0c0bc0", radius=17))
                canvas.image(marker, square.centred(size, size))

    def _paint_zone(self, canvas: WidgetCanvas, zone: Zone, side: Side | None) -> None:
        squares = self._squares(zone.squares)
        self._outline(canvas, squares, theme.SIDE_COLOURS[side] if side else theme.REACH)
        if squares and zone.needs:
            font = font_of(theme.STRONG, self.metrics._replace(text=1))
            around, name = reduce(Box.union, squares), capital(spaced(zone.name))
            tag = around.centred(round(font.width(name)) + self.metrics.px(12), font.height)
            canvas.plate(tag, theme.flat(theme.INK, theme.REACH, 9))
            canvas.words(name, tag.x + self.metrics.px(6), tag.y + font.baseline(tag.height), font, theme.TEXT)

    def _paint_place(self, canvas: WidgetCanvas, places: tuple[Place, ...], name: str, colour: str) -> None:
        if squares := self._squares(places):
            self._outline(canvas, squares, colour)
            font, pad = font_of(theme.NOTE, self.metrics._replace(text=1)), self.metrics.px(4)
            tag = reduce(Box.union, squares).centred(round(font.width(name)) + 2 * pad, font.height)
            tag = tag._replace(x=max(self.box.x, min(tag.x, self.box.right - tag.width)))
            canvas.plate(tag, theme.flat(theme.INK, radius=4))
            canvas.words(name, tag.x + pad, tag.y + font.baseline(tag.height), font, theme.TEXT)

    def _outline(self, canvas: WidgetCanvas, squares: list[Box], colour: str) -> None:
        """Tint some squares and outline them as a whole, so that a large zone does not hide the map."""
        thick, edges = self.metrics.px(2), Counter[tuple[int, int, int, int]]()
        for square in squares:
            canvas.plate(square, theme.flat(colour + "30", radius=0))
            x, y, width, height = square.x, square.y, square.width, square.height
            edges.update([(x, y, width, 0), (x, y + height, width, 0), (x, y, 0, height), (x + width, y, 0, height)])
        for (x, y, width, height), sharers in edges.items():
            if sharers == 1:
                line = Box(x - thick // 2, y - thick // 2, width + thick, height + thick)
                canvas.plate(line, theme.flat(colour, radius=0))

    def _squares(self, places: tuple[Place, ...]) -> list[Box]:
        """Return the boxes of those places that are in this picture."""
        grid, box = self._board.grid, self.box
        xs = [box.x + box.width * column // grid.width for column in range(grid.width + 1)]
        ys = [box.y + box.height * row // grid.height for row in range(grid.height + 1)]
        cells = dict.fromkeys(grid.cell(place) for place in places if grid.level(place) in self._levels)
        return [Box(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]) for x, y in cells]
