"""A world's components as plain data, and the changes that lead from one such snapshot to the next."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

Entity: TypeAlias = int
Snapshot: TypeAlias = dict[Entity, dict[type, Any]]
"""Each entity's components by their types. Entities are numbered from 1, with no gaps."""
Changes: TypeAlias = Mapping[tuple[Entity, type], Any]
"""The new component of each entity and type, or None where one was removed."""


def with_changes(snapshot: Snapshot, changes: Changes) -> Snapshot:
    """Return the snapshot after the changes. It shares the entities that did not change."""
    result = snapshot.copy()
    for (entity, kind), component in changes.items():
        while len(result) < entity:
            result[len(result) + 1] = {}
        components = result[entity] = result[entity].copy()
        if component is None:
            components.pop(kind, None)
        else:
            components[kind] = component
    return result


def snapshot_after(history: Iterable[Changes]) -> Snapshot:
    """Return the snapshot that all these changes make of an empty world."""
    latest: dict[tuple[Entity, type], Any] = {}
    for changes in history:
        latest.update(changes)
    return with_changes({}, latest)


def changes_between(before: Snapshot, after: Snapshot) -> Changes:
    """Return the changes that turn one snapshot into a later one."""
    changes: dict[tuple[Entity, type], Any] = {}
    for entity, new in after.items():
        if new != (old := before.get(entity, {})):
            changes |= {(entity, kind): new.get(kind) for kind in old | new if old.get(kind) != new.get(kind)}
    return changes
