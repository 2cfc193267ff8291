"""A scenario's world, as it is at the first decision."""

from functools import partial

from game.board.places import just, members
from game.content.sides import Side
from game.rules.components.battle import Budget, Cards, Clock, Phase, Purchases, Zones
from game.rules.components.board import Control, Light, Structure
from game.rules.components.script import SecretEvents
from game.rules.components.units import Reserve
from game.rules.config import BattleConfig
from game.rules.dice import Dice
from game.rules.hooks import BEFORE_SET_UP
from game.rules.queries import is_infantry, units_in
from game.rules.systems.concealment import spot
from game.rules.systems.flags import set_flags
from game.rules.systems.movement.walking import embark
from game.rules.systems.setup.carry_over import CarryOver, spawn_starting_units
from game.rules.systems.setup.deployment import begin_battle, begin_deployment, settle_initiative
from game.rules.systems.setup.spawning import spawn_army
from game.rules.systems.turn import begin_phase
from game.rules.world import BATTLE, HEADQUARTERS, World
from game.scenario.scenario import Scenario


def open_world(config: BattleConfig, scenario: Scenario, legacy: CarryOver, dice: Dice) -> World:
    """Return a scenario's world at its first decision."""
    world, terms = World(config, dice), config.terms
    world.spawn(Clock(terms.turn, Phase.RECRUIT, Side.SOVIET))
    for side in Side:
        world.spawn(Cards(), _zones(config, legacy, side))
    _furnish(world)
    if scenario.secret_events:
        world.set(BATTLE, SecretEvents(scenario.secret_events))
    set_flags(world, legacy.flags)
    BEFORE_SET_UP.notify(world)
    spawn_starting_units(world, scenario.units, legacy)
    _seat_passengers(world)
    spot(world)
    for side in Side:
        spawn_army(world, side, [squad for squad in scenario.forces if squad.side is side])
    if not terms.recruiters:
        settle_initiative(world)
        (begin_deployment if world.holders(Reserve) else begin_battle)(world)
        return world
    for side in terms.recruiters:
        world.set(HEADQUARTERS[side], Budget(terms.budget_for(side) + legacy.of(side).points))
        world.set(HEADQUARTERS[side], Purchases())
    begin_phase(world, Phase.RECRUIT, terms.recruiters[0])
    return world


def _seat_passengers(world: World) -> None:
    """Put aboard each unit that the map placed on a vehicle's square."""
    for place in members(world.occupancy.vehicles):
        vehicle, *passengers = sorted(units_in(world, just(place)), key=partial(is_infantry, world))
        for passenger in passengers:
            embark(world, passenger, vehicle)


def _furnish(world: World) -> None:
    board = world.board
    for corner in board.lights:
        world.spawn(Light(corner))
    for index, objective in enumerate(board.objectives):
        world.spawn(Control(index, Side(objective.held_by) if objective.held_by else None))
    for index, building in enumerate(board.buildings):
        world.spawn(Structure(index, building.strength))


def _zones(config: BattleConfig, legacy: CarryOver, side: Side) -> Zones:
    def claimed_by(claimant: Side) -> str | None:
        zones = config.board.main_zones
        owned = [zone for zone in zones if zone.side == claimant]
        kept = [zone for zone in zones if zone.side is None and zone.name == legacy.of(claimant).main_zone]
        return next((zone.name for zone in owned + kept), None)

    own, main, theirs = legacy.of(side), claimed_by(side), claimed_by(side.enemy)
    if main is None and theirs is not None:
        main = next((zone.name for zone in config.board.main_zones if zone.name != theirs), None)
    return Zones(main, tuple(zone.name for zone in config.board.zones if zone.needs in own.objectives))
