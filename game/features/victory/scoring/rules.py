"""Victory points: for objectives each turn and at the end, and for the enemy's losses. The higher score wins."""

from collections.abc import Mapping
from typing import Any

from game.board.board import Objective
from game.content.sides import Side
from game.content.units import UnitClass
from game.features.victory.primary.rules import PRIMARY_HELD
from game.rules.components.battle import Result
from game.rules.events.event import FeatureEvent
from game.rules.feature import CORE, Feature, Order
from game.rules.hooks import AFTER_CONTROL, RESULT, STEPS_LOST, VIEW_DATA
from game.rules.queries import is_last_turn, kind_of, side_of
from game.rules.registry import PUBLIC, component
from game.rules.snapshots import Entity
from game.rules.systems.objectives import controllers
from game.rules.world import HEADQUARTERS, World
from game.scenario.scenario import Scenario


def _pays_points(part: Scenario) -> bool:
    by_script = part.terms.script is not None and part.terms.script.scores
    return by_script or any(
        (*part.terms.bounties, *(each.points or each.final_points for each in part.board.objectives))
    )


FEATURE = Feature("scoring", Order.SCENARIO, when=_pays_points)
MORE_POINTS = "more_points"


@component("score", visible=PUBLIC)
class VictoryPoints:
    """A side's victory points."""

    points: int = 0


def victory_points(world: World, side: Side) -> int:
    return (world.find(HEADQUARTERS[side], VictoryPoints) or VictoryPoints()).points


def is_scored(world: World) -> bool:
    """Return whether victory points decide this battle."""
    return FEATURE.name in world.features


@CORE.on(VIEW_DATA)
def _show_points(world: World, data: dict[str, Any]) -> dict[str, Any]:
    return data | {"points": {side.value: victory_points(world, side) if is_scored(world) else None for side in Side}}


def score(world: World, side: Side, points: int, rule: str, what: str) -> None:
    if points:
        world.set(HEADQUARTERS[side], VictoryPoints(victory_points(world, side) + points))
        world.emit(FeatureEvent(rule, what, side, count=points))


def objective_points(control: Mapping[Objective, Side | None], side: Side, *, last_turn: bool) -> int:
    groups: dict[str, list[Objective]] = {}
    for objective in control:
        groups.setdefault(objective.group or f":{objective.name}", []).append(objective)
    return sum(
        max(objective.points + objective.final_points * last_turn for objective in group)
        for group in groups.values()
        if all(control[objective] is side and objective.scored_by in (None, side) for objective in group)
    )


def final_points_due(world: World, side: Side) -> int:
    """Return the `final_points` of the objectives that a side controls now."""
    control = controllers(world)
    return objective_points(control, side, last_turn=True) - objective_points(control, side, last_turn=False)


@FEATURE.on(AFTER_CONTROL)
def _score_objectives(world: World) -> None:
    for side in Side:
        score(
            world, side, objective_points(controllers(world), side, last_turn=is_last_turn(world)), "scoring", "ground"
        )


def bounty_for(world: World, side: Side, unit_class: UnitClass, steps: int) -> int:
    """Return the points that the enemy scores when one of that side's units loses that many steps."""
    bounties = [bounty for bounty in world.config.terms.bounties if bounty.side is not side]
    return sum(each.per_heavy if unit_class is UnitClass.HEAVY else each.per_step * steps for each in bounties)


@FEATURE.on(STEPS_LOST)
def _pay_bounties(world: World, unit: Entity, steps: int) -> None:
    side = side_of(world, unit)
    score(world, side.enemy, bounty_for(world, side, kind_of(world, unit).unit_class, steps), "scoring", "losses")


@FEATURE.on(RESULT)
def _compare_scores(world: World, result: Result | None) -> Result | None:
    if not is_last_turn(world) or (result and result.ending == PRIMARY_HELD):
        return result
    lead = victory_points(world, Side.SOVIET) - victory_points(world, Side.GERMAN)
    if not lead:
        return Result(None, "level_points")
    return Result(Side.SOVIET if lead > 0 else Side.GERMAN, MORE_POINTS)
