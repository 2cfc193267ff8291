"""Secrets fail closed: every component and event declares who may see it, and one that does not is hidden."""

import ast
import copy
from dataclasses import dataclass
from pathlib import Path

import pytest

import game
from game.content.sides import Side
from game.rules.components.units import Unit
from game.rules.events.event import Event, ScopedEvent
from game.rules.events.flow import Bought, TurnBegan
from game.rules.queries import roster
from game.rules.registry import COMPONENT_TYPES, EVENT_TYPES, KEYS, PUBLIC, component
from game.rules.views.visibility import visible_to
from game.rules.world import BATTLE, HEADQUARTERS
from tests.support import Table

VIEWERS = (*Side, None)
POSITION = "level surface ....c.c\nunit s1 rifle :a1\nunit g1 sniper :g1 concealed=true"
SOURCES = [ast.parse(path.read_text(encoding="utf-8")) for path in Path(game.__file__).parent.rglob("*.py")]


@dataclass(frozen=True)
class Undeclared:
    pass


@dataclass(frozen=True)
class UndeclaredEvent(TurnBegan):
    pass


def constructed_in_calls_to(*methods):
    """The names of the classes in every `world.METHOD(…, SomeClass(…))` in the source."""
    calls = (node for source in SOURCES for node in ast.walk(source) if isinstance(node, ast.Call))
    return {
        argument.func.id
        for call in calls
        if ast.unparse(call.func).endswith(tuple(f"world.{method}" for method in methods))
        for argument in call.args
        if isinstance(argument, ast.Call) and isinstance(argument.func, ast.Name) and argument.func.id[0].isupper()
    }


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_every_component_that_the_source_puts_in_a_world_is_declared():
    used = constructed_in_calls_to("set", "spawn")
    assert {"Position", "Wreck"} <= used <= {kind.__name__ for kind in COMPONENT_TYPES.values()}


def test_every_event_is_declared():
    shipped = {kind.__name__ for kind in descendants(Event) if kind.__module__.startswith("game.")}
    assert {"Moved"} <= shipped <= {kind.__name__ for kind in EVENT_TYPES.values()}


@pytest.mark.parametrize("viewer", VIEWERS)
def test_an_undeclared_component_reaches_no_view(viewer):
    world = Table(POSITION).game.state.world
    before = visible_to(world.snapshot(), viewer)
    for entity in (BATTLE, *HEADQUARTERS.values(), *roster(world).values()):
        world.set(entity, Undeclared())
    assert visible_to(world.snapshot(), viewer) == before


@pytest.mark.parametrize("viewer", VIEWERS)
def test_an_undeclared_event_reaches_nobody(viewer):
    event = UndeclaredEvent(1, Side.SOVIET)
    assert ScopedEvent.of(event).as_known_to(viewer) is None
    assert ScopedEvent(event, Side.SOVIET).as_known_to(viewer) is None


def test_a_secret_event_reaches_only_its_owner_and_without_one_nobody():
    event = Bought(Side.SOVIET, "car")
    assert [ScopedEvent.of(event).as_known_to(viewer) for viewer in VIEWERS] == [event, None, None]
    assert [ScopedEvent(event).as_known_to(viewer) for viewer in VIEWERS] == [None, None, None]


def test_masking_leaves_its_argument_alone_and_masking_twice_changes_nothing():
    snapshot = Table(POSITION).game.state.world.snapshot()
    original, seen = copy.deepcopy(snapshot), visible_to(snapshot, Side.SOVIET)
    assert snapshot == original != seen == visible_to(seen, Side.SOVIET)


def test_a_key_cannot_be_taken_twice():
    with pytest.raises(ValueError, match="Unit"):
        component(KEYS[Unit], visible=PUBLIC)(type("Impostor", (), {}))
