"""Thin air: a unit that means to stay vanishes if the fire that it escapes is worth more than the points."""

from collections.abc import Iterator

from game.ai.judgement.appraisal import Appraisal
from game.ai.plugins.asking import offered
from game.ai.plugins.options.command import point_worth
from game.ai.points import ERRANDS
from game.ai.tactics.options import Option
from game.board.places import has
from game.features.options.thin_air.rules import COST, RULE
from game.rules.actions import Verb


@RULE.on(ERRANDS)
def _vanish(appraisal: Appraisal) -> Iterator[Option]:
    for action in offered(appraisal.world, Verb.VANISH):
        friend = appraisal.by_id[action.unit or ""]
        stance = appraisal.stances[friend]
        if has(appraisal.prizes, friend.at) and not friend.yet_to_act:
            spared = stance.outlook.danger(friend.at) - stance.outlook.danger(friend.at, concealed=True)
            if spared and spared > COST * point_worth(appraisal):
                yield Option(spared, action, "ai_options:vanishes")
