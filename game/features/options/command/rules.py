"""Objectives pay command points, which buy strategy cards. A side draws from each deck before any one again."""

from dataclasses import replace
from typing import Any

from game.board.board import Arrival
from game.content.cards import Card
from game.content.sides import Side
from game.features.scenario.arrivals.rules import Arrived, bring_in
from game.rules.actions import Action, declare_verb
from game.rules.components.battle import Phase
from game.rules.events.cards import CardsDrawn
from game.rules.events.event import FeatureEvent
from game.rules.feature import CORE, OptionalRule
from game.rules.hooks import AFTER_CONTROL, UNIT_BOUGHT, VIEW_DATA, EventHook, FilterHook, action_handler
from game.rules.plans import Caveat, Plan, Preview
from game.rules.queries import clock
from game.rules.refusals import IllegalAction, Refusal, illegal
from game.rules.registry import PUBLIC, component
from game.rules.snapshots import Entity
from game.rules.systems.card_targets import ListedTargets, TargetKind, Targets
from game.rules.systems.cards import CardEffect, CardPlay, add_card_effects, cards_of
from game.rules.systems.objectives import controllers
from game.rules.world import HEADQUARTERS, World

RULE = OptionalRule(
    "command",
    source="tide_of_iron",
    number=50,
    needs={"command_values": lambda part: any(each.command for each in part.board.objectives)},
)
DRAW = declare_verb("draw", "target")
CARD_COST = 2

INCOME = FilterHook[int, [Side]]()
DECKS = FilterHook[dict[str, tuple[str, ...]], [Side]]()
DRAW_PRICE = FilterHook[int, [Side]]()
CARD_BOUGHT = EventHook[[Side, Card]]()
WHY_NOT_ENTRY = FilterHook[Refusal | None, [Arrival, Card]]()
"""Why one of a side's own entries is closed to a card's units."""
REINFORCED = EventHook[[list[Entity], Arrival, Card]]()
"""A card has been played on an entry. The units are those that found room."""
DECK_NAMES = ("artillery", "air", "ground_support", "reinforcements", "armour")


@component("command_points", visible=PUBLIC)
class CommandPoints:
    """What a side has to spend on strategy cards."""

    points: int = 0


@component("strategy_draws", visible=PUBLIC)
class StrategyDraws:
    """How many cards a side has drawn from each deck. A deck's order is kept nowhere, so no view can have it."""

    counts: tuple[tuple[str, int], ...] = ()


def command_points(world: World, side: Side) -> int:
    return (world.find(HEADQUARTERS[side], CommandPoints) or CommandPoints()).points


def add_command_points(world: World, side: Side, points: int) -> None:
    world.set(HEADQUARTERS[side], CommandPoints(command_points(world, side) + points))


def require_command(world: World, side: Side, cost: int, rule: str) -> None:
    if command_points(world, side) < cost:
        raise illegal(rule, "options.too_few_points", cost=cost, left=command_points(world, side))


@CORE.on(VIEW_DATA)
def _show_points(world: World, data: dict[str, Any]) -> dict[str, Any]:
    in_play = RULE.name in world.features
    return data | {"command": {side.value: command_points(world, side) if in_play else None for side in Side}}


def arrivals_to_come(world: World) -> list[Arrival]:
    """Return the reinforcements still due and, under this rule, the entries for those that can be bought."""
    now = clock(world)
    begun = now.turn - (now.phase in (Phase.RECRUIT, Phase.DEPLOY))
    buying = RULE.name in world.features
    return [each for each in world.board.arrivals if (buying if each.turn is None else each.turn > begun)]


@RULE.on(AFTER_CONTROL)
def _collect(world: World) -> None:
    for side in Side:
        from_objectives = sum(objective.command for objective, holder in controllers(world).items() if holder is side)
        if income := INCOME.apply(world, from_objectives, side):
            add_command_points(world, side, income)
            world.emit(FeatureEvent(RULE.name, "income", side, count=income))


def decks_of(world: World, side: Side) -> dict[str, tuple[str, ...]]:
    """Return a side's strategy decks, less those that bring units if it has nowhere to bring them in."""
    library = world.config.library
    decks = DECKS.apply(world, {name: library.strategy[side][name] for name in DECK_NAMES}, side)
    if entries_of(world, side):
        return decks
    return {name: deck for name, deck in decks.items() if not any(library.cards[card].units for card in deck)}


def _draws(world: World, side: Side) -> dict[str, int]:
    return dict((world.find(HEADQUARTERS[side], StrategyDraws) or StrategyDraws()).counts)


