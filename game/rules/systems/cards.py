"""Action cards (R3): hands, the `card` and `discard` actions, and how a feature adds an effect."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from game.board.grid import Aim, Corner
from game.content.cards import Card
from game.content.sides import Side
from game.rules.action_list import ActionGroup, ActionList
from game.rules.actions import Action, Verb, stock_action
from game.rules.components.battle import Cards, LaidCard
from game.rules.components.units import UNKNOWN, Boost, Boosts, Stat
from game.rules.events.cards import CardDiscarded, CardLaid, CardPlayed, CardsDrawn, CardSprung
from game.rules.plans import Plan, Preview
from game.rules.queries import clock, named_aim, roster, unit_ref
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.systems.card_targets import Targeting, Targets
from game.rules.world import HEADQUARTERS, World, derived
from game.text.names import listed, name_of


class CardPlay(NamedTuple):
    """A card being played, on targets that it accepts."""

    world: World
    side: Side
    card: Card
    targets: Targets

    @property
    def unit(self) -> Entity:
        return roster(self.world)[self.targets[0]]

    @property
    def aim(self) -> Aim:
        return named_aim(self.world, self.targets[0])

    @property
    def corner(self) -> Corner:
        return self.world.grid.corner(self.aim)


@dataclass(frozen=True)
class CardEffect:
    """What a card does. A card in the content names its effect, and gives it figures."""

    targeting: Targeting
    apply: Callable[[CardPlay], object] | None
    """None for a card that is laid face down, and waits for its feature to `spring` it."""
    preview: Callable[[CardPlay], Preview] = lambda _: Preview()
    secret_targets: bool = False
    restores_steps: bool = False
    """Whether it brings its target back to full strength, which an enemy who saw it reduced should know."""


CARD_EFFECTS: dict[str, CardEffect] = {}


def add_card_effects(**effects: CardEffect) -> None:
    """Register card effects by name."""
    if taken := CARD_EFFECTS.keys() & effects.keys():
        raise ValueError(f"There are already card effects called {sorted(taken)}")
    CARD_EFFECTS.update(effects)


def boost(stat: Stat, play: CardPlay) -> None:
    """Add the card's amount to one of its target's figures until the turn ends."""
    boost_unit(play.world, play.unit, stat, play.card)


def boost_unit(world: World, unit: Entity, stat: Stat, card: Card) -> None:
    earlier = world.find(unit, Boosts) or Boosts(())
    world.set(unit, Boosts((*earlier.boosts, Boost(stat, card.amount, card.name))))


# Hands


def cards_of(world: World, side: Side) -> Cards:
    return world.components[HEADQUARTERS[side]][Cards]


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def deal(world: World) -> None:
    if world.config.terms.cards:
        for side in Side:
            # An empty deck is made from the discards, so the first shuffle is like any other.
            world.set(HEADQUARTERS[side], replace(cards_of(world, side), discards=world.config.library.deck(side)))
            refill(world, side)


def reshuffle_decks(world: World) -> None:
    for side in Side:
        cards = cards_of(world, side)
        world.set(HEADQUARTERS[side], replace(cards, deck=tuple(world.dice.shuffled(cards.deck, f"{side} reshuffle"))))


def refill(world: World, side: Side) -> None:
    cards = cards_of(world, side)
    wanted = world.config.terms.cards - len(cards.hand)
    if len(cards.deck) < wanted:
        shuffled = world.dice.shuffled(cards.discards, f"{side} deck {cards.shuffles}")
        cards = replace(cards, deck=(*cards.deck, *shuffled), discards=(), shuffles=cards.shuffles + 1)
    if drawn := cards.deck[:wanted]:
        world.set(HEADQUARTERS[side], replace(cards, hand=cards.hand + drawn, deck=cards.deck[wanted:]))
        world.emit(CardsDrawn(side, len(drawn), drawn))


# Playing and discarding


def list_cards(world: World) -> list[Action | ActionGroup]:
    now, known = clock(world), world.config.library.cards
    cards = cards_of(world, now.side)
    listing: list[Action | ActionGroup] = []
    for name in _distinct(cards.hand + cards.bought):
        if now.phase in (card := known[name]).phases:
            listing += CARD_EFFECTS[card.effect].targeting.listing(world, now.side, card)
    return listing


def list_discards(world: World) -> tuple[Action, ...]:
    return _discards(cards_of(world, clock(world).side).hand)


@lru_cache(maxsize=4096)
def _discards(hand: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple([stock_action(Verb.DISCARD, None, name) for name in _distinct(hand)])


def plan_card(world: World, action: Action) -> Plan:
    now, name = clock(world), action.target or ""
    cards = cards_of(world, now.side)
    if name not in _distinct(cards.hand + cards.bought):
        raise illegal("R3", "not_in_hand", card=name)
    card = world.config.library.cards[name]
    if now.phase not in card.phases:
        raise illegal(
            "R3", "card_phase", card=card.name, phases=listed(name_of("phases", phase) for phase in card.phases)
        )
    effect = CARD_EFFECTS[card.effect]
    targets = effect.targeting.accept(world, now.side, card, action.on)
    if targets is None:
        playable = ActionList(effect.targeting.listing(world, now.side, card))
        raise illegal("R3", "card_target" if playable else "card_has_no_target", card=card.name, text=card.text)
    play = CardPlay(world, now.side, card, targets)
    return Plan(lambda: _play(play, effect, cards), lambda: effect.preview(play))


def plan_discard(world: World, action: Action) -> Plan:
    side, name = clock(world).side, action.target or ""
    cards = cards_of(world, side)
    if name not in _distinct(cards.hand):
        raise illegal("R3", "bought_card" if name in cards.bought else "not_in_hand", card=name)

    def carry_out() -> None:
        world.set(HEADQUARTERS[side], replace(cards, hand=without(cards.hand, name), discards=(*cards.discards, name)))
        world.emit(CardDiscarded(side, world.config.library.cards[name].name))

    return Plan(carry_out)


def _play(play: CardPlay, effect: CardEffect, cards: Cards) -> None:
    world, side, card, targets = play
    units = tuple(unit_ref(world, roster(world)[target]) for target in targets if target in roster(world))
    bought = card.name not in cards.hand
    if bought:
        cards = replace(cards, bought=without(cards.bought, card.name))
    else:
        cards = replace(cards, hand=without(cards.hand, card.name))
    if effect.apply is None:
        world.set(HEADQUARTERS[side], replace(cards, laid=(*cards.laid, LaidCard(card.name, targets, bought))))
        world.emit(CardLaid(side, card.name, targets, units))
        return
    world.set(HEADQUARTERS[side], cards if bought else replace(cards, discards=(*cards.discards, card.name)))
    played = CardPlayed(side, card.name, targets, units)
    world.emit_secret(side, played, CardPlayed(side, card.name) if effect.secret_targets else played)
    effect.apply(play)


@lru_cache(maxsize=4096)
def _distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(set(names) - {UNKNOWN}))


# Cards that lie face down


def laid_cards(world: World, side: Side, effect: str) -> Sequence[LaidCard]:
    """Return the side's face-down cards with that effect."""
    return laid_by_effect(world).get((side, effect), ())


@derived(Cards)
def laid_by_effect(world: World) -> Mapping[tuple[Side, str], Sequence[LaidCard]]:
    by_effect, known = defaultdict(list), world.config.library.cards
    for side, headquarters in HEADQUARTERS.items():
        for laid in world.components[headquarters][Cards].laid:
            if laid.card in known:
                by_effect[side, known[laid.card].effect].append(laid)
    return by_effect


def take_up(world: World, side: Side, laid: LaidCard) -> None:
    """Remove a face-down card from the table."""
    cards = cards_of(world, side)
    index = cards.laid.index(laid)
    discards = cards.discards if laid.bought else (*cards.discards, laid.card)
    world.set(HEADQUARTERS[side], replace(cards, laid=cards.laid[:index] + cards.laid[index + 1 :], discards=discards))


def spring(world: World, side: Side, laid: LaidCard) -> None:
    """Turn a face-down card up as it goes off."""
    take_up(world, side, laid)
    world.emit(CardSprung(side, laid.card))
