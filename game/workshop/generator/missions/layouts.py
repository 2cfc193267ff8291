"""Finds where on a site each mission is fair: where the sides start, and what they make for.

Each mission tries places at random, and keeps those whose measures lie in the range that its budgets were set for.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import combinations
from random import Random
from typing import TypeVar

from game.board.places import NOWHERE, PlaceSet, has, just, members, set_of, size
from game.painting.cells import Block
from game.workshop.generator.ground import FailedAttempt, Landmark
from game.workshop.generator.missions.survey import Survey

_T = TypeVar("_T")

_DEPTH = 21
"""A battle is this many squares deep at most, so that the sides soon meet. Spare columns deepen the zones."""
_MOST_SPARE, _WIDEST = 3, 24
_LARGE_AREA = 480
_TRIES = 60
_SEWER_START = 7
"""The fewest squares of a zone that are underground."""
_LEAST_ROOM = 24
_CONTACT = 16
"""The most steps between the zones: two moves by each side, and a short shot."""
_NO_MANS_LAND = 6
_OBJECTIVES_APART = 4
_BOLT_HOLE = 3
_MOST_EXPOSED = 0.25
"""The share of a zone that the other may see, in a meeting."""
_SEWER_DETOUR = 6
"""The way through the sewers may be this many steps longer than the shortest."""
_COVER = (0.3, 0.85)
"""The share of the attacker's way that may be in cover."""


class Mission(StrEnum):
    """A kind of battle."""

    MEETING = "meeting"
    ASSAULT = "assault"
    RAID = "raid"
    BREAKOUT = "breakout"
    HUNT = "hunt"


@dataclass(frozen=True)
class MissionLayout:
    """Where a mission takes place. In a meeting neither side attacks, and `attacker` is the western zone."""

    attacker: PlaceSet
    defender: PlaceSet
    goals: tuple[Landmark, ...] = ()
    """The chief one first."""
    exits: PlaceSet = NOWHERE
    arrival: PlaceSet = NOWHERE
    """Where the defender's reinforcements come in."""


def is_large(survey: Survey) -> bool:
    return survey.grid.area >= _LARGE_AREA


def fair_layouts(survey: Survey, mission: Mission) -> Iterator[MissionLayout]:
    """Yield the fair layouts that can be found, which are always the same for one site."""
    rng = Random(f"{mission} {survey.site.seed}")
    for _ in range(_TRIES):
        with suppress(FailedAttempt):
            layout = _FINDERS[mission](_Front(survey, rng, mission))
            room = _LEAST_ROOM * (1.5 if is_large(survey) else 1)
            _require(min(size(layout.attacker), size(layout.defender)) >= room)
            _require(_NO_MANS_LAND <= survey.steps(layout.attacker, layout.defender) <= _CONTACT)
            yield layout


class _Front:
    """The part of the map that is fought over, with depths counted from the attacker's end."""

    def __init__(self, survey: Survey, rng: Random, mission: Mission) -> None:
        self.survey, self.rng, grid = survey, rng, survey.grid
        self._from_west = mission is Mission.MEETING or rng.random() < 0.5
        self.back = min(_DEPTH, grid.width) - 1
        """The depth of the defender's end."""
        spare = max(0, grid.width - _DEPTH)
        # A breakout ends at the edge of the map. Anything else is fought in its middle.
        self._first = spare if mission is Mission.BREAKOUT else spare // 2
        self._rows = min(grid.height, _WIDEST)
        self._top = (grid.height - self._rows) // 2

    def band(self, near: int, far: int, rows: int | None = None) -> PlaceSet:
        """Return where units can stand between two depths, across the whole front or some rows of it."""
        near, far = near - _MOST_SPARE * (near == 0), far + _MOST_SPARE * (far == self.back)
        left = self._first + near if self._from_west else self.survey.grid.width - 1 - self._first - far
        top = self._top + (self.rng.randint(0, self._rows - rows) if rows else 0)
        return self.survey.standing_in[Block(left, top, far - near + 1, rows or self._rows)]

    def start(self, near: int, far: int) -> PlaceSet:
        """Return a zone with a stretch of street and a stretch of sewer."""
        survey = self.survey
        rows = min(self._rows, 7 + 3 * is_large(survey))
        below = self.band(near - (near > 0), far + (near == 0)) & survey.sewer
        tunnel = survey.nearest(self.choose(members(below)), below, _SEWER_START)
        _require(bool(tunnel))
        return self.band(near, far, rows) & survey.street | tunnel

    def landmarks(self, start: PlaceSet, least: int, most: int, among: PlaceSet) -> list[Landmark]:
        """Return the landmarks among some squares that are that many steps from a start."""
        walks = self.survey.walks[start]
        ring = walks.within(most) & ~walks.within(least - 1) & among & self.band(0, self.back)
        return [each for each in self.survey.site.landmarks if has(ring, each.place)]

    def garrison(self, attacker: PlaceSet, goals: PlaceSet, steps: int) -> PlaceSet:
        """Return the defender's zone: all that is near its goals, and not too near the attacker."""
        survey = self.survey
        near = survey.walks[goals].within(steps + is_large(survey))
        return near & survey.standing & ~survey.walks[attacker].within(_NO_MANS_LAND - 1)

    def rear(self, goal: PlaceSet) -> PlaceSet:
        """Return some squares of street at the defender's back, a move or two from a goal."""
        survey = self.survey
        back = self.band(self.back - 3, self.back) & survey.street & ~survey.ground.indoors
        back &= survey.walks[goal].within(9) & ~survey.walks[goal].within(4)
        return self.patch(back, 2)

    def patch(self, among: PlaceSet, number: int) -> PlaceSet:
        """Return a few neighbouring squares, from somewhere among those."""
        found = self.survey.walks[just(self.choose(members(among)))].within(1) & among
        _require(size(found) >= number)
        return found

    def require_ways_in(self, attacker: PlaceSet, goal: PlaceSet) -> None:
        """Require an approach that is neither bare nor all under cover, and a way by the sewers worth taking."""
        survey = self.survey
        _require(survey.steps_by_sewer(attacker, goal) <= survey.steps(attacker, goal) + _SEWER_DETOUR)
        _require(_COVER[0] <= survey.cover_on_the_way(attacker, goal) <= _COVER[1])

    def choose(self, options: Sequence[_T]) -> _T:
        _require(bool(options))
        return self.rng.choice(options)


