"""The side column's middle: whatever best answers the question that the pointer is asking."""

from functools import partial
from typing import TYPE_CHECKING

from game.board.places import Place
from game.rules.components.battle import Phase
from game.rules.views.view import View
from game.text import say
from game.text.names import listed, place_name
from game.ui.battle.deciding.options import Spot
from game.ui.battle.deciding.outcomes import Refuse
from game.ui.battle.panels.forecast import forecast
from game.ui.battle.panels.parts import WARNING
from game.ui.battle.panels.recap import recap
from game.ui.battle.panels.square_card import features, square_card
from game.ui.battle.panels.tray import card_face
from game.ui.battle.panels.unit_card import unit_card
from game.ui.kit import Child, Icon, Label, Panel, Row, Widget, theme

if TYPE_CHECKING:
    from game.ui.battle.board_screen import BoardScreen
    from game.ui.battle.screen import BattleScreen


def decision(screen: "BattleScreen") -> list[Child]:
    commander, view, action = screen.commander, screen.view, screen.contemplated
    if commander is None:
        return surroundings(screen, None)
    card = commander.card or (action.target if action and action.verb in ("card", "discard") else None)
    why_not = screen.meaning if isinstance(screen.meaning, Refuse) and not commander.proposal else None
    outlook = forecast(view, action) if action else None
    giving_a_token = view.phase is Phase.ORDERS and not card
    idle = not (screen.spot.units or outlook or commander.proposal or card)
    return [
        Panel(card_face(view.library.cards[card]), pad=(9, 7)) if card else None,
        outlook,
        _why_not(why_not.why) if why_not else None,
        *surroundings(screen, commander.unit, briefly=outlook is not None and not giving_a_token),
        screen.kept("recap", partial(recap, screen), view) if idle else None,
    ]


def surroundings(screen: "BoardScreen", selected: str | None, *, briefly: bool = False) -> list[Child]:
    """The units and the square that are pointed at; or else the selected unit."""
    view, spot = screen.shown_view, Spot() if screen.reel.shot else screen.spot
    chosen = selected or view.active
    units = spot.units or ((chosen,) if chosen and not (briefly and spot.square is not None) else ())
    explained = bool(spot.units) and not briefly
    cards = [
        screen.kept(f"unit {index}", partial(_unit_panel, view, unit, explained), view, unit, explained)
        for index, unit in enumerate(units)
    ]
    square = None if spot.square is None else square_card(view, spot.square)
    origin = screen.lenses.origin
    sight = None if origin is None or spot.square is None else _sight(view, origin, spot.square)
    return [sight, *cards, square] if spot.units else [sight, square, *cards]


def rule_at(view: View, spot: Spot) -> str | None:
    """The code of the rule that says most about it."""
    if spot.square is None:
        return None
    return "U1" if spot.units else features(view, spot.square)[0].rule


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
