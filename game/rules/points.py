"""The named points at which cards, scenario features and optional rules join the core rules.

The core calls a point, and knows nothing of who has joined it. A hook that belongs to a plug-in is called only in the
games that have that plug-in, so the others pay nothing for it.
"""

from collections.abc import Callable
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from game.board.board import Arrival, Objective
from game.board.memo import Memo
from game.board.places import Place, PlaceSet
from game.board.sight import Line
from game.content.sides import Side
from game.rules.action_list import Listing
from game.rules.actions import Action, Verb
from game.rules.checks import Check, Duel, Modifier
from game.rules.components.battle import Phase, Result
from game.rules.components.units import Stat
from game.rules.plans import Plan, Preview
from game.rules.systems.movement.journey import Journey
from game.rules.systems.movement.mover import Mover
from game.rules.world import Entity, World

Hook = TypeVar("Hook")
Value = TypeVar("Value")
Details = ParamSpec("Details")


class Point(Generic[Hook]):
    def __init__(self) -> None:
        self.joined: list[tuple[str | None, Hook]] = []
        self._by_plugins = Memo[frozenset[str], tuple[Hook, ...]](
            lambda plugins: tuple(hook for plugin, hook in self.joined if plugin is None or plugin in plugins)
        )

    def join(self, hook: Hook, plugin: str | None = None) -> Hook:
        self.joined.append((plugin, hook))
        self._by_plugins.clear()
        return hook

    def hooks(self, world: World) -> tuple[Hook, ...]:
        """In the order in which they joined."""
        return self._by_plugins[world.plugins]


class Moment(Point[Callable[Concatenate[World, Details], None]], Generic[Details]):
    """Something happens, and each hook may act on it."""

    def reached(self, world: World, /, *details: Details.args, **named: Details.kwargs) -> None:
        for hook in self._by_plugins[world.plugins]:
            hook(world, *details, **named)


class Ruling(Point[Callable[Concatenate[World, Value, Details], Value]], Generic[Value, Details]):
    """The core has an answer, and each hook may amend it."""

    def amend(self, world: World, value: Value, /, *details: Details.args, **named: Details.kwargs) -> Value:
        for hook in self._by_plugins[world.plugins]:
            value = hook(world, value, *details, **named)
        return value


class Plugin(NamedTuple):
    """An optional rule or a scenario feature, by the name under which a game has it."""

    name: str

    def at(self, point: Point[Hook]) -> Callable[[Hook], Hook]:
        return lambda hook: point.join(hook, self.name)


class Deed(NamedTuple):
    """A further kind of action."""

    verb: Verb
    when: tuple[Phase | str, ...]
    """The phases that have it, or the topic of the question that it answers."""
    listing: Callable[[World], Listing]
    plan: Callable[[World, Action], Plan]
    claims: Callable[[Action], bool] = lambda _: True
    """For deeds that share a verb."""


StepHook = Callable[[World, Journey], None]

DEEDS = Point[Deed]()
PREVIEW = Ruling[Preview, [Action]]()
"""Of a legal action. The world is a view's, so it holds no secret of the enemy's."""

# The course of a battle

BEFORE_SET_UP = Moment[[]]()
TURN_BEGINS = Moment[[]]()
BEFORE_CONTROL = Moment[[]]()
"""At the end of a turn, once the Suppressed markers have come off."""
AFTER_CONTROL = Moment[[]]()
END_OF_TURN = Moment[[]]()
"""After victory is checked and the tokens come off."""
CONTROLLER = Ruling[Side | None, [Objective]]()
RESULT = Ruling[Result | None, []]()
"""At the end of a turn."""

# Units

UNIT_BOUGHT = Moment[[Entity]]()
UNITS_ARRIVED = Moment[[list[Entity], Arrival]]()
UNIT_ACTED = Moment[[Entity]]()
STEPS_LOST = Moment[[Entity, int]]()
"""The unit, and how many. One that is destroyed has already left the board."""
UNIT_SUPPRESSED = Moment[[Entity]]()
MARKERS_LEFT = Ruling[int, [Entity]]()
"""After some come off."""
HIT_LANDS = Ruling[bool, [Entity]]()
MODIFIERS = Point[Callable[[World, Entity, Stat], list[Modifier]]]()
"""What a unit's state adds to one of its figures or rolls. A hook on its move may read only that unit's components,
and not its place, its facing, its token or whether it is concealed or spent: see `derived_from_unit`."""

# Moving

FOOTING = Ruling[PlaceSet, [Entity]]()
"""Where it could be put down, in deployment or as a reinforcement."""
MOVER = Ruling[Mover, [Entity]]()
STEP_WATCHERS = Point[Callable[[World, Entity], StepHook | None]]()
"""Asked as a unit sets out. What they return is called after each link, once spotting is done, and may end the move."""
UNIT_SHIFTED = Moment[[Entity]]()
"""It has changed places other than by a move: in a retreat or an advance, or on arrival."""

# Fighting

LINE = Ruling[Line, [Place, Place]]()
COVER = Ruling[list[Modifier], [Place]]()
"""The terrain defence that a place gives infantry."""
SHOT = Ruling[Check, [Entity, Entity]]()
"""The firer and the target."""
BEFORE_ROLL = Moment[[tuple[Modifier, ...]]]()
"""All that counts, for either side, in the shot, blast or assault that is about to be rolled."""
SECOND_TRY = Point[Callable[[World, Entity], Callable[[], None] | None]]()
"""If a unit may repeat a missed shot, what doing so costs."""
SHELL_DRIFTS = Ruling[bool, [Side, int]]()
"""The side and its die."""
DUEL = Ruling[Duel, [Entity, Entity, Place]]()
"""The attacker, the defender and where the assault comes from."""
BEFORE_ASSAULT = Moment[[Entity, Entity]]()
ASSAULT_TIED = Moment[[Entity, Entity]]()
WAYS_BACK = Ruling[PlaceSet, [Entity]]()
"""Asked once, when a defender has lost. Its own place among them lets it stay."""


def modifiers_to(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    return [modifier for hook in MODIFIERS.hooks(world) for modifier in hook(world, unit, stat)]
