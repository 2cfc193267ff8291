"""One game's entities and components: the only code that touches esper.

esper keeps its worlds in module globals and works on one at a time, so each call to it switches to this world first.
That is not thread-safe: think in other processes. Creating, adding, removing and asking for a combination of
components use esper's public calls. Reading or replacing one component, and copying a world, go straight to its tables,
since the engine's benchmark cannot spare the calls. Entities are never deleted, so their numbers hold in every copy.
"""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping, Set
from typing import Any, Protocol, TypeVar, cast, overload

import esper

from game.board.ground import BoardDamage, Ground, ground_of, repainted
from game.board.memo import Memo
from game.board.places import set_of
from game.content.sides import Side
from game.content.units import UnitClass
from game.rules.components.board import Breach, Repainted, Structure, Wreck
from game.rules.components.units import Concealed, Facing, Position, Profile, Spent, Suppressed, Token, Unit
from game.rules.config import BattleConfig
from game.rules.dice import Dice
from game.rules.events.event import Event, ScopedEvent
from game.rules.occupancy import Occupancy, Occupant
from game.rules.snapshots import Entity as Entity
from game.rules.snapshots import Snapshot as Snapshot

Component = TypeVar("Component")
Derived = TypeVar("Derived")
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

BATTLE: Entity = 1
"""Has the components of the battle as a whole."""
HEADQUARTERS: dict[Side, Entity] = {Side.SOVIET: 2, Side.GERMAN: 3}
"""Have the components of each side."""

_OCCUPANT_COMPONENTS = frozenset({Position, Concealed, Suppressed})
_GROUND_COMPONENTS = frozenset({Repainted, Wreck, Structure, Breach})
_EVER_CHANGING = frozenset({Position, Facing, Concealed, Token, Spent})
_NOBODY: frozenset[Entity] = frozenset()
_dependents: dict[type, list[object]] = defaultdict(list)
# The log keeps every change, so the keys are shared, which spares the garbage collector.
_change_keys = Memo[type, Memo[Entity, tuple[Entity, type]]](lambda kind: Memo(lambda entity: (entity, kind)))
_names = (f"game-{number}" for number in itertools.count())
# esper refuses to delete its current world, and a world can be dropped at any moment, so it is only queued. A finaliser
# written in Python would also swallow a Ctrl+C that arrived while it ran.
_alive: dict["weakref.ref[World]", str] = {}
_dropped: list["weakref.ref[World]"] = []


class Components(Protocol):
    """One entity's components, by their types."""

    def __getitem__(self, kind: type[Component], /) -> Component: ...
    def __contains__(self, kind: type, /) -> bool: ...
    def __iter__(self) -> Iterator[type]: ...

    def get(self, kind: type[Component], /) -> Component | None: ...


def derived(*sources: type) -> Callable[[Callable[["World"], Derived]], Callable[["World"], Derived]]:
    """Keep a function's immutable result until a component of one of these types changes."""

    def decorate(compute: Callable[["World"], Derived]) -> Callable[["World"], Derived]:
        for source in sources:
            _dependents[source].append(compute)

        def cached(world: "World") -> Derived:
            known = world._derived
            if compute not in known:
                known[compute] = compute(world)
            value: Derived = known[compute]
            return value

        return cached

    return decorate


def derived_from_unit(compute: Callable[["World", Entity], Derived]) -> Callable[["World", Entity], Derived]:
    """Keep a function's result for a unit until one of its components changes, the `_EVER_CHANGING` ones apart."""

    def cached(world: "World", unit: Entity) -> Derived:
        known = world._derived_by_unit[unit]
        if compute not in known:
            known[compute] = compute(world, unit)
        value: Derived = known[compute]
        return value

    return cached


