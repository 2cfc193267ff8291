"""From the turn `win_from`, whoever controls the primary objective wins. Its building's collapse is a draw (V3)."""

from game.board.places import PlaceSet, set_of
from game.rules.components.battle import Result
from game.rules.feature import Feature, Order
from game.rules.hooks import BUILDING_COLLAPSED, RESULT
from game.rules.queries import clock, is_last_turn
from game.rules.systems.objectives import primary_controller
from game.rules.systems.turn import end_game
from game.rules.world import World

FEATURE = Feature("primary", Order.SCENARIO - 1, when=lambda part: part.terms.win_from is not None)
PRIMARY_HELD = "primary_held"


@FEATURE.on(RESULT)
def _check_the_primary(world: World, result: Result | None) -> Result | None:
    holder = primary_controller(world)
    if holder and clock(world).turn >= (world.config.terms.win_from or 0):
        return Result(holder, PRIMARY_HELD)
    return Result(None, "primary_unclaimed") if is_last_turn(world) else result


@FEATURE.on(BUILDING_COLLAPSED)
def _draw_if_it_was_the_primary(world: World, squares: PlaceSet) -> None:
    if world.board.primary and set_of(world.board.primary.squares) & squares:
        end_game(world, Result(None, "primary_destroyed"))
