"""Victory points: each unit goes where it adds most to the expected score, and a loss costs its bounty as well."""

from dataclasses import dataclass
from math import exp, inf
from typing import NamedTuple

from game.ai.evaluation.analysis import ASSIGN_GOALS, Agent, Analysis, GoalAssigner
from game.ai.evaluation.goals import Assignment, Goal, assign_goals, fewest_steps, ways_to
from game.ai.evaluation.situation import ADJACENT_HOLD, HOLD_DECAY, HOLD_VALUES, LOSS_COSTS, PAYS_EVERY_TURN, Situation
from game.ai.evaluation.terrain import DistanceField, TravelProfile
from game.ai.evaluation.units import Losses, UnitInfo, units_of
from game.ai.tactics.activation import REVISE_CHOICE
from game.ai.tactics.candidates import Candidate
from game.board.board import Objective
from game.board.places import Place, has, just, members, set_of
from game.board.terrain import Gait
from game.content.sides import Side
from game.content.units import UnitClass
from game.features.abilities.indirect.rules import Indirect
from game.features.options.command import rules as command
from game.features.victory.scoring.rules import FEATURE, bounty_for, objective_points
from game.rules.actions import Verb
from game.rules.systems.objectives import controllers
from game.rules.world import World
from game.text import has_text, say
from game.text.names import name_of, spaced

POINT_VALUE = 6.0
_COMMAND_POINT_VALUE = 2.5
_SATURATION = 55.0
"""The strength beyond which more units only get in each other's way."""
_POSSESSION = 4.0
"""The strength that merely controlling an objective counts for."""
_PULL_PER_MOVE = 0.45
"""How much less likely an enemy is to make for an objective for each move that it is further off."""
_RESERVE_PULL_PER_MOVE = 0.85
"""The same for one that is not yet on the board, and so is committed to nothing."""
_PER_COVER = 0.25
_SUPPORT = 0.5
"""The share of its strength that counts for a unit which cannot take ground."""
_IN_THE_FIGHT = 4
"""Steps from the objective."""
_TURNS_TO_WIN_IT_BACK = 1.5
_STRIKING_DISTANCE = 8
_HEAVY_HIT_KILLS = 0.25

# Sharing out the units
_KEPT_PER_MOVE = 0.85
"""How much of a gain is left after each move that it takes to get there."""
_MOST_URGENT = 2.5
_TOO_LATE = 1e-6
_SMALL_ARMY = 4
"""A side with no more units than this cannot spare a leader from the fight."""
_LEADER_FEAR = 4.0
"""How many times over a leader counts the enemy infantry that is already there."""
_NOT_YET_CLEARED = 0.3
_LONGEST_DETOUR = 2
"""In moves."""
_DETOUR_STEP_COST = 0.8


class ObjectiveStake(NamedTuple):
    """The value of this side's controlling an objective rather than the enemy."""

    points: float
    """In each turn."""
    command: float
    """In each turn but the last, after which there is nothing to buy."""
    at_the_end: float

    def over(self, turns: float) -> float:
        """Return its value over the last so many turns of the battle."""
        return self.points * turns + self.command * max(0, turns - 1) + self.at_the_end if turns > 0 else 0.0


@dataclass(slots=True)
class Front:
    """The fight for one objective."""

    goal: Goal
    stake: ObjectiveStake
    ours: bool
    cover_factor: float
    """What cover multiplies its holders' strength by."""
    targets: float = 0.0
    """The enemy's infantry that is there now. Vehicles cannot take it, so they are no reason to come."""
    enemy: float = 0.0
    """The enemy's strength that is there, or likely to come."""
    enemy_due: float = inf
    """In how many moves its first infantry could be there."""
    sent: float = 0.0
    leaders: int = 0

    def chance(self, more: float = 0.0) -> float:
        """Return the chance that this side will have the objective, with `more` strength sent."""
        ours, theirs = _effective(self.sent + more), _effective(self.enemy)
        if self.ours:
            ours = ours * self.cover_factor + _POSSESSION
        else:
            theirs = theirs * self.cover_factor + _POSSESSION
        return ours / (ours + theirs)


@FEATURE.on(PAYS_EVERY_TURN)
def _objectives_pay(world: World, usual: bool) -> bool:
    return usual or any(each.points or each.final_points for each in world.board.objectives)


@FEATURE.on(ASSIGN_GOALS)
def _assign_for_points(world: World, usual: GoalAssigner) -> GoalAssigner:
    paying = _objectives_pay(world, False) and world.config.terms.win_from is None
    return _assign_by_points if paying else usual


@FEATURE.on(HOLD_VALUES)
def _hold_values_by_points(world: World, usual: dict[Place, float], situation: Situation) -> dict[Place, float]:
    if not situation.by_points or situation.sudden_death:
        return usual
    squares = {square: _hold_value(situation, each) for each in situation.objectives for square in each.squares}
    zone = world.ground.links.zone
    beside = {place: ADJACENT_HOLD * squares[square] for square in squares for place in members(zone[square])}
    return beside | squares


