"""Cautious moves: taken when the fire that they spare is worth more than the ground given up."""

from dataclasses import fields
from heapq import nlargest

from game.ai.judgement.appraisal import Stance
from game.ai.judgement.outlook import Outlook
from game.ai.judgement.troops import Trooper
from game.ai.points import SECOND_THOUGHTS
from game.ai.tactics.hazards import risk_on
from game.ai.tactics.options import Option
from game.board.places import members
from game.features.options.cautious.rules import KEEPING_LOW, POINTS_GIVEN_UP, RULE, KeepingLow
from game.rules.actions import Action, Verb
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.setting_out import mover_for
from game.rules.systems.movement.solo import rolls_on_route
from game.rules.world import World

_SQUARES_WEIGHED = 4


class _KeepingLow(Trooper):
    @property
    def defence(self) -> int:
        return super().defence + KEEPING_LOW.amount


@RULE.on(SECOND_THOUGHTS)
def _keep_low(world: World, chosen: Option, stance: Stance) -> Option:
    appraisal, friend, caution = stance.appraisal, stance.friend, stance.doctrine.caution
    # One that is already keeping low, and would rather stay, has nothing to gain.
    verbs = (Verb.MOVE,) if world.has(friend.entity, KeepingLow) else (Verb.MOVE, Verb.DONE)
    if chosen.action.verb not in verbs or not (caution and friend.on_foot and friend.move > POINTS_GIVEN_UP):
        return chosen
    end = world.grid.place_named(chosen.action.target) if chosen.action.target else friend.place
    if end is None or not stance.outlook.danger(end):
        return chosen
    low = Outlook(appraisal, appraisal.exposure, _KeepingLow(*(getattr(friend, each.name) for each in fields(friend))))
    reach = Reach(mover_for(world, friend.entity, points_given_up=POINTS_GIVEN_UP))
    for place in nlargest(_SQUARES_WEIGHED, members(reach.destinations), key=stance.worth.__getitem__):
        spared, route = stance.outlook.danger(place) - low.danger(place), reach.route_to(place)
        worth = stance.worth[place] + caution * spared - risk_on(stance, route)
        if spared > 0 and worth > chosen.worth and not rolls_on_route(world, friend.entity, reach.mover, route):
            chosen = Option(worth, Action(Verb.CAUTIOUS, friend.id, world.grid.name(place)), "ai_options:keeps_low")
    return chosen
