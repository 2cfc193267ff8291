"""A position as one side sizes it up: who is where, how long is left, and what is at stake."""

from functools import cached_property

from game.ai.judgement.doctrine import Doctrine
from game.ai.judgement.going import with_optional_rules
from game.ai.judgement.survey import Travel, survey_of
from game.ai.judgement.troops import FIRST_STEP_SHARE, Losses, Trooper, muster
from game.ai.points import COVER, HOLDS, LOSSES
from game.board.board import Objective
from game.board.places import NOWHERE, Place, PlaceSet, just, members, set_of
from game.board.terrain import Gait
from game.content.kinds import UnitClass
from game.content.sides import Side
from game.rules.checks import Check
from game.rules.components.battle import Phase
from game.rules.dice import FACES
from game.rules.lookup import clock
from game.rules.systems.acting import active_unit
from game.rules.systems.detonator import detonator_square
from game.rules.systems.lighting import dark
from game.rules.systems.turn import initiative
from game.rules.systems.zones import zones_of
from game.rules.world import World

_HOLD_AT_THE_END = 45.0
HOLD_FADES = 0.62
"""What is left of a hold's final worth for each turn that is still to be played."""
_HOLD_AT_LEAST = 12.0
_PRIMARY = 1.15
_DETONATOR = 0.8
BESIDE_A_HOLD = 0.15
"""The share of its worth that the squares around it have."""
_LIFE_AT_THE_END = 0.35
"""The share of a unit's strength that its loss costs in the turn that decides."""
_LIFE_A_TURN = 0.25
"""What each further turn adds to that share."""
_STAR_A_TURN = 3.5
_DECIDING_ACTIVATION = 2.0
_HEAVY_HIT_SHARE = 0.4


