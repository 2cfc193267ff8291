"""Pontoons: a sapper bridges the water for friends whose way that shortens, and stays until they are over."""

from collections.abc import Iterator

from game.ai.judgement.appraisal import Stance
from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import Trooper
from game.ai.plugins.asking import offered, when_activated
from game.ai.plugins.obstruction import A_STEP
from game.ai.plugins.sapping import setting_up
from game.ai.points import DEEDS, SECOND_THOUGHTS, TRAVEL
from game.ai.tactics.options import Option, best_of
from game.board.places import Place, PlaceSet, just, members
from game.board.terrain import Gait, Terrain
from game.content.works import WorkKind
from game.features.options.pontoons.rules import RULE
from game.features.scenario.works.rules import Work, works_of
from game.rules.actions import DONE, MOVES, Verb
from game.rules.lookup import is_sapper
from game.rules.world import World

_NO_WAY = 1000.0
_MOST_SAVED = 8.0
_MOVES_AWAY = 2


@RULE.on(TRAVEL)
def _over_pontoons(world: World, travel: Travel, _: Trooper) -> Travel:
    ground = world.ground
    banks = [
        (pontoon, bank)
        for pontoon in members(travel.going.bridged)
        for bank in members(ground.links.one_step[pontoon] & (ground.footing[travel.gait] | travel.going.bridged))
    ]
    steps = (step for pontoon, bank in banks for step in ((bank, pontoon, 1.0), (pontoon, bank, 1.0)))
    return travel._replace(leaps=(*travel.leaps, *steps)) if banks else travel


@RULE.on(DEEDS)
def _float(stance: Stance) -> Iterator[Option]:
    friend, world = stance.friend, stance.appraisal.world
    if friend.place is None or not is_sapper(world, friend.entity) or _own_pontoon(stance):
        return
    for action in offered(when_activated(friend), Verb.BUILD):
        if action.work == WorkKind.PONTOON and (good := _saving(stance, world.grid.place_named(action.target or ""))):
            yield Option(good + stance.worth[friend.at], action, "ai_options:bridges")


@RULE.on(SECOND_THOUGHTS)
def _mind_the_crossing(world: World, chosen: Option, stance: Stance) -> Option:
    def sites(near: PlaceSet) -> dict[Place, float]:
        water = world.ground.squares_of[Terrain.WATER] & ~works_of(world)
        return {site: _saving(stance, site) for site in members(water & near)}

    if not (afloat := _own_pontoon(stance)):
        return setting_up(stance, chosen, sites, "ai_options:will_bridge")
    if chosen.action.verb in (*MOVES, Verb.DONE) and (good := _saving(stance, afloat.square)):
        return best_of(chosen, Option(good + stance.as_it_stands, DONE, "ai_options:minds_the_pontoon"))
    return chosen


def _own_pontoon(stance: Stance) -> Work | None:
    return next((work for _, work in stance.appraisal.world.query(Work) if work.builder == stance.friend.entity), None)


def _saving(stance: Stance, site: Place) -> float:
    """The worth of the steps that a pontoon there saves the infantry near by."""
    appraisal, saved = stance.appraisal, 0.0
    survey, banks = appraisal.survey, list(members(appraisal.survey.ground.links.one_step[site]))
    for friend in appraisal.friends:
        wades = friend.kind.gait is Gait.AMPHIBIOUS
        if friend is stance.friend or wades or not friend.on_foot or friend.place is None:
            continue
        if survey.distance[friend.at, site] <= _MOVES_AWAY * friend.kind.move:
            posting, travel = appraisal.postings.get(friend), Travel(friend.kind.gait)
            to_goal = survey.field(travel, posting.goal.squares if posting else appraisal.prizes)
            over = survey.field(travel, just(site)).get(friend.at, _NO_WAY)
            over += 1 + min((to_goal.get(bank, _NO_WAY) for bank in banks), default=_NO_WAY)
            saved += max(0, min(_MOST_SAVED, to_goal.get(friend.at, _NO_WAY) - over))
    return A_STEP * saved
