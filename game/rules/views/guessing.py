"""Filling a view's unknowns with guesses that fit it, to make a world that can be played on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import fields, replace
from itertools import count

from game.board.places import has
from game.content.catalogue import Category
from game.content.sides import Side
from game.content.units import UnitClass
from game.rules.action_list import ActionList
from game.rules.army import Army
from game.rules.components.battle import Budget, Cards, Initiative, LaidCard, Phase, Purchases
from game.rules.components.units import (
    BLUFF,
    UNKNOWN,
    Ambush,
    Concealed,
    Decoy,
    Position,
    Profile,
    Strength,
    Token,
    TokenValue,
    Unit,
)
from game.rules.config import BattleConfig
from game.rules.dice import Dice
from game.rules.events.cards import CardPlayed
from game.rules.events.combat import Reduced, Restored
from game.rules.events.event import Event, UnitRef
from game.rules.events.flow import Activated
from game.rules.queries import clock, has_ability, id_of, side_of, survives
from game.rules.snapshots import Entity, Snapshot
from game.rules.systems.cards import CARD_EFFECTS, cards_of
from game.rules.systems.setup.spawning import unit_components
from game.rules.world import BATTLE, HEADQUARTERS, World


def guess_world(config: BattleConfig, known: Snapshot, history: Iterable[Event], seed: int) -> World:
    world = World(config, Dice(seed), known)
    _guess_kinds(world, history)
    for side in Side:
        _guess_tokens(world, side)
        _guess_cards(world, side)
        _guess_purchases(world, side)
    return world


def _guess_kinds(world: World, history: Iterable[Event]) -> None:
    """Give each unknown unit the type that it was seen to have, or else one that its side could have bought."""
    unknown = [unit for unit, profile in world.query(Profile) if profile.kind == UNKNOWN and survives(world, unit)]
    if not unknown:
        return
    seen: dict[str, str] = {}
    reduced: set[str] = set()
    activated: set[str] = set()
    for event in history:
        parties = (getattr(event, field.name) for field in fields(event))
        seen |= {party.id: party.kind for party in parties if isinstance(party, UnitRef) and party.kind}
        if isinstance(event, Reduced):
            reduced.add(event.unit.id)
        elif isinstance(event, Restored):
            reduced.discard(event.unit.id)
        elif isinstance(event, Activated):
            activated.add(event.unit.id)
        elif (
            isinstance(event, CardPlayed) and CARD_EFFECTS[world.config.library.cards[event.card].effect].restores_steps
        ):
            reduced.difference_update(event.targets)
    for unit in unknown:
        unit_id = id_of(world, unit)
        kinds = _plausible_kinds(world, unit, is_real=unit_id in activated)
        kind = seen.get(unit_id) or world.dice.shuffled(kinds, f"kind of {unit_id}")[0]
        for component in unit_components(world.config, kind):
            world.set(unit, component)
        if unit_id in reduced:
            world.set(unit, Strength(1))


def _plausible_kinds(world: World, unit: Entity, *, is_real: bool) -> list[str]:
    library = world.config.library
    for_sale = (item for item in library.catalogue[side_of(world, unit)].values() if item.category is not Category.HERO)
    kinds = [library.kinds[name] for item in for_sale for name in item.units]
    concealed = world.has(unit, Concealed)
    position = world.find(unit, Position)
    plausible = [
        kind.name
        for kind in kinds
        if (has_ability(kind, Ambush) or not concealed)
        and kind.needs_rule is None
        and not (is_real and has_ability(kind, Decoy))
        and kind.unit_class is UnitClass.INFANTRY
        and (position is None or has(world.ground.footing[kind.gait], position.place))
    ]
    # A map's own content may leave nothing on sale that fits.
    return plausible or [name for name, kind in library.kinds.items() if kind.unit_class is UnitClass.INFANTRY]


def _guess_tokens(world: World, side: Side) -> None:
    tokens = [(unit, token) for unit, token, identity in world.query(Token, Unit) if identity.side is side]
    unknown = world.dice.shuffled([unit for unit, token in tokens if token.value == UNKNOWN], f"{side} tokens")
    unknown.sort(key=lambda unit: (not survives(world, unit), world.has(unit, Decoy)))
    numbers = count(_next_number(world, side))
    alive = sum(survives(world, unit) for unit in unknown)
    # Once supply has begun every number has been shown. Before that, a side with several tokens down probably bluffs.
    has_bluff = clock(world).phase is Phase.SUPPLY or len(tokens) > 1
    for index, unit in enumerate(unknown):
        value: TokenValue = BLUFF if has_bluff and index == alive - 1 else next(numbers)
        world.set(unit, Token(value))


def _next_number(world: World, side: Side) -> int:
    """Return the lowest number that this side could still have face down."""
    leader = world.find(BATTLE, Initiative)
    shown = [
        token.value + (identity.side is side or (leader is not None and side is leader.side))
        for _, token, identity in world.query(Token, Unit)
        if token.shown and isinstance(token.value, int)
    ]
    return max(shown, default=1)


def _guess_cards(world: World, side: Side) -> None:
    cards, library = cards_of(world, side), world.config.library
    if UNKNOWN not in cards.deck + cards.hand + tuple(laid.card for laid in cards.laid):
        world.set(HEADQUARTERS[side], replace(cards, deck=tuple(world.dice.shuffled(cards.deck, f"{side} guess"))))
        return
    unseen = world.dice.shuffled((Counter(library.deck(side)) - Counter(cards.discards)).elements(), f"{side} guess")
    laid = tuple(_guess_laid_card(world, side, unseen) for _ in cards.laid)
    # Too few are left only if a card that was bought, not dealt, has been guessed as dealt.
    unseen += library.deck(side)
    hand, deck = unseen[: len(cards.hand)], unseen[len(cards.hand) :][: len(cards.deck)]
    world.set(HEADQUARTERS[side], Cards(tuple(deck), tuple(hand), cards.discards, (), laid, cards.shuffles))


def _guess_laid_card(world: World, side: Side, unseen: list[str]) -> LaidCard:
    """Return a card that could be lying face down, and take it out of `unseen`."""
    library = world.config.library
    for name in [*unseen, *library.cards]:
        effect = CARD_EFFECTS[library.cards[name].effect]
        plays = ActionList(effect.targeting.listing(world, side, library.cards[name]) if effect.apply is None else ())
        if plays:
            bought = name not in unseen
            if not bought:
                unseen.remove(name)
            return LaidCard(name, world.dice.shuffled(plays, f"{side} laid {len(unseen)}")[0].on, bought)
    raise LookupError("A card lies face down, but the library has none that can.")


def _guess_purchases(world: World, side: Side) -> None:
    headquarters, config, now = HEADQUARTERS[side], world.config, clock(world)
    budget = world.find(headquarters, Budget)
    if budget is None or world.has(headquarters, Purchases):
        return
    army = Army(config.library, config.terms, side, budget.points)
    if now.phase is Phase.RECRUIT and side is Side.SOVIET and now.side is Side.GERMAN:
        presets = world.dice.shuffled(config.library.presets[side].values(), "army")
        nearest = min(presets, key=lambda preset: abs(preset.budget - budget.points), default=None)
        for item in (*(nearest.items if nearest else ()), *army.catalogue):
            army = army if army.refusal(item) else army.plus(item)
    world.set(headquarters, Purchases(army.items))
