"""Luftwaffe: dice are bought while they beat a card, hits go where they cost least, and the ferry is a risk."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from game.ai.conscript import CONSCRIPT_SIDE_ACTIONS
from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.situation import Situation
from game.ai.evaluation.units import FIRST_STEP_SHARE, strength_of
from game.ai.policy import SIDE_ACTIONS
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.board import Arrival
from game.content.cards import Card
from game.content.sides import Side
from game.features.options.command.ai import ENTRY_RISK, points_value
from game.features.options.command.rules import command_points
from game.features.options.luftwaffe.rules import ABSORB, HITS_ON, RULE, STRAFE
from game.rules.components.battle import Question
from game.rules.dice import FACES
from game.rules.dispatch import legal_actions
from game.rules.previews import chance_of
from game.rules.world import BATTLE, World

_HITS = float(chance_of(HITS_ON))
_RAIDED = 0.5
"""The chance that the Germans spend their points on this ferry."""

JUDGED_VERBS.update((STRAFE, ABSORB))
SELF_EXPLANATORY.update((STRAFE, ABSORB))


@RULE.on(SIDE_ACTIONS)
def _strafe(analysis: Analysis) -> Iterator[Candidate]:
    world = analysis.world
    if raids := legal_actions(world, STRAFE):
        aboard = (analysis.by_entity[unit] for unit in world.get(BATTLE, Question).units)
        a_die = _HITS * fmean(analysis.losses(unit).hit for unit in aboard)
        for dice, action in enumerate(raids, 1):
            value = dice * a_die - points_value(analysis, dice)
            if value > 0:
                yield Candidate(value, action, "strafes")


@RULE.on(CONSCRIPT_SIDE_ACTIONS)
def _strafe_by_the_die(analysis: Analysis, rng: Random) -> Iterator[Candidate]:
    if raids := legal_actions(analysis.world, STRAFE):
        die = rng.choice(FACES)
        if dice := min(die // 2, len(raids)):
            yield Candidate(0, raids[dice - 1], "rolled_a_raid", {"die": die})


@RULE.on(SIDE_ACTIONS)
def _absorb(analysis: Analysis) -> Iterator[Candidate]:
    for action in legal_actions(analysis.world, ABSORB):
        yield Candidate(-analysis.losses(analysis.by_id[action.unit or ""]).hit, action, "absorbs")


RULE.on(CONSCRIPT_SIDE_ACTIONS)(lambda analysis, _: _absorb(analysis))


@RULE.on(ENTRY_RISK)
def _raid(world: World, risk: float, situation: Situation, entry: Arrival, card: Card) -> float:
    if not entry.ferry or situation.side is not Side.SOVIET:
        return risk
    kinds = [world.config.kind(name) for name in card.units]
    dice = min(sum(kind.steps for kind in kinds), command_points(world, Side.GERMAN))
    return risk + _RAIDED * dice * _HITS * FIRST_STEP_SHARE * min(map(strength_of, kinds))
