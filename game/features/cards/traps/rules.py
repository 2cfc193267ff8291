"""The booby trap, which lies face down until an enemy comes through its hatch."""

from game.board.links import CLIMBS
from game.content.cards import Card
from game.content.sides import Side
from game.rules.components.units import Position
from game.rules.feature import Feature, Order
from game.rules.hooks import STEP_WATCHERS, StepHook
from game.rules.mover import MoveInProgress
from game.rules.queries import names_of, side_of
from game.rules.snapshots import Entity
from game.rules.systems.card_targets import ListedTargets, TargetKind, Targets, within_range
from game.rules.systems.cards import CardEffect, add_card_effects, laid_cards, spring
from game.rules.systems.combat.blasts import strike, strike_on
from game.rules.systems.concealment import reveal
from game.rules.world import World

FEATURE = Feature("traps", Order.CARD)


def _hatch_ends(world: World, side: Side, card: Card) -> list[Targets]:
    return [(name,) for name in names_of(world, world.ground.links.hatch_ends & within_range(world, side, card))]


add_card_effects(
    booby_trap=CardEffect(ListedTargets(TargetKind.HATCH, _hatch_ends), None),
)


@FEATURE.on(STEP_WATCHERS)
def _lie_in_wait(world: World, unit: Entity) -> StepHook | None:
    return _booby_trap if laid_cards(world, side_of(world, unit).enemy, "booby_trap") else None


def _booby_trap(world: World, move: MoveInProgress) -> None:
    kind, place, _ = move.behind[-1]
    if kind not in CLIMBS:
        return
    victim, side = move.unit, side_of(world, move.unit).enemy
    ends = {world.grid.name(place), world.grid.name(move.mover.end_of(tuple(move.behind[:-1])))}
    for laid in laid_cards(world, side, "booby_trap"):
        if laid.targets[0] in ends and world.has(victim, Position):
            spring(world, side, laid)
            reveal(world, victim)
            values = world.config.library.cards[laid.card].values
            if world.has(victim, Position) and (check := strike_on(world, victim, values, indoors=True)):
                strike(world, side, victim, check, "trap")
