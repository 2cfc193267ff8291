"""The value of each square to a unit: nearness to its goal, objectives held, attacks offered and risks run."""

from collections.abc import Callable, Iterable
from functools import cached_property

from game.ai.evaluation.forecast import reinforce
from game.ai.evaluation.goals import Assignment, assign_goals, goals_of, ways_to
from game.ai.evaluation.situation import Situation
from game.ai.evaluation.terrain import DistanceField
from game.ai.evaluation.threats import CombatEstimate, ThreatMap
from game.ai.evaluation.units import UnitInfo
from game.ai.evaluation.weights import Weights
from game.board.memo import Memo
from game.board.places import EVERYWHERE, NOWHERE, Place, PlaceSet, has, just, members, size
from game.board.terrain import NIMBLE
from game.content.sides import Side
from game.features.abilities.indirect.rules import Indirect
from game.features.abilities.mobile.rules import ON_THE_MOVE, Mobile
from game.rules.components.battle import Activation, Clock, PendingRetreat, Phase, Question
from game.rules.components.units import Assault, Rolling, Spent
from game.rules.hooks import FilterHook, Hook
from game.rules.mover import Mover
from game.rules.queries import clock
from game.rules.systems.movement.solo import ways_down
from game.rules.world import BATTLE, World

GoalAssigner = Callable[["Analysis"], dict[UnitInfo, Assignment]]

ASSIGN_GOALS: "FilterHook[GoalAssigner, []]" = FilterHook()
"""The function that shares a side's units among goals."""
HAZARDS: "FilterHook[dict[Place, float], [Agent]]" = FilterHook()
"""The loss that a unit should expect from entering each square."""
FIRE_LANES: "Hook[Callable[[Agent], Iterable[dict[Place, float]]]]" = Hook()
"""The same for each hazard that strikes only once, on the first of its squares, and only at a unit in plain view."""
ATTRACTIONS: "FilterHook[dict[Place, float], [Agent]]" = FilterHook()
"""What standing on each square is worth to a unit, for a job of its own."""

_UNREACHABLE = 40.0
"""The steps that a square counts for if it has no way to the goal."""
_HURRY = 1.0
"""The share by which haste grows when time is short, or when every turn pays points."""
_CLOSING_IN = 0.35
"""The share of its haste that a unit which fights at close quarters keeps, once it is near enough."""
_GUN_STANDOFF = 4
_MORTAR_STANDOFF = 8
_COVERING_THE_GOAL = 2.5
_BLOCKING_ARRIVALS = 30.0
_BLOCKING_A_HOLD = 0.25
"""The share of a square's value that a vehicle costs there: it holds nothing, and keeps out those who could."""
_BUNCHING = 0.5
"""The danger added by each friend next to a square that is under threat."""
_MORTAR_UNDERGROUND = 4.0
_A_MOVE_LATER = 0.6
"""The share of a shot from upstairs that counts while the window is still a move away."""
_RISK_AT_A_LOOKOUT = 0.5


class Analysis(Situation):
    """A situation, with the enemy's threats and an `Agent` for each friendly unit."""

    def __init__(self, world: World, side: Side, weights: Weights) -> None:
        super().__init__(world, side, weights)
        self.threats = ThreatMap(self, world)
        self.combat = Memo[UnitInfo, CombatEstimate](lambda friend: CombatEstimate(self, self.threats, friend))
        self.agents = Memo[UnitInfo, Agent](lambda friend: Agent(self, friend, weights))

    @cached_property
    def assignments(self) -> dict[UnitInfo, Assignment]:
        """The goal of each friend that has one."""
        usual = ASSIGN_GOALS.apply(self.world, assign_goals)(self)
        return reinforce(self, usual) if self.weights.reinforces else usual


def _feint(analysis: Analysis, decoy: UnitInfo) -> Assignment | None:
    """Return a decoy's way to the nearest goal. It is kept out of `assignments`, so that nobody relies on it."""
    return min(ways_to(analysis, decoy, goals_of(analysis)), key=lambda way: way.steps, default=None)


