"""Objectives pay command points, which buy strategy cards. A side draws from each deck before any one again."""

from dataclasses import replace

from game.board.board import Arrival
from game.content.cards import Card
from game.content.sides import Side
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.events.cards import CardsDrawn
from game.rules.events.optional import Arrived, Noted
from game.rules.lookup import clock
from game.rules.plans import Caveat, Plan, Preview
from game.rules.plugins.features.arrivals import bring_in
from game.rules.plugins.records import COMMAND, add_to_tally, require_command, tally
from game.rules.points import AFTER_CONTROL, DEEDS, UNIT_BOUGHT, Deed, Plugin, Ruling
from game.rules.refusals import illegal
from game.rules.systems.cards.effects import EFFECTS, Effect, Play
from game.rules.systems.cards.hands import cards_of
from game.rules.systems.cards.targets import Aiming, OneOf, Targets
from game.rules.systems.objectives import controllers
from game.rules.world import HEADQUARTERS, World

RULE = Plugin("command")
CARD_COST = 2

INCOME = Ruling[int, [Side]]()
DECKS = Ruling[dict[str, tuple[str, ...]], [Side]]()
DECK_NAMES = ("artillery", "air", "ground_support", "reinforcements", "armour")


@RULE.at(AFTER_CONTROL)
def _collect(world: World) -> None:
    for side in Side:
        from_objectives = sum(objective.command for objective, holder in controllers(world).items() if holder is side)
        if income := INCOME.amend(world, from_objectives, side):
            add_to_tally(world, side, COMMAND, income)
            world.tell(Noted(RULE.name, "income", side, count=income))


def decks_of(world: World, side: Side) -> dict[str, tuple[str, ...]]:
    """A deck that brings units is of no use to a side with nowhere to bring them in, and is left out."""
    library = world.setting.library
    decks = DECKS.amend(world, {name: library.strategy[side][name] for name in DECK_NAMES}, side)
    if _entries(world, side):
        return decks
    return {name: deck for name, deck in decks.items() if not any(library.cards[card].units for card in deck)}


def _open_decks(world: World, side: Side) -> list[str]:
    drawn = {name: tally(world, side, f"{name} drawn") for name in decks_of(world, side)}
    return [name for name, count in drawn.items() if count == min(drawn.values())]


def _list_draws(world: World) -> list[Action]:
    side = clock(world).side
    affordable = tally(world, side, COMMAND) >= CARD_COST
    return [Action(Verb.DRAW, target=name) for name in _open_decks(world, side)] if affordable else []


def _plan_draw(world: World, action: Action) -> Plan:
    side, name = clock(world).side, action.target or ""
    if name not in _open_decks(world, side):
        raise illegal(RULE.name, "options.deck_closed", decks=", ".join(_open_decks(world, side)))
    require_command(world, side, CARD_COST, RULE.name)

    def carry_out() -> None:
        # Only the count is kept, so the order of a deck is nowhere to be found in a view.
        deck = decks_of(world, side)[name]
        shuffles, position = divmod(tally(world, side, f"{name} drawn"), len(deck))
        card = world.dice.shuffled(deck, f"{side} {name} {shuffles}")[position]
        add_to_tally(world, side, f"{name} drawn")
        add_to_tally(world, side, COMMAND, -CARD_COST)
        cards = cards_of(world, side)
        world.set(HEADQUARTERS[side], replace(cards, bought=(*cards.bought, card)))
        world.tell(Noted(RULE.name, "drawn", side, count=CARD_COST, thing=name))
        world.tell(CardsDrawn(side, 1, (card,)))

    return Plan(carry_out, lambda: Preview(price=CARD_COST))


RULE.at(DEEDS)(Deed(Verb.DRAW, (Phase.ORDERS,), _list_draws, _plan_draw))


def surcharge(entry: Arrival, card: Card) -> int:
    """An entry that costs anything costs one more for each unit after the first."""
    return entry.surcharge + len(card.units) - 1 if entry.surcharge else 0


def _entries(world: World, side: Side) -> dict[str, Arrival]:
    return {each.name: each for each in world.board.arrivals if each.turn is None and each.side == side}


def _affordable_entries(world: World, side: Side, card: Card) -> list[Targets]:
    points = tally(world, side, COMMAND)
    return [(name,) for name, entry in _entries(world, side).items() if surcharge(entry, card) <= points]


class _AtAnEntry(OneOf):
    def accept(self, world: World, side: Side, card: Card, named: Targets) -> Targets | None:
        """One that costs too much is refused with its price."""
        if entry := _entries(world, side).get(" ".join(named)):
            require_command(world, side, surcharge(entry, card), RULE.name)
        return super().accept(world, side, card, named)


def _preview_reinforcement(play: Play) -> Preview:
    world, entry = play.world, _entries(play.world, play.side)[play.targets[0]]
    trial = world.copy()
    bring_in(trial, entry, play.card.units)
    squares = [told.event.square for told in trial.news if isinstance(told.event, Arrived)]
    lost = squares.count(None)
    caveats = (Caveat(RULE.name, "no_room", count=lost),) if lost else ()
    return Preview(area=tuple(filter(None, squares)), price=surcharge(entry, play.card), caveats=caveats)


def _reinforce(play: Play) -> None:
    entry = _entries(play.world, play.side)[play.targets[0]]
    add_to_tally(play.world, play.side, COMMAND, -surcharge(entry, play.card))
    for unit in bring_in(play.world, entry, play.card.units):
        UNIT_BOUGHT.reached(play.world, unit)


EFFECTS["reinforce"] = Effect(_AtAnEntry(Aiming.ENTRY, _affordable_entries), _reinforce, _preview_reinforcement)
