"""Helpers for writing Tiled's XML."""

from collections.abc import Mapping
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

SQUARE = 64
"""In pixels, in our tileset and in every map that we write."""

VERSION = {"version": "1.8", "tiledversion": "1.8.2"}

Value = str | int | bool


def node(parent: Element | None, tag: str, /, **attributes: str | float) -> Element:
    texts = {name: value if isinstance(value, str) else f"{value:g}" for name, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)


def as_text(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def type_of(value: Value) -> str:
    return {bool: "bool", int: "int", str: "string"}[type(value)]


def holder_of_properties(owner: Element) -> Element:
    holder = owner.find("properties")
    if holder is None:
        owner.insert(0, holder := Element("properties"))
    return holder


def add_properties(owner: Element, values: Mapping[str, Value]) -> None:
    for name, value in sorted(values.items()):
        node(holder_of_properties(owner), "property", name=name, type=type_of(value), value=as_text(value))


def document(root: Element) -> bytes:
    indent(root, " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode").encode() + b"\n"


def png(picture: Image.Image) -> bytes:
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()
