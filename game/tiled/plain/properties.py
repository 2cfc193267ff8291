"""Properties of every type, as text under canonical names."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from game.tiled import limits
from game.tiled.faults import FaultLog, Unreadable
from game.tiled.limits import Allowance, Quota
from game.tiled.names import canonical
from game.tiled.plain.attributes import class_of
from game.tiled.plain.project import Project

PREFIX = "own:"
"""Keeps a property called `name` or `width` from colliding with pytmx's own attributes."""


class Properties:
    def __init__(self, project: Project, log: FaultLog, allowance: Allowance) -> None:
        self._project = project
        self._log = log
        self._allowance = allowance

    def own(self, node: Element) -> dict[str, str]:
        found: dict[str, str] = {}
        for entry in node.findall("properties/property"):
            name, value = canonical(entry.get("name", "")), self._value(entry)
            if canonical(found.setdefault(name, value)) != canonical(value):
                self._log.error("property_twice", name=name, first=found[name], second=value)
        return found

    def defaults(self, of_class: str) -> Mapping[str, str]:
        defaults = self._project.defaults.get(of_class, {})
        self._allowance.spend(Quota.PROPERTIES, len(defaults))
        return defaults

    def of(self, node: Element) -> dict[str, str]:
        """Its own over its class's, without the blank ones."""
        return without_blanks({**self.defaults(class_of(node)), **self.own(node)})

    def _value(self, entry: Element) -> str:
        items = entry.findall("item") if entry.get("type") == "list" else [entry]
        self._allowance.spend(Quota.PROPERTIES, max(len(items), 1))
        if entry.get("type") == "class":
            # None of ours has members. A stand-in gets it reported, under its name, like any other property.
            return f"({entry.get('propertytype', '')})"
        texts = ((item.get("propertytype", ""), item.get("value") or item.text or "") for item in items)
        return ",".join(self._project.spelt_out(enum, text) for enum, text in texts)


def without_blanks(properties: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in properties.items() if value and not value.isspace()}


def write_properties(node: Element, properties: Mapping[str, str]) -> None:
    holder = SubElement(node, "properties")
    for name, value in properties.items():
        if len(value) > limits.TEXT_LENGTH:
            raise Unreadable("text_too_long", name=name, most=f"{limits.TEXT_LENGTH:,}")
        SubElement(holder, "property", name=PREFIX + name, value=value)
