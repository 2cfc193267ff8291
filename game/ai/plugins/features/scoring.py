"""Victory points: an objective is worth what it pays, and a loss costs its bounty as well."""

from collections.abc import Callable
from math import inf

from game.ai.judgement.appraisal import Stance
from game.ai.judgement.goals import Posting
from game.ai.judgement.situation import BESIDE_A_HOLD, HOLD_FADES, Situation
from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import Losses, Trooper
from game.ai.plugins.fronts import goal_name
from game.ai.plugins.stakes import A_VICTORY_POINT, stake_in
from game.ai.plugins.tasking import share_out
from game.ai.points import HOLDS, LOSSES, SECOND_THOUGHTS, SHARING
from game.ai.tactics.options import Option
from game.board.board import Objective
from game.board.places import Place, members, set_of
from game.board.terrain import Gait
from game.content.kinds import UnitClass
from game.features.victory.scoring.rules import FEATURE
from game.rules.actions import Verb
from game.rules.systems.objectives import controllers
from game.rules.world import World

Sharing = Callable[[Situation], dict[Trooper, Posting]]

_TURNS_TO_WIN_IT_BACK = 1.5
_STRIKING_DISTANCE = 8
_HEAVY_HIT_KILLS = 0.25


@FEATURE.on(SHARING)
def _by_what_they_pay(world: World, usual: Sharing) -> Sharing:
    paying = any(each.points or each.final_points for each in world.board.objectives)
    return share_out if paying and world.setting.terms.win_from is None else usual


@FEATURE.on(HOLDS)
def _paying_ground(world: World, usual: dict[Place, float], situation: Situation) -> dict[Place, float]:
    if not situation.by_points or situation.sudden_death:
        return usual
    squares = {square: _hold_on(situation, each) for each in situation.objectives for square in each.squares}
    zone = world.ground.links.zone
    beside = {place: BESIDE_A_HOLD * squares[square] for square in squares for place in members(zone[square])}
    return beside | squares


def _hold_on(situation: Situation, objective: Objective) -> float:
    """Control lasts until it is disputed, so there is nothing to gain by standing on a safe objective."""
    world, stake = situation.world, stake_in(situation, objective)
    steps = situation.survey.field(Travel(Gait.FOOT), set_of(objective.squares))
    prowled = any(enemy.on_foot and steps.get(enemy.at, inf) <= _STRIKING_DISTANCE for enemy in situation.enemies)
    if controllers(world)[objective] is situation.side and situation.enemies and not prowled:
        return 0.0
    turns = min(_TURNS_TO_WIN_IT_BACK, situation.turns_after + 1)
    a_turn = stake.points + stake.command * min(1, situation.turns_after)
    return a_turn * turns + stake.at_the_end * HOLD_FADES**situation.turns_after


@FEATURE.on(SECOND_THOUGHTS)
def _in_passing(world: World, chosen: Option, stance: Stance) -> Option:
    """A unit bound for one objective often picks up another on its way, and its reason should say so."""
    if chosen.action.verb is Verb.MOVE and stance.friend.on_foot:
        end = world.grid.place_named(chosen.action.target or "")
        for objective, holder in controllers(world).items():
            if end in objective.squares and holder is not stance.friend.side:
                return chosen._replace(why="takes", details={"goal": goal_name(objective)})
    return chosen


@FEATURE.on(LOSSES)
def _bounties(world: World, losses: Losses, _: Situation, trooper: Trooper) -> Losses:
    hit, kill = losses
    for bounty in world.setting.terms.bounties:
        if bounty.side is not trooper.side:
            heavy = trooper.kind.unit_class is UnitClass.HEAVY
            hit += A_VICTORY_POINT * (bounty.per_heavy * _HEAVY_HIT_KILLS if heavy else bounty.per_step)
            kill += A_VICTORY_POINT * (bounty.per_heavy if heavy else bounty.per_step * trooper.steps)
    return Losses(hit, kill)
