"""The `@component` and `@event` decorators, with which a type declares its save key and who may see it.

Secrets fail closed: a type that is not declared here reaches no view. Keys and field names are the save format, so a
class may be renamed or moved, but they must stay, and a new field needs a default.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar, dataclass_transform

T = TypeVar("T")


class Visibility(Enum):
    """Who may see a component or an event."""

    PUBLIC = auto()
    OWNER = auto()
    """Only the side whose unit, headquarters or event it is."""
    UNLESS_HIDDEN = auto()
    """The owner, and everyone else while the unit is neither concealed nor in reserve. For components only."""
    NOBODY = auto()
    """Only the host. For components only."""


PUBLIC, OWNER, UNLESS_HIDDEN, NOBODY = Visibility


class Viewpoint(NamedTuple):
    """How a viewer stands to an entity."""

    is_owner: bool
    is_hidden: bool
    """Whether the entity is a unit that is concealed or in reserve."""
    owner_is_ordering: bool
    """Whether its owner is still placing order tokens."""


Mask = Callable[[Any, Viewpoint], Any]
"""For a component that is partly secret: returns as much of it as the viewer may see, or None."""

COMPONENT_TYPES: dict[str, type] = {}
EVENT_TYPES: dict[str, type[Any]] = {}
ABILITY_TYPES: dict[str, type[Any]] = {}
STATUS_TYPES: dict[str, type[Any]] = {}
KEYS: dict[type, str] = {}
"""The key of each declared component and event type."""
VISIBILITY: dict[type, Visibility | Mask] = {}


@dataclass_transform(frozen_default=True)
def component(key: str, *, visible: Visibility | Mask) -> Callable[[type[T]], type[T]]:
    """Make the class a frozen dataclass, and declare it as a component."""
    return lambda cls: _declare(COMPONENT_TYPES, key, cls, visible)


@dataclass_transform(frozen_default=True)
def event(key: str, *, visible: Visibility) -> Callable[[type[T]], type[T]]:
    """Make the subclass of `Event` a frozen dataclass, and declare it. The key is also its public `type`."""
    return lambda cls: _declare(EVENT_TYPES, key, cls, visible)


def _declare(types: dict[str, type], key: str, cls: type[T], visible: Visibility | Mask) -> type[T]:
    if key in types:
        raise ValueError(f"{cls.__name__} cannot have the key {key!r}, which is {types[key].__name__}'s")
    cls = dataclass(frozen=True, slots=True)(cls)
    types[key], KEYS[cls], VISIBILITY[cls] = cls, key, visible
    return cls


@dataclass_transform(frozen_default=True)
def ability(key: str) -> Callable[[type[T]], type[T]]:
    """Declare a component with no fields, which a unit gets if its type lists `key` among its abilities."""
    return lambda cls: ABILITY_TYPES.setdefault(key, component(key, visible=UNLESS_HIDDEN)(cls))


@dataclass_transform(frozen_default=True)
def status(key: str) -> Callable[[type[T]], type[T]]:
    """Declare a component with no fields that a unit's sheet lists, worded under `names.marks` and `options.marks`."""
    return lambda cls: STATUS_TYPES.setdefault(key, component(key, visible=UNLESS_HIDDEN)(cls))
