"""Twelve cards in place of the Germans' plain armour deck."""

from game.content.sides import Side
from game.features.options.command.rules import DECKS, INCOME, add_command_points
from game.rules.checks import Modifier
from game.rules.components.units import Stat, VehicleFault
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import MODIFIERS, STEPS_LOST
from game.rules.optional_rules import buys_reinforcements
from game.rules.queries import (
    id_of,
    is_heavy,
    is_sapper,
    neighbours,
    place_of,
    side_of,
    survivors,
    unit_ref,
    units_in,
)
from game.rules.registry import status
from game.rules.snapshots import Entity
from game.rules.systems.card_targets import NOTHING, friend
from game.rules.systems.cards import CardEffect, CardPlay, add_card_effects, boost
from game.rules.systems.damage import faults_of, set_faults
from game.rules.world import World

RULE = OptionalRule(
    "armour_deck",
    source="tide_of_iron",
    number=60,
    needs_rules=("command",),
    needs={"german_entries": lambda part: buys_reinforcements(part, Side.GERMAN)},
)
ACE_BONUS = 2
ACE_BOUNTY = 3


@status("tank_ace")
class TankAce:
    """It fires better, and its loss pays the enemy."""


@status("command_tank")
class CommandTank:
    """It pays a command point each turn."""


@RULE.on(DECKS)
def _swap_decks(world: World, decks: dict[str, tuple[str, ...]], side: Side) -> dict[str, tuple[str, ...]]:
    return decks | {"armour": world.config.library.strategy[side].get(RULE.name, decks["armour"])}


@RULE.on(MODIFIERS)
def _ace_gunnery(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    return [Modifier("tank_ace", ACE_BONUS)] if stat is Stat.FIRE and world.has(unit, TankAce) else []


@RULE.on(STEPS_LOST)
def _ace_lost(world: World, unit: Entity, _steps: int) -> None:
    if world.has(unit, TankAce):
        enemy = side_of(world, unit).enemy
        add_command_points(world, enemy, ACE_BOUNTY)
        world.emit(FeatureEvent(RULE.name, "ace_lost", enemy, unit_ref(world, unit), count=ACE_BOUNTY))


@RULE.on(INCOME)
def _command_tanks(world: World, income: int, side: Side) -> int:
    return income + sum(world.has(unit, CommandTank) for unit in survivors(world, side))


def _can_be_salvaged(world: World, unit: Entity) -> bool:
    helpers = neighbours(world, side_of(world, unit), place_of(world, unit))
    return VehicleFault.GUN_LOST in faults_of(world, unit) and any(is_sapper(world, each) for each in helpers)


def _salvage(play: CardPlay) -> None:
    set_faults(
        play.world,
        play.unit,
        sorted({*faults_of(play.world, play.unit), VehicleFault.IMMOBILE} - {VehicleFault.GUN_LOST}),
    )


def _promotion(rank: type) -> CardEffect:
    eligible = friend(lambda world, unit: is_heavy(world, unit) and not world.has(unit, rank))
    return CardEffect(eligible, lambda play: play.world.set(play.unit, rank()))


def _issue_munitions(play: CardPlay) -> None:
    for unit in units_in(play.world, play.world.occupancy.of[play.side] & play.world.occupancy.heavy):
        boost(Stat.FIRE, play._replace(targets=(id_of(play.world, unit),)))


add_card_effects(
    repair=CardEffect(
        friend(lambda world, unit: bool(faults_of(world, unit))), lambda play: set_faults(play.world, play.unit, ())
    ),
    salvage=CardEffect(friend(_can_be_salvaged), _salvage),
    tank_ace=_promotion(TankAce),
    command_tank=_promotion(CommandTank),
    munitions=CardEffect(NOTHING, _issue_munitions),
)
