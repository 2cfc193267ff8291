"""Luftwaffe: dice are bought while they beat a card, hits go where they cost least, and the ferry is a risk."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from game.ai.judgement.appraisal import Appraisal
from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import FIRST_STEP_SHARE, strength_of
from game.ai.plugins.asking import offered
from game.ai.plugins.options.command import ENTRY_RISK, point_worth
from game.ai.points import ERRANDS, HABITS
from game.ai.tactics.options import Option
from game.board.board import Arrival
from game.content.cards import Card
from game.content.sides import Side
from game.features.options.command.rules import CARD_COST, command_points
from game.features.options.luftwaffe.rules import HITS_ON, RULE
from game.rules.actions import Verb
from game.rules.components.battle import Question
from game.rules.dice import FACES
from game.rules.previews import chance_of
from game.rules.world import BATTLE, World

_HITS = float(chance_of(HITS_ON))
_ODD_POINT = 0.5
"""Beside the others, the worth of a point that cannot buy a card this turn."""
_RAIDED = 0.5
"""The chance that the Germans spend their points on this ferry."""


@RULE.on(ERRANDS)
def _strafe(appraisal: Appraisal) -> Iterator[Option]:
    world = appraisal.world
    if raids := offered(world, Verb.STRAFE):
        a_die = _HITS * fmean(
            appraisal.losses(appraisal.by_entity[unit]).hit for unit in world.get(BATTLE, Question).units
        )
        a_point, odd = point_worth(appraisal), command_points(world, appraisal.side) % CARD_COST
        for dice, action in enumerate(raids, 1):
            worth = dice * a_die - a_point * (dice - odd * (1 - _ODD_POINT))
            if worth > 0:
                yield Option(worth, action, "ai_options:strafes")


@RULE.on(HABITS)
def _strafe_by_the_die(appraisal: Appraisal, rng: Random) -> Iterator[Option]:
    if raids := offered(appraisal.world, Verb.STRAFE):
        die = rng.choice(FACES)
        if dice := min(die // 2, len(raids)):
            yield Option(0, raids[dice - 1], "ai_options:rolled_a_raid", {"die": die})


@RULE.on(ERRANDS)
def _absorb(appraisal: Appraisal) -> Iterator[Option]:
    for action in offered(appraisal.world, Verb.ABSORB):
        yield Option(-appraisal.losses(appraisal.by_id[action.unit or ""]).hit, action, "ai_options:absorbs")


RULE.on(HABITS)(lambda appraisal, _: _absorb(appraisal))


@RULE.on(ENTRY_RISK)
def _raid(world: World, risk: float, situation: Situation, entry: Arrival, card: Card) -> float:
    if not entry.ferry or situation.side is not Side.SOVIET:
        return risk
    kinds = [world.setting.kind(name) for name in card.units]
    dice = min(sum(kind.steps for kind in kinds), command_points(world, Side.GERMAN))
    return risk + _RAIDED * dice * _HITS * FIRST_STEP_SHARE * min(map(strength_of, kinds))
