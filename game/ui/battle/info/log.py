"""The battle log: what happened, where, with which dice, and why the computer did it."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple, Protocol

from game.content.sides import Side
from game.match import Step
from game.painting.sprites import sprite
from game.rules.events import cards, combat, flow, movement
from game.rules.events.event import Event, FeatureEvent, Roll, UnitRef
from game.rules.views.view import View
from game.text import say, sentence
from game.text.names import listed, name_of, short_unit_name
from game.ui.battle.info.event_marks import place_of_event
from game.ui.battle.info.lost_orders import lost_orders
from game.ui.battle.info.widgets import SMALL_BOLD, PointingRow
from game.ui.kit import Clickable, Column, Icon, ImageView, Label, Panel, Row, Scroll, Stack, Widget, theme

_ROUTINE = (flow.Bought, flow.PresetTaken, flow.TurnEnded, flow.TokenPlaced, flow.Deployed, cards.CardsDrawn)
_GRAVE = (combat.Destroyed, combat.Reduced, combat.BuildingCollapsed, flow.ControlChanged, flow.GameEnded)
_PAGE = 20
_STYLES = {
    "plain": theme.SMALL,
    "heading": SMALL_BOLD.inked(theme.BRASS),
    "grave": SMALL_BOLD.inked("#ffb9a8"),
    "reason": theme.NOTE._replace(face="italic"),
}


class LogLine(NamedTuple):
    """One line of the log."""

    number: int
    """How many of the game's events must have been seen for it to show."""
    text: str
    side: Side | None = None
    dice: tuple[int, ...] = ()
    event: Event | None = None
    style: str = "plain"
    """`plain`, `heading`, `grave` or `reason`."""


class LogBoard(Protocol):
    """The board on which a line of the log can be shown."""

    def look_at_event(self, event: Event) -> None: ...
    def spotlight_event(self, event: Event, is_on: bool) -> None: ...


def lines_of(log: Iterable[Step], latest: int, events_shown: float = math.inf) -> list[LogLine]:
    """Return the latest lines that have been shown. Wording an event takes time, so earlier ones are not worded."""
    told = deque(takewhile(lambda line: line[0] <= events_shown, _numbered(log)), maxlen=latest)
    return [
        LogLine(number, what, step.side, style="reason") if isinstance(what, str) else _in_full(step, what, number)
        for number, step, what in told
    ]


@lru_cache(maxsize=4 * _PAGE)
def _in_full(step: Step, event: Event, number: int) -> LogLine:
    """Return an event's line, with what only a view can add: units' names, or orders lost. Cached for speed."""
    line = line_of(event, number)
    if isinstance(event, flow.OrdersGiven) and event.units:
        units = (step.before.units[unit] for unit in event.units)
        names = listed(short_unit_name(unit.side, unit.kind.name if unit.kind else None, unit.id) for unit in units)
        return line._replace(text=sentence("events.orders_given.some", side=name_of("armies", event.side), units=names))
    losses = lost_orders(event, step.before, step.after) if isinstance(event, combat.Destroyed) else []
    return line._replace(text=" ".join([line.text, *losses]))


def line_of(event: Event, number: int = 0) -> LogLine:
    style = "heading" if isinstance(event, flow.TurnBegan) else "grave" if isinstance(event, _GRAVE) else "plain"
    who = getattr(event, "unit", None)
    side = who.side if isinstance(who, UnitRef) else getattr(event, "side", None)
    return LogLine(number, str(event), side, _dice(event), event, style)


def is_news(event: Event) -> bool:
    """Return whether an event is more than the turn's bookkeeping."""
    return not isinstance(event, (*_ROUTINE, flow.Activated, flow.PhaseBegan, flow.OrdersGiven, flow.TurnBegan))


def _numbered(log: Iterable[Step]) -> Iterator[tuple[int, Step, Event | str]]:
    number = 0
    for step in log:
        main_event = _main_event(step.events)
        for event in step.events:
            number += 1
            if not isinstance(event, _ROUTINE):
                yield number, step, event
            if event is main_event and step.reason:
                yield number, step, step.reason


def _main_event(events: Sequence[Event]) -> Event | None:
    """Return the event that an action's reason follows: the first thing that it did, beyond ending a phase."""
    if any(isinstance(event, flow.TurnEnded) for event in events):
        return None
    done = list(takewhile(is_news, (event for event in events if not isinstance(event, _ROUTINE))))
    return next((event for event in done if not is_an_aside(event)), next(iter(done), None))


def is_an_aside(event: Event) -> bool:
    """Return whether an event only explains the line next to it, as a modifier does a roll."""
    return isinstance(event, FeatureEvent) and not (event.unit or event.side or event.square)


def _dice(event: Event) -> tuple[int, ...]:
    if isinstance(event, combat.Assaulted):
        return (max(event.attacker_dice),)
    if isinstance(event, FeatureEvent):
        return event.dice[:3]
    if isinstance(roll := getattr(event, "roll", None), Roll):
        return (roll.die,)
    return (event.die,) if isinstance(event, combat.Shelled | combat.Damaged | movement.HatchRolled) else ()


class LogPanel:
    """The log's panel. It keeps its rows between rebuilds, which come with every clip of an animation."""

    def __init__(self, steps: Callable[[], Sequence[Step]], board: LogBoard) -> None:
        self._steps, self._board = steps, board
        self.length = _PAGE
        self._rows: dict[LogLine, Widget] = {}

    def widget(self, view: View, events_shown: int, *, inline: bool) -> Widget:
        """Return the lines in a panel of their own."""
        lines = self.lines(view, events_shown, inline=inline)
        return Panel(lines, title=say("battle.log.title"), gap=3, pad=(8, 6), grow=0 if inline else 1)

    def lines(self, view: View, events_shown: int, *, inline: bool) -> Widget:
        """Return the list of lines. `inline`, for a list that scrolls already, puts the newest line first."""
        lines = lines_of(self._steps(), self.length, events_shown)
        self._rows = {line: self._rows.get(line) or line_row(line, view, self._board) for line in lines}
        rows = list(self._rows.values())
        if len(self._rows) == self.length:
            earlier = Label(say("battle.log.earlier"), theme.NOTE, align="centre")
            rows.insert(0, Clickable(earlier, self._lengthen, skin=theme.QUIET, pad=3, id="log.earlier"))
        return Column(*reversed(rows), gap=1) if inline else Scroll(*rows, gap=1, follow=True, id="log", grow=1)

    def _lengthen(self) -> None:
        self.length += 2 * _PAGE


def line_row(line: LogLine, view: View, board: LogBoard) -> Widget:
    """Return a line's row. Pointing at it marks the board, and a click takes the camera there."""
    signs: list[Widget] = [ImageView(sprite(f"die_{line.side or 'neutral'}_{die}"), 18) for die in line.dice]
    if not signs:
        colour = theme.SIDE_COLOURS[line.side] if line.side else theme.FADED
        signs = [Stack(Icon(line.side or "dot", 12, colour), pad=(3, 2))]
    if line.style == "reason":
        signs = [Stack(Icon("right", 12, theme.FADED), pad=(3, 2))]
    row = Row(*signs, Label(line.text, _STYLES[line.style], grow=1), gap=6, align="start")
    event = line.event
    if event is None or place_of_event(event, view) is None:
        return Stack(row, pad=2)
    return PointingRow(row, partial(board.look_at_event, event), partial(board.spotlight_event, event), pad=2)
