"""The cards that are laid face down and go off by themselves: a re-roll, overwatch and a booby trap."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from game.board.links import LinkKind
from game.board.places import has
from game.content.sides import Side
from game.rules.checks import Check
from game.rules.components.battle import Cards, LaidCard
from game.rules.components.units import Position
from game.rules.events.cards import CardDiscarded, CardSprung
from game.rules.feature import CORE, Order
from game.rules.hooks import END_OF_TURN, SECOND_TRY, STEP_WATCHERS, StepHook
from game.rules.lookup import own_place, roster, side_of
from game.rules.systems.cards.hands import cards_of
from game.rules.systems.combat.blasts import strike, strike_on
from game.rules.systems.combat.fire import fire, shot
from game.rules.systems.concealment import reveal
from game.rules.systems.movement.journey import Journey
from game.rules.world import HEADQUARTERS, Entity, World, derived


def laid_cards(world: World, side: Side, effect: str) -> Sequence[LaidCard]:
    return _laid(world).get((side, effect), ())


@derived(Cards)
def _laid(world: World) -> Mapping[tuple[Side, str], Sequence[LaidCard]]:
    by_effect, known = defaultdict(list), world.setting.library.cards
    for side in Side:
        for laid in cards_of(world, side).laid:
            if laid.card in known:
                by_effect[side, known[laid.card].effect].append(laid)
    return by_effect


def _take_up(world: World, side: Side, laid: LaidCard) -> None:
    cards = cards_of(world, side)
    index = cards.laid.index(laid)
    discards = cards.discards if laid.bought else (*cards.discards, laid.card)
    world.set(HEADQUARTERS[side], replace(cards, laid=cards.laid[:index] + cards.laid[index + 1 :], discards=discards))


def _spring(world: World, side: Side, laid: LaidCard) -> None:
    _take_up(world, side, laid)
    world.tell(CardSprung(side, laid.card))


@CORE.on(SECOND_TRY)
def _reroll(world: World, firer: Entity) -> Callable[[], None] | None:
    side = side_of(world, firer)
    rerolls = laid_cards(world, side, "reroll")
    return (lambda: _spring(world, side, rerolls[0])) if rerolls else None


@CORE.on(STEP_WATCHERS, Order.CARD)
def _lie_in_wait(world: World, unit: Entity) -> StepHook | None:
    laid, enemy = _laid(world), side_of(world, unit).enemy
    return _waylay if (enemy, "booby_trap") in laid or (enemy, "overwatch") in laid else None


def _waylay(world: World, journey: Journey) -> None:
    if journey.behind[-1].kind is LinkKind.HATCH:
        _booby_trap(world, journey)
    _overwatch(world, journey)


def _booby_trap(world: World, journey: Journey) -> None:
    place = journey.behind[-1].to
    victim, side = journey.unit, side_of(world, journey.unit).enemy
    ends = {world.grid.name(place), world.grid.name(journey.mover.end_of(tuple(journey.behind[:-1])))}
    for laid in laid_cards(world, side, "booby_trap"):
        if laid.targets[0] in ends and world.has(victim, Position):
            _spring(world, side, laid)
            reveal(world, victim)
            if check := strike_on(world, victim, world.setting.library.cards[laid.card].values, indoors=True):
                strike(world, side, victim, check, "trap")


def _overwatch(world: World, journey: Journey) -> None:
    target, side = journey.unit, side_of(world, journey.unit).enemy
    for laid in laid_cards(world, side, "overwatch"):
        watcher = roster(world)[laid.targets[0]]
        # One that is passing a friend, or digging, is not where a shot could stop it.
        exposed = world.has(target, Position) and has(journey.mover.stops, journey.behind[-1].to)
        in_sight = exposed and world.ground.sight.among(journey.behind[-1].to, own_place(world, watcher))
        check = shot(world, watcher, target) if in_sight else None
        if isinstance(check, Check) and check.outcome(6) != "miss":
            _spring(world, side, laid)
            if fire(world, watcher, target, check).outcome != "miss":
                journey.divert()


@CORE.on(END_OF_TURN, Order.CARD)
def _stand_down(world: World) -> None:
    for side in Side:
        for laid in laid_cards(world, side, "overwatch"):
            _take_up(world, side, laid)
            world.tell(CardDiscarded(side, laid.card))
