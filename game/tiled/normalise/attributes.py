"""Checked reading of an element's attributes."""

from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.faults import UnreadableMap
from game.tiled.names import canonical


def number(node: Element, name: str, default: float = 0) -> float:
    text = node.get(name, "").strip()
    return parse_number(text, node, name) if text else default


def parse_number(text: str, node: Element, name: str) -> float:
    if len(text) > limits.NUMBER_LENGTH:
        raise bad_attribute(node, name)
    try:
        value = float(text)
    except ValueError:
        raise bad_attribute(node, name) from None
    if not abs(value) < limits.LARGEST_NUMBER:
        raise bad_attribute(node, name)
    return value


def whole(node: Element, name: str, default: int = 0, *, low: int = 0) -> int:
    value = number(node, name, default)
    if value < low or value != int(value):
        raise bad_attribute(node, name)
    return int(value)


def class_of(node: Element) -> str:
    """Return an element's class. Tiled 1.9 writes `class`, and the versions before and after it `type`."""
    return canonical(node.get("type") or node.get("class") or "")


def bad_attribute(node: Element, name: str) -> UnreadableMap:
    return UnreadableMap("bad_attribute", element=node.tag, name=name, value=node.get(name, ""))
