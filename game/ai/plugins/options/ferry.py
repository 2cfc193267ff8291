"""The ferry: one more way to a goal for the Soviets, at a risk if the enemy is by the far landing."""

from game.ai.judgement.appraisal import Stance
from game.ai.judgement.suppression import pinning
from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import Trooper
from game.ai.plugins.asking import offered, preview_of
from game.ai.points import SECOND_THOUGHTS, TRAVEL
from game.ai.tactics.options import Option
from game.board.places import has
from game.content.sides import Side
from game.features.options.ferry.rules import HIT_ON, RULE
from game.rules.actions import Verb
from game.rules.previews import chance_of
from game.rules.world import World

_STEPS = 4.0
"""A crossing takes a whole move, and the move before it has to end on the landing."""


@RULE.on(TRAVEL)
def _by_ferry(world: World, travel: Travel, trooper: Trooper) -> Travel:
    here, there = world.board.landings
    if trooper.side is not Side.SOVIET or not all(has(world.ground.footing[travel.gait], end) for end in (here, there)):
        return travel
    return travel._replace(leaps=(*travel.leaps, (here, there, _STEPS), (there, here, _STEPS)))


@RULE.on(SECOND_THOUGHTS)
def _cross(world: World, chosen: Option, stance: Stance) -> Option:
    appraisal, friend = stance.appraisal, stance.friend
    for action in offered(world, Verb.FERRY).where(unit=friend.id) if friend.place in world.board.landings else ():
        preview = preview_of(world, action)
        far = world.grid.place_named(preview.area[0])
        worth = stance.worth[far] - stance.hazards.get(far, 0)
        for under_fire in preview.caveats:
            worth -= (
                under_fire.chance * pinning(appraisal, friend, 1) + chance_of(HIT_ON) * appraisal.losses(friend).hit
            )
        if worth > chosen.worth:
            return Option(worth, action, "ai_options:ferries")
    return chosen
