"""Cards that lie face down until an enemy moves: overwatch and the booby trap."""

from game.board.links import LinkKind
from game.board.places import has
from game.content.cards import Card
from game.content.sides import Side
from game.rules.checks import Check
from game.rules.components.units import Position
from game.rules.events.cards import CardDiscarded
from game.rules.feature import Feature, Order
from game.rules.hooks import END_OF_TURN, STEP_WATCHERS, StepHook
from game.rules.mover import MoveInProgress
from game.rules.queries import names_of, own_place, place_of, roster, side_of
from game.rules.snapshots import Entity
from game.rules.systems.card_targets import ListedTargets, TargetKind, Targets, friend, within_range
from game.rules.systems.cards import CardEffect, add_card_effects, laid_by_effect, laid_cards, spring, take_up
from game.rules.systems.combat.blasts import strike, strike_on
from game.rules.systems.combat.fire import fire, shot
from game.rules.systems.concealment import reveal
from game.rules.world import World

FEATURE = Feature("traps", Order.CARD)


def _is_above_water(world: World, unit: Entity) -> bool:
    return not world.grid.is_submerged(place_of(world, unit))


def _hatch_ends(world: World, side: Side, card: Card) -> list[Targets]:
    return [(name,) for name in names_of(world, world.ground.links.hatch_ends & within_range(world, side, card))]


add_card_effects(
    overwatch=CardEffect(friend(_is_above_water), None),
    booby_trap=CardEffect(ListedTargets(TargetKind.HATCH, _hatch_ends), None),
)


@FEATURE.on(STEP_WATCHERS)
def _lie_in_wait(world: World, unit: Entity) -> StepHook | None:
    laid, enemy = laid_by_effect(world), side_of(world, unit).enemy
    return _waylay if (enemy, "overwatch") in laid else _booby_trap if (enemy, "booby_trap") in laid else None


def _waylay(world: World, move: MoveInProgress) -> None:
    _booby_trap(world, move)
    _overwatch(world, move)


def _booby_trap(world: World, move: MoveInProgress) -> None:
    kind, place, _ = move.behind[-1]
    if kind is not LinkKind.HATCH:
        return
    victim, side = move.unit, side_of(world, move.unit).enemy
    ends = {world.grid.name(place), world.grid.name(move.mover.end_of(tuple(move.behind[:-1])))}
    for laid in laid_cards(world, side, "booby_trap"):
        if laid.targets[0] in ends and world.has(victim, Position):
            spring(world, side, laid)
            reveal(world, victim)
            if check := strike_on(world, victim, world.config.library.cards[laid.card].values, indoors=True):
                strike(world, side, victim, check, "trap")


def _overwatch(world: World, move: MoveInProgress) -> None:
    target, side, place = move.unit, side_of(world, move.unit).enemy, move.behind[-1].to
    for laid in laid_cards(world, side, "overwatch"):
        watcher = roster(world)[laid.targets[0]]
        if not world.ground.sight.among(place, own_place(world, watcher)):
            continue
        # One that is passing a friend, or digging, is not where a shot could stop it.
        exposed = world.has(target, Position) and has(move.mover.stops, place)
        check = shot(world, watcher, target) if exposed else None
        if isinstance(check, Check) and check.outcome(6) != "miss":
            spring(world, side, laid)
            if fire(world, watcher, target, check).outcome != "miss":
                move.divert()


@FEATURE.on(END_OF_TURN)
def _stand_down(world: World) -> None:
    for side in Side:
        for laid in laid_cards(world, side, "overwatch"):
            take_up(world, side, laid)
            world.emit(CardDiscarded(side, laid.card))
