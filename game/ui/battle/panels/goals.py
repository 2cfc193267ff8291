"""What a map's events put round the board: each side's goal beneath the top bar, and messages over the board."""

from functools import partial
from textwrap import shorten

from game.content.sides import Side
from game.painting.sprites import sprite
from game.text import say, sentence
from game.text.names import name_of
from game.ui.battle.board_screen import BoardScreen
from game.ui.hooks import GOALS, MESSAGES, VICTORY_TERMS, GoalLine, Message
from game.ui.kit import Anchor, Button, Clickable, Column, ImageView, Label, Row, Widget, theme

_MOST_MESSAGES = 3
"""That are shown at once. The rest follow as these are put away."""
_LONGEST_GOAL = 200
_PLATE = theme.DIALOG._replace(edge=theme.BRASS)


def goal_bar(screen: BoardScreen) -> Widget | None:
    """Return a strip with each side's first goal and how it stands. Its tip has the rest."""
    lines = GOALS.collect(screen.shown_view)
    if not lines:
        return None
    still_open = [line for line in lines if line.now]
    if all(line.is_bonus for line in lines):
        # By itself, a medal would pass for the way to win.
        still_open[:0] = [GoalLine(None, terms, terms) for terms in VICTORY_TERMS.collect(screen.shown_view)]
    return Row(
        *(_goal_of(side, still_open) for side in Side), gap=14, pad=(10, 2), look=theme.BAR, height=38, id="goals"
    )


def _goal_of(side: Side, lines: list[GoalLine]) -> Widget:
    own = [line.now or "" for line in lines if line.side in (side, None)]
    is_opposed = any(line.side is side.enemy and not line.is_bonus for line in lines)
    if is_opposed and all(line.is_bonus or line.side is not side for line in lines):
        own.insert(0, sentence("goals.prevent", side=name_of("armies", side)))
    first = shorten("".join(own[:1]), _LONGEST_GOAL, placeholder="…")
    words = say("goals.more", goal=first, count=len(own) - 1) if len(own) > 1 else first
    return Row(
        ImageView(sprite(f"insignia_{side}"), 18) if own else None,
        Label(words, theme.SMALL, grow=1),
        gap=6,
        grow=max(40, len(words)),
        tip=lambda: Column(*(Label(each, theme.SMALL) for each in own), gap=6),
        id=f"goal.{side}",
    )


def message_plate(screen: BoardScreen) -> Widget | None:
    """Return the messages that have not been put away. They stay over the board while play goes on."""
    unread = [each for each in MESSAGES.collect(screen.shown_view) if each not in screen.messages_read]
    if not (shown := unread[:_MOST_MESSAGES]):
        return None
    put_away = partial(screen.put_away, shown)
    words = Column(*map(_message, shown), gap=8, grow=1)
    row = Row(words, Button(say("goals.read"), put_away, id="message.read"), gap=16, pad=(18, 12), look=_PLATE)
    return Anchor(Clickable(row, put_away, pad=0, width=560, id="message.plate"), y="start", pad=10)


def _message(message: Message) -> Widget:
    side = message.side
    caption = Label(say("goals.only_for", side=name_of("armies", side)), theme.CAPTION) if side else None
    return Column(caption, Label(message.text, theme.PROSE._replace(size=17)), gap=1)
