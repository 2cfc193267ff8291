"""A scenario's world, as it is at the first decision."""

from dataclasses import dataclass, field

from game.content.sides import Side
from game.rules.components.battle import Budget, Cards, Clock, Phase, Purchases, Zones
from game.rules.components.features import Control, Detonator, Light, Structure
from game.rules.dice import Dice
from game.rules.lookup import counting_order
from game.rules.setting import Setting
from game.rules.systems.concealment import spot
from game.rules.systems.objectives import controllers
from game.rules.systems.setup.deployment import begin_battle
from game.rules.systems.setup.initiative import settle_initiative
from game.rules.systems.setup.muster import place_starting_unit
from game.rules.systems.turn import begin_phase
from game.rules.world import HEADQUARTERS, World
from game.scenario.scenario import StartingUnit


@dataclass(frozen=True)
class Inheritance:
    """What a side brings from the part before (R7)."""

    points: int = 0
    main_zone: str | None = None
    objectives: tuple[str, ...] = ()


@dataclass(frozen=True)
class Legacy:
    soviet: Inheritance = field(default_factory=Inheritance)
    german: Inheritance = field(default_factory=Inheritance)

    def of(self, side: Side) -> Inheritance:
        return self.soviet if side is Side.SOVIET else self.german


def legacy_of(world: World) -> Legacy:
    def inheritance(side: Side) -> Inheritance:
        held = [objective for objective, controller in controllers(world).items() if controller is side]
        main_zone = world.get(HEADQUARTERS[side], Zones).main
        return Inheritance(sum(objective.bonus for objective in held), main_zone, tuple(each.name for each in held))

    return Legacy(inheritance(Side.SOVIET), inheritance(Side.GERMAN))


def open_world(setting: Setting, units: tuple[StartingUnit, ...], legacy: Legacy, dice: Dice) -> World:
    world, terms = World(setting, dice), setting.terms
    world.spawn(Clock(terms.turn, Phase.RECRUIT, Side.SOVIET))
    for side in Side:
        world.spawn(Cards(), _zones(setting, legacy, side))
    _furnish(world)
    for unit in sorted(units, key=lambda unit: counting_order(unit.id)):
        place_starting_unit(world, unit)
    spot(world)
    if terms.budget is None:
        settle_initiative(world)
        begin_battle(world)
        return world
    for side in Side:
        world.set(HEADQUARTERS[side], Budget(terms.budget + legacy.of(side).points))
        world.set(HEADQUARTERS[side], Purchases())
    begin_phase(world, Phase.RECRUIT, Side.SOVIET)
    return world


def _furnish(world: World) -> None:
    board = world.board
    for corner in board.lights:
        world.spawn(Light(corner))
    for index in range(len(board.objectives)):
        world.spawn(Control(index))
    for index, building in enumerate(board.buildings):
        world.spawn(Structure(index, building.strength))
    if board.detonator is not None:
        world.spawn(Detonator(board.detonator))


def _zones(setting: Setting, legacy: Legacy, side: Side) -> Zones:
    own, theirs = legacy.of(side), legacy.of(side.enemy)
    names = [zone.name for zone in setting.board.main_zones]
    main = own.main_zone if own.main_zone in names else None
    if main is None and theirs.main_zone in names:
        main = next((name for name in names if name != theirs.main_zone), None)
    return Zones(main, tuple(zone.name for zone in setting.board.zones if zone.needs in own.objectives))
