"""The hooks through which features join the core rules.

The core calls a hook, and knows nothing of who has joined it. A feature adds a handler with `@FEATURE.on(HOOK)`.
Handlers run by their `Order`, and only in the games that have their feature.
"""

from collections.abc import Callable, Container
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from game.board.board import Arrival, Objective
from game.board.memo import Memo
from game.board.places import Place, PlaceSet
from game.board.sight import SightLine
from game.content.sides import Side
from game.rules.action_list import Listing
from game.rules.actions import Action
from game.rules.checks import Check, Duel, Modifier
from game.rules.components.battle import Result
from game.rules.components.units import Stat
from game.rules.feature import Feature
from game.rules.mover import MoveInProgress, Mover
from game.rules.plans import Plan, Preview
from game.rules.refusals import Refusal
from game.rules.snapshots import Entity
from game.rules.world import World
from game.scenario.scenario import Squad

Handler = TypeVar("Handler")
Value = TypeVar("Value")
Args = ParamSpec("Args")


class Hook(Generic[Handler]):
    """An ordered list of handlers, each of which belongs to a feature."""

    def __init__(self) -> None:
        self.entries: list[tuple[int, Feature, Handler]] = []
        self.by_features = Memo[frozenset[str], tuple[Handler, ...]](
            lambda in_play: tuple(handler for _, feature, handler in self.entries if feature.name in in_play)
        )

    def add(self, handler: Handler, feature: Feature, order: int) -> None:
        self.entries.append((order, feature, handler))
        self.entries.sort(key=lambda entry: (entry[0], entry[1].name))
        self.by_features.clear()

    def handlers(self, world: World) -> tuple[Handler, ...]:
        """Return the handlers that are in play, in order."""
        return self.by_features[world.features]


class EventHook(Hook[Callable[Concatenate[World, Args], None]], Generic[Args]):
    """Something happens, and each handler may act on it."""

    def notify(self, world: World, /, *args: Args.args, **named: Args.kwargs) -> None:
        for handler in self.by_features[world.features]:
            handler(world, *args, **named)


class FilterHook(Hook[Callable[Concatenate[World, Value, Args], Value]], Generic[Value, Args]):
    """The core has a value, and each handler in turn returns it, changed or not."""

    def apply(self, world: World, value: Value, /, *args: Args.args, **named: Args.kwargs) -> Value:
        for handler in self.by_features[world.features]:
            value = handler(world, value, *args, **named)
        return value


Lister = Callable[[World], Listing]
Planner = Callable[[World, Action], Plan]
StepHook = Callable[[World, MoveInProgress], None]


class ActionHandler(NamedTuple):
    """How the actions of one verb are listed and planned."""

    verb: str
    when: Container[str]
    """The phases that have it, or the topics of the questions that it answers."""
    plan: Planner
    listing: Lister | None = None
    """Its legal actions. None if it is accepted but never listed."""
    claims: Callable[[World, Action], bool] | None = None
    """Which actions are its own, where several handlers share a verb."""
    requires: type | None = None
    """A component that a unit needs for it, such as an ability. Without one that has it, the listing is skipped."""


class Veto(NamedTuple):
    """A limit on all the actions of some units, whichever feature they belong to."""

    component: type
    """What those units have."""
    why_not: Callable[[Action], Refusal | None]
    """It must not depend on the action's target, since a group of actions is listed or left out whole."""


VETOES = Hook[Veto]()
ACTIONS = Hook[ActionHandler]()
"""Every kind of action, the core's included. The legal actions are listed in this order."""


def action_handler(
    feature: Feature,
    verb: str,
    when: Container[str],
    listing: Lister | None,
    *,
    claims: Callable[[World, Action], bool] | None = None,
    requires: type | None = None,
    order: int | None = None,
) -> Callable[[Planner], Planner]:
    """Return a decorator that makes a function the `plan` of a new `ActionHandler`."""

    def add(plan: Planner) -> Planner:
        feature.on(ACTIONS, order)(ActionHandler(verb, when, plan, listing, claims, requires))
        return plan

    return add


PREVIEW = FilterHook[Preview, [Action]]()
"""Of a legal action. The world is a view's, so it holds no secret of the enemy's."""
VIEW_DATA = FilterHook[dict[str, Any], []]()
"""What `View.to_dict` returns. A feature joins it as `CORE`, so that every game has the same keys."""

# The course of a battle

BEFORE_SET_UP = EventHook[[]]()
TURN_BEGINS = EventHook[[]]()
BEFORE_CONTROL = EventHook[[]]()
"""At the end of a turn, once the Suppressed markers have come off."""
AFTER_CONTROL = EventHook[[]]()
END_OF_TURN = EventHook[[]]()
"""After victory is checked and the tokens come off."""
NEXT_INITIATIVE = FilterHook[Side, []]()
"""Who has it in the coming turn. Asked once, between the turns, so a handler may charge for it."""
OBJECTIVE_TAKEN = EventHook[[Side]]()
HOLDERS = FilterHook[PlaceSet, []]()
"""The places of the units that can hold an objective."""
CONTROLLER = FilterHook[Side | None, [Objective]]()
RESULT = FilterHook[Result | None, []]()
"""At the end of a turn: how the battle has ended, or None to play on."""
BATTLE_ENDS = EventHook[[]]()
"""The battle is about to end, other than by concession. `RESULT` is asked once more afterwards."""
ACTION_FINISHED = EventHook[[]]()
"""An action is over, with any decision that interrupted it. A handler may end the battle."""
CONTROL_CHANGED = EventHook[[Objective, Side | None]]()
BUILDING_COLLAPSED = EventHook[[PlaceSet]]()
"""The squares on which it stood, once those inside have suffered."""

