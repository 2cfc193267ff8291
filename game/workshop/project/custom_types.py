"""The classes, enums and defaults of `game.tiled.schema`, in the forms that Tiled reads.

Tiled 1.8 takes objects' classes from an object types file, and later versions from the project, so both are written.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from game.tiled.schema import (
    LEVEL_PROPERTIES,
    MAP_PROPERTIES,
    OBJECT_CLASSES,
    TILE_CLASSES,
    Property,
    ValueType,
    default_in_tiled,
    menu_choices,
)
from game.workshop.project import pictures
from game.workshop.tiled_xml import Value, as_text, node, type_of

MAP_CLASS, LEVEL_CLASS = "battle", "level"

_PLAIN_COLOUR = "#a0a0a4"
_COLOURS = {
    "building": "#d9683f",
    "wall": "#d9683f",
    "stairs": "#b8862a",
    "contour": "#8a5a2b",
    "hatch": "#b8862a",
    "hatchway": "#b8862a",
    "aquatic_passage": "#38e0e8",
    "objective": "#c8452f",
    "zone": "#2f7db9",
    "arrival": pictures.ARRIVAL,
    "area": pictures.AREA,
    "exit": pictures.EXIT,
    "event": pictures.EVENT,
    "wadi": "#c9b079",
    "escarpment": "#8a5a2b",
}


class Member(NamedTuple):
    """A property as Tiled offers it, with its default."""

    name: str
    type: str
    value: Value
    enum: str | None = None

    def attributes(self, value_as: str) -> dict[str, str]:
        typed = {"name": self.name, "type": self.type, value_as: as_text(self.value)}
        return typed | ({"propertytype": self.enum} if self.enum else {})


def member(definition: Property) -> Member:
    # Tiled cannot leave a number blank, so one that may be blank is offered as text.
    name, value = definition.name, default_in_tiled(definition)
    enum = (definition.menu or name) if definition.enum else None
    return Member(name, "file" if definition.form is ValueType.FILE else type_of(value), value, enum)


def property_types() -> list[dict[str, Any]]:
    classes = list(_classes())
    listed = {each.menu or each.name: each for _, _, properties in classes for each in properties if each.enum}
    types = [_enum(each) for each in listed.values()] + [_class(*each) for each in classes]
    return [{"id": number} | each for number, each in enumerate(types, 1)]


def object_types() -> Element:
    root = Element("objecttypes")
    for name, definition in OBJECT_CLASSES.items():
        entry = node(root, "objecttype", name=name, color=_COLOURS.get(name, _PLAIN_COLOUR))
        for each in definition.properties:
            node(entry, "property", **member(each).attributes("default"))
    return root


def _classes() -> Iterator[tuple[str, list[str], Sequence[Property]]]:
    yield MAP_CLASS, ["map"], MAP_PROPERTIES
    yield LEVEL_CLASS, ["layer"], LEVEL_PROPERTIES
    yield from ((name, ["object", "tile"], each.properties) for name, each in OBJECT_CLASSES.items())
    yield from ((name, ["tile"], ()) for name in TILE_CLASSES)


def _enum(definition: Property) -> dict[str, Any]:
    return {
        "name": definition.menu or definition.name,
        "type": "enum",
        "storageType": "string",
        "values": menu_choices(definition),
        "valuesAsFlags": definition.form is ValueType.CHOICES,
    }


def _class(name: str, uses: list[str], properties: Sequence[Property]) -> dict[str, Any]:
    members = [
        {"name": each.name, "type": each.type, "value": each.value} | ({"propertyType": each.enum} if each.enum else {})
        for each in map(member, properties)
    ]
    colour = "#ff" + _COLOURS.get(name, _PLAIN_COLOUR)[1:]
    return {"name": name, "type": "class", "useAs": uses, "color": colour, "members": members}
