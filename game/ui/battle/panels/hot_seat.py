"""What the battle screen adds for two players at one screen."""

from functools import partial

from game.painting.sprites import sprite
from game.text import say
from game.ui.battle.info.widgets import SMALL_BOLD, is_cramped
from game.ui.battle.interactive_screen import InteractiveScreen
from game.ui.battle.panels.hand_screen import name_or_side, open_hand
from game.ui.kit import Child, Clickable, Column, Icon, ImageView, Label, Row, theme


def name_to_act(screen: InteractiveScreen) -> Child:
    """Return the name of the player whose move it is, if they have given one."""
    side = screen.shown_view.to_act
    if side is None or not (name := screen.match.players.names.get(side)) or screen.animations.current:
        return None
    return Label(name, theme.STRONG, colour=theme.SIDE_COLOURS[side], id="name")


def who_may_look(screen: InteractiveScreen) -> Child:
    """Return a badge that says whether the screen shows anybody's secrets."""
    match, viewer = screen.match, screen.shown_view.side
    if not match.hot_seat:
        return None
    if match.needs_curtains and viewer:
        words, key, icon, colour = say("hot_seat.only", name=name_or_side(match, viewer)), "only", "lock", theme.DANGER
    else:
        key = "both_may_look" if match.needs_curtains else "open_hands"
        words, icon, colour = say(f"hot_seat.{key}"), "eye", theme.GOOD
    return Row(
        Icon(icon, 12, theme.INK),
        Label(words, SMALL_BOLD, colour=theme.INK),
        gap=4,
        pad=(7, 1),
        look=theme.flat(colour, radius=9),
        tip=say(f"hot_seat.{key}_tip"),
        id="who_may_look",
    )


def waiting_hand_button(screen: InteractiveScreen) -> Child:
    """Return the button that shows the waiting player their own hand, while they may be looking at the screen."""
    match, view = screen.match, screen.shown_view
    if not (view.to_act and match.hot_seat) or (match.needs_curtains and view.side):
        return None
    side = view.to_act.enemy
    words = Label(
        say(f"hot_seat.hand.button.{side}"),
        theme.SMALL._replace(size=10 if is_cramped(screen) else 12.5),
        align="centre",
    )
    return Clickable(
        Column(ImageView(sprite(f"card_back_{side}"), 26), words, gap=3),
        partial(open_hand, screen.window, match, side),
        pad=(2, 6),
        id="waiting_hand",
        tip=say("hot_seat.hand.tip"),
    )
