"""What is drawn: every tile of every tile layer, and each picture that is not a marker."""

from collections.abc import Iterator
from pathlib import Path

from game.scenario.scenery import Scenery, Stamp, Tile
from game.tiled.compiler.markers import is_note
from game.tiled.compiler.shapes import centre
from game.tiled.compiler.terrain import terrain_of_tile
from game.tiled.drawing import Drawing, DrawnLayer, DrawnTile
from game.tiled.faults import FaultLog
from game.tiled.plain.files import is_file

_ONE_SQUARE = (0, 0, 1, 1)


def compile_scenery(drawing: Drawing, log: FaultLog) -> Scenery:
    palette = _Palette(log)
    stamps: list[Stamp] = []
    for layer in drawing.layers:
        stamps += _painted(layer, drawing, palette)
        stamps += _placed(layer, palette)
    return Scenery(tuple(palette.tiles), tuple(stamps))


class _Palette:
    def __init__(self, log: FaultLog) -> None:
        self.tiles: dict[Tile, int] = {}
        self._log = log
        self._found: dict[str, bool] = {}

    def index(self, drawn: DrawnTile) -> int | None:
        """None for a tile that the game has no way to draw."""
        picture = None if drawn.look else drawn.picture
        if picture and not self._exists(picture.path):
            picture = None
        tile = Tile(terrain_of_tile(drawn), drawn.look, picture)
        return None if tile == Tile() else self.tiles.setdefault(tile, len(self.tiles))

    def _exists(self, path: str) -> bool:
        if path not in self._found:
            self._found[path] = is_file(Path(path))
            if not self._found[path]:
                self._log.warn("picture_missing", path=path)
        return self._found[path]


def _painted(layer: DrawnLayer, drawing: Drawing, palette: _Palette) -> Iterator[Stamp]:
    indexes = {key: palette.index(drawing.tiles[key]) for key in dict.fromkeys(k for r in layer.rows for k in r) if key}
    for row, keys in enumerate(layer.rows):
        for column, key in enumerate(keys):
            if (index := indexes.get(key)) is not None:
                tile = drawing.tiles[key]
                # Terrain that the game paints itself fills its square, whatever size the tile is.
                is_own_ground = terrain_of_tile(tile) and (tile.look or not tile.picture)
                left, top, width, height = _ONE_SQUARE if is_own_ground else tile.box
                across, down = (0, 0) if is_own_ground and not layer.decor else layer.shift
                box = (column + left + across, row + top + down, width, height)
                yield Stamp(layer.level, index, *box, *tile.flips, opacity=layer.opacity)


def _placed(layer: DrawnLayer, palette: _Palette) -> Iterator[Stamp]:
    for drawn in layer.objects:
        if drawn.tile and (layer.decor or is_note(drawn)) and (index := palette.index(drawn.tile)) is not None:
            (x, y), (width, height) = centre(drawn), drawn.size
            if width > 0 and height > 0:
                box = (x - width / 2, y - height / 2, width, height)
                yield Stamp(layer.level, index, *box, *drawn.tile.flips, drawn.rotation, layer.opacity)
