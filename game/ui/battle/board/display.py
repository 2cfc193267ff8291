"""The large level with its coordinates, and the small one."""

from collections.abc import Iterator, Mapping, Sequence

from arcade.types import LRBT, Rect

from game.board.grid import Grid, column_letters
from game.scenario.scenery import Scenery
from game.ui.battle.board.backdrops import Backdrops
from game.ui.battle.board.camera import Viewport
from game.ui.battle.board.pictures import Tag
from game.ui.battle.board.pieces import Pose, counters, ground_markers, high_markers
from game.ui.battle.board.renderer import Backcloth, Layer, clipped
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.stamps import Marks, Stamp, bar
from game.ui.battle.geometry import Point
from game.ui.kit import Window, theme

_GUTTER = 19


class _Pane:
    def __init__(self, window: Window, backdrops: Backdrops, layers: int, nearness: float = 1) -> None:
        self._window, self._backdrops = window, backdrops
        self._backcloth = Backcloth(window)
        self._layers = [Layer(window, nearness) for _ in range(layers)]

    def draw(self, scene: Scene, viewport: Viewport, layers: Sequence[Sequence[Stamp]]) -> None:
        window = self._window
        square_px = viewport.square * window.get_pixel_ratio()
        picture = self._backdrops.picture(scene, viewport.level, square_px, window.settings.sewer_brightness)
        extent = viewport.extent(scene.grid)
        with clipped(window, viewport.rect):
            self._backcloth.draw(picture, extent)
            for layer, stamps in zip(self._layers, layers, strict=False):
                layer.draw(stamps, viewport, extent)


class BoardDisplay:
    LAYERS = 3
    """Beneath the counters, the counters, and above them."""

    def __init__(self, window: Window, scenery: Scenery) -> None:
        self._window = window
        self._backdrops = backdrops = Backdrops(scenery)
        self._large = _Pane(window, backdrops, self.LAYERS)
        self._small = _Pane(window, backdrops, self.LAYERS + 1, nearness=0.8)
        self._coordinates = Layer(window)
        self._at_rest: tuple[Scene, list[Stamp], tuple[list[Stamp], list[Stamp]], list[Stamp]] | None = None

    def inside_gutters(self, rect: Rect) -> Rect:
        gutter = self._gutter
        return LRBT(rect.left + gutter, max(rect.left + gutter + 1, rect.right - 3), rect.bottom + 3, rect.top - gutter)

    def draw(
        self,
        scene: Scene,
        moving: Mapping[str, Pose],
        marks: Marks,
        viewports: tuple[Viewport, Viewport | None],
        pointed_at: Point | None,
    ) -> None:
        (large, small), layers = viewports, self._layers(scene, moving, marks)
        levels = [viewport.level for viewport in (large, small) if viewport]
        self._backdrops.prepare(scene, levels, large.square * self._window.get_pixel_ratio())
        self._window.default_camera.use()
        self._large.draw(scene, large, layers)
        if small:
            self._small.draw(scene, small, [*layers, list(_part_shown(scene.grid, large, small.level))])
        self._coordinates.draw(list(self._labels(scene.grid, large, pointed_at)), large, large.extent(scene.grid))

    def _layers(self, scene: Scene, moving: Mapping[str, Pose], marks: Marks) -> list[Sequence[Stamp]]:
        if self._at_rest is None or self._at_rest[0] is not scene:
            self._at_rest = scene, list(ground_markers(scene)), counters(scene, {}), list(high_markers(scene))
        _, low, standing, high = self._at_rest
        plates, badges = counters(scene, moving) if moving else standing
        return [[*marks.under, *low, *marks.place_names], [*plates, *marks.frames, *high, *badges], marks.over]

    @property
    def _gutter(self) -> int:
        metrics = self._window.metrics
        return int(_GUTTER * metrics.zoom * (1 + metrics.text) / 2 / self._window.get_pixel_ratio())

    def _labels(self, grid: Grid, viewport: Viewport, pointed_at: Point | None) -> Iterator[Stamp]:
        size = self._gutter / viewport.square
        first, last = _corners(grid, viewport)
        every = int(size * 0.9) + 1
        column_lit, row_lit = (int(pointed_at.x), int(pointed_at.y)) if pointed_at else (None, None)

        def label(text: str, lit: bool, x: float, y: float) -> Stamp:
            picture = Tag(text, theme.BRASS, theme.INK) if lit else Tag(text, None, theme.DIM)
            return Stamp(picture, Point(viewport.level, x, y), size * 0.92)

        for column in range(0, grid.width, every):
            if first.x < column + 0.5 < last.x:
                yield label(column_letters(column), column == column_lit, column + 0.5, first.y - size / 2)
        for row in range(0, grid.height, every):
            if first.y < row + 0.5 < last.y:
                yield label(str(row + 1), row == row_lit, first.x - size / 2, row + 0.5)


def _corners(grid: Grid, viewport: Viewport) -> tuple[Point, Point]:
    """Of as much of the board as is in sight."""
    rect, level = viewport.rect, viewport.level
    first, last = viewport.to_board(rect.left, rect.top), viewport.to_board(rect.right, rect.bottom)
    return (
        Point(level, max(0, first.x), max(0, first.y)),
        Point(level, min(grid.width, last.x), min(grid.height, last.y)),
    )


def _part_shown(grid: Grid, large: Viewport, level: int) -> Iterator[Stamp]:
    """Frames, on the small level, what the large one is zoomed in on."""
    (_, left, top), (_, right, bottom) = _corners(grid, large)
    if right - left < grid.width or bottom - top < grid.height:
        corners = [Point(level, x, y) for x, y in ((left, top), (right, top), (right, bottom), (left, bottom))]
        for index, corner in enumerate(corners):
            yield bar(corners[index - 1], corner, theme.TEXT, grid.width / 80)
