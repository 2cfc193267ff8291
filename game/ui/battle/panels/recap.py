"""What happened while the player to act was not the one deciding."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.rules.events.combat import Destroyed
from game.rules.events.event import Event
from game.rules.events.movement import Moved
from game.text import say
from game.text.names import level_name, listed
from game.ui.battle.board.pictures import Shape
from game.ui.battle.board.stamps import THREAT, Stamp, arrow
from game.ui.battle.geometry import point_named
from game.ui.battle.journal import is_an_aside, is_news, line_of
from game.ui.battle.panels.log import line_row
from game.ui.battle.panels.parts import keyed, small_button
from game.ui.kit import Label, Panel, Row, Widget, theme

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen

_MOST_MOVES, _MOST_LINES = 2, 4


def recap(screen: "BattleScreen") -> Widget | None:
    news = _news(screen)
    if not news:
        return None
    moves = [event for event in news if isinstance(event, Moved)]
    summary = None
    if len(moves) > _MOST_MOVES:
        levels = sorted({level_name(move.route[-1].to) for move in moves})
        count = len({move.unit.id for move in moves})
        summary = Label(say("battle.recap.moves", count=count, levels=listed(levels)), theme.SMALL)
        news = [event for event in news if not isinstance(event, Moved)]
    rows = [line_row(line_of(event), screen.point_out) for event in news[-_MOST_LINES:]]
    tip = keyed(screen, say("commands.recap"), "recap")
    again = small_button(say("battle.recap.again"), screen.play_again, icon="play", id="recap", tip=tip)
    return Panel(Row(Label(say("battle.recap.title"), theme.CAPTION, grow=1), again), summary, *rows, gap=3, pad=(9, 6))


def trails(screen: "BattleScreen") -> Iterator[Stamp]:
    """Where units went and fell, left faintly on the board."""
    grid = screen.camera.grid
    for event in _news(screen):
        if isinstance(event, Moved):
            names = [*filter(None, [event.origin]), *(leg.to for leg in event.route)]
            yield from arrow(
                [point_named(grid, name) for name in names], theme.SIDE_COLOURS[event.unit.side], 0.13, 0.55
            )
        elif isinstance(event, Destroyed):
            yield Stamp(Shape("cross", THREAT), point_named(grid, event.square), 0.55, 0.8)


def _news(screen: "BattleScreen") -> list[Event]:
    events = (event for step in screen.missed for event in step.events)
    return [event for event in events if is_news(event) and not is_an_aside(event)]