class Agent:
    """One friendly unit, with its goal and the value of each square to it."""

    def __init__(self, analysis: Analysis, friend: UnitInfo, weights: Weights) -> None:
        self.analysis, self.friend, self.weights = analysis, friend, weights
        self.assignment = assignment = _feint(analysis, friend) if friend.is_decoy else analysis.assignments.get(friend)
        self._long_ranged = friend.long_ranged
        self.standoff = self._standoff()
        """How many steps from its goal is near enough."""
        moves = (assignment.steps if assignment else 0) / max(1, friend.kind.move)
        self._haste = weights.haste * (1 + _HURRY * (analysis.by_points or moves >= analysis.turns_to_decision - 1))
        self._haste += assignment.urgency if assignment else 0
        self._in_time = weights.punctuality * friend.strength * (analysis.turns_to_decision == 1 and friend.on_foot)
        self._closing = 0.0 if self._long_ranged or friend.stars else _CLOSING_IN
        self._rolls_for_hatches = analysis.side in analysis.world.config.solo and friend.on_foot
        self._others = analysis.world.occupancy.of[analysis.side]
        self._others &= ~(NOWHERE if friend.place is None else just(friend.place))
        snipes = friend.kind.gait in NIMBLE and friend.kind.range is None and weights.aggression
        self.lookouts = analysis.world.ground.lookouts & ~self._others if snipes else NOWHERE
        """The windows and roofs upstairs that it might climb to, to fire from."""
        self._lookout_gain = Memo[Place, float](self._gain_at_a_lookout)
        self.progress = Memo[Place, float](self._progress)
        """The part of a square's value that takes no account of the enemy."""
        self.value = Memo[Place, float](self._value)
        """The value of standing on a square in plain view."""

    @property
    def combat(self) -> CombatEstimate:
        return self.analysis.combat[self.friend]

    @cached_property
    def attractions(self) -> dict[Place, float]:
        return ATTRACTIONS.apply(self.analysis.world, {}, self)

    @cached_property
    def hazards(self) -> dict[Place, float]:
        return HAZARDS.apply(self.analysis.world, {}, self)

    @cached_property
    def fire_lanes(self) -> list[dict[Place, float]]:
        return [lane for hook in FIRE_LANES.handlers(self.analysis.world) for lane in hook(self) if lane]

    @cached_property
    def activated_world(self) -> World:
        """A copy of the world with this unit's token up, for listing and previewing its actions."""
        trial = self.analysis.world.copy()
        trial.set(BATTLE, Clock(clock(trial).turn, Phase.ACTIVATION, self.friend.side))
        trial.drop(self.friend.entity, Spent)
        trial.drop_all(PendingRetreat, Question)
        trial.set(BATTLE, Activation(self.friend.entity))
        return trial

    @cached_property
    def current_value(self) -> float:
        """The value of staying as it is."""
        friend = self.friend
        if friend.place is None:
            return -_UNREACHABLE * self._haste
        return self.value_concealed(friend.at) if friend.concealed else self.value[friend.at]

    @property
    def has_arrived(self) -> bool:
        return self.assignment is None or self.assignment.steps <= self.standoff

    @property
    def within_a_move(self) -> PlaceSet:
        """The squares that the unit might enter in one move, reckoned generously."""
        friend, around = self.friend, self.analysis.terrain.around
        return EVERYWHERE if friend.place is None else self.analysis.reach_of(friend) | around[friend.at, friend.move]

    def value_concealed(self, place: Place) -> float:
        return self._value(place, concealed=True) + self.weights.stealth * min(1, self.analysis.turns_left)

    def shot_after_moving(self, place: Place) -> float:
        """Return the harm that the unit could do by moving there and firing in the same activation."""
        if not self.friend.can(Mobile):
            return 0.0
        already_counted = self.analysis.world.has(self.friend.entity, Rolling)
        return self.combat.best_shot(place, 0 if already_counted else ON_THE_MOVE, now=True)

    def steps_from(self, place: Place) -> float:
        """Return how far a place is from the unit's goal."""
        return self._steps_in(self.assignment.field, place) if self.assignment else 0.0

    def _steps_in(self, field: DistanceField, place: Place) -> float:
        steps = field.get(place, _UNREACHABLE)
        if self._rolls_for_hatches and has(self.analysis.terrain.by_a_hatch, place):
            # Its next move would have to begin down the hatch (D1), which may be the wrong way.
            below = [field.get(bottom, _UNREACHABLE) + cost for bottom, cost in self._forced_down(place)]
            if below:
                return min(below) + self.friend.kind.move / 2 if min(below) > steps + 1 else min(below)
        return steps

    def is_in_time_from(self, place: Place) -> bool:
        """Return whether from there it could reach its goal by the turn that decides. For points, every turn does."""
        analysis = self.analysis
        return not analysis.by_points and self.steps_from(place) <= self.friend.kind.move * analysis.turns_to_decision

    def _progress(self, place: Place) -> float:
        steps, hold = self.steps_from(place), self.analysis.hold_values.get(place, 0)
        hold += self._in_time * (steps <= self.friend.kind.move)
        if self.lookouts and self.standoff:  # One that gives covering fire is as near upstairs as it is below.
            steps = min(steps, self.steps_from(self.analysis.world.board.on_the_street(place)))
        near = min(steps, self.standoff)
        value = hold if self.friend.on_foot else -hold * _BLOCKING_A_HOLD
        if self.assignment and self.assignment.arrival and has(self.assignment.goal.squares, place):
            value += self.assignment.arrival
        value -= _BLOCKING_ARRIVALS * has(self.analysis.arrival_squares, place)
        value += self.attractions.get(place, 0)
        if self._to_a_firing_position:
            return value - self._haste * self._steps_in(self._to_a_firing_position, place)
        return value - self._haste * (steps - near + self._closing * near)

    @cached_property
    def _to_a_firing_position(self) -> DistanceField | None:
        """For a gun that is to cover its goal, not to stand on it: how far it is to where it could."""
        analysis, friend = self.analysis, self.friend
        if not (self.assignment and self._long_ranged and self.standoff) or friend.can(Indirect):
            return None
        positions = analysis.terrain.firing_positions[friend.kind.gait, self.assignment.goal.squares]
        field = analysis.terrain.field(analysis.travel[friend], positions)
        return field if friend.place is None or friend.place in field else None

    def _value(self, place: Place, *, concealed: bool = False) -> float:
        analysis, friend, weights, terrain = self.analysis, self.friend, self.weights, self.analysis.terrain
        value = self.progress[place]
        if weights.caution:
            danger = self.combat.danger(place, concealed=concealed)
            if danger and friend.on_foot:
                danger += _BUNCHING * size(self._others & terrain.around[place, 1])
            if weights.dispersal and friend.on_foot and not concealed:
                danger += weights.dispersal * self.combat.crowding(place, self._others)
            value -= weights.caution * (danger - weights.shelter * analysis.cover[place] * friend.on_foot)
        if analysis.turns_left and weights.aggression:
            attack = self.combat.best_shot(place, from_hiding=concealed)
            if weights.close_combat and friend.can(Assault):
                attack = max(attack, weights.close_combat * self.combat.best_at_close_quarters(place))
            attack += self._covering_fire(place)
            if self.lookouts and analysis.turns_left > 1:
                attack = max(attack, _A_MOVE_LATER * self._best_lookout_from(place))
            value += weights.aggression * attack
        if friend.can(Indirect) and has(terrain.ground.sewers, place):
            value -= _MORTAR_UNDERGROUND
        return value

    def _covering_fire(self, place: Place) -> float:
        goal = self.assignment.goal.squares if self.assignment else NOWHERE
        return _COVERING_THE_GOAL if self._long_ranged and self.analysis.terrain.ground.sight.among(place, goal) else 0

    def _gain_at_a_lookout(self, place: Place) -> float:
        risk = _RISK_AT_A_LOOKOUT * self.combat.danger(place)
        return self.combat.best_shot(place) + self._covering_fire(place) - risk

    def _best_lookout_from(self, place: Place) -> float:
        """Return the gain from the best window upstairs that the unit could reach from there in one move."""
        kind, analysis = self.friend.kind, self.analysis
        if not analysis.terrain.on_the_plan[place, kind.move] & self.lookouts:
            return 0.0
        windows = analysis.terrain.reach[kind.gait, place, kind.move] & self.lookouts
        return max(map(self._lookout_gain.__getitem__, members(windows)), default=0.0)

    def _standoff(self) -> int:
        friend, analysis, own = self.friend, self.analysis, self.assignment
        if own and own.goal.must_enter:
            return 0
        if own and not own.goal.squares & analysis.world.occupancy.taken and friend.on_foot:
            others = (each.steps for each in analysis.assignments.values() if each.goal is own.goal)
            if own.steps <= min(others):
                return 0  # Nobody else is nearer, and the goal stands empty.
        if friend.can(Indirect):
            underground = friend.place is not None and has(analysis.terrain.ground.sewers, friend.place)
            return 0 if underground else _MORTAR_STANDOFF
        return _GUN_STANDOFF if self._long_ranged else friend.kind.move - (not friend.stars)

    def _forced_down(self, place: Place) -> list[tuple[Place, int]]:
        world, friend = self.analysis.world, self.friend
        if friend.place is not None and world.grid.level(place) < world.grid.level(friend.place):
            return []  # It will just have climbed out (D3).
        mover = Mover(world.ground, friend.kind.gait, place, friend.kind.move, halts=world.ground.ends_move)
        return [(hatch.bottom, len(way)) for hatch, way in ways_down(world, friend.entity, mover, ())]
