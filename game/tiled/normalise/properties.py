"""Reads properties of every type as text, under canonical names."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, SubElement

from game.tiled import limits
from game.tiled.faults import FaultLog, UnreadableMap
from game.tiled.limits import Quota, QuotaTracker
from game.tiled.names import canonical
from game.tiled.normalise.attributes import class_of
from game.tiled.normalise.project import Project
from game.tiled.schema import PROPERTY_NAMES, UNIT_MARKS

PREFIX = "own:"
"""Keeps a property called `name` or `width` from colliding with pytmx's own attributes."""

_LISTS_OF_THINGS = ("soviet_army", "german_army", "soviet_works", "german_works", "units")
_NAMES_OF_THINGS = ("entry", "needs", "group")
_COUNTED_MEMBERS = ("grenades", "stars")


class Properties:
    """Reads the properties of one map's elements, with the classes and enums of its project."""

    def __init__(self, root: Element, project: Project, log: FaultLog, quotas: QuotaTracker) -> None:
        self._project = project
        self._log = log
        self._quotas = quotas
        self._object_names = {node.get("id"): node.get("name") for node in root.iter("object")}
        self._defaults: dict[str, dict[str, str]] = {}

    def own(self, node: Element) -> dict[str, str]:
        """Return the properties that are set on the element itself."""
        found: dict[str, str] = {}
        for entry in node.findall("properties/property"):
            self._quotas.spend(Quota.PROPERTIES, max(len(entry.findall(".//item")), 1))
            name = canonical(entry.get("name", ""))
            value = self._text(name, entry)
            if canonical(found.setdefault(name, value)) != canonical(value):
                self._log.error("property_twice", name=name, first=found[name], second=value)
        return found

    def defaults(self, of_class: str) -> Mapping[str, str]:
        """Return the properties that the project gives a class."""
        members = self._project.classes.get(of_class, {})
        self._quotas.spend(Quota.PROPERTIES, len(members))
        if of_class not in self._defaults:
            self._defaults[of_class] = {name: self._text(name, member) for name, member in members.items()}
        return self._defaults[of_class]

    def of(self, node: Element) -> dict[str, str]:
        """Return an element's own properties over its class's, without the blank ones."""
        return without_blanks({**self.defaults(class_of(node)), **self.own(node)})

    def _text(self, name: str, entry: Element) -> str:
        """Return a value of any type as it could have been typed, with commas between a list's items."""
        return ",".join(self._item_text(name, item) for item in _flattened(entry))

    def _item_text(self, name: str, item: Element) -> str:
        if item.get("type") == "class":
            return self._class_text(name, item)
        text = self._scalar(item, item)
        if item.get("type") == "object" and name in _NAMES_OF_THINGS:
            return "" if text == "0" else self._object_names.get(text) or text
        return text

    def _scalar(self, entry: Element, declared: Element) -> str:
        """Return a plain value. In JSON, only a member's declaration says which enum it is of."""
        enum = entry.get("propertytype") or declared.get("propertytype", "")
        return self._project.spelt_out(enum, entry.get("value") or entry.text or "")

    def _class_text(self, name: str, item: Element) -> str:
        """Return a class value as an item of a list such as an army: `2 rifle 1 grenades second_rate`."""
        class_name = item.get("propertytype", "")
        if name not in PROPERTY_NAMES:
            return f"({class_name})"  # not blank, so that it is reported like any other unknown property
        members = self._members(item) if name in _LISTS_OF_THINGS else {}
        if "kind" not in members:
            self._log.warn("class_not_read", name=name, value=class_name)
            return ""
        words = [members.pop("count", "1"), "x", members.pop("kind")]
        members = {member: value for member, value in members.items() if value not in ("0", "false")}
        words += [f"{members.pop(member)} {member}" for member in _COUNTED_MEMBERS if member in members]
        words += [mark for mark in UNIT_MARKS if members.pop(mark, None)]
        for member in members:
            self._log.warn("unknown_member", name=name, value=class_name, member=member)
        return " ".join(words)

    def _members(self, item: Element) -> dict[str, str]:
        """Return a class value's members. Tiled leaves out those that have their class's default."""
        declared = self._project.classes.get(canonical(item.get("propertytype", "")), {})
        given = declared | {canonical(each.get("name", "")): each for each in item.findall("properties/property")}
        self._quotas.spend(Quota.PROPERTIES, len(given))
        return without_blanks({name: self._scalar(each, declared.get(name, each)) for name, each in given.items()})


def _flattened(entry: Element) -> Iterator[Element]:
    """Yield the items of a list and of any lists inside it, or else the one value."""
    waiting = [entry]
    while waiting:
        if (node := waiting.pop()).get("type") == "list":
            waiting += reversed(node.findall("item"))
        else:
            yield node


def without_blanks(properties: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in properties.items() if value and not value.isspace()}


def write_properties(node: Element, properties: Mapping[str, str]) -> None:
    holder = SubElement(node, "properties")
    for name, value in properties.items():
        if len(value) > limits.TEXT_LENGTH:
            raise UnreadableMap("text_too_long", name=name, most=f"{limits.TEXT_LENGTH:,}")
        SubElement(holder, "property", name=PREFIX + name, value=value)
