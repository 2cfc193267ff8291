"""What each square is worth to a unit: nearness to its goal, objectives held, shots offered and risks run."""

from functools import cached_property

from game.ai.judgement.doctrine import Doctrine
from game.ai.judgement.exposure import Exposure
from game.ai.judgement.goals import Posting, postings
from game.ai.judgement.outlook import Outlook
from game.ai.judgement.reinforcing import reinforce
from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.ai.points import HAZARDS, SHARING
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, has, just, size
from game.content.kinds import Ability
from game.content.sides import Side
from game.rules.systems.movement.mover import Mover
from game.rules.systems.movement.solo import ways_down
from game.rules.world import World

_NO_WAY = 40.0
"""The steps that a square counts for if it has no way to the goal."""
_HURRY = 1.0
"""The share by which haste grows when time is short, or when every turn pays points."""
_PRESSING_IN = 0.35
"""The share of its haste that a unit which fights at close quarters keeps, once it is near enough."""
_GUN_STANDOFF = 4
_MORTAR_STANDOFF = 8
_COVERING_THE_GOAL = 2.5
_IN_THE_WAY = 30.0
"""The cost of standing where reinforcements are about to arrive."""
_BLOCKING_A_HOLD = 0.25
"""The share of a square's worth that a vehicle costs there: it holds nothing, and keeps out those who could."""
_BUNCHING = 0.5
"""The danger added by each friend next to a square that is under threat."""
_MORTAR_UNDERGROUND = 4.0


class Appraisal(Situation):
    """A situation, with each friend's goal and what every square is worth to it."""

    def __init__(self, world: World, side: Side, doctrine: Doctrine) -> None:
        super().__init__(world, side, doctrine)
        self.exposure = Exposure(self)
        self.stances = Memo[Trooper, Stance](lambda friend: Stance(self, friend, doctrine))

    @cached_property
    def postings(self) -> dict[Trooper, Posting]:
        usual = SHARING.amend(self.world, postings)(self)
        return reinforce(self, usual) if self.doctrine.reinforces else usual


