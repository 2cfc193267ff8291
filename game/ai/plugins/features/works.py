"""Field works: sheltering in them, keeping off mines, and placing those that the map gives."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.judgement.situation import Situation
from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import Trooper
from game.ai.plugins.asking import offered
from game.ai.plugins.obstruction import shunning, toll_of_mines, within_a_move
from game.ai.points import COVER, ERRANDS, HABITS, HAZARDS, TRAVEL
from game.ai.tactics.options import Option
from game.board.links import Going
from game.board.memo import Memo
from game.board.places import Place, has, members, set_of, union
from game.board.terrain import Gait
from game.content.works import WorkKind
from game.features.scenario.works.rules import FEATURE, SHELTERS, works_of
from game.rules.actions import Verb
from game.rules.world import World

_FAR = 40.0
_UNDER_OUR_GUNS = 2
"""Steps from an objective."""
_AS_GOOD = 1
"""How many steps longer than the shortest a way may be, and still be likely."""
_SOONER = 0.01
"""Breaks a tie in favour of the square that the enemy comes to first."""


@FEATURE.on(COVER)
def _shelters(world: World, cover: Mapping[Place, int], _: Situation) -> Mapping[Place, int]:
    dug = {place: defence for kind, defence in SHELTERS.items() for place in members(works_of(world, kind))}
    return Memo(lambda place: max(cover[place], dug.get(place, 0))) if dug else cover


@FEATURE.on(TRAVEL)
def _round_minefields(world: World, travel: Travel, _: Trooper) -> Travel:
    return shunning(travel, works_of(world, WorkKind.MINES))


@FEATURE.on(HAZARDS)
def _minefields(world: World, hazards: dict[Place, float], stance: Stance) -> dict[Place, float]:
    for square in members(works_of(world, WorkKind.MINES) & within_a_move(stance)):
        hazards[square] = hazards.get(square, 0) + toll_of_mines(stance.appraisal, stance.friend, square)
    return hazards


@FEATURE.on(ERRANDS)
def _place(appraisal: Appraisal) -> Iterator[Option]:
    if placings := offered(appraisal.world, Verb.PLACE):
        kind = WorkKind(placings[0].work or "")
        merit = _as_a_shelter(appraisal) if kind in SHELTERS else _as_an_obstacle(appraisal, kind)
        sites = {appraisal.grid.place_named(each.target or ""): each for each in placings if each.work == kind}
        yield Option(
            0, sites[max(sites, key=merit)], "ai_options:shelters" if kind in SHELTERS else "ai_options:obstructs"
        )


FEATURE.on(HABITS)(lambda appraisal, _: _place(appraisal))


def _as_a_shelter(appraisal: Appraisal) -> Callable[[Place], float]:
    """Under the least covered of the foremost units."""
    survey, on_foot = appraisal.survey, Travel(Gait.FOOT)
    from_the_enemy = survey.field(on_foot, appraisal.home_of_the_enemy)
    from_a_prize = survey.field(on_foot, appraisal.prizes)

    def merit(square: Place) -> float:
        remoteness = from_the_enemy.get(square, _FAR) + 2 * from_a_prize.get(square, _FAR)
        return _FAR / 4 * has(appraisal.world.occupancy.taken, square) - _FAR * (survey.cover[square] > 1) - remoteness

    return merit


def _as_an_obstacle(appraisal: Appraisal, kind: WorkKind) -> Callable[[Place], float]:
    """On the enemy's shortest ways to the objectives, where they are narrowest. Wire and mines go close in."""
    world, survey, home = appraisal.world, appraisal.survey, appraisal.home_of_the_enemy
    travel = Travel(
        Gait.TRACKED if kind is WorkKind.TANK_TRAP else Gait.FOOT, going=Going(closed=works_of(world, kind))
    )
    from_the_enemy, traffic = survey.field(travel, home), defaultdict[Place, float](float)
    furthest = _FAR if kind is WorkKind.TANK_TRAP else _UNDER_OUR_GUNS
    for objective in appraisal.objectives:
        to_go = survey.field(travel, set_of(objective.squares))
        whole_way = {square: steps + to_go[square] for square, steps in from_the_enemy.items() if square in to_go}
        longest = min(whole_way.values(), default=0) + _AS_GOOD
        on_the_way = [square for square, steps in whole_way.items() if steps <= longest]
        abreast = Counter(int(from_the_enemy[square]) for square in on_the_way)
        for square in on_the_way:
            traffic[square] += (to_go[square] <= furthest) / abreast[int(from_the_enemy[square])]
    entries = (each.squares for each in world.board.arrivals if each.side == appraisal.side)
    needed = appraisal.prizes | union(map(set_of, entries))
    return lambda square: traffic[square] - _SOONER * from_the_enemy.get(square, _FAR) - _FAR * has(needed, square)
