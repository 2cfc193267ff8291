"""Sorts a map's tree of groups and layers into levels, each with a flat list of layers."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from xml.etree.ElementTree import Element

from game.content.library import NO_CONTENT
from game.tiled import limits
from game.tiled.drawing import LayerStyle, Point
from game.tiled.faults import FaultLog, Location, UnreadableMap
from game.tiled.limits import Quota, QuotaTracker
from game.tiled.names import display_id
from game.tiled.normalise.attributes import number
from game.tiled.normalise.properties import Properties
from game.tiled.normalise.styles import nested_style, report_ignored_style
from game.tiled.schema import LAYER_PROPERTIES, LEVEL_PROPERTIES
from game.tiled.values import read_values

ONLY_LEVEL = "surface"
_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


@dataclass
class Layer:
    """A layer, with everything that it inherits from its groups."""

    node: Element
    offset: Point = (0, 0)
    style: LayerStyle = field(default_factory=LayerStyle)
    decor: bool = False
    stray: bool = False

    @property
    def counts_for_rules(self) -> bool:
        return not (self.decor or self.stray)


@dataclass
class LevelGroup:
    """A top-level group, with its layers from the bottom up."""

    spelling: str
    """The group's name as it was typed."""
    environment: str | None = None
    layers: list[Layer] = field(default_factory=list)
    height: int = 0

    @property
    def name(self) -> str:
        return display_id(self.spelling)


class LevelFinder:
    """Splits a map's layers into levels."""

    def __init__(self, properties: Properties, log: FaultLog, quotas: QuotaTracker) -> None:
        self._properties = properties
        self._log = log
        self._quotas = quotas

    def levels(self, root: Element) -> list[LevelGroup]:
        """Return the levels, the lowest first. A layer outside every level goes to the one listed below it."""
        levels: list[LevelGroup] = []
        outside: list[Layer] = []
        backdrop: list[Layer] = []
        for node in _layers_in(root):
            name = display_id(node.get("name", "")) if node.tag == "group" else None
            values = self._values(node, name, top=True)
            top = _nested(node, Layer(root), values)
            if name is not None and not top.decor:
                top.style = replace(top.style, hidden=False)
            layers = list(self._flatten(top, name, 1))
            if values["decor"] and values.get("environment"):
                self._log.warn("environment_of_decor", layer=node.get("name", ""))
            if name is not None and not values["decor"]:
                self._quotas.spend(Quota.LEVELS)
                levels.append(LevelGroup(node.get("name", ""), values["environment"], layers, values["height"] or 0))
            else:
                outside += layers
                (levels[-1].layers if levels else backdrop).extend(layers)
        if not levels:
            return [LevelGroup(ONLY_LEVEL, layers=backdrop)]
        for layer in outside:
            layer.stray = not layer.decor
        levels[0].layers[:0] = backdrop
        return levels

    def _flatten(self, layer: Layer, level: str | None, depth: int) -> Iterator[Layer]:
        self._quotas.spend(Quota.LAYERS)
        report_ignored_style(layer.node, Location(level), self._log)
        if layer.node.tag != "imagelayer" and (number(layer.node, "x") or number(layer.node, "y")):
            self._log.warn("layer_position", Location(level), layer=layer.node.get("name", ""))
        if layer.node.tag != "group":
            yield layer
            return
        if depth > limits.GROUP_DEPTH:
            raise UnreadableMap("too_deep", most=limits.GROUP_DEPTH)
        for node in _layers_in(layer.node):
            yield from self._flatten(_nested(node, layer, self._values(node, level)), level, depth + 1)

    def _values(self, node: Element, level: str | None, *, top: bool = False) -> dict[str, Any]:
        known = LEVEL_PROPERTIES if top and node.tag == "group" else LAYER_PROPERTIES
        return read_values(NO_CONTENT, known, self._properties.of(node), self._log, Location(level))


def _layers_in(parent: Element) -> list[Element]:
    return [node for node in parent if node.tag in _LAYER_TAGS]


def _nested(node: Element, parent: Layer, values: dict[str, Any]) -> Layer:
    # Before Tiled 0.15, an image layer had a position instead of an offset.
    x, y = (
        ("x", "y")
        if node.tag == "imagelayer" and not {"offsetx", "offsety"} & {*node.keys()}
        else ("offsetx", "offsety")
    )
    offset = parent.offset[0] + number(node, x), parent.offset[1] + number(node, y)
    return Layer(node, offset, nested_style(node, parent.style), parent.decor or values["decor"])
