"""Compiles what is drawn: every tile of every tile layer, and each picture that is not a marker."""

from collections.abc import Iterator
from dataclasses import replace
from math import floor
from operator import attrgetter

from game.board.board import Board
from game.board.memo import Memo
from game.board.terrain import Terrain
from game.scenario import images
from game.scenario.images import ImageError, ImageStore
from game.scenario.looks import LOOKS, Role
from game.scenario.scenery import LARGEST_LENGTH, WHITE, BlendMode, Colour, Picture, Scenery, Season, Stamp, Tile
from game.text import say
from game.tiled.compiler.markers import is_note, location_of
from game.tiled.compiler.shapes import centre
from game.tiled.compiler.terrain import terrain_of_tile
from game.tiled.drawing import Drawing, DrawnLayer, DrawnTile, LayerStyle
from game.tiled.faults import FaultLog, Location
from game.tiled.normalise.pictures import is_embedded, read_image

_ONE_SQUARE = (0, 0, 1, 1)


def compile_scenery(drawing: Drawing, board: Board, season: Season, log: FaultLog) -> Scenery:
    palette = _Palette(log)
    stamps: list[Stamp] = []
    for layer in drawing.layers:
        found = [*_tile_stamps(layer, drawing, palette), *_object_stamps(layer, drawing, palette)]
        found = [stamp for stamp in found if stamp.is_drawable()]
        _report_differences(layer, found, palette.tiles, board, log)
        stamps += found
    return Scenery(tuple(palette.tiles), tuple(stamps), palette.store.images, season)


class _Palette:
    """Gathers the tiles that a map draws, and their images."""

    def __init__(self, log: FaultLog) -> None:
        self.tiles: list[Tile] = []
        self.store = ImageStore()
        self._log = log
        self._indexes: dict[Tile, int] = {}
        self._images = Memo(self._add_image)

    def index(self, drawn: DrawnTile) -> int | None:
        """Return the tile's index, or None if the game has no way to draw it."""
        look, picture = drawn.look if drawn.look in LOOKS else None, None
        # A part that lies so far outside any image shows nothing, and a save could not hold its numbers.
        if drawn.picture and not look and all(abs(length) <= LARGEST_LENGTH for length in drawn.picture.box or ()):
            image = self._images[drawn.picture.source, drawn.picture.transparent]
            picture = None if image is None else Picture(image, drawn.picture.box)
            if picture and drawn.animated:
                self._log.warn("animated_tile", path=_image_name(drawn.picture.source))
        tile = Tile(terrain_of_tile(drawn), look, picture)
        if tile != Tile() and tile not in self._indexes:
            self._indexes[tile] = len(self.tiles)
            self.tiles.append(tile)
        return self._indexes.get(tile)

    def _add_image(self, key: tuple[str, Colour | None]) -> int | None:
        source, transparent = key
        try:
            return self.store.add(read_image(source), transparent)
        except ImageError as error:
            self._report(error, _image_name(source))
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


def _image_name(source: str) -> str:
    return say("maps.embedded") if is_embedded(source) else source


def _stamp(layer: DrawnLayer, index: int, box: tuple[float, float, float, float], tile: DrawnTile) -> Stamp:
    style = layer.style
    return Stamp(
        layer.level,
        index,
        *box,
        *tile.flips,
        opacity=style.opacity,
        tint=style.tint,
        blend=style.blend,
        repeat_x=style.repeat_x,
        repeat_y=style.repeat_y,
    )


def _tile_stamps(layer: DrawnLayer, drawing: Drawing, palette: _Palette) -> Iterator[Stamp]:
    indexes = {key: palette.index(drawing.tiles[key]) for key in dict.fromkeys(k for r in layer.rows for k in r) if key}
    leftwards, upwards = drawing.render_order.startswith("left"), drawing.render_order.endswith("up")
    for row, keys in sorted(enumerate(layer.rows), reverse=upwards):
        for column, key in sorted(enumerate(keys), reverse=leftwards):
            if (index := indexes.get(key)) is not None:
                tile = drawing.tiles[key]
                # Terrain that the game paints itself fills its square, whatever size the tile is.
                is_own_ground = palette.tiles[index].terrain and not palette.tiles[index].picture
                left, top, width, height = _ONE_SQUARE if is_own_ground else tile.box
                across, down = (0, 0) if is_own_ground and not layer.decor else layer.shift
                yield _stamp(layer, index, (column + left + across, row + top + down, width, height), tile)


def _object_stamps(layer: DrawnLayer, drawing: Drawing, palette: _Palette) -> Iterator[Stamp]:
    for drawn in sorted(layer.objects, key=attrgetter("anchor_y")) if layer.style.top_down else layer.objects:
        if not (drawn.tile and drawn.opacity and (layer.decor or is_note(drawn))):
            continue
        (x, y), (width, height) = centre(drawn), drawn.size
        if (index := palette.index(drawn.tile)) is not None and width > 0 and height > 0:
            if aspect := drawn.tile.kept_aspect:
                width, height = min(width, height * aspect), min(height, width / aspect)
            yield replace(
                _stamp(layer, index, (x - width / 2, y - height / 2, width, height), drawn.tile),
                rotation=drawn.rotation,
                opacity=layer.style.opacity * drawn.opacity,
                grid_aspect=drawing.grid_aspect if drawn.rotation else 1,
            )


def _report_differences(layer: DrawnLayer, stamps: list[Stamp], tiles: list[Tile], board: Board, log: FaultLog) -> None:
    """Warn where the game will not show a layer as Tiled does."""
    where, used = Location(board.grid.levels[layer.level]), [tiles[index] for index in {stamp.tile for stamp in stamps}]
    if layer.style.hidden and any(tile.picture for tile in used):
        log.warn("hidden_pictures", where, layer=layer.name)
    if any(tile.look and LOOKS[tile.look].role is not Role.DECOR for tile in used):
        for name in _effects(layer.style):
            log.warn("style_of_terrain", where, layer=layer.name, name=say(f"maps.styles.{name}"))
    if layer.decor or layer.objects:
        _report_false_terrain(layer, stamps, tiles, board, log)


def _effects(style: LayerStyle) -> list[str]:
    is_set = {"opacity": style.opacity < 1, "tint": style.tint != WHITE, "blend": style.blend is not BlendMode.NORMAL}
    return [name for name in is_set if is_set[name]]


def _report_false_terrain(
    layer: DrawnLayer, stamps: list[Stamp], tiles: list[Tile], board: Board, log: FaultLog
) -> None:
    """Warn of the first of the game's tiles that would show cover, water or a wall where the rules have none."""
    grid = board.grid
    for stamp in stamps:
        look = tiles[stamp.tile].look
        column, row = floor(stamp.left + stamp.width / 2), floor(stamp.top + stamp.height / 2)
        if look and 0 <= column < grid.width and 0 <= row < grid.height:
            square = grid.place(layer.level, column, row)
            if LOOKS[look].terrain not in (None, Terrain.OPEN, board.painted[square]):
                log.warn("false_terrain", location_of(grid, square), layer=layer.name, look=look.replace("_", " "))
                return
