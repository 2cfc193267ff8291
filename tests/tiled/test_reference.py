"""The reference in the docs keeps up with the loader."""

from pathlib import Path

from game.tiled.limits import Quota
from game.tiled.schema import LEVEL_PROPERTIES, MAP_PROPERTIES, OBJECT_CLASSES, TILE_CLASSES

PAGE = (Path(__file__).parents[2] / "docs" / "map-format.md").read_text(encoding="utf-8")


def test_it_names_every_class_and_property():
    properties = [found for definition in OBJECT_CLASSES.values() for found in definition.properties]
    words = [*OBJECT_CLASSES, *TILE_CLASSES, *(p.name for p in (*properties, *MAP_PROPERTIES, *LEVEL_PROPERTIES))]
    assert [word for word in words if f"`{word}`" not in PAGE] == []


def test_it_states_every_quota():
    stated = PAGE.partition("## Limits")[2].replace(";", " ").replace(", ", " ").split()
    figures = {quota: f"{quota.most // 2**20 if quota is Quota.BYTES else quota.most:,}" for quota in Quota}
    assert [quota for quota, figure in figures.items() if figure not in stated] == []
