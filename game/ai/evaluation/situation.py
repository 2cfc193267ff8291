"""A position from one side's point of view: who is where, how long is left, and what is at stake."""

from functools import cache, cached_property

from game.ai.evaluation.rolls import Rolls
from game.ai.evaluation.terrain import TravelProfile, terrain_analysis
from game.ai.evaluation.units import FIRST_STEP_SHARE, Losses, UnitInfo, units_of
from game.ai.evaluation.weights import Weights
from game.board.board import Objective
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, just, members, set_of, union
from game.board.terrain import Gait
from game.content.sides import Side
from game.content.units import UnitClass
from game.features.scenario.detonator.rules import detonator_square
from game.rules.components.battle import Clock, Phase
from game.rules.components.board import Control
from game.rules.components.units import Decoy
from game.rules.feature import load_features
from game.rules.hooks import AFTER_CONTROL, MOVER, RESULT, FilterHook
from game.rules.mover import Mover
from game.rules.queries import clock, units_in
from game.rules.systems.acting import active_unit
from game.rules.systems.objectives import objective_squares
from game.rules.systems.turn import MARKERS_REMOVED, initiative
from game.rules.systems.zones import zones_of
from game.rules.world import BATTLE, World

PAYS_EVERY_TURN = FilterHook[bool, []]()
"""Whether objectives count in every turn, and not only in the one that decides."""
HOLD_VALUES: "FilterHook[dict[Place, float], [Situation]]" = FilterHook()
"""The value of having infantry on each square."""
LOSS_COSTS = FilterHook[Losses, [UnitInfo]]()
"""What a unit's side would lose by a hit on it, and by its destruction."""
DISRUPTION_COSTS = FilterHook[float, [UnitInfo]]()
"""What an enemy's side would lose besides by any hit or Suppressed marker on it, such as its watch."""
TRAVEL_PROFILE = FilterHook[TravelProfile, [UnitInfo]]()
"""What decides a unit's route to a far goal."""

_FINAL_HOLD = 45.0
"""The value of standing on an objective in the turn that decides."""
HOLD_DECAY = 0.62
"""What is left of that for each turn still to be played."""
_LEAST_HOLD = 12.0
_PRIMARY_FACTOR = 1.15
_DETONATOR_FACTOR = 0.8
ADJACENT_HOLD = 0.15
"""The share of an objective's value that the squares around it have."""

_FINAL_LIFE = 0.35
"""The share of a unit's strength that its loss costs in the turn that decides."""
_LIFE_PER_TURN = 0.25
"""What each further turn adds to that share."""
_STAR_PER_TURN = 3.5
_FINAL_PREEMPTION = 2.0
_HEAVY_HIT_SHARE = 0.4
_HALT_DELAY = 1

LASTING_MARKERS = MARKERS_REMOVED + 1
"""How many Suppressed markers it takes for a unit to be still suppressed when control is settled."""
PINNED_SHARE = 0.8
"""The share of a square's value that is lost with a holder who is left suppressed in the turn that decides."""
_EARLY_PINNED_SHARE = 0.15
_SPOILT_ACTIVATION = 3.0
_SLOWED = 1.0
_PINNED_NEXT_TURN = 3.0

# On first use, since the features import this package.
_load_feature_ai = cache(lambda: load_features("ai"))


