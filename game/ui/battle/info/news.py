"""What goes into the recap: the events of some steps, ranked by how much they matter."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.board.links import LinkKind
from game.match import Step
from game.rules.events import cards, combat, flow, movement
from game.rules.events.event import Event, FeatureEvent, Roll
from game.rules.systems.cards import CARD_EFFECTS
from game.rules.views.view import View
from game.text import say
from game.text.names import level_name, listed, name_of
from game.ui.battle.info.log import LogLine, is_an_aside, is_news, line_of
from game.ui.battle.info.lost_orders import lost_orders
from game.ui.hooks import NEWS_VALUE, Importance, NewsValue

_MOST_MOVES = 2
"""More ordinary moves than this are counted, and not listed."""
_FIXED_VALUES: dict[type[Event], tuple[Importance, str]] = {
    combat.Reduced: (Importance.MAJOR, "battle.film.reduced"),
    combat.Restored: (Importance.MAJOR, "info.captions.healed"),
    combat.Damaged: (Importance.MAJOR, "info.captions.damaged"),
    combat.BuildingCollapsed: (Importance.MAJOR, "info.captions.collapsed"),
    combat.Pinned: (Importance.NOTABLE, "battle.film.suppressed"),
    movement.Revealed: (Importance.NOTABLE, "battle.film.revealed"),
}
"""The rank, and the key of the caption, of the events that always matter alike."""


class NewsItem(NamedTuple):
    """One line of the recap."""

    importance: Importance
    line: LogLine
    caption: str = ""
    """A word or two for the board."""


def ranked_news(steps: Sequence[Step], view: View) -> list[NewsItem]:
    """Return what is worth telling of some steps, the most important first. `view` is how things stand after them."""
    told = [(step, event) for step in steps for event in step.events if is_news(event) and not is_an_aside(event)]
    fallen = {event.unit.id for _, event in told if isinstance(event, combat.Destroyed)}
    items = [
        _item(step, event, view)
        for step, event in told
        if not (isinstance(event, combat.Reduced | combat.Damaged | combat.Pinned) and event.unit.id in fallen)
    ]
    worth_telling = [item for item in _with_moves_counted(items) if item.importance > Importance.NONE]
    return sorted(worth_telling, key=lambda item: -item.importance)


def _item(step: Step, event: Event, view: View) -> NewsItem:
    claims = NEWS_VALUE.collect(view, event)
    value = max(claims, key=lambda claim: claim.importance) if claims else _usual_value(step, event, view)
    line = line_of(event)._replace(style="grave" if value.importance >= Importance.MAJOR else "plain")
    return NewsItem(value.importance, line._replace(text=f"{line.text} {value.remark}".strip()), value.caption)


def _usual_value(step: Step, event: Event, view: View) -> NewsValue:
    """Return how much an event matters where no feature has said."""
    if type(event) in _FIXED_VALUES:
        importance, caption = _FIXED_VALUES[type(event)]
        return NewsValue(importance, say(caption))
    match event:
        case combat.Destroyed():
            losses = lost_orders(event, step.before, view)
            importance = Importance.DECISIVE if view.units[event.unit.id].stars else Importance.CRITICAL
            return NewsValue(importance, say("battle.film.destroyed"), " ".join(losses))
        case flow.ControlChanged():
            return NewsValue(
                Importance.CRITICAL, say("info.captions.taken" if event.side else "info.captions.contested")
            )
        case cards.CardPlayed() if CARD_EFFECTS[view.library.cards[event.card].effect].restores_steps:
            return NewsValue(Importance.MAJOR, say("info.captions.healed"), say("info.recap.healed"))
        case movement.Moved():
            return _value_of_move(event, view)
        case movement.Turned() | movement.SentDown() | movement.HatchRolled() | flow.Waited() | cards.CardDiscarded():
            return NewsValue(Importance.NONE)
        case FeatureEvent(square=None):
            return NewsValue(Importance.MINOR)
        case combat.Recovered():
            return NewsValue(Importance.NONE if event.markers else Importance.MINOR)
    missed = isinstance(roll := getattr(event, "roll", None), Roll) and roll.outcome == "miss"
    return NewsValue(Importance.MINOR if missed else Importance.NOTABLE)


def _value_of_move(move: movement.Moved, view: View) -> NewsValue:
    grid = view.board.grid
    end = grid.place_named(move.route[-1].to)
    for objective in view.board.objectives:
        if end in objective.squares and view.objectives[objective.name] is not move.unit.side:
            remark = say("info.recap.on_objective", objective=name_of("objectives", objective.name))
            return NewsValue(Importance.MAJOR, say("info.captions.on_objective"), remark)
    kinds = {leg.kind for leg in move.route}
    if kinds & {LinkKind.SURFACE, LinkKind.WASH_UP}:
        return NewsValue(Importance.NOTABLE, say("info.captions.surfaced"))
    return NewsValue(Importance.NOTABLE if LinkKind.ENTER in kinds else Importance.MINOR)


def _with_moves_counted(items: Sequence[NewsItem]) -> Iterator[NewsItem]:
    """Yield the items, with one line in place of the ordinary moves if there are many."""
    every_move = {item: item.line.event for item in items if isinstance(item.line.event, movement.Moved)}
    moves = {item: move for item, move in every_move.items() if item.importance is Importance.MINOR}
    if len(moves) <= _MOST_MOVES:
        yield from items
        return
    yield from (item for item in items if item not in moves)
    levels = listed(sorted({level_name(move.route[-1].to) for move in moves.values()}))
    key = "info.recap.only_moves" if len(moves) == len(every_move) else "info.recap.moves"
    count = len({move.unit.id for move in moves.values()})
    yield NewsItem(Importance.MINOR, LogLine(0, say(key, count=count, levels=levels)))
