"""The one filter between a game's state and a view of it."""

from collections.abc import Iterable
from typing import Any

from game.content.sides import Side
from game.rules.components.battle import Clock, Phase
from game.rules.components.units import Concealed, Reserve, Unit
from game.rules.registry import OWNER, PUBLIC, UNLESS_HIDDEN, VISIBILITY, Viewpoint
from game.rules.snapshots import Changes, Entity, Snapshot
from game.rules.world import BATTLE, HEADQUARTERS

_OWNERS = {entity: side for side, entity in HEADQUARTERS.items()}


def visible_to(snapshot: Snapshot, viewer: Side | None) -> Snapshot:
    """Return a new snapshot with only what is declared visible to `viewer`, or with None, to both sides."""
    return _visible_entities(snapshot, viewer, snapshot)


def visible_after(snapshot: Snapshot, viewer: Side | None, changes: Changes) -> Snapshot:
    """Return the part of `visible_to` that may differ since those changes were made."""
    # What is seen of an entity depends only on its own components and on the clock.
    touched = snapshot if (BATTLE, Clock) in changes else sorted({entity for entity, _ in changes})
    return _visible_entities(snapshot, viewer, touched)


def _visible_entities(snapshot: Snapshot, viewer: Side | None, entities: Iterable[Entity]) -> Snapshot:
    clock = snapshot[BATTLE][Clock]
    ordering = clock.side if clock.phase is Phase.ORDERS else None
    seen = {}
    for entity in entities:
        components = snapshot[entity]
        owner = components[Unit].side if Unit in components else _OWNERS.get(entity)
        hidden = Concealed in components or Reserve in components
        owned = owner is not None
        seen[entity] = _filter(components, (owned and owner is viewer, hidden, owned and owner is ordering))
    return seen


def _filter(components: dict[type, Any], standing: tuple[bool, bool, bool]) -> dict[type, Any]:
    is_owner, is_hidden, _ = standing
    seen = {}
    for kind, component in components.items():
        rule = VISIBILITY.get(kind)
        if rule is PUBLIC or (rule is UNLESS_HIDDEN and (is_owner or not is_hidden)) or (rule is OWNER and is_owner):
            seen[kind] = component
        elif callable(rule) and (masked := rule(component, Viewpoint(*standing))) is not None:
            seen[kind] = masked
    return seen
