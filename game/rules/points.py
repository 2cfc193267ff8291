"""The named points at which abilities, cards and optional rules join the core rules."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from game.rules.checks import Modifier
from game.rules.components.units import Stat
from game.rules.systems.movement.journey import Journey
from game.rules.world import Entity, World

Hook = TypeVar("Hook")
Condition = Callable[[World, Entity], bool]


class Point(Generic[Hook]):
    """Decorate a function with `join` to have it called here, after those that joined before it."""

    def __init__(self) -> None:
        self._hooks: list[Hook] = []
        self._conditions: list[Condition | None] = []

    def join(self, hook: Hook, condition: Condition | None = None) -> Hook:
        self._hooks.append(hook)
        self._conditions.append(condition)
        return hook

    def join_when(self, condition: Condition) -> Callable[[Hook], Hook]:
        """For a hook that seldom has anything to do: `wanted` leaves it out unless the condition holds."""
        return lambda hook: self.join(hook, condition)

    def wanted(self, world: World, unit: Entity) -> list[Hook]:
        return [
            hook for hook, holds in zip(self._hooks, self._conditions, strict=True) if not holds or holds(world, unit)
        ]

    def __iter__(self) -> Iterator[Hook]:
        return iter(self._hooks)


MODIFIERS = Point[Callable[[World, Entity, Stat], list[Modifier]]]()
"""What a unit's state adds to one of its figures or rolls. A hook on its move may read only that unit's components,
since the answer is kept until one of them changes."""

AFTER_STEP = Point[Callable[[World, Journey], None]]()
"""After each link of a move, once spotting is done. A hook may end the journey."""

SECOND_TRY = Point[Callable[[World, Entity], Callable[[], None] | None]]()
"""If a unit may repeat a missed shot, what doing so costs."""

END_OF_TURN = Point[Callable[[World], None]]()
"""After victory is checked and the tokens come off."""


def modifiers_to(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    return [modifier for hook in MODIFIERS for modifier in hook(world, unit, stat)]
