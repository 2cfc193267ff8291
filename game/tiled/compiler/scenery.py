"""What is drawn: every tile of every tile layer, and each picture that is not a marker."""

from collections.abc import Iterator
from pathlib import Path

from game.board.memo import Memo
from game.scenario import images
from game.scenario.images import ImageError, ImageStore, read_image_file
from game.scenario.scenery import Colour, Picture, Scenery, Stamp, Tile
from game.tiled.compiler.markers import is_note
from game.tiled.compiler.shapes import centre
from game.tiled.compiler.terrain import terrain_of_tile
from game.tiled.drawing import Drawing, DrawnLayer, DrawnTile
from game.tiled.faults import FaultLog

_ONE_SQUARE = (0, 0, 1, 1)


def compile_scenery(drawing: Drawing, log: FaultLog) -> Scenery:
    palette = _Palette(log)
    stamps: list[Stamp] = []
    for layer in drawing.layers:
        stamps += _painted(layer, drawing, palette)
        stamps += _placed(layer, palette)
    return Scenery(tuple(palette.tiles), tuple(filter(Stamp.is_drawable, stamps)), palette.store.images)


class _Palette:
    """Gathers the tiles that a map draws, and their images."""

    def __init__(self, log: FaultLog) -> None:
        self.tiles: dict[Tile, int] = {}
        self.store = ImageStore()
        self._log = log
        self._images = Memo(self._add_image)

    def index(self, drawn: DrawnTile) -> int | None:
        """Return the tile's index, or None if the game has no way to draw it."""
        picture = None
        if drawn.picture and not drawn.look:
            image = self._images[drawn.picture.source, drawn.picture.transparent]
            picture = None if image is None else Picture(image, drawn.picture.box)
        tile = Tile(terrain_of_tile(drawn), drawn.look, picture)
        return None if tile == Tile() else self.tiles.setdefault(tile, len(self.tiles))

    def _add_image(self, key: tuple[str, Colour | None]) -> int | None:
        source, transparent = key
        try:
            return self.store.add(read_image_file(Path(source)), transparent)
        except ImageError as error:
            self._report(error, source)
            return None

    def _report(self, error: ImageError, path: str) -> None:
        megapixels = images.MAP_MEGAPIXELS
        match error.reason:
            case "missing":
                self._log.warn("picture_missing", path=path)
            case "unreadable":
                self._log.warn("picture_unreadable", path=path)
            case "too_large":
                side, megabytes = f"{images.LONGEST_SIDE:,}", images.FILE_MEGABYTES
                self._log.warn("picture_too_large", path=path, megabytes=megabytes, megapixels=megapixels, side=side)
            case "over_limit":
                self._log.warn("picture_over_limit", path=path, megabytes=images.MAP_MEGABYTES, megapixels=megapixels)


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