def _hold_value(situation: Situation, objective: Objective) -> float:
    """Return the value of standing on an objective: nothing on a safe one, since control lasts until disputed."""
    world, stake = situation.world, _stake_in(situation, objective)
    steps = situation.terrain.field(TravelProfile(Gait.FOOT), set_of(objective.squares))
    threatened = any(enemy.on_foot and steps.get(enemy.at, inf) <= _STRIKING_DISTANCE for enemy in situation.enemies)
    if controllers(world)[objective] is situation.side and situation.enemies and not threatened:
        return 0.0
    turns = min(_TURNS_TO_WIN_IT_BACK, situation.turns_left + 1)
    a_turn = stake.points + stake.command * min(1, situation.turns_left)
    return a_turn * turns + stake.at_the_end * HOLD_DECAY**situation.turns_left


@FEATURE.on(REVISE_CHOICE)
def _in_passing(world: World, chosen: Candidate, agent: Agent) -> Candidate:
    """Give the reason of a unit that picks up another objective on the way to its own."""
    if chosen.action.verb == Verb.MOVE and agent.friend.on_foot:
        end = world.grid.place_named(chosen.action.target or "")
        for objective, holder in controllers(world).items():
            if end in objective.squares and holder is not agent.friend.side:
                return chosen._replace(why="takes", details={"goal": _goal_name(objective)})
    return chosen


@FEATURE.on(LOSS_COSTS)
def _add_bounties(world: World, losses: Losses, unit: UnitInfo) -> Losses:
    hit, kill = (bounty_for(world, unit.side, unit.kind.unit_class, steps) for steps in (1, unit.steps))
    hit_share = _HEAVY_HIT_KILLS if unit.kind.unit_class is UnitClass.HEAVY else 1
    return Losses(losses.hit + POINT_VALUE * hit * hit_share, losses.kill + POINT_VALUE * kill)


def _stake_in(situation: Situation, objective: Objective) -> ObjectiveStake:
    world = situation.world
    group = [each for each in world.board.objectives if each.group and each.group == objective.group] or [objective]
    a_turn, last_turn = (
        sum(objective_points(dict.fromkeys(group, side), side, last_turn=last) for side in Side) / len(group)
        for last in (False, True)
    )
    income = objective.command * (command.RULE.name in world.features)
    return ObjectiveStake(POINT_VALUE * a_turn, 2 * _COMMAND_POINT_VALUE * income, POINT_VALUE * (last_turn - a_turn))


def fronts_of(situation: Situation) -> dict[Goal, Front]:
    """Return the front for each objective, with the enemy's units shared among them."""
    control = controllers(situation.world)
    fronts = [_front(situation, each, ours=control[each] is situation.side) for each in situation.objectives]
    for enemy in units_of(situation.world, situation.side.enemy):
        pulls, drawn = [], _RESERVE_PULL_PER_MOVE if enemy.place is None else _PULL_PER_MOVE
        for front, steps in zip(fronts, _steps_to(situation, enemy, fronts), strict=True):
            moves = steps / enemy.kind.move
            front.targets += enemy.strength * (enemy.on_foot and steps <= _IN_THE_FIGHT)
            if value := front.stake.over(situation.turns_left + 2 - moves):
                pulls.append((front, value * drawn**moves))
                front.enemy_due = min(front.enemy_due, moves) if enemy.on_foot else front.enemy_due
        weight = fighting_weight(enemy)
        whole = sum([pull for _, pull in pulls])
        for front, pull in pulls:
            front.enemy += weight * pull / whole
    return {front.goal: front for front in fronts}


def _goal_name(objective: Objective) -> str:
    proper = has_text(f"names.objectives.{objective.name}")
    return name_of("objectives", objective.name) if proper else say("ai.goals.objective", name=spaced(objective.name))


def fighting_weight(unit: UnitInfo) -> float:
    return unit.strength * (1 if _takes_ground(unit) else _SUPPORT)


def _takes_ground(unit: UnitInfo) -> bool:
    return unit.on_foot and not unit.can(Indirect)


def _front(situation: Situation, objective: Objective, *, ours: bool) -> Front:
    cover_factor = 1 + _PER_COVER * situation.cover[objective.squares[0]]
    return Front(
        Goal(_goal_name(objective), set_of(objective.squares), 0), _stake_in(situation, objective), ours, cover_factor
    )


def _steps_to(situation: Situation, enemy: UnitInfo, fronts: list[Front]) -> list[float]:
    if enemy.place is not None:
        travel = situation.travel[enemy]
        return [situation.terrain.field(travel, front.goal.squares).get(enemy.place, inf) for front in fronts]
    on_foot, home = TravelProfile(Gait.FOOT), situation.enemy_zones
    return [situation.terrain.fewest_steps(on_foot, front.goal.squares, home) for front in fronts]


def _effective(strength: float) -> float:
    """Return how much of that strength can be brought to bear."""
    return _SATURATION * (1 - exp(-strength / _SATURATION))