class Situation:
    def __init__(self, world: World, side: Side, doctrine: Doctrine) -> None:
        self.world, self.side, self.doctrine = world, side, doctrine
        self.survey = survey_of(world)
        self.grid = world.grid
        now, terms = clock(world), world.setting.terms
        self.phase = now.phase
        self.turns_after = max(0, terms.turns - now.turn)
        """How many more turns there may be after this one."""
        self.turns_in_hand = min(self.turns_after, max(0, (terms.win_from or terms.turns) - now.turn))
        """How many must pass after this one before the battle can be won."""
        self.sudden_death = terms.win_from is not None
        self.by_points = any(each.points or each.final_points for each in world.board.objectives)
        """Whether objectives pay victory points, and so count in every turn and not only in the last."""
        self.dark = dark(world)
        self.cover = COVER.amend(world, self.survey.cover, self)

    @cached_property
    def friends(self) -> list[Trooper]:
        return muster(self.world, self.side)

    @cached_property
    def enemies(self) -> list[Trooper]:
        """Those on the board."""
        return [enemy for enemy in muster(self.world, self.side.enemy) if enemy.place is not None]

    @cached_property
    def by_id(self) -> dict[str, Trooper]:
        return {trooper.id: trooper for trooper in (*self.friends, *self.enemies)}

    @cached_property
    def by_entity(self) -> dict[int, Trooper]:
        return {trooper.entity: trooper for trooper in (*self.friends, *self.enemies)}

    def standing_in(self, places: PlaceSet) -> list[Trooper]:
        occupancy = self.world.occupancy
        return [
            self.by_entity[each.unit] for place in members(places & occupancy.taken) for each in occupancy.at[place]
        ]

    def travel(self, trooper: Trooper) -> Travel:
        short_cuts = self.doctrine.sewer_tricks or trooper.side is not self.side
        travel = with_optional_rules(Travel(trooper.kind.gait, short_cuts), trooper)
        if travel.gait is not Gait.AMPHIBIOUS:
            return travel
        # An enemy on dry land can be shot, but one under water may block a passage for the whole battle.
        blocked = self.world.occupancy.of[trooper.side.enemy] & self.survey.ground.submerged
        return travel._replace(going=travel.going._replace(closed=travel.going.closed | blocked))

    @property
    def has_the_initiative(self) -> bool:
        return initiative(self.world) is self.side

    @property
    def enemy_has_yet_to_supply(self) -> bool:
        return self.phase is not Phase.SUPPLY or self.has_the_initiative

    @property
    def active(self) -> Trooper | None:
        """The unit whose token has come up."""
        unit = active_unit(self.world)
        return None if unit is None else self.by_entity[unit]

    def may_act_this_turn(self, trooper: Trooper) -> bool:
        return self.phase is Phase.ACTIVATION and trooper.yet_to_act

    @cached_property
    def objectives(self) -> list[Objective]:
        """Those that count towards victory."""
        return [each for each in self.world.board.objectives if each.primary or not self.sudden_death]

    @cached_property
    def detonator(self) -> Place | None:
        """Where it is, if it could turn a defeat into a draw."""
        return detonator_square(self.world) if self.sudden_death else None

    @cached_property
    def prizes(self) -> PlaceSet:
        """The squares that the battle is fought for."""
        squares = set_of(square for objective in self.objectives for square in objective.squares)
        return squares if self.detonator is None else squares | just(self.detonator)

    @cached_property
    def holds(self) -> dict[Place, float]:
        """What it is worth to have infantry on each objective's square, or beside it."""
        worth = max(_HOLD_AT_LEAST, _HOLD_AT_THE_END * HOLD_FADES**self.turns_in_hand)
        worth *= 1 - self.doctrine.patience * (self.turns_in_hand > 0)
        squares = {
            square: worth * (_PRIMARY if objective.primary else 1)
            for objective in self.objectives
            for square in objective.squares
        }
        zone = self.survey.ground.links.zone
        holds = {beside: worth * BESIDE_A_HOLD for square in squares for beside in members(zone[square])}
        if self.detonator is not None:
            # Whoever stands there can use it a turn before the battle can be won.
            holds[self.detonator] = _DETONATOR * _HOLD_AT_THE_END * HOLD_FADES ** max(0, self.turns_in_hand - 1)
        return HOLDS.amend(self.world, holds | squares, self)

    @cached_property
    def landing_ground(self) -> PlaceSet:
        """Where this side's reinforcements arrive next turn. Those that find no room are lost."""
        next_turn = clock(self.world).turn + 1
        due = (each for each in self.world.board.arrivals if each.side == self.side and each.turn == next_turn)
        return set_of(square for arrival in due for square in arrival.squares)

    @cached_property
    def home_of_the_enemy(self) -> PlaceSet:
        """The zones that it has, or might choose."""
        ours = zones_of(self.world, self.side)
        return set_of(square for zone in self.world.board.main_zones if zone not in ours for square in zone.squares)

    def reach_of(self, trooper: Trooper) -> PlaceSet:
        """Where it could get in one move if nobody stood in its way. Nowhere for a reserve."""
        if trooper.place is None:
            return NOWHERE
        return self.survey.charge[trooper.kind.gait, trooper.place, trooper.move]

    def losses(self, trooper: Trooper, *, holding: float | None = None) -> Losses:
        """`holding` is the worth of the ground that would go with it: by default, that of the square it is on."""
        if holding is None:
            holding = self.holds.get(trooper.at, 0) if trooper.on_foot and trooper.place is not None else 0
        turns = min(self.turns_after, self.turns_in_hand + self.sudden_death)
        doctrine = self.doctrine
        whole = trooper.strength * min(1.0, _LIFE_AT_THE_END + (_LIFE_A_TURN + doctrine.patience) * turns) + holding
        whole += trooper.stars * (doctrine.leadership + _STAR_A_TURN * turns) if turns else 0
        if trooper.side is not self.side and self.may_act_this_turn(trooper):
            whole += doctrine.forestalling * (1 if self.turns_in_hand else _DECIDING_ACTIVATION)
        if trooper.kind.unit_class is UnitClass.HEAVY:
            hit = whole * _HEAVY_HIT_SHARE
        else:
            hit = whole * FIRST_STEP_SHARE if trooper.steps > 1 else whole
        return LOSSES.amend(self.world, Losses(hit, whole), self, trooper)

    def harm(self, check: Check, target: Trooper) -> float:
        """What a roll against a unit is expected to cost its side."""
        hit, kill = self.losses(target)
        outcomes = [check.outcome(die) for die in FACES]
        tries = 1 + check.reroll * outcomes.count("miss") / len(FACES)
        return (outcomes.count("hit") * hit + outcomes.count("kill") * kill) * tries / len(FACES)
