"""Bogging: a heavy vehicle goes round rubble, unless the way through is worth the roll."""

from game.ai.judgement.appraisal import Stance
from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import Trooper
from game.ai.plugins.obstruction import shunning, within_a_move
from game.ai.points import HAZARDS, TRAVEL
from game.board.places import Place, members
from game.board.terrain import Terrain
from game.content.kinds import UnitClass
from game.features.options.bogging.rules import OUTCOMES, RULE
from game.rules.dice import FACES
from game.rules.world import World

_STUCK = 0.5
"""The share of its strength that a vehicle loses with its tracks."""


@RULE.on(TRAVEL)
def _round_rubble(world: World, travel: Travel, trooper: Trooper) -> Travel:
    heavy = trooper.kind.unit_class is UnitClass.HEAVY
    return shunning(travel, world.ground.squares_of[Terrain.RUBBLE]) if heavy else travel


@RULE.on(HAZARDS)
def _rubble(world: World, hazards: dict[Place, float], stance: Stance) -> dict[Place, float]:
    appraisal, friend = stance.appraisal, stance.friend
    if friend.kind.unit_class is UnitClass.HEAVY:
        costs = {"hit": appraisal.losses(friend).hit, "stuck": _STUCK * friend.strength * min(1, appraisal.turns_after)}
        risk = sum(costs[outcome] for outcome in OUTCOMES.values()) / len(FACES)
        for square in members(world.ground.squares_of[Terrain.RUBBLE] & within_a_move(stance)):
            hazards[square] = hazards.get(square, 0) + risk
    return hazards
