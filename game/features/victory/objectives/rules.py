"""After the last turn, the side that controls more objectives wins. The primary objective breaks a tie (V2)."""

from game.content.sides import Side
from game.rules.components.battle import Result
from game.rules.feature import Feature, Order
from game.rules.hooks import RESULT
from game.rules.queries import is_last_turn
from game.rules.systems.objectives import controllers, primary_controller
from game.rules.world import World

FEATURE = Feature("objectives", Order.SCENARIO - 1, when=lambda part: part.terms.win_from is None)


@FEATURE.on(RESULT)
def _count_objectives(world: World, result: Result | None) -> Result | None:
    if not is_last_turn(world):
        return result
    soviet, german = (list(controllers(world).values()).count(side) for side in Side)
    if soviet != german:
        return Result(Side.SOVIET if soviet > german else Side.GERMAN, "more_objectives")
    holder = primary_controller(world)
    return Result(holder, "primary_breaks_tie" if holder else "level")