def _assign_by_points(situation: Analysis) -> dict[UnitInfo, Assignment]:
    fronts = fronts_of(situation)
    open_to = {friend: ways_to(situation, friend, list(fronts)) for friend in situation.friends}
    chosen = {} if all(open_to.values()) else assign_goals(situation)
    for friend in sorted(filter(open_to.get, open_to), key=lambda each: _precedence(situation, each, open_to[each])):
        if _stays_behind(situation, friend):
            chosen[friend] = max(open_to[friend], key=lambda each: _leader_safety(friend, fronts[each.goal], each))
            fronts[chosen[friend].goal].leaders += 1
            continue
        way = max(open_to[friend], key=lambda each: gain_from(situation, friend, fronts[each.goal], each.steps))
        urgency = _urgency(situation, friend, fronts[way.goal], way.steps)
        chosen[friend] = _by_the_safer_way(situation, friend, way)._replace(urgency=urgency)
        fronts[way.goal].sent += fighting_weight(friend)
    return chosen


def gain_from(situation: Situation, friend: UnitInfo, front: Front, steps: float) -> float:
    """Return what sending a unit to a front, from that far off, adds to the expected score."""
    moves = steps / friend.kind.move
    in_doubt_from = max(moves - 1, front.enemy_due - 1 if front.ours else 0, 0)
    value = front.stake.over(situation.turns_left + 1 - in_doubt_from)
    gain = value * (front.chance(fighting_weight(friend)) - front.chance())
    if not _takes_ground(friend):
        gain *= front.targets / (front.targets + fighting_weight(friend))  # It needs something to shoot.
    # With nothing left to gain anywhere, it still makes for the nearest fight.
    return float((gain + _TOO_LATE * (front.targets + 1)) * _KEPT_PER_MOVE**moves)


def _urgency(situation: Situation, friend: UnitInfo, front: Front, steps: float) -> float:
    now, later = (gain_from(situation, friend, front, steps + more) for more in (0, friend.kind.move))
    return min(_MOST_URGENT, (now - later) / friend.kind.move)


def _stays_behind(situation: Situation, friend: UnitInfo) -> bool:
    """Return whether one hit would take the unit's orders with it, while there are turns left to give them in."""
    return friend.stars > 0 and friend.steps == 1 and situation.turns_left > 1 and len(situation.friends) > _SMALL_ARMY


def _leader_safety(leader: UnitInfo, front: Front, way: Assignment) -> float:
    """Rate a front for a leader, who wants shelter, friends ahead of it, and no other leader there."""
    safety = (
        front.cover_factor**2 * (_SATURATION + front.sent) / (_SATURATION + front.enemy + _LEADER_FEAR * front.targets)
    )
    safety *= 1 if front.ours else _NOT_YET_CLEARED
    return float(safety * _KEPT_PER_MOVE ** (way.steps / leader.kind.move) / (1 + front.leaders))


def _precedence(situation: Situation, friend: UnitInfo, choices: list[Assignment]) -> tuple[bool, bool, bool, float]:
    """Return a sort key: infantry chooses first, the nearest to an objective before the rest."""
    return _stays_behind(situation, friend), not _takes_ground(friend), friend.place is None, fewest_steps(choices)


def _by_the_safer_way(situation: Analysis, friend: UnitInfo, way: Assignment) -> Assignment:
    """Return the assignment, or one that leads underground and up the hatch nearest the goal, if that is safer."""
    hatches, terrain, street = situation.world.board.hatches, situation.terrain, way.field
    if not (hatches and situation.enemies and situation.weights.caution and friend.on_foot) or friend.place is None:
        return way
    way_up, travel = min(hatches, key=lambda hatch: street.get(hatch.top, inf)), situation.travel[friend]
    to_the_ladder = terrain.field(travel.closing(just(way_up.top)), just(way_up.bottom))
    from_there = street.get(way_up.bottom, inf)
    steps = to_the_ladder.get(friend.place, inf) + from_there
    in_time = steps <= friend.kind.move * situation.turns_left
    if not in_time or not 0 < steps - way.steps <= _LONGEST_DETOUR * friend.kind.move:
        return way
    above, below = (_fire_on_the_way(situation, friend, field) for field in (street, to_the_ladder))
    if situation.weights.caution * (above - below) <= _DETOUR_STEP_COST * (steps - way.steps):
        return way
    return Assignment(way.goal, {place: more + from_there for place, more in to_the_ladder.items()}, steps)


def _fire_on_the_way(situation: Analysis, friend: UnitInfo, field: DistanceField) -> float:
    """Return the total danger at the end of each move but the last, as the enemy stands now."""
    ground, place, danger, walked = situation.terrain.ground, friend.at, 0.0, 0
    exits = ground.links.roaming[friend.kind.gait]
    while nearer := [to for to in members(exits[place]) if field.get(to, inf) < field[place]]:
        place, walked = min(nearer, key=field.__getitem__), walked + 1
        if field[place] > 1 and (walked == friend.kind.move or has(ground.ends_move, place)):
            danger, walked = danger + situation.combat[friend].danger(place), 0
    return danger
