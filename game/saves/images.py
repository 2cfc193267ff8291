"""A map's own images in a save. Each function changes the rows of `game.scenarios` in place."""

from pathlib import Path
from typing import Any

from game.board.memo import Memo
from game.scenario.images import ImageError, ImageStore, read_image_file
from game.serialization import converter

Rows = list[dict[str, Any]]


def pack_images(scenarios: Rows) -> None:
    """Replace each image that an earlier part has with its number among the save's distinct images."""
    numbers: dict[str, int] = {}
    for scenario in scenarios:
        images = scenario["scenery"].get("images", ())
        packed = [numbers.get(image, image) for image in images]
        for image in images:
            numbers.setdefault(image, len(numbers))
        if packed:
            scenario["scenery"]["images"] = packed


def unpack_images(scenarios: Rows) -> None:
    """Undo `pack_images`."""
    distinct: list[str] = []
    for scenario in scenarios:
        images = scenario["scenery"].get("images", [])
        distinct += [image for image in images if isinstance(image, str)]
        images[:] = [image if isinstance(image, str) else distinct[image] for image in images]


def embed_linked_images(scenarios: Rows) -> None:
    """Upgrade format 1, whose pictures were paths: take in each file that is still there and is an image.

    This is the only place where a scenario's data names a file, so never call it on what a peer has sent.
    """
    for scenario in scenarios:
        _embed(scenario["scenery"])


def _embed(scenery: dict[str, Any]) -> None:
    store = ImageStore()

    def add(path: str) -> int | None:
        try:
            return store.add(read_image_file(Path(path)))
        except ImageError:
            return None

    indexes = Memo(add)
    for tile in scenery.get("tiles", ()):
        if "path" in (picture := tile.get("picture") or {}):
            picture["image"] = indexes[picture.pop("path")]
            if picture["image"] is None:
                del tile["picture"]
    if store.images:
        scenery["images"] = [converter().unstructure(image) for image in store.images]
