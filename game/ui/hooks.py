"""The hooks through which a feature's `ui.py` adds to the window.

A handler is a generator, added with `@FEATURE.on(HOOK)`, and is called only in games that have its feature. What needs
the board's own types is registered beside them: `add_tool` in `battle/input/tools.py`, `clips_for` and `WEAPONS` in
`battle/animation/clip.py`, and the sprite hooks in `battle/board/sprites.py`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum, auto
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from game.board.board import Objective
from game.board.places import Place
from game.content.cards import Card
from game.content.sides import Side
from game.rules.actions import Action
from game.rules.events.combat import Fired, FiredAtLight
from game.rules.events.event import Event
from game.rules.hooks import Hook
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.ui.kit import Widget

Item = TypeVar("Item")
Args = ParamSpec("Args")


class CollectHook(Hook[Callable[Concatenate[View, Args], Iterable[Item]]], Generic[Item, Args]):
    """The window asks about a view, and each handler yields whatever it has to add."""

    def collect(self, view: View, /, *args: Args.args, **named: Args.kwargs) -> list[Item]:
        """Return all that the handlers in play yield, in their order."""
        return [item for handler in self.handlers(view.world) for item in handler(view, *args, **named)]


class SquareMarker(NamedTuple):
    """A sprite that lies on a square. Under a counter it is repeated small, or if prominent, framed and named."""

    image: str
    square: Place
    prominent: bool = False
    """Whether it is drawn over an objective's flag, and as large as one."""


class SquareFact(NamedTuple):
    """A line on a square's card. A right-click opens the manual at `rule`."""

    name: str
    text: str
    rule: str


class Tally(NamedTuple):
    """A figure for each side in the top bar. Its sprite is `icon_NAME`, and its tip `battle.top.NAME`."""

    name: str
    counts: Mapping[Side, int]


class GoalLine(NamedTuple):
    """A way for a side to win, score or earn a medal, as a sentence."""

    side: Side | None
    """None for a draw."""
    text: str
    now: str | None
    """The same with its progress, or None once it can no longer be met."""
    is_bonus: bool = False


class Message(NamedTuple):
    """Words that stay over the board until the player puts them away."""

    text: str
    turn: int
    side: Side | None = None
    """The only side that is told."""
    repeat: int = 0
    """How often the same was said before in that turn."""


class FinalScore(NamedTuple):
    """The points that decide a battle."""

    totals: Mapping[Side, int]
    sources: Mapping[Side, Counter[str]]
    """What they were for, worded under `options.result`."""


class Importance(IntEnum):
    """How much an event matters to a player who did not see it."""

    NONE = auto()
    """Left out of the recap: a vehicle turning."""
    MINOR = auto()
    """An ordinary move, a miss, or a feature's note that names no square."""
    NOTABLE = auto()
    """A hit, a card, or a unit coming to light. Any other event of a feature is this, unless it says otherwise."""
    MAJOR = auto()
    """A step lost or regained, or an objective entered."""
    CRITICAL = auto()
    """A death, or an objective changing hands."""
    DECISIVE = auto()
    """A leader's death, or whatever may end the battle."""


class NewsValue(NamedTuple):
    """An event's rank in the recap."""

    importance: Importance
    caption: str = ""
    """A word or two to stand on the board where it happened."""
    remark: str = ""
    """A sentence, after the event's own, on why it matters."""


# The board and its panels

SQUARE_MARKERS = CollectHook[SquareMarker, []]()
TALLIES = CollectHook[Tally, []]()
MESSAGES = CollectHook[Message, []]()
SQUARE_FACTS = CollectHook[SquareFact, [Place]]()
UNIT_FACTS = CollectHook[tuple[str, str], [str]]()
"""For the card of the unit with that id: the name of a further state, and what it means."""
UNIT_CONDITIONS = CollectHook[tuple[str, str], [UnitSheet]]()
"""The same, for a passing state that the roster names too."""
TERRAIN_RULE = CollectHook[str, [Place]]()
"""The name of a rule that changes this square's terrain. `options.square.terrain.NAME` then describes it."""
OBJECTIVE_FACTS = CollectHook[str, [Objective]]()
NEWS_VALUE = CollectHook[NewsValue, [Event]]()
"""How much an event matters, be it the feature's own or another. The highest replaces the usual rank."""
NEEDS_TRAY = CollectHook[bool, []]()
"""Whether to keep room for cards and reserves, though there are none yet."""

# Deciding

FORECAST = CollectHook[Widget, [Action]]()
"""Lines at the foot of the panel that previews an action."""
ROLL_EFFECT = CollectHook[str, [Action]]()
"""What an action does if its roll succeeds, where that is not an ordinary hit."""
LEFT_UNDONE = CollectHook[str, []]()
"""A warning for a player who is about to end the phase."""
CARD_CAN_WAIT = CollectHook[bool, [Card]]()
"""Whether nothing is lost by keeping a card, when playing cards is all that is left to do."""
CONFIRM_MOVES = CollectHook[bool, []]()
"""Whether every supply move needs a second click."""

# The briefing and the result

GOALS = CollectHook[GoalLine, []]()
"""For the briefing and the top bar, the most important first."""
VICTORY_TERMS = CollectHook[str, []]()
"""Sentences on how the battle is won."""
FURTHER_TERMS = CollectHook[str, []]()
"""Paragraphs below those."""
PRIZES = CollectHook[str, [list[Objective]]]()
"""What a group of objectives pays."""
SCORE = CollectHook[FinalScore, []]()
SHOT_EVENTS: set[type[Event]] = {Fired, FiredAtLight}
"""The events whose `roll` counts towards the luck of their `unit`'s side."""