def _meeting(front: _Front) -> MissionLayout:
    survey = front.survey
    west, east = front.start(0, 2), front.start(front.back - 2, front.back)

    @cache
    def lead(goal: Landmark) -> float:
        return survey.steps(east, just(goal.place)) - survey.steps(west, just(goal.place))

    def shelter(zone: PlaceSet, goals: Sequence[Landmark]) -> float:
        return sum(survey.cover_on_the_way(zone, just(goal.place)) for goal in goals) / len(goals)

    within_reach = survey.walks[east].within(14) & ~survey.walks[east].within(3)
    above, below = (front.landmarks(west, 4, 14, within_reach & level) for level in (survey.street, survey.sewer))
    balanced = [
        (chief, other, under)
        for chief in above
        if abs(lead(chief)) <= 2
        for other in above
        for under in below
        if max(abs(lead(other)), abs(lead(under))) <= 7 and abs(2 * lead(chief) + lead(other) + lead(under)) <= 1
    ]
    goals = front.choose([goals for goals in balanced if _lie_apart(survey, goals)])
    _require(abs(shelter(west, goals) - shelter(east, goals)) <= 0.12)
    west_hatches, east_hatches = (size(survey.walks[zone].within(6) & survey.hatches) // 2 for zone in (west, east))
    _require(abs(west_hatches - east_hatches) <= 1)
    _require(all(survey.can_drive(zone, just(goals[0].place)) for zone in (west, east)))
    _require(max(survey.exposure(west, east), survey.exposure(east, west)) <= _MOST_EXPOSED)
    return MissionLayout(west, east, goals)


def _assault(front: _Front) -> MissionLayout:
    survey, start = front.survey, front.start(0, 2)
    chief = front.choose(front.landmarks(start, 9, 12, survey.street & survey.ground.indoors))
    ahead = front.band(_NO_MANS_LAND + 1, front.back)
    other, under = (
        front.choose(front.landmarks(start, 8, 12, ahead & level)) for level in (survey.street, survey.sewer)
    )
    goals = (chief, other, under)
    _require(_lie_apart(survey, goals))
    front.require_ways_in(start, just(chief.place))
    _require(survey.can_drive(start, just(chief.place)))
    return MissionLayout(start, front.garrison(start, set_of(goal.place for goal in goals), 2), goals)


def _raid(front: _Front) -> MissionLayout:
    survey, start = front.survey, front.start(0, 2)
    post = front.choose(front.landmarks(start, 9, 12, survey.street & survey.ground.indoors))
    far_from_home = survey.sewer & ~survey.walks[start].within(8)
    from_post = survey.walks[just(post.place)]
    way_out = front.patch(from_post.within(9) & ~from_post.within(6) & far_from_home, 3)
    front.require_ways_in(start, just(post.place))
    guards = front.garrison(start, just(post.place), 4) & ~survey.walks[way_out].within(1)
    return MissionLayout(start, guards, (post,), way_out, front.rear(just(post.place)))


def _breakout(front: _Front) -> MissionLayout:
    survey, start = front.survey, front.start(0, 3)
    walks = survey.walks[start]
    far = walks.within(front.back - 2) & ~walks.within(front.back - 6)
    road = front.patch(far & front.band(front.back, front.back) & survey.street & ~survey.ground.indoors, 2)
    drain = front.patch(far & front.band(front.back - 2, front.back) & survey.sewer, 2)
    _require(survey.steps(road, drain) >= _OBJECTIVES_APART)
    _require(_COVER[0] <= survey.cover_on_the_way(start, road) <= _COVER[1])
    cordon = front.band(10, 14) & walks.within(front.back - 2) & ~walks.within(_NO_MANS_LAND - 1)
    behind = front.patch(start & front.band(0, 1) & survey.street & ~survey.ground.indoors, 3)
    return MissionLayout(start, cordon, exits=road | drain, arrival=behind)


def _hunt(front: _Front) -> MissionLayout:
    survey, start = front.survey, front.start(0, 2)
    lair = front.choose(front.landmarks(start, 9, 12, survey.sewer | survey.street & survey.ground.indoors))
    # He is in a house or in the sewers, and within a move of the other level.
    _require(survey.steps_to_a_hatch(just(lair.place)) <= _BOLT_HOLE)
    if has(survey.street, lair.place):
        front.require_ways_in(start, just(lair.place))
    return MissionLayout(
        start, front.garrison(start, just(lair.place), 4), (lair,), arrival=front.rear(just(lair.place))
    )


def _lie_apart(survey: Survey, goals: Sequence[Landmark]) -> bool:
    return all(survey.steps(just(a.place), just(b.place)) >= _OBJECTIVES_APART for a, b in combinations(goals, 2))


def _require(condition: bool) -> None:
    if not condition:
        raise FailedAttempt


_FINDERS: dict[Mission, Callable[[_Front], MissionLayout]] = {
    Mission.MEETING: _meeting,
    Mission.ASSAULT: _assault,
    Mission.RAID: _raid,
    Mission.BREAKOUT: _breakout,
    Mission.HUNT: _hunt,
}
