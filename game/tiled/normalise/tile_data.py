"""Decodes a tile layer's data, however it is encoded, compressed or cut into chunks."""

import base64
import struct
import sys
import zlib
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.faults import UnreadableMap
from game.tiled.limits import Quota, QuotaTracker
from game.tiled.normalise.attributes import whole

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Patch(NamedTuple):
    """A rectangle of tiles: a whole layer, or one chunk."""

    column: int
    row: int
    width: int
    gids: Sequence[int]


def read_patches(layer: Element, map_size: tuple[int, int], quotas: QuotaTracker) -> list[Patch]:
    data = layer.find("data")
    if data is None:
        return []
    if chunks := data.findall("chunk"):
        low = -limits.LARGEST_NUMBER
        boxes = [
            (
                chunk,
                whole(chunk, "x", low=low),
                whole(chunk, "y", low=low),
                whole(chunk, "width"),
                whole(chunk, "height"),
            )
            for chunk in chunks
        ]
    elif len(data) or (data.text or "").strip():
        boxes = [(data, 0, 0, whole(layer, "width", map_size[0]), whole(layer, "height", map_size[1]))]
    else:
        return []
    quotas.spend(Quota.CELLS, sum(width * height for *_, width, height in boxes))
    name = layer.get("name", "")
    return [Patch(x, y, width, _gids(node, data, width * height, name)) for node, x, y, width, height in boxes]


def _gids(node: Element, data: Element, count: int, layer: str) -> Sequence[int]:
    encoding, compression = (data.get(name, "").strip().lower() for name in ("encoding", "compression"))
    text = (node.text or "").strip()
    gids: Sequence[int]
    try:
        if encoding == "csv":
            gids = [int(gid) for gid in text.rstrip(",").split(",", count)]
        elif encoding == "base64":
            packed = _unpack(base64.b64decode(text), compression, 4 * count + 1)
            gids = struct.unpack(f"<{count}I", packed)
        elif not encoding:
            gids = [int(tile.get("gid", "0")) for tile in node.findall("tile")]
        else:
            raise UnreadableMap("unknown_encoding", value=encoding)
    except (ValueError, struct.error, zlib.error, zstd.ZstdError):
        raise UnreadableMap("bad_tile_data", layer=layer, count=count) from None
    if len(gids) != count or min(gids, default=0) < 0 or max(gids, default=0) >= limits.LARGEST_NUMBER:
        raise UnreadableMap("bad_tile_data", layer=layer, count=count)
    return gids


def _unpack(packed: bytes, compression: str, most: int) -> bytes:
    """Decompress at most `most` bytes, however much more there is."""
    if compression in ("gzip", "zlib"):
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
    if compression == "zstd":
        return zstd.ZstdDecompressor().decompress(packed, most)
    if compression:
        raise UnreadableMap("unknown_encoding", value=compression)
    return packed
