"""The `card` and `discard` actions."""

from dataclasses import replace
from functools import lru_cache

from game.content.sides import Side
from game.rules.action_list import ActionList, Spread
from game.rules.actions import Action, Verb, stock_action
from game.rules.components.battle import Cards, LaidCard
from game.rules.components.units import UNKNOWN
from game.rules.events.cards import CardDiscarded, CardLaid, CardPlayed
from game.rules.feature import CORE, Order
from game.rules.hooks import END_OF_TURN
from game.rules.lookup import clock, roster, who
from game.rules.plans import Plan
from game.rules.refusals import illegal
from game.rules.systems.cards import face_down as _joins_the_rules  # noqa: F401
from game.rules.systems.cards.effects import EFFECTS, Effect, Play
from game.rules.systems.cards.hands import cards_of, refill, without
from game.rules.world import HEADQUARTERS, World
from game.text.names import listed, name_of


def list_cards(world: World) -> list[Action | Spread]:
    now, known = clock(world), world.setting.library.cards
    cards = cards_of(world, now.side)
    listing: list[Action | Spread] = []
    for name in _distinct(cards.hand + cards.bought):
        if now.phase in (card := known[name]).phases:
            listing += EFFECTS[card.effect].targeting.listing(world, now.side, card)
    return listing


def list_discards(world: World) -> tuple[Action, ...]:
    return _discards(cards_of(world, clock(world).side).hand)


@lru_cache(maxsize=64)
def _discards(hand: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple([stock_action(Verb.DISCARD, None, name) for name in _distinct(hand)])


def plan_card(world: World, action: Action) -> Plan:
    now, name = clock(world), action.target or ""
    cards = cards_of(world, now.side)
    if name not in _distinct(cards.hand + cards.bought):
        raise illegal("R3", "not_in_hand", card=name)
    card = world.setting.library.cards[name]
    if now.phase not in card.phases:
        raise illegal("R3", "card_phase", card=name, phases=listed(name_of("phases", phase) for phase in card.phases))
    effect = EFFECTS[card.effect]
    targets = effect.targeting.accept(world, now.side, card, action.on)
    if targets is None:
        playable = ActionList(effect.targeting.listing(world, now.side, card))
        raise illegal("R3", "card_target" if playable else "card_has_no_target", card=name, text=card.text)
    play = Play(world, now.side, card, targets)
    return Plan(lambda: _play(play, effect, cards), lambda: effect.preview(play))


def plan_discard(world: World, action: Action) -> Plan:
    side, name = clock(world).side, action.target or ""
    cards = cards_of(world, side)
    if name not in _distinct(cards.hand):
        raise illegal("R3", "bought_card" if name in cards.bought else "not_in_hand", card=name)

    def carry_out() -> None:
        world.set(HEADQUARTERS[side], replace(cards, hand=without(cards.hand, name), discards=(*cards.discards, name)))
        world.tell(CardDiscarded(side, name))

    return Plan(carry_out)


def _play(play: Play, effect: Effect, cards: Cards) -> None:
    world, side, card, targets = play
    units = tuple(who(world, roster(world)[target]) for target in targets if target in roster(world))
    bought = card.name not in cards.hand
    if bought:
        cards = replace(cards, bought=without(cards.bought, card.name))
    else:
        cards = replace(cards, hand=without(cards.hand, card.name))
    if effect.apply is None:
        world.set(HEADQUARTERS[side], replace(cards, laid=(*cards.laid, LaidCard(card.name, targets, bought))))
        world.tell(CardLaid(side, card.name, targets, units))
        return
    world.set(HEADQUARTERS[side], cards if bought else replace(cards, discards=(*cards.discards, card.name)))
    played = CardPlayed(side, card.name, targets, units)
    world.confide(side, played, CardPlayed(side, card.name) if effect.secret_targets else played)
    effect.apply(play)


@lru_cache(maxsize=64)
def _distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(set(names) - {UNKNOWN}))


@CORE.on(END_OF_TURN, Order.LAST)
def _refill_hands(world: World) -> None:
    for side in Side:
        refill(world, side)
