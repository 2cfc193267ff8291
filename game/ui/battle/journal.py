"""The log as lines to read: what happened, where, with which dice, and why the computer did it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.content.sides import Side
from game.match import ViewEntry
from game.rules.events import cards, combat, flow, movement
from game.rules.events.event import Event, Roll, Who
from game.rules.events.optional import Noted

_ROUTINE = (flow.Bought, flow.PresetTaken, flow.TurnEnded, flow.TokenPlaced, flow.Deployed, cards.CardsDrawn)
_GRAVE = (combat.Destroyed, combat.Reduced, combat.BuildingCollapsed, flow.ControlChanged, flow.GameEnded)


class Line(NamedTuple):
    number: int
    """How many of the game's events must have been seen for it to show."""
    text: str
    side: Side | None = None
    dice: tuple[int, ...] = ()
    where: str | None = None
    """A place or a corner."""
    style: str = "plain"
    """`plain`, `heading`, `grave` or `reason`."""


def lines_of(log: Iterable[ViewEntry], latest: int) -> list[Line]:
    """The last so many. Wording an event takes time, so the earlier ones are not worded."""
    told = list(_numbered(log))[-latest:]
    return [
        Line(number, what, side, style="reason") if isinstance(what, str) else line_of(what, number)
        for number, side, what in told
    ]


def line_of(event: Event, number: int = 0) -> Line:
    style = "heading" if isinstance(event, flow.TurnBegan) else "grave" if isinstance(event, _GRAVE) else "plain"
    who = getattr(event, "unit", None)
    side = who.side if isinstance(who, Who) else getattr(event, "side", None)
    return Line(number, str(event), side, _dice(event), _where(event), style)


def is_news(event: Event) -> bool:
    """Whether a recap should dwell on it."""
    return not isinstance(event, (*_ROUTINE, flow.Activated, flow.PhaseBegan, flow.OrdersGiven, flow.TurnBegan))


def _numbered(log: Iterable[ViewEntry]) -> Iterator[tuple[int, Side | None, Event | str]]:
    number = 0
    for entry in log:
        deed = _deed(entry.events)
        for event in entry.events:
            number += 1
            if not isinstance(event, _ROUTINE):
                yield number, entry.side, event
            if event is deed and entry.reason:
                yield number, entry.side, entry.reason


def _deed(events: Sequence[Event]) -> Event | None:
    """What a reason is to follow: the first thing that its action did, if that was more than to end a phase."""
    if any(isinstance(event, flow.TurnEnded) for event in events):
        return None
    done = list(takewhile(is_news, (event for event in events if not isinstance(event, _ROUTINE))))
    return next((event for event in done if not is_an_aside(event)), next(iter(done), None))


def is_an_aside(event: Event) -> bool:
    """It only explains the line next to it, as a modifier does a roll."""
    return isinstance(event, Noted) and not (event.unit or event.side or event.square)


def _dice(event: Event) -> tuple[int, ...]:
    if isinstance(event, combat.Assaulted):
        return (max(event.attacker_dice),)
    if isinstance(event, Noted):
        return event.dice[:3]
    if isinstance(roll := getattr(event, "roll", None), Roll):
        return (roll.die,)
    return (event.die,) if isinstance(event, combat.Shelled | combat.Damaged | movement.HatchRolled) else ()


def _where(event: Event) -> str | None:
    if isinstance(event, movement.Moved):
        return event.route[-1].to
    if isinstance(event, cards.CardPlayed):
        return next((target for target in event.targets if ":" in target), None)
    return getattr(event, "square", None) or getattr(event, "at", None)
