"""Command points in the top bar and on objectives, the entries, and the button that buys a card."""

from collections import Counter
from collections.abc import Iterator

from game.board.board import Objective
from game.board.places import Place
from game.content.sides import Side
from game.features.options.command.rules import DECK_NAMES, DRAW, RULE, command_points, decks_of, draw_price, open_decks
from game.rules.actions import Action
from game.rules.queries import clock
from game.rules.views.view import View
from game.text import capital, say
from game.text.names import card_name, listed, name_of
from game.ui.battle.animation.clip import NOTE_CLIPS, announce
from game.ui.battle.info.widgets import WARNING, fact, note
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.descriptions import counted
from game.ui.hooks import FORECAST, NEEDS_TRAY, OBJECTIVE_FACTS, PRIZES, SQUARE_FACTS, TALLIES, SquareFact, Tally
from game.ui.kit.widget import Widget

NOTE_CLIPS[RULE.name, "income"] = NOTE_CLIPS[RULE.name, "drawn"] = NOTE_CLIPS[RULE.name, "taken"] = announce


def _deck_name(_: View, action: Action) -> str:
    return capital(name_of("things", action.target or ""))


def _remind(view: View, prompt: str) -> str:
    side = clock(view.world).side
    key = "battle.prompts.may_buy" if draw_price(view.world, side) else "battle.prompts.may_take"
    return say(key, prompt=prompt, count=command_points(view.world, side))


add_tool(Tool("draw", DRAW, AimsAt.NOTHING, 270, needs_unit=False, choice_name=_deck_name, reminder=_remind))


def _missing_decks(view: View, side: Side) -> Iterator[str]:
    """Yield why some decks are not on offer."""
    decks, on_offer = decks_of(view.world, side), open_decks(view.world, side)
    missing = {
        "closed": [name for name in decks if name not in on_offer],
        "no_entry": [name for name in DECK_NAMES if name not in decks],
    }
    for why, names in missing.items():
        if names:
            yield say(f"options.decks.{why}", decks=listed(name_of("things", name) for name in names))


@RULE.on(FORECAST)
def _list_the_deck(view: View, action: Action) -> Iterator[Widget]:
    if action.verb == DRAW and view.to_act:
        yield from (note(words, WARNING) for words in _missing_decks(view, view.to_act))
        for card, count in Counter(decks_of(view.world, view.to_act)[action.target or ""]).items():
            yield fact(f"{counted([card_name(card)] * count)}.", view.library.cards[card].text)


@RULE.on(TALLIES)
def _show_points(view: View) -> Iterator[Tally]:
    yield Tally("command", {side: command_points(view.world, side) for side in Side})


@RULE.on(NEEDS_TRAY)
def _for_bought_cards(_: View) -> Iterator[bool]:
    yield True


@RULE.on(SQUARE_FACTS)
def _describe_entries(view: View, square: Place) -> Iterator[SquareFact]:
    for entry in view.board.arrivals:
        if entry.turn is None and square in entry.squares:
            way, side = "by_ferry" if entry.ferry else "by_land", name_of("sides", entry.side)
            words = say(f"options.square.entry.{way}", side=side)
            price = say("options.square.entry.surcharge", count=entry.surcharge) if entry.surcharge else ""
            yield SquareFact(say("options.square.entry.name"), f"{words} {price}".strip(), RULE.name)


@RULE.on(OBJECTIVE_FACTS)
def _say_what_it_pays(_: View, objective: Objective) -> Iterator[str]:
    if objective.command:
        yield say("options.objective.command", count=objective.command)


@RULE.on(PRIZES)
def _say_what_they_pay(_: View, group: list[Objective]) -> Iterator[str]:
    if income := sum(objective.command for objective in group):
        yield say("options.worth.command", count=income)
