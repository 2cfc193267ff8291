"""Choosing a zone, and setting each unit down on the way to its goal."""

from math import inf
from random import Random

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.judgement.goals import goals_of
from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import Trooper
from game.ai.tactics.options import Option
from game.board.board import Zone
from game.board.places import Place, has, just, members
from game.board.terrain import NIMBLE, Gait
from game.content.kinds import Ability
from game.rules.action_list import ActionList
from game.rules.actions import DONE, Action, Verb
from game.rules.systems.concealment import hideouts
from game.rules.systems.zones import deployment_squares

_LUCK = 2.0
"""In steps: zones that are about as well placed are chosen between at random."""
_FAR = 40.0
_A_STEP_NEARER = 0.25
_MORTAR_UNDERGROUND = 40.0


def deploy(appraisal: Appraisal, actions: ActionList, rng: Random) -> Option:
    world = appraisal.world
    if actions.where(Verb.ZONE):
        zone = min(world.board.main_zones, key=lambda zone: _remoteness(appraisal, zone) + _LUCK * rng.random())
        return Option(0, Action(Verb.ZONE, target=zone.name), "setup.zone")
    waiting = (friend for friend in appraisal.friends if friend.place is None)
    for friend in sorted(waiting, key=_precedence):
        if room := deployment_squares(world, friend.entity) & ~world.occupancy.taken:
            stance = appraisal.stances[friend]
            square = max(members(room), key=lambda square: _suitability(stance, square))
            conceal = friend.can(Ability.AMBUSH) and bool(hideouts(world, friend.entity, just(square)))
            action = Action(Verb.DEPLOY, friend.id, world.grid.name(square), conceal=conceal)
            if stance.posting is None:
                return Option(0, action, "setup.stands_by")
            return Option(0, action, "setup.deploys", {"goal": stance.posting.goal.name})
    return Option(0, DONE, "setup.deployed")


def _remoteness(appraisal: Appraisal, zone: Zone) -> float:
    fields = (appraisal.survey.field(Travel(Gait.FOOT), goal.squares) for goal in goals_of(appraisal))
    return sum(min((field.get(square, _FAR) for square in zone.squares), default=inf) for field in fields)


def _precedence(friend: Trooper) -> tuple[bool, bool, bool, float]:
    """Those with the fewest squares to choose from go first, and leaders, who belong behind, last."""
    behind = friend.stars > 0 and friend.steps == 1
    nimble = friend.kind.gait in NIMBLE and not friend.can(Ability.INDIRECT)
    return nimble, friend.kind.gait is Gait.FOOT, behind, -friend.strength


def _suitability(stance: Stance, square: Place) -> float:
    appraisal, friend = stance.appraisal, stance.friend
    worth = stance.worth[square] - _A_STEP_NEARER * stance.steps_from(square)
    if friend.can(Ability.INDIRECT) and has(appraisal.survey.ground.sewers, square):
        worth -= _MORTAR_UNDERGROUND
    return worth
