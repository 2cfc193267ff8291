"""The middle of the side column: cards for whatever is pointed at, under the order track."""

from functools import partial

from game.board.places import Place
from game.rules.components.battle import Phase
from game.rules.views.view import View
from game.text import say
from game.text.names import listed, place_name
from game.ui.battle.board_screen import BoardScreen
from game.ui.battle.info.card_face import card_face
from game.ui.battle.info.forecast import forecast
from game.ui.battle.info.square_card import square_card
from game.ui.battle.info.unit_card import unit_card
from game.ui.battle.info.widgets import WARNING
from game.ui.battle.input.selection import ShowRefusal
from game.ui.battle.input.targets import PointerTarget
from game.ui.battle.interactive_screen import InteractiveScreen
from game.ui.battle.panels.order_track import order_track_panel
from game.ui.kit import Child, Icon, Label, Panel, Row, Widget, theme

_ROOMY = 700
"""The height of window that has room for a unit's card as well as a list."""


def decision_panels(screen: InteractiveScreen, *, make_room: bool) -> list[Child]:
    """Return the side column's panels for a person who may be deciding.

    With `make_room`, a low window leaves room for a list below: it shows no card while nothing is pointed at, and
    none under an attack's odds, which give the target's defence themselves. In any window, a blast's odds
    take the order track's place.
    """
    controller, view, action = screen.controller, screen.view, screen.previewed_action
    if controller is None:
        return [track(screen), *hover_cards(screen, None)]
    card = controller.card or (action.target if action and action.verb in ("card", "discard") else None)
    # A card with one target is proposed at once, and the player may still wonder why it has no other.
    is_aiming = controller.card or not controller.proposal
    why_not = screen.meaning if isinstance(screen.meaning, ShowRefusal) and is_aiming else None
    outlook = forecast(view, action) if action else None
    giving_a_token = view.phase is Phase.ORDERS and not card
    is_idle = screen.pointer.square is None and not (card or outlook or why_not)
    is_tight = make_room and screen.room[1] < _ROOMY
    if is_tight and is_idle:
        return [track(screen)]
    orders = None if make_room and action and view.preview(action).area else track(screen)
    is_attack = outlook and screen.pointer.units and not (card or giving_a_token or controller.proposal)
    if is_tight and is_attack and not screen.is_side_by_side:
        return [orders, outlook]
    return [
        orders,
        outlook,
        Panel(card_face(view.library.cards[card]), pad=(9, 7)) if card else None,
        _why_not(why_not.why) if why_not else None,
        *hover_cards(screen, controller.unit, briefly=outlook is not None and not giving_a_token),
    ]


def track(screen: BoardScreen) -> Widget | None:
    return screen.cached("track", partial(order_track_panel, screen), screen.shown_view)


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