def cards_drawn(world: World, side: Side) -> int:
    """Return how many strategy cards a side has drawn in this battle."""
    return sum(_draws(world, side).values())


def draw_price(world: World, side: Side) -> int:
    return DRAW_PRICE.apply(world, CARD_COST, side)


def open_decks(world: World, side: Side) -> list[str]:
    """Return the decks that a side may draw from: those that it has drawn from least."""
    drawn = {name: _draws(world, side).get(name, 0) for name in decks_of(world, side)}
    return [name for name, count in drawn.items() if count == min(drawn.values())]


def _list_draws(world: World) -> list[Action]:
    side = clock(world).side
    affordable = command_points(world, side) >= draw_price(world, side)
    return [Action(DRAW, target=name) for name in open_decks(world, side)] if affordable else []


@action_handler(RULE, DRAW, (Phase.ORDERS,), _list_draws)
def _plan_draw(world: World, action: Action) -> Plan:
    side, name = clock(world).side, action.target or ""
    if name not in open_decks(world, side):
        raise illegal(RULE.name, "options.deck_closed", decks=", ".join(open_decks(world, side)))
    price = draw_price(world, side)
    require_command(world, side, price, RULE.name)

    def carry_out() -> None:
        deck, draws = decks_of(world, side)[name], _draws(world, side)
        shuffles, position = divmod(draws.get(name, 0), len(deck))
        card = world.dice.shuffled(deck, f"{side} {name} {shuffles}")[position]
        draws[name] = draws.get(name, 0) + 1
        world.set(HEADQUARTERS[side], StrategyDraws(tuple(sorted(draws.items()))))
        add_command_points(world, side, -price)
        cards = cards_of(world, side)
        world.set(HEADQUARTERS[side], replace(cards, bought=(*cards.bought, card)))
        world.emit(FeatureEvent(RULE.name, "drawn" if price else "taken", side, count=price, thing=name))
        world.emit(CardsDrawn(side, 1, (card,)))
        CARD_BOUGHT.notify(world, side, world.config.library.cards[card])

    return Plan(carry_out, lambda: Preview(price=price))


def surcharge(entry: Arrival, card: Card) -> int:
    """Return an entry's price for a card. One that costs anything costs one more for each unit after the first."""
    return entry.surcharge + len(card.units) - 1 if entry.surcharge else 0


def entries_of(world: World, side: Side) -> dict[str, Arrival]:
    return {each.name: each for each in world.board.arrivals if each.turn is None and each.side == side}


def _open_entries(world: World, side: Side, card: Card) -> list[Targets]:
    points = command_points(world, side)
    return [
        (name,)
        for name, entry in entries_of(world, side).items()
        if surcharge(entry, card) <= points and WHY_NOT_ENTRY.apply(world, None, entry, card) is None
    ]


class _AtAnEntry(ListedTargets):
    """The targeting of a reinforcement card."""

    def accept(self, world: World, side: Side, card: Card, named: Targets) -> Targets | None:
        """Accept an entry, or say why it is closed or costs too much."""
        if entry := entries_of(world, side).get(" ".join(named)):
            if refusal := WHY_NOT_ENTRY.apply(world, None, entry, card):
                raise IllegalAction(refusal)
            require_command(world, side, surcharge(entry, card), RULE.name)
        return super().accept(world, side, card, named)


def _preview_reinforcement(play: CardPlay) -> Preview:
    world, entry = play.world, entries_of(play.world, play.side)[play.targets[0]]
    trial = world.copy()
    bring_in(trial, entry, play.card.units)
    squares = [scoped.event.square for scoped in trial.pending_events if isinstance(scoped.event, Arrived)]
    lost = squares.count(None)
    caveats = (Caveat(RULE.name, "no_room", count=lost),) if lost else ()
    return Preview(area=tuple(filter(None, squares)), price=surcharge(entry, play.card), caveats=caveats)


def _reinforce(play: CardPlay) -> None:
    entry = entries_of(play.world, play.side)[play.targets[0]]
    add_command_points(play.world, play.side, -surcharge(entry, play.card))
    units = bring_in(play.world, entry, play.card.units)
    REINFORCED.notify(play.world, units, entry, play.card)
    for unit in units:
        UNIT_BOUGHT.notify(play.world, unit)


add_card_effects(reinforce=CardEffect(_AtAnEntry(TargetKind.ENTRY, _open_entries), _reinforce, _preview_reinforcement))
