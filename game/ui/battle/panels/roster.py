"""The roster: every unit of the player's side, with its state and whether it has acted."""

from functools import partial

from game.rules.components.battle import Phase
from game.rules.components.units import BLUFF
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import say
from game.text.names import listed
from game.ui.battle.info.unit_card import conditions
from game.ui.battle.info.widgets import SMALL_BOLD, WARNING, PointingRow, portrait
from game.ui.battle.input.confirmation import yet_to_move
from game.ui.battle.interactive_screen import InteractiveScreen
from game.ui.battle.wording import unit_title
from game.ui.kit import Label, Row, Span, Widget, theme

_FINISHED = ("destroyed", "exited", "removed", "acted", "moved")


def roster_rows(screen: InteractiveScreen) -> list[Widget]:
    """Return a row for each unit of the viewer's side, or at a shared screen, of the side to act."""
    view = screen.shown_view
    side, can_move = view.side or view.to_act, yet_to_move(view) if view.phase is Phase.SUPPLY else []
    units = sorted((unit for unit in view.units.values() if unit.side is side), key=lambda unit: unit.destroyed)
    return [_row(screen, view, unit, _status(view, unit, can_move)) for unit in units]


def _status(view: View, unit: UnitSheet, can_move: list[str]) -> str | None:
    """Return the key of the words for what a unit has done, or has still to do, this turn."""
    if unit.destroyed:
        return unit.withdrawn or "destroyed"
    if view.phase is Phase.DEPLOY:
        return "to_deploy" if unit.reserve else None
    if unit.id == view.active:
        return "acting"
    if unit.spent:
        return "acted" if isinstance(unit.order, int) else "moved"
    if unit.id in can_move:
        return "to_move"
    if unit.order is None:
        return None
    return "order" if isinstance(unit.order, int) else "bluff" if unit.order == BLUFF else "token"


def _row(screen: InteractiveScreen, view: View, unit: UnitSheet, status: str | None) -> Widget:
    is_finished = status in _FINISHED
    states = "" if unit.destroyed else listed(name for name, _ in conditions(view, unit))
    name = [
        Span(f"{unit_title(unit)} ", theme.NOTE if is_finished else theme.SMALL),
        Span(states, theme.SMALL.inked(WARNING)),
    ]
    words = say(f"info.roster.{status}", number=unit.order) if status else ""
    row = Row(
        portrait(unit, 18, opacity=0.45 if is_finished else 1),
        Label(name, theme.SMALL, grow=1),
        Label(words, theme.NOTE if is_finished else SMALL_BOLD.inked(theme.BRASS), align="end"),
        gap=5,
    )
    return PointingRow(
        row,
        partial(_select, screen, unit),
        partial(screen.spotlight_unit, unit.id),
        pad=(2, 1),
        chosen=screen.controller is not None and unit.id in screen.controller.group,
        id=f"roster.{unit.id}",
    )


def _select(screen: InteractiveScreen, unit: UnitSheet) -> None:
    """Do what a click on the unit's counter would, if it can be picked, and bring it into sight."""
    controller = screen.controller
    can_pick = controller and (unit.id in controller.ready or controller.card or screen.view.phase is Phase.ORDERS)
    if controller and can_pick and not unit.destroyed and controller.group != [unit.id]:
        screen.pick_unit(unit.id)
    if unit.square:
        screen.point_out(unit.square)