class Situation:
    """The facts of a position that all of one side's evaluation shares. It lasts for one decision."""

    def __init__(self, world: World, side: Side, weights: Weights) -> None:
        _load_feature_ai()
        self.world, self.grid, self.side, self.weights = world, world.grid, side, weights
        self.terrain = terrain_analysis(world)
        now, terms = clock(world), world.config.terms
        self.phase = now.phase
        self.turns_left = max(0, terms.turns - now.turn)
        """How many more turns there may be after this one."""
        self.turns_to_decision = min(self.turns_left, max(0, (terms.win_from or terms.turns) - now.turn))
        """How many must pass after this one before the battle can be won."""
        self.sudden_death = terms.win_from is not None
        self.by_points = PAYS_EVERY_TURN.apply(world, False)
        self.rolls = Rolls(world)
        self.dark, self.cover = self.rolls.dark, self.rolls.cover
        self.travel = Memo(self._travel)
        self.result_with = Memo(self._result_with)

    @cached_property
    def counters(self) -> list[UnitInfo]:
        """All the side's survivors, decoys included."""
        return units_of(self.world, self.side)

    @cached_property
    def friends(self) -> list[UnitInfo]:
        """Those that it can make plans for."""
        decoys = self.world.holders(Decoy)
        return [unit for unit in self.counters if unit.entity not in decoys]

    @cached_property
    def enemies(self) -> list[UnitInfo]:
        """The enemy's units on the board."""
        return [enemy for enemy in units_of(self.world, self.side.enemy) if enemy.place is not None]

    @cached_property
    def by_id(self) -> dict[str, UnitInfo]:
        return {unit.id: unit for unit in (*self.counters, *self.enemies)}

    @cached_property
    def by_entity(self) -> dict[int, UnitInfo]:
        return {unit.entity: unit for unit in (*self.counters, *self.enemies)}

    def standing_in(self, places: PlaceSet) -> list[UnitInfo]:
        return [self.by_entity[entity] for entity in units_in(self.world, places)]

    @property
    def has_the_initiative(self) -> bool:
        return initiative(self.world) is self.side

    @property
    def enemy_has_yet_to_supply(self) -> bool:
        return self.phase is not Phase.SUPPLY or self.has_the_initiative

    @property
    def active(self) -> UnitInfo | None:
        """The unit whose token has come up."""
        entity = active_unit(self.world)
        return None if entity is None else self.by_entity[entity]

    def may_act_this_turn(self, unit: UnitInfo) -> bool:
        return self.phase is Phase.ACTIVATION and unit.yet_to_act

    @cached_property
    def objectives(self) -> list[Objective]:
        """The objectives that count towards victory."""
        return [each for each in self.world.board.objectives if each.primary or not self.sudden_death]

    @cached_property
    def detonator(self) -> Place | None:
        """The detonator's square, if it could turn a defeat into a draw."""
        return detonator_square(self.world) if self.sudden_death else None

    @cached_property
    def key_squares(self) -> PlaceSet:
        """The squares that the battle is fought for: the objectives and the detonator."""
        squares = union(objective_squares(self.world, objective) for objective in self.objectives)
        return squares if self.detonator is None else squares | just(self.detonator)

    @cached_property
    def hold_values(self) -> dict[Place, float]:
        """The value of having infantry on each key square, or beside an objective."""
        turns, zone = self.turns_to_decision, self.terrain.ground.links.zone
        value = max(_LEAST_HOLD, _FINAL_HOLD * HOLD_DECAY**turns) * (1 - self.weights.patience * (turns > 0))
        squares = {
            square: value * (_PRIMARY_FACTOR if objective.primary else 1)
            for objective in self.objectives
            for square in members(objective_squares(self.world, objective))
        }
        others = {beside: value * ADJACENT_HOLD for square in squares for beside in members(zone[square])}
        if self.detonator is not None:
            # Whoever stands there can use it a turn before the battle can be won.
            others[self.detonator] = _DETONATOR_FACTOR * _FINAL_HOLD * HOLD_DECAY ** max(0, turns - 1)
        return HOLD_VALUES.apply(self.world, others | squares, self)

    @cached_property
    def arrival_squares(self) -> PlaceSet:
        """Where this side's reinforcements arrive next turn. Those that find no room are lost."""
        next_turn = clock(self.world).turn + 1
        due = (each for each in self.world.board.arrivals if each.side == self.side and each.turn == next_turn)
        return set_of(square for arrival in due for square in arrival.squares)

    @cached_property
    def enemy_zones(self) -> PlaceSet:
        """The squares of the deployment zones that the enemy has, or might choose."""
        ours = zones_of(self.world, self.side)
        return set_of(square for zone in self.world.board.main_zones if zone not in ours for square in zone.squares)

    def reach_of(self, unit: UnitInfo) -> PlaceSet:
        """Return where a unit could get in one move if nobody stood in its way: nowhere, for a reserve."""
        return NOWHERE if unit.place is None else self.terrain.reach[unit.kind.gait, unit.place, unit.move]

    def losses(self, unit: UnitInfo, *, holding: float | None = None) -> Losses:
        """Return what harm to a unit costs. `holding` is the value of the ground lost with it, by default its own."""
        if holding is None:
            holding = self.hold_values.get(unit.at, 0) if unit.on_foot and unit.place is not None else 0
        turns, weights = min(self.turns_left, self.turns_to_decision + self.sudden_death), self.weights
        whole = unit.strength * min(1.0, _FINAL_LIFE + (_LIFE_PER_TURN + weights.patience) * turns) + holding
        whole += unit.stars * (weights.leadership + _STAR_PER_TURN * turns) if turns else 0
        if unit.side is not self.side and self.may_act_this_turn(unit):
            whole += weights.preemption * (1 if self.turns_to_decision else _FINAL_PREEMPTION)
        heavy = unit.kind.unit_class is UnitClass.HEAVY
        share = _HEAVY_HIT_SHARE if heavy else FIRST_STEP_SHARE if unit.steps > 1 else 1
        upset = 0.0 if unit.side is self.side else DISRUPTION_COSTS.apply(self.world, 0.0, unit)
        return LOSS_COSTS.apply(self.world, Losses(whole * share + upset, whole + upset), unit)

    def suppression_cost(self, unit: UnitInfo, markers: int) -> float:
        """Return what it costs a unit's side if the unit gains that many Suppressed markers."""
        cost = self.lasting_suppression_cost(unit, markers)
        if markers and not unit.markers:
            cost += _SPOILT_ACTIVATION if self.may_act_this_turn(unit) else _SLOWED
        return cost

    def lasting_suppression_cost(self, unit: UnitInfo, markers: int) -> float:
        """Return the part of that which is not the unit's action in this turn: a broken watch, and a hold lost."""
        cost = DISRUPTION_COSTS.apply(self.world, 0.0, unit) if markers else 0.0
        return cost + (self._left_pinned(unit) if unit.markers < LASTING_MARKERS <= unit.markers + markers else 0)

    def recovery_value(self, unit: UnitInfo) -> float:
        """Return what a unit's side gains if the unit loses all its Suppressed markers."""
        lasting = self._left_pinned(unit) if unit.markers >= LASTING_MARKERS else 0
        return _SPOILT_ACTIVATION * bool(unit.markers) + lasting

    @cached_property
    def results_by_count(self) -> list[tuple[float, float]]:
        """For each number of other objectives held at the end, the result without the primary one and with it."""
        others = [each for each in self.objectives if not each.primary]

        def result(count: int, with_primary: bool) -> float:
            held = (with_primary if each.primary else each in others[:count] for each in self.objectives)
            score = self.result_with[tuple(self.side if ours else self.side.enemy for ours in held)]
            return 0.5 if score is None else score

        return [(result(count, False), result(count, True)) for count in range(len(others) + 1)]

    def _left_pinned(self, unit: UnitInfo) -> float:
        hold = self.hold_values.get(unit.at, 0) * unit.on_foot
        share = _EARLY_PINNED_SHARE if self.turns_to_decision else PINNED_SHARE
        return _PINNED_NEXT_TURN * min(1, self.turns_left) + hold * share

    def _travel(self, unit: UnitInfo) -> TravelProfile:
        world, gait = self.world, unit.kind.gait
        travel = TravelProfile(gait, short_cuts=self.weights.sewer_tricks or unit.side is not self.side)
        if MOVER.handlers(world) or TRAVEL_PROFILE.handlers(world):
            mover = MOVER.apply(world, Mover(world.ground, gait, unit.place, 0), unit.entity)
            costs = (mover.with_toll(mover.halts, _HALT_DELAY) if mover.halts else mover).costs
            travel = TRAVEL_PROFILE.apply(world, travel._replace(costs=costs), unit)
        # An enemy on dry land can be shot, but one under water may block a passage for the whole battle.
        divers = world.occupancy.of[unit.side.enemy] & world.ground.submerged
        return travel.closing(divers) if gait is Gait.AMPHIBIOUS else travel

    def _result_with(self, controllers: tuple[Side | None, ...]) -> float | None:
        """Return how the rules end the deciding turn if those sides control `objectives`.

        That is 1 for a win, 0.5 for a draw, 0 for a defeat, and None if the battle goes on.
        """
        trial, now = self.world.copy(), clock(self.world)
        control = dict(zip(self.objectives, controllers, strict=True))
        trial.set(BATTLE, Clock(now.turn + self.turns_to_decision, Phase.SUPPLY, now.side))
        for entity, held in trial.query(Control):
            trial.set(entity, Control(held.objective, control.get(trial.board.objectives[held.objective], held.side)))
        AFTER_CONTROL.notify(trial)
        result = RESULT.apply(trial, None)
        return None if result is None else 0.5 if result.winner is None else float(result.winner is self.side)
