"""An assault may heap a building's square for good. A defender there ignores the first of every two hits."""

from game.board.places import Place, has, members, set_of, size
from game.content.sides import Side
from game.content.works import WorkKind
from game.rules.components.optional import Work
from game.rules.events.optional import Noted
from game.rules.lookup import place_of, side_of, square_of, who
from game.rules.plugins.nearby import neighbours
from game.rules.plugins.records import is_marked, mark, unmark, works_of
from game.rules.points import BEFORE_ASSAULT, HIT_LANDS, Plugin
from game.rules.systems.sight import squares_in_sight
from game.rules.world import Entity, World

RULE = Plugin("rubble_roll")
HEAPED_OVER = 18
MOST_HEAPS = 15
SHRUGGED = "shrugged"


@RULE.at(BEFORE_ASSAULT)
def _roll_for_a_heap(world: World, attacker: Entity, defender: Entity) -> None:
    square, heaps = place_of(world, defender), works_of(world, WorkKind.HEAP)
    if square not in world.ground.building_at or has(heaps, square) or size(heaps) >= MOST_HEAPS:
        return
    side = side_of(world, attacker)
    dice = tuple(world.dice.roll() for _ in range(3))
    force = sum(dice) + len(neighbours(world, side, square)) + _guns_on(world, side, square)
    if force > HEAPED_OVER:
        world.spawn(Work(WorkKind.HEAP, square))
    what = "heaped" if force > HEAPED_OVER else "stands"
    world.tell(Noted(RULE.name, what, square=world.grid.name(square), dice=dice, count=force))


@RULE.at(HIT_LANDS)
def _ignore_every_other_hit(world: World, lands: bool, unit: Entity) -> bool:
    if not (lands and has(works_of(world, WorkKind.HEAP), place_of(world, unit))):
        return lands
    if is_marked(world, unit, SHRUGGED):
        unmark(world, unit, SHRUGGED)
        return True
    mark(world, unit, SHRUGGED)
    world.tell(Noted(RULE.name, SHRUGGED, unit=who(world, unit), square=square_of(world, unit)))
    return False


def _guns_on(world: World, side: Side, square: Place) -> int:
    """How many of the side's heavy vehicles see the building, which is to say a square next to it (F7)."""
    walls = world.grid.around(set_of(world.board.buildings[world.ground.building_at[square]].squares), 1)
    return sum(
        bool(squares_in_sight(world, gun, walls)) for gun in members(world.occupancy.of[side] & world.occupancy.heavy)
    )