class Stance:
    """One friend's part in an appraisal: its goal, and what each square is worth to it."""

    def __init__(self, appraisal: Appraisal, friend: Trooper, doctrine: Doctrine) -> None:
        self.appraisal, self.friend, self.doctrine = appraisal, friend, doctrine
        self.posting = appraisal.postings.get(friend)
        self.shoots = not friend.can(Ability.ASSAULT) and friend.kind.range is None
        self.standoff = self._standoff()
        """How near to its goal is near enough."""
        moves = (self.posting.steps if self.posting else 0) / max(1, friend.kind.move)
        self._haste = doctrine.haste * (1 + _HURRY * (appraisal.by_points or moves >= appraisal.turns_in_hand - 1))
        self._haste += self.posting.urgency if self.posting else 0
        self._in_time = doctrine.punctuality * friend.strength * (appraisal.turns_in_hand == 1 and friend.on_foot)
        self._pressing = 0.0 if self.shoots or friend.stars else _PRESSING_IN
        self._rolls = appraisal.side in appraisal.world.setting.solo and friend.on_foot
        self._neighbours = appraisal.world.occupancy.of[appraisal.side]
        self._neighbours &= ~(NOWHERE if friend.place is None else just(friend.place))
        self.progress = Memo[Place, float](self._progress)
        """The part of a square's worth that takes no account of the enemy."""
        self.worth = Memo[Place, float](self._worth)
        """Of standing there in plain view."""

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.appraisal, self.appraisal.exposure, self.friend)

    @cached_property
    def hazards(self) -> dict[Place, float]:
        return HAZARDS.amend(self.appraisal.world, {}, self)

    @cached_property
    def as_it_stands(self) -> float:
        friend = self.friend
        if friend.place is None:
            return -_NO_WAY * self._haste
        return self.worth_concealed(friend.at) if friend.concealed else self.worth[friend.at]

    @property
    def has_arrived(self) -> bool:
        return self.posting is None or self.posting.steps <= self.standoff

    def _progress(self, place: Place) -> float:
        steps, hold = self.steps_from(place), self.appraisal.holds.get(place, 0)
        near = min(steps, self.standoff)
        hold += self._in_time * (steps <= self.friend.kind.move)
        worth = hold if self.friend.on_foot else -hold * _BLOCKING_A_HOLD
        worth -= _IN_THE_WAY * has(self.appraisal.landing_ground, place)
        return worth - self._haste * (steps - near + self._pressing * near)

    def steps_from(self, place: Place) -> float:
        if self.posting is None:
            return 0.0
        field = self.posting.field
        steps = field.get(place, _NO_WAY)
        if self._rolls and has(self.appraisal.survey.by_a_hatch, place):
            # Its next move would have to begin down the hatch (D1), which may be the wrong way.
            below = [field.get(bottom, _NO_WAY) + cost for bottom, cost in self._forced_down(place)]
            if below:
                return min(below) + self.friend.kind.move / 2 if min(below) > steps + 1 else min(below)
        return steps

    def is_in_time_from(self, place: Place) -> bool:
        """Whether from there it could still reach its goal by the turn that decides. For points, every turn does."""
        appraisal = self.appraisal
        return not appraisal.by_points and self.steps_from(place) <= self.friend.kind.move * appraisal.turns_in_hand

    def worth_concealed(self, place: Place) -> float:
        return self._worth(place, concealed=True) + self.doctrine.stealth * min(1, self.appraisal.turns_after)

    def _worth(self, place: Place, *, concealed: bool = False) -> float:
        appraisal, doctrine, survey = self.appraisal, self.doctrine, self.appraisal.survey
        worth = self.progress[place]
        if doctrine.caution:
            danger = self.outlook.danger(place, concealed=concealed)
            if danger and self.friend.on_foot:
                danger += _BUNCHING * size(self._neighbours & survey.around[place, 1])
            if doctrine.dispersal and self.friend.on_foot and not concealed:
                danger += doctrine.dispersal * self.outlook.crowding(place, self._neighbours)
            worth -= doctrine.caution * (danger - doctrine.shelter * appraisal.cover[place] * self.friend.on_foot)
        if appraisal.turns_after and doctrine.keenness:
            chance = self.outlook.best_shot(place, concealed)
            if doctrine.close_combat and self.friend.can(Ability.ASSAULT):
                chance = max(chance, doctrine.close_combat * self.outlook.best_at_close_quarters(place))
            worth += doctrine.keenness * chance
            if self.shoots and self.posting and survey.ground.sight.among(place, self.posting.goal.squares):
                worth += doctrine.keenness * _COVERING_THE_GOAL
        if self.friend.can(Ability.INDIRECT) and has(survey.ground.sewers, place):
            worth -= _MORTAR_UNDERGROUND
        return worth

    def _standoff(self) -> int:
        friend, appraisal = self.friend, self.appraisal
        if self.posting and not self.posting.goal.squares & appraisal.world.occupancy.taken and friend.on_foot:
            others = (each.steps for each in appraisal.postings.values() if each.goal is self.posting.goal)
            if self.posting.steps <= min(others):
                return 0  # Nobody else is nearer, and the goal stands empty.
        if friend.can(Ability.INDIRECT):
            underground = friend.place is not None and has(appraisal.survey.ground.sewers, friend.place)
            return 0 if underground else _MORTAR_STANDOFF
        return _GUN_STANDOFF if self.shoots else friend.kind.move - (not friend.stars)

    def _forced_down(self, place: Place) -> list[tuple[Place, int]]:
        world, friend = self.appraisal.world, self.friend
        if friend.place is not None and world.grid.level(place) < world.grid.level(friend.place):
            return []  # It will just have climbed out (D3).
        mover = Mover(world.ground, friend.kind.gait, place, friend.kind.move, halts=world.ground.ends_move)
        return [(hatch.bottom, len(way)) for hatch, way in ways_down(world, friend.entity, mover, ())]
