"""The screen on which the waiting one of two players sees their own cards and units."""

from collections.abc import Mapping
from functools import partial

from game.content.sides import Side
from game.match import Match
from game.rules.components.battle import LaidCard
from game.rules.components.units import BLUFF
from game.rules.views.unit_sheet import UnitSheet
from game.text import capital, say
from game.text.names import listed, place_name
from game.ui.battle.info.card_face import card_face
from game.ui.battle.info.unit_card import unit_card
from game.ui.battle.info.widgets import portrait
from game.ui.battle.wording import unit_title
from game.ui.kit import Anchor, Callback, Column, GridLayout, Label, Panel, Row, Scroll, Spacer, Widget, Window, theme
from game.ui.screens.curtain import Curtain
from game.ui.screens.page import Page, main_button


def name_or_side(match: Match, side: Side) -> str:
    """Return the name of one of two players at this screen, or else that of their side."""
    return match.players.names.get(side) or say(f"hot_seat.unnamed.{side}")


def open_hand(window: Window, match: Match, side: Side) -> None:
    """Show a side its cards and units, once its player has confirmed who they are."""
    screen = HandScreen(window, match, side)
    window.push(screen.curtain(partial(window.push, screen)) or screen)


class HandScreen(Page):
    """Lists one side's cards and units. Nothing can be played from it, and it leaves the board as it was."""

    backdrop = "curtain"

    def __init__(self, window: Window, match: Match, side: Side) -> None:
        super().__init__(window)
        self._match, self._side, self._view = match, side, match.view(side)

    def curtain(self, on_ready: Callback) -> Curtain | None:
        if not self._match.needs_curtains:
            return None
        task = say("hot_seat.hand.curtain")
        return Curtain(self.window, self._match.players, self._side, task, on_ready, on_cancel=self.close)

    def cover(self) -> Curtain | None:
        return self.curtain(self.refresh)

    def commands(self) -> Mapping[str, Callback]:
        return {"menu": self._hide, "peek": self._hide}

    def build(self) -> Widget:
        view, side = self._view, self._side
        cards: list[Widget] = [Panel(card_face(view.library.cards[name]), pad=8) for name in view.hand]
        cards += map(self._laid_card, view.cards(side).laid)
        units = [unit for unit in view.units.values() if unit.side is side and not unit.destroyed]
        units.sort(key=lambda unit: (not unit.concealed, unit.order is None))
        content = Scroll(
            Label(say("hot_seat.hand.cards"), theme.CAPTION),
            GridLayout(*cards, cell=290, gap=8) if cards else Label(say("hot_seat.hand.no_cards"), colour=theme.DIM),
            Label(say("hot_seat.hand.units"), theme.CAPTION),
            GridLayout(*map(self._unit, units), cell=220, gap=8),
            gap=10,
            id="own_hand",
        )
        return self.framed(
            say("hot_seat.hand.title", name=name_or_side(self._match, side)),
            Anchor(Panel(content, look=theme.GLASS, pad=(18, 14)), x="stretch"),
            # On the left, so that the second of a double click cannot land on the other player's End button.
            buttons=[main_button(say("hot_seat.hand.hide"), self._hide), Spacer()],
        )

    def _hide(self) -> None:
        self.close()
        if self._match.needs_curtains:
            self.window.sounds.play("your_move")

    def _laid_card(self, laid: LaidCard) -> Widget:
        units = self._view.units
        targets = listed(unit_title(units[name]) if name in units else place_name(name) for name in laid.targets)
        where = say("hot_seat.hand.laid_on" if targets else "hot_seat.hand.laid", targets=targets)
        return Panel(card_face(self._view.library.cards[laid.card]), Label(where, theme.STRONG), pad=8)

    def _unit(self, unit: UnitSheet) -> Widget:
        off_board = "hot_seat.hand.reserve" if unit.reserve else "hot_seat.hand.aboard"
        facts = [capital(place_name(unit.square)) if unit.square else say(off_board)]
        if unit.concealed:
            facts.append(say("hot_seat.hand.concealed"))
        if unit.order is not None:
            facts.append(
                say("hot_seat.hand.bluff" if unit.order == BLUFF else "hot_seat.hand.order", number=unit.order)
            )
        words = Column(Label(unit_title(unit), theme.STRONG), Label(" · ".join(facts), theme.NOTE), gap=0, grow=1)
        return Row(portrait(unit, 40), words, tip=partial(unit_card, self._view, unit, explained=True))
