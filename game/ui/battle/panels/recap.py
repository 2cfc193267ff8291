"""The recap of what happened since the player last decided: its list, and its marks on the board."""

from collections.abc import Iterator, Sequence

from game.match import Step
from game.rules.views.view import View
from game.text import say
from game.ui.battle.board.sprites import BLOOD, Sprite, tag
from game.ui.battle.board_screen import BoardScreen
from game.ui.battle.geometry import point_named
from game.ui.battle.info.event_marks import place_of_event, ring, trail
from game.ui.battle.info.log import line_row
from game.ui.battle.info.news import NewsItem
from game.ui.hooks import Importance
from game.ui.kit import Widget, theme
from game.ui.kit.scroll import RowScroll

_MOST_CAPTIONS = 5
_LEAST_ROWS, _ROOM_FOR_THEM = 3, 660
"""How many lines stay in sight whatever is pointed at, in a window of at least that height."""


def recap_list(screen: BoardScreen, news: Sequence[NewsItem]) -> Widget:
    """Return the news as a list that shows only whole lines, and always the most important."""
    rows = (line_row(item.line, screen.view, screen) for item in news)
    least = _LEAST_ROWS if screen.room[1] >= _ROOM_FOR_THEM else 1
    return RowScroll(
        *rows, more=lambda count: say("info.recap.more", count=count), gap=1, least_rows=least, id="recap.lines", grow=1
    )


def trails(steps: Sequence[Step], view: View) -> Iterator[Sprite]:
    """Yield faint marks of where units went, fired and fell."""
    return (sprite for step in steps for event in step.events for sprite in trail(event, view))


def captions(news: Sequence[NewsItem], view: View) -> Iterator[Sprite]:
    """Yield a word and a ring where each of the most important things happened, one to a square."""
    by_place: dict[str, NewsItem] = {}
    for item in news:
        if item.caption and item.line.event and (place := place_of_event(item.line.event, view)):
            by_place.setdefault(place, item)
    for place, item in list(by_place.items())[:_MOST_CAPTIONS]:
        at, is_grave = point_named(view.board.grid, place), item.importance >= Importance.MAJOR
        if is_grave:
            yield ring(at, theme.DANGER, 1.3)
        yield tag(item.caption, at.shifted(0, 0.78), theme.TEXT, BLOOD if is_grave else theme.INK, 0.36)
