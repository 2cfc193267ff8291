"""A victory is narrow, clear or decisive, and German losses move the result a level down or up."""

from game.content.sides import Side
from game.features.victory.scoring.rules import MORE_POINTS, victory_points
from game.rules.components.battle import Result
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import RESULT, STEPS_LOST
from game.rules.queries import side_of
from game.rules.registry import PUBLIC, component
from game.rules.snapshots import Entity
from game.rules.systems.objectives import controllers
from game.rules.world import HEADQUARTERS, World

RULE = OptionalRule(
    "butchers_bill",
    source="pocket",
    number=210,
    needs={"loss_thresholds": lambda part: part.terms.light_losses is not None or part.terms.heavy_losses is not None},
)
LEVELS = ("narrow", "clear", "decisive")


@component("losses", visible=PUBLIC)
class StepsLost:
    """The steps that a side has lost."""

    steps: int = 0


@RULE.on(STEPS_LOST)
def _count(world: World, unit: Entity, steps: int) -> None:
    side = side_of(world, unit)
    world.set(HEADQUARTERS[side], StepsLost(_steps_lost(world, side) + steps))


def _steps_lost(world: World, side: Side) -> int:
    return (world.find(HEADQUARTERS[side], StepsLost) or StepsLost()).steps


@RULE.on(RESULT)
def _present_the_bill(world: World, result: Result | None) -> Result | None:
    if result is None:
        return None
    terms, losses = world.config.terms, _steps_lost(world, Side.GERMAN)
    light = terms.light_losses is not None and losses < terms.light_losses
    heavy = terms.heavy_losses is not None and losses > terms.heavy_losses
    world.emit(FeatureEvent(RULE.name, "light" if light else "heavy" if heavy else "middling", count=losses))
    before = _standing(world, result)
    after = max(-len(LEVELS), min(len(LEVELS), before + light - heavy))
    if not after:
        return Result(None, "too_costly") if before else result
    winner, from_a_draw = (Side.GERMAN, "cheaply_held") if after > 0 else (Side.SOVIET, "bled_white")
    level = LEVELS[abs(after) - 1]
    world.emit(FeatureEvent(RULE.name, level))
    return Result(winner, result.ending if before else from_a_draw, level)


def _standing(world: World, result: Result) -> int:
    """Return a result from −3, decisively Soviet, to 3, by thirds of the lead's share of all that was won."""
    if result.winner is None:
        return 0
    by_points, holders = result.ending == MORE_POINTS, list(controllers(world).values())
    won, lost = (
        victory_points(world, side) if by_points else holders.count(side)
        for side in (result.winner, result.winner.enemy)
    )
    level = 1 + sum(len(LEVELS) * (won - lost) > thirds * (won + lost) for thirds in (1, 2))
    return level if result.winner is Side.GERMAN else -level
