"""Ids that remember how a map spelt them.

The rules, the notation and JSON know an objective as `grosse_strasse`, and players read "Große Straße". The id carries
its label as a string enum carries its name, so an event or a refusal can be put into words without its board.
"""

from typing import Self


class Labelled(str):
    """An id with a label for players. It compares, hashes, prints and is saved as the bare id."""

    __slots__ = ("label",)
    label: str

    def __new__(cls, name: str, label: str) -> Self:
        made = super().__new__(cls, name)
        made.label = label
        return made

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        return type(self), (str(self), self.label)


def with_label(name: str, label: str) -> str:
    """Return the id carrying `label`, or the bare id if the label is empty."""
    return Labelled(name, label) if label else str(name)


def label_of(name: str) -> str:
    """Return the label that an id carries, or an empty string."""
    return name.label if isinstance(name, Labelled) else ""
