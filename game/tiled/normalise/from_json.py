"""Converts Tiled's JSON files to the XML that Tiled would have written for them."""

from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.tiled import limits
from game.tiled.faults import UnreadableMap

Record = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


class _WrongShape(Exception):
    """Names the key whose value is not what Tiled writes there."""


def as_element(document: Any, tag: str, file: str) -> Element:
    builders: dict[str, Callable[[Record], Element]] = {"map": _map, "tileset": _tileset, "template": _template}
    telling_key = {"map": "layers", "tileset": "tilewidth", "template": "object"}[tag]
    if not isinstance(document, dict) or document.get("type", tag) != tag or telling_key not in document:
        raise UnreadableMap("wrong_file", name=file, wanted=tag)
    try:
        return builders[tag](document)
    except _WrongShape as error:
        raise UnreadableMap("bad_json", name=file, key=error) from None


def as_text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return f"{value:.0f}"
    # JSON can spell half of a surrogate pair, which no file or terminal can take.
    return str(value).encode("utf-8", "replace").decode() if isinstance(value, str | int | float) else ""


def _records(record: Record, key: str) -> list[Record]:
    found = record.get(key) or []
    if not isinstance(found, list) or not all(isinstance(item, dict) for item in found):
        raise _WrongShape(key)
    return found


def _record(record: Record, key: str) -> Record:
    if not isinstance(found := record[key], dict):
        raise _WrongShape(key)
    return found


def _node(tag: str, record: Record, *, without: tuple[str, ...] = ()) -> Element:
    node = Element(tag)
    for key, value in record.items():
        if isinstance(value, str | int | float) and key not in without:
            node.set(key, as_text(int(value) if isinstance(value, bool) else value))
    if record.get("properties"):
        SubElement(node, "properties").extend(map(as_property, _property_records(record)))
    if record.get("animation"):
        SubElement(SubElement(node, "animation"), "frame")
    if record.get("image"):
        size = {side: as_text(record.get(f"image{side}")) for side in ("width", "height")}
        SubElement(node, "image", size, source=as_text(record["image"]))
    return node


def _property_records(record: Record) -> list[Record]:
    if isinstance(record["properties"], dict):  # as Tiled wrote them before 1.2
        return [{"name": name, "value": value} for name, value in record["properties"].items()]
    return _records(record, "properties")


def as_property(record: Record, tag: str = "property", depth: int = 0) -> Element:
    """Return a property, or an item of a list, with the items or the class members that it holds."""
    if depth > limits.GROUP_DEPTH:
        raise UnreadableMap("too_deep", most=limits.GROUP_DEPTH)
    node = Element(tag, {key: as_text(record.get(key)) for key in ("name", "type", "propertytype", "value")})
    if isinstance(value := record.get("value"), list):
        node.set("type", "list")
        items = (item if isinstance(item, dict) else {"value": item} for item in value)
        node.extend([as_property(item, "item", depth + 1) for item in items])
    elif isinstance(value, dict):
        node.set("type", "class")
        members = ({"name": name, "value": member} for name, member in value.items())
        SubElement(node, "properties").extend([as_property(member, depth=depth + 1) for member in members])
    return node


def _map(record: Record) -> Element:
    node = _node("map", record, without=("type",))
    node.extend(map(_tileset, _records(record, "tilesets")))
    node.extend([_layer(layer, 0) for layer in _records(record, "layers")])
    return node


def _tileset(record: Record) -> Element:
    node = _node("tileset", record, without=("type",))
    if "tileoffset" in record:
        node.append(_node("tileoffset", _record(record, "tileoffset")))
    node.extend([_node("tile", tile) for tile in _records(record, "tiles")])
    return node


def _template(record: Record) -> Element:
    node = Element("template")
    if "tileset" in record:
        node.append(_tileset(_record(record, "tileset")))
    node.append(_object(_record(record, "object")))
    return node


def _layer(record: Record, depth: int) -> Element:
    if depth > limits.GROUP_DEPTH:
        raise UnreadableMap("too_deep", most=limits.GROUP_DEPTH)
    if (tag := _LAYER_TAGS.get(as_text(record.get("type")))) is None:
        raise _WrongShape("type")
    node = _node(tag, record, without=("type", "data"))
    node.extend([_layer(layer, depth + 1) for layer in _records(record, "layers")])
    node.extend([_object(found) for found in _records(record, "objects")])
    if tag == "layer":
        encoding = as_text(record.get("encoding")) or "csv"
        data = SubElement(node, "data", encoding=encoding, compression=as_text(record.get("compression")))
        data.text = _tile_data(record)
        for chunk in _records(record, "chunks"):
            data.append(_node("chunk", chunk, without=("data",)))
            data[-1].text = _tile_data(chunk)
    return node


def _tile_data(record: Record) -> str:
    data = record.get("data")
    return ",".join(map(as_text, data)) if isinstance(data, list) else as_text(data)


def _object(record: Record) -> Element:
    node = _node("object", record)
    for shape in ("point", "ellipse", "capsule", "text"):
        if record.get(shape):
            SubElement(node, shape)
    for shape in ("polygon", "polyline"):
        if shape in record:
            points = (f"{as_text(point.get('x'))},{as_text(point.get('y'))}" for point in _records(record, shape))
            SubElement(node, shape, points=" ".join(points))
    return node
