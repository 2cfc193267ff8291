"""Bogging: a heavy vehicle goes round rubble, unless the way through is worth the roll."""

from game.ai.evaluation.analysis import HAZARDS, Agent
from game.ai.evaluation.situation import TRAVEL_PROFILE
from game.ai.evaluation.terrain import TravelProfile
from game.ai.evaluation.units import UnitInfo
from game.board.places import Place, members
from game.board.terrain import Terrain
from game.content.units import UnitClass
from game.features.options.bogging.rules import OUTCOMES, RULE
from game.rules.dice import FACES
from game.rules.world import World

_STUCK = 0.5
"""The share of its strength that a vehicle loses with its tracks."""


@RULE.on(TRAVEL_PROFILE)
def _round_rubble(world: World, travel: TravelProfile, unit: UnitInfo) -> TravelProfile:
    heavy = unit.kind.unit_class is UnitClass.HEAVY
    return travel.avoiding(world.ground.squares_of[Terrain.RUBBLE]) if heavy else travel


@RULE.on(HAZARDS)
def _rubble_hazards(world: World, hazards: dict[Place, float], agent: Agent) -> dict[Place, float]:
    analysis, friend = agent.analysis, agent.friend
    if friend.kind.unit_class is UnitClass.HEAVY:
        costs = {"hit": analysis.losses(friend).hit, "stuck": _STUCK * friend.strength * min(1, analysis.turns_left)}
        risk = sum(costs[outcome] for outcome in OUTCOMES.values()) / len(FACES)
        for square in members(world.ground.squares_of[Terrain.RUBBLE] & agent.within_a_move):
            hazards[square] = hazards.get(square, 0) + risk
    return hazards