# Units

UNIT_SPAWNED = EventHook[[Entity, Squad]]()
"""A new reserve, and the squad that it was made from."""
UNIT_BOUGHT = EventHook[[Entity]]()
UNITS_ARRIVED = EventHook[[list[Entity], Arrival]]()
UNIT_ACTED = EventHook[[Entity]]()
UNIT_DESTROYED = EventHook[[Entity, Place]]()
"""The unit, which has left the board, and where it stood."""
STEPS_LOST = EventHook[[Entity, int]]()
"""The unit, and how many. One that is destroyed has already left the board."""
UNIT_WITHDRAWN = EventHook[[Entity]]()
"""It has left the board for good, and is no loss."""
DAMAGE_CHANGED = EventHook[[Entity]]()
"""A heavy vehicle has been damaged or repaired."""
UNIT_REVEALED = EventHook[[Entity]]()
"""It is no longer concealed. A handler may take it off the board."""
MAY_BE_RESTORED = FilterHook[bool, [Entity]]()
"""Whether a reduced unit can regain its step."""
MAY_ROUT = FilterHook[bool, [Entity]]()
UNIT_SUPPRESSED = EventHook[[Entity]]()
MARKERS_LEFT = FilterHook[int, [Entity]]()
"""After some come off."""
HIT_LANDS = FilterHook[bool, [Entity]]()
MODIFIERS = Hook[Callable[[World, Entity, Stat], list[Modifier]]]()
"""What a unit's state adds to one of its figures or rolls. A hook on its move may read only that unit's components,
and not its place, its facing, its token or whether it is concealed or spent: see `derived_from_unit`."""

# Moving

FOOTING = FilterHook[PlaceSet, [Entity]]()
"""Where it could stand, if it were put there other than by a move."""
DEPLOYMENT_SQUARES = FilterHook[PlaceSet, [Entity]]()
"""The squares of its side's zones where it may deploy."""
WHY_NOT_DEPLOY = FilterHook[Refusal | None, [Entity, Place]]()
"""Why a square of its side's zone is closed to it, where `DEPLOYMENT_SQUARES` is the cause."""
DEPLOYS_CONCEALED = FilterHook[bool, [Entity]]()
"""Whether it may be concealed as it deploys (S2)."""
MOVER = FilterHook[Mover, [Entity]]()
STEP_WATCHERS = Hook[Callable[[World, Entity], StepHook | None]]()
"""Asked as a unit sets out. What they return is called after each link, once spotting is done, and may end the move."""
BEFORE_SAFE_MOVE = EventHook[[]]()
"""A copy of the world is about to show how things would stand after a move, so nothing must cut that move short."""
SHIFTED_FROM = EventHook[[Entity, Place | None]]()
"""It has been put on a place other than by a move, from that one or from off the board. Nothing has yet come of it."""
UNIT_SHIFTED = EventHook[[Entity]]()
"""It has changed places other than by a move: in a retreat or an advance, or on arrival."""

# Fighting

LINE = FilterHook[SightLine, [Place, Place]]()
COVER = FilterHook[list[Modifier], [Place]]()
"""The terrain defence that a place gives infantry."""
SHOT_COVER = FilterHook[list[Modifier], [Entity]]()
"""The cover that counts against this firer."""
RANGE_PENALTY = FilterHook[list[Modifier], [Entity]]()
"""A firer's penalty for a shot at long range."""
FIRES_AFTER_MOVING = FilterHook[bool, [Entity]]()
"""Whether a unit's activation goes on after its move, for one shot at a unit."""
FIRE_MODE = FilterHook[str, [Entity]]()
"""The `mode` of a firer's lethal shots, worded under `events.fired`."""
SHOT_RESOLVED = EventHook[[Entity, Entity]]()
"""The firer and the target, once a lethal shot has hit or missed."""
SPOTS_FURTHER = FilterHook[bool, [Entity]]()
"""Whether a revealed unit spots from one square further than usual."""
SHOT = FilterHook[Check, [Entity, Entity]]()
"""The firer and the target."""
BEFORE_ROLL = EventHook[[tuple[Modifier, ...]]]()
"""All that counts, for either side, in the shot, blast or assault that is about to be rolled."""
SECOND_TRY = Hook[Callable[[World, Entity], Callable[[], None] | None]]()
"""If a unit may repeat a missed shot, what doing so costs."""
SHELL_DRIFTS = FilterHook[bool, [Side, int]]()
"""The side and its die."""
DUEL = FilterHook[Duel, [Entity, Entity, Place]]()
"""The attacker, the defender and where the assault comes from."""
DUEL_FORECAST = FilterHook[Duel, [Entity, Entity, Place]]()
"""The same, before the attacker has set out, for odds that allow for what `BEFORE_ASSAULT` will do."""
BEFORE_ASSAULT = EventHook[[Entity, Entity]]()
ASSAULT_TIED = EventHook[[Entity, Entity]]()
ASSAULT_HITS = FilterHook[tuple[bool, bool], [str]]()
"""Whether an assault with that outcome hits the attacker, and whether it hits the defender."""
WAYS_BACK = FilterHook[PlaceSet, [Entity]]()
"""Asked once, when a defender has lost. Its own place among them lets it stay."""


def modifiers_to(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    """Return all that a unit's state adds to one of its figures or rolls."""
    return [modifier for hook in MODIFIERS.handlers(world) for modifier in hook(world, unit, stat)]
