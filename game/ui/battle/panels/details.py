"""The middle of the side column: cards for whatever is pointed at, and the recap of the other side's moves."""

from collections.abc import Iterator
from functools import partial

from game.board.places import Place
from game.rules.components.battle import Phase
from game.rules.events.combat import Destroyed
from game.rules.events.event import Event
from game.rules.events.movement import Moved
from game.rules.views.view import View
from game.text import say
from game.text.names import level_name, listed, place_name
from game.ui.battle.board.graphics import Symbol
from game.ui.battle.board.sprites import THREAT, Sprite, arrow
from game.ui.battle.board_screen import BoardScreen
from game.ui.battle.geometry import point_named
from game.ui.battle.info.forecast import forecast
from game.ui.battle.info.log import is_an_aside, is_news, line_of, line_row
from game.ui.battle.info.square_card import square_card
from game.ui.battle.info.unit_card import unit_card
from game.ui.battle.info.widgets import WARNING, small_button, with_key
from game.ui.battle.input.selection import ShowRefusal
from game.ui.battle.input.targets import PointerTarget
from game.ui.battle.interactive_screen import InteractiveScreen
from game.ui.battle.panels.tray import card_face
from game.ui.kit import Child, Icon, Label, Panel, Row, Widget, theme

_MOST_MOVES, _MOST_LINES = 2, 4


def decision_panels(screen: InteractiveScreen) -> list[Child]:
    """Return the side column's panels for a person who may be deciding."""
    controller, view, action = screen.controller, screen.view, screen.previewed_action
    if controller is None:
        return hover_cards(screen, None)
    card = controller.card or (action.target if action and action.verb in ("card", "discard") else None)
    why_not = screen.meaning if isinstance(screen.meaning, ShowRefusal) and not controller.proposal else None
    outlook = forecast(view, action) if action else None
    giving_a_token = view.phase is Phase.ORDERS and not card
    idle = not (screen.pointer.units or outlook or controller.proposal or card)
    return [
        Panel(card_face(view.library.cards[card]), pad=(9, 7)) if card else None,
        outlook,
        _why_not(why_not.why) if why_not else None,
        *hover_cards(screen, controller.unit, briefly=outlook is not None and not giving_a_token),
        screen.cached("recap", partial(recap, screen), view) if idle else None,
    ]


def hover_cards(screen: BoardScreen, selected: str | None, *, briefly: bool = False) -> list[Child]:
    """Return cards for the units and the square that are pointed at, or else for the selected unit."""
    view, pointer = screen.shown_view, PointerTarget() if screen.animations.current else screen.pointer
    chosen = selected or view.active
    units = pointer.units or ((chosen,) if chosen and not (briefly and pointer.square is not None) else ())
    explained = bool(pointer.units) and not briefly
    cards = [
        screen.cached(f"unit {index}", partial(_unit_panel, view, unit, explained), view, unit, explained)
        for index, unit in enumerate(units)
    ]
    square = None if pointer.square is None else square_card(view, pointer.square)
    origin = screen.overlays.origin
    sight = None if origin is None or pointer.square is None else _sight(view, origin, pointer.square)
    return [sight, *cards, square] if pointer.units else [sight, square, *cards]


def _unit_panel(view: View, unit: str, explained: bool) -> Widget:
    return Panel(unit_card(view, view.units[unit], explained=explained), pad=(9, 6))


def _why_not(why: str) -> Widget:
    return Panel(
        Row(Icon("warning", 14, WARNING), Label(why, theme.SMALL, grow=1), align="start"), pad=(9, 6), id="why_not"
    )


def _sight(view: View, origin: Place, to: Place) -> Widget:
    report = view.sight(origin, to)
    verdict = "blocked" if report.blocked_at else "obscured" if report.penalties else "clear"
    lines = [str(report.refusal)] if report.refusal else list(map(str, report.penalties))
    if report.screened_by and not report.blocked_at:
        lines.append(say("battle.sight.screened", squares=listed(map(place_name, report.screened_by))))
    return Panel(
        Label(say(f"battle.sight.{verdict}"), theme.HEADING),
        *(Label(line, theme.SMALL) for line in lines),
        title=say("battle.sight.title"),
        note=say("battle.sight.distance", count=view.board.grid.distance(origin, to)),
        gap=3,
        pad=(9, 6),
    )


def recap(screen: InteractiveScreen) -> Widget | None:
    """Return a panel of what happened since the player to act last decided."""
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
    tip = with_key(screen, say("commands.recap"), "recap")
    again = small_button(say("battle.recap.again"), screen.show_recap, icon="play", id="recap", tip=tip)
    return Panel(Row(Label(say("battle.recap.title"), theme.CAPTION, grow=1), again), summary, *rows, gap=3, pad=(9, 6))


def trails(screen: InteractiveScreen) -> Iterator[Sprite]:
    """Yield faint marks of where units went and fell in that time."""
    grid = screen.camera.grid
    for event in _news(screen):
        if isinstance(event, Moved):
            names = [*filter(None, [event.origin]), *(leg.to for leg in event.route)]
            yield from arrow(
                [point_named(grid, name) for name in names], theme.SIDE_COLOURS[event.unit.side], 0.13, 0.55
            )
        elif isinstance(event, Destroyed):
            yield Sprite(Symbol("cross", THREAT), point_named(grid, event.square), 0.55, 0.8)


def _news(screen: InteractiveScreen) -> list[Event]:
    events = (event for step in screen.missed for event in step.events)
    return [event for event in events if is_news(event) and not is_an_aside(event)]
