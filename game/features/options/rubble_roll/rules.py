"""An assault may heap a building's square for good. A defender there ignores the first of every two hits."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from game.board.places import Place, has, members, set_of, size
from game.content.sides import Side
from game.features.scenario.works.rules import Work, works_of
from game.rules.checks import Stakes
from game.rules.components.units import Position
from game.rules.dice import FACES
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import BEFORE_ASSAULT, HIT_LANDS
from game.rules.optional_rules import BUILDINGS
from game.rules.plans import Caveat
from game.rules.previews import PreviewContext, warns, warns_of_assaults
from game.rules.queries import neighbours, place_of, side_of, square_of, unit_ref
from game.rules.registry import status
from game.rules.snapshots import Entity
from game.rules.systems.sight import squares_in_sight
from game.rules.world import World
from game.scenario.scenario import WorkKind

RULE = OptionalRule("rubble_roll", source="inferno", number=150, matters_with=BUILDINGS)
DICE = 3
HEAPED_OVER = 13
MOST_HEAPS = 15


@status("shrugged")
class Shrugged:
    """A heap stopped its last hit, and will not stop the next."""


@RULE.on(BEFORE_ASSAULT)
def _roll_for_a_heap(world: World, attacker: Entity, defender: Entity) -> None:
    square = place_of(world, defender)
    if not (world.has(attacker, Position) and _may_be_heaped(world, square)):
        return
    dice = tuple(world.dice.roll() for _ in range(DICE))
    force = sum(dice) + _weight_on(world, side_of(world, attacker), square)
    if force > HEAPED_OVER:
        world.spawn(Work(WorkKind.HEAP, square))
    what = "heaped" if force > HEAPED_OVER else "stands"
    world.emit(FeatureEvent(RULE.name, what, square=world.grid.name(square), dice=dice, count=force))


@RULE.on(HIT_LANDS)
def _ignore_every_other_hit(world: World, lands: bool, unit: Entity) -> bool:
    if not (lands and has(works_of(world, WorkKind.HEAP), place_of(world, unit))):
        return lands
    if world.has(unit, Shrugged):
        world.drop(unit, Shrugged)
        return True
    world.set(unit, Shrugged())
    world.emit(FeatureEvent(RULE.name, "shrugged", unit=unit_ref(world, unit), square=square_of(world, unit)))
    return False


@warns_of_assaults(RULE)
def _warn_of_the_roll(world: World, attacker: Entity, defender: Entity) -> Iterator[Caveat]:
    square = place_of(world, defender)
    if _may_be_heaped(world, square):
        weight, throws = _weight_on(world, side_of(world, attacker), square), list(product(FACES, repeat=DICE))
        heaping = sum(sum(dice) + weight > HEAPED_OVER for dice in throws)
        yield Caveat(RULE.name, "rolls", Fraction(heaping, len(throws)), weight)


@warns(RULE)
def _warn_of_the_heap(context: PreviewContext) -> Iterator[Caveat]:
    world, target, preview = context.world, context.target, context.preview
    harms = preview.duel or (preview.check and preview.check.stakes is Stakes.LETHAL)
    if harms and target is not None and has(works_of(world, WorkKind.HEAP), place_of(world, target)):
        yield Caveat(RULE.name, "hit_counts" if world.has(target, Shrugged) else "hit_ignored")


def _may_be_heaped(world: World, square: Place) -> bool:
    heaps = works_of(world, WorkKind.HEAP)
    return square in world.ground.building_at and not has(heaps, square) and size(heaps) < MOST_HEAPS


def _weight_on(world: World, side: Side, square: Place) -> int:
    return len(neighbours(world, side, square)) + _guns_on(world, side, square)


def _guns_on(world: World, side: Side, square: Place) -> int:
    """Return how many of the side's heavy vehicles see a square next to the building (F7)."""
    walls = world.grid.around(set_of(world.board.buildings[world.ground.building_at[square]].squares), 1)
    return sum(
        bool(squares_in_sight(world, gun, walls)) for gun in members(world.occupancy.of[side] & world.occupancy.heavy)
    )
