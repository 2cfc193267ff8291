"""The tray beside the board: the units that have no square of their own, and the hand of cards."""

from collections import Counter
from functools import partial

from game.content.cards import Card
from game.content.sides import Side
from game.painting.sprites import card_art, sprite
from game.rules.actions import Verb
from game.rules.components.battle import Phase
from game.rules.components.units import BLUFF
from game.rules.queries import carrier_of, roster
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import say
from game.text.names import card_name, listed
from game.ui.battle.info.card_face import card_face
from game.ui.battle.info.unit_card import unit_card
from game.ui.battle.info.widgets import SMALL_BOLD, is_cramped, portrait
from game.ui.battle.input.controller import InputController
from game.ui.battle.interactive_screen import InteractiveScreen
from game.ui.battle.panels.hot_seat import waiting_hand_button
from game.ui.hooks import NEEDS_TRAY
from game.ui.kit import Anchor, Clickable, Column, GridLayout, Icon, ImageView, Label, Row, Scroll, Stack, Widget, theme

_CARD = theme.Skin(
    theme.PAPER,
    theme.PAPER._replace(top="#fff6dc", edge=theme.BRASS),
    theme.PlateStyle("#ffe09a", "#dcab4c", "#fff3d0", radius=5, edge_width=2),
)
_IDLE_CARD = theme.PAPER._replace(top="#aaa28d", bottom="#958a70")
_TITLE = theme.Style("serif", 13.5, theme.INK, leading=1.1)
_SMALL_PRINT = theme.Style("sans", 10.5, "#241f17", leading=1.15)
_MOST_WITH_TEXT = 4
"""With more different cards than this, their text is left to the tips, so that all stay in sight."""


def tray(screen: InteractiveScreen) -> Widget | None:
    controller = screen.controller
    chosen = controller and (controller.card, tuple(controller.group))
    return screen.cached("tray", partial(_tray, screen), screen.shown_view, chosen)


def _tray(screen: InteractiveScreen) -> Widget | None:
    view = screen.shown_view
    side = view.side or view.to_act
    if not (
        screen.match.hot_seat
        or view.terms.cards
        or view.hand
        or any(unit.reserve for unit in view.units.values())
        or any(NEEDS_TRAY.collect(view))
    ):
        return None
    waiting = [unit for unit in view.units.values() if unit.side is side and unit.reserve and not unit.destroyed]
    parts: list[Widget | None] = []
    if waiting and (view.side or view.phase is not Phase.DEPLOY):
        parts += _group(screen, "to_deploy" if view.phase is Phase.DEPLOY else "reserves", waiting)
    own = (unit for unit in view.units.values() if unit.side is side)
    if passengers := [unit for unit in own if carrier_of(view.world, roster(view.world)[unit.id]) is not None]:
        parts += _group(screen, "passengers", passengers)
    if side and view.phase is not Phase.DEPLOY:
        parts.append(_heading(screen, "cards"))
        parts += _hand(screen, side) if view.side else [_backs(screen, side)]
        parts += [_face_down(view, each) for each in (side, side.enemy)]
    return Scroll(*parts, waiting_hand_button(screen), gap=5, id="tray")


def _group(screen: InteractiveScreen, heading: str, units: list[UnitSheet]) -> list[Widget | None]:
    counters = (_waiting(screen, screen.shown_view, unit) for unit in units)
    return [_heading(screen, heading), GridLayout(*counters, cell=22 if is_cramped(screen) else 40, gap=2)]


def _heading(screen: InteractiveScreen, name: str) -> Widget | None:
    return None if is_cramped(screen) else Label(say(f"battle.tray.{name}"), theme.CAPTION, align="centre")


def _badge(figure: str) -> Widget:
    return Stack(Label(figure, SMALL_BOLD, colour=theme.INK), pad=(4, 0), look=theme.flat(theme.BRASS, radius=7))


def _waiting(screen: InteractiveScreen, view: View, unit: UnitSheet) -> Widget:
    figure = say("battle.board.bluff") if unit.order == BLUFF else str(unit.order)
    return Clickable(
        Stack(portrait(unit, 44), None if unit.order is None else Anchor(_badge(figure), "end", "start")),
        partial(screen.pick_unit, unit.id),
        skin=theme.QUIET,
        pad=1,
        chosen=screen.controller is not None and unit.id in screen.controller.group,
        id=f"unit.{unit.id}",
        tip=partial(unit_card, view, unit, explained=True),
    )


def _hand(screen: InteractiveScreen, side: Side) -> list[Widget]:
    """Return the side's cards, with the copies of each as one."""
    library, cards = screen.shown_view.library, screen.shown_view.cards(side)
    held = Counter((*reversed(cards.bought), *cards.hand))  # What has just been bought must not need scrolling to.
    with_text = len(held) <= _MOST_WITH_TEXT and not is_cramped(screen)
    return [_card(screen, library.cards[name], copies, with_text=with_text) for name, copies in held.items()]


def _card(screen: InteractiveScreen, card: Card, copies: int, *, with_text: bool) -> Widget:
    controller, cramped = screen.controller, is_cramped(screen)
    playable = controller is not None and bool(controller.view.actions().where(Verb.CARD, target=card.name))
    art = ImageView(card_art(card, 1.9), 56 if cramped else 86, opacity=1 if playable else 0.6)
    lock = None if playable else Anchor(Icon("lock", 13, theme.INK), "end", "start", pad=2)
    title = Label(card_name(card.name), _TITLE._replace(size=8) if cramped else _TITLE, align="centre")
    text = Label(card.text, _SMALL_PRINT, align="centre") if with_text else None
    count = Anchor(_badge(say("info.hand.copies", copies=copies)), "start", "start") if copies > 1 else None
    return Clickable(
        Column(Stack(art, lock, count), title, text, gap=2),
        partial(screen.handle_input, partial(InputController.click_card, card=card.name)),
        skin=_CARD if playable else _CARD._replace(rest=_IDLE_CARD, hover=_IDLE_CARD._replace(edge=theme.BRASS)),
        pad=4,
        chosen=controller is not None and controller.card == card.name,
        id=f"card.{card.name}",
        tip=partial(card_face, card),
    )


def _backs(screen: InteractiveScreen, side: Side) -> Widget:
    count = say("battle.tray.hand", count=len(screen.shown_view.cards(side).hand))
    face = Column(
        ImageView(sprite(f"card_back_{side}"), 52 if is_cramped(screen) else 84),
        Label(count, theme.NOTE, align="centre"),
        gap=4,
    )
    tip = say("battle.tray.peek") if screen.session.privacy.may_peek else None
    return Clickable(face, screen.toggle_peek, skin=theme.QUIET, pad=3, id="hand", tip=tip)


def _face_down(view: View, side: Side) -> Widget | None:
    laid = view.cards(side).laid
    if not laid:
        return None
    tip = say(f"battle.tray.laid.{side}", count=len(laid))
    if side is view.side:
        tip = say("battle.tray.own_laid", cards=listed(card_name(each.card) for each in laid))
    words = Label(say("battle.tray.face_down", count=len(laid)), theme.NOTE._replace(size=11), grow=1)
    return Row(ImageView(sprite(f"card_back_{side}"), 22), words, gap=5, pad=3, tip=tip, id=f"laid.{side}")