class World:
    """A battle's entities and their components, with its configuration and its dice."""

    def __init__(self, config: BattleConfig, dice: Dice, snapshot: Snapshot | None = None) -> None:
        self._name = next(_names)
        _alive[weakref.ref(self, _dropped.append)] = self._name
        self.config = config
        self.board = config.board
        self.grid = config.board.grid
        self.features = config.features
        self.dice = dice
        self.pending_events: list[ScopedEvent] = []
        """What has happened since the game last collected it."""
        self.pending_changes: dict[tuple[Entity, type], Any] = {}
        """The changes to components since the game last collected them."""
        self.occupancy = Occupancy()
        self._derived: dict[object, Any] = {}
        self._derived_by_unit: dict[Entity, dict[object, Any]] = defaultdict(dict)
        esper.switch_world(self._name)
        self._entities: Snapshot = esper._entities
        self.components = cast("Mapping[Entity, Components]", self._entities)
        """What `get`, `find` and `has` read, for code that runs at every step and cannot spare a call."""
        self._holders: dict[type, set[Entity]] = esper._components
        self.component_types: Container[type] = self._holders
        """The types of which some entity has a component."""
        while _dropped:
            esper.delete_world(_alive.pop(_dropped.pop()))
        for components in (snapshot or {}).values():
            self._locate(esper.create_entity(*components.values()))
        self.ground = self._lay_ground()
        """The board as the fighting has left it."""

    def spawn(self, *components: object) -> Entity:
        self._enter()
        entity: Entity = esper.create_entity(*components)
        for component in components:
            self._changed(entity, type(component), component)
        return entity

    def get(self, entity: Entity, kind: type[Component]) -> Component:
        return self.components[entity][kind]

    def find(self, entity: Entity, kind: type[Component]) -> Component | None:
        return self._entities[entity].get(kind)

    def has(self, entity: Entity, kind: type) -> bool:
        return kind in self._entities[entity]

    def holders(self, kind: type) -> Set[Entity]:
        """Return the entities that have such a component, in no particular order."""
        return self._holders.get(kind, _NOBODY)

    @overload
    def query(self, a: type[A], /) -> list[tuple[Entity, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[Entity, A, B]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[Entity, A, B, C]]: ...
    def query(self, *kinds: type) -> list[Any]:
        """Return each entity that has all these components, followed by them, in entity order."""
        if len(kinds) == 1:
            return [(entity, self._entities[entity][kinds[0]]) for entity in sorted(self.holders(*kinds))]
        self._enter()
        esper.clear_cache()  # It has not seen the components that were replaced.
        found: list[tuple[Entity, tuple[Any, ...]]] = esper.get_components(*kinds)
        return sorted([(entity, *components) for entity, components in found])

    def set(self, entity: Entity, component: object) -> None:
        """Give the entity a component, in place of any of the same type."""
        kind, components = type(component), self._entities[entity]
        if kind in components:
            components[kind] = component
        else:
            self._enter()
            esper.add_component(entity, component)
        self._changed(entity, kind, component)

    def drop(self, entity: Entity, kind: type) -> None:
        if kind in self._entities[entity]:
            self._enter()
            esper.remove_component(entity, kind)
            self._changed(entity, kind, None)

    def drop_all(self, *kinds: type) -> None:
        for kind in kinds:
            for entity in tuple(self.holders(kind)):
                self.drop(entity, kind)

    def emit(self, event: Event) -> None:
        """Record an event for those whom its type declares."""
        self.pending_events.append(ScopedEvent.of(event))

    def emit_secret(self, side: Side, event: Event, otherwise: Event | None = None) -> None:
        """Record an event, of a type that is usually public, as one side's secret."""
        self.pending_events.append(ScopedEvent(event, side, otherwise))

    def snapshot(self) -> Snapshot:
        return {entity: components.copy() for entity, components in self._entities.items()}

    def copy(self) -> "World":
        """Return an independent world.

        It fills esper's tables directly, six times as quickly as by its public calls.
        """
        twin = World(self.config, self.dice.copy())
        twin._entities.update(self.snapshot())
        twin._holders.update({kind: holders.copy() for kind, holders in self._holders.items()})
        esper._entity_count = itertools.count(len(self._entities) + 1)
        twin.occupancy = self.occupancy.copy()
        twin.ground = self.ground
        twin._derived = self._derived.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        # Python's own ways of copying would share this world's name, and with it every component.
        return World, (self.config, self.dice, self.snapshot())

    def _enter(self) -> None:
        if esper.current_world is not self._name:
            esper.switch_world(self._name)

    def _changed(self, entity: Entity, kind: type, component: object) -> None:
        self.pending_changes[_change_keys[kind][entity]] = component
        for dependent in _dependents[kind]:
            self._derived.pop(dependent, None)
        if kind not in _EVER_CHANGING:
            self._derived_by_unit.pop(entity, None)
        if kind in _OCCUPANT_COMPONENTS:
            position = self._entities[entity].get(Position)
            if not (kind is Position and position and self.occupancy.move_alone(entity, position.place)):
                self.occupancy.remove(entity)
                self._locate(entity)
        elif kind in _GROUND_COMPONENTS:
            self.ground = self._lay_ground()

    def _locate(self, entity: Entity) -> None:
        parts = self._entities[entity]
        if Position in parts:
            unit_class = self.config.kind(parts[Profile].kind).unit_class
            bulk = unit_class is UnitClass.INFANTRY, unit_class is UnitClass.HEAVY
            occupant = Occupant(entity, parts[Unit].side, *bulk, Concealed in parts, Suppressed in parts)
            self.occupancy.add(occupant, parts[Position].place)

    def _lay_ground(self) -> Ground:
        structures = [structure for _, structure in self.query(Structure)]
        collapsed = frozenset([structure.building for structure in structures if not structure.strength])
        bombed = frozenset([structure.building for structure in structures if structure.bombed])
        wrecks = set_of([wreck.square for _, wreck in self.query(Wreck)])
        breaches = frozenset([(breach.a, breach.b) for _, breach in self.query(Breach)])
        changes = [paint.squares for _, paint in self.query(Repainted)]
        board = repainted(self.board, changes[0]) if changes else self.board
        return ground_of(board, BoardDamage(wrecks, collapsed, bombed - collapsed, breaches))
