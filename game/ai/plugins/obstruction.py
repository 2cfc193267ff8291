"""What an obstacle on a square costs the units that would have passed that way."""

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.judgement.situation import Situation
from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import Trooper
from game.board.places import EVERYWHERE, NOWHERE, Place, PlaceSet, just, members, set_of
from game.content.sides import Side
from game.content.works import WorkKind
from game.features.scenario.works.rules import MINES, works_of
from game.rules.components.units import Position
from game.rules.systems.combat.blasts import strike_on
from game.rules.systems.movement.mover import Mover
from game.rules.systems.movement.reach import Reach
from game.rules.systems.objectives import controllers

A_STEP = 2.0
"""What it is worth to put a unit one step further from its goal, or nearer."""
_WORTH_A_DETOUR = 3
"""The steps that a unit will add to keep off one such square."""
_MOVES_AHEAD = 2
_OFF_ITS_WAY = 1
"""A square that adds more steps than this to a unit's way does not concern it."""
_LONGEST_DELAY = {WorkKind.WIRE: 1.5, WorkKind.MINES: 4.0, WorkKind.TANK_TRAP: 6.0}


def shunning(travel: Travel, squares: PlaceSet) -> Travel:
    """Keeping off those squares, unless the way round is long."""
    tolls = (*travel.going.tolls, (squares, _WORTH_A_DETOUR))
    return travel._replace(going=travel.going._replace(tolls=tolls)) if squares else travel


def within_a_move(stance: Stance) -> PlaceSet:
    """Generously: whatever stands in its way."""
    friend = stance.friend
    if friend.place is None:
        return EVERYWHERE
    return stance.appraisal.reach_of(friend) | stance.appraisal.survey.around[friend.place, friend.move]


def toll_of_mines(situation: Situation, trooper: Trooper, square: Place) -> float:
    trial = situation.world.copy()
    trial.set(trooper.entity, Position(square))
    check = strike_on(trial, trooper.entity, MINES, indoors=True)
    return situation.harm(check, trooper) if check else 0.0


def hindrance(appraisal: Appraisal, kind: WorkKind, square: Place) -> float:
    """What such an obstacle there costs the enemy, less what it costs this side."""
    theirs, ours = _coveted(appraisal, appraisal.side.enemy), _coveted(appraisal, appraisal.side)
    steps = sum(_delay(appraisal, enemy, theirs, kind, square) for enemy in appraisal.enemies)
    for friend in appraisal.friends:
        posting = appraisal.postings.get(friend) if friend.on_foot else None
        steps -= _delay(appraisal, friend, posting.goal.squares if posting else ours, kind, square)
    return A_STEP * steps


def _coveted(situation: Situation, side: Side) -> PlaceSet:
    """The objectives that it has yet to take."""
    control = controllers(situation.world)
    return set_of(place for each in situation.objectives if control[each] is not side for place in each.squares)


def _beyond_its_guns(situation: Situation, vehicle: Trooper, goal: PlaceSet) -> PlaceSet:
    """A vehicle that has one objective in range will still want to drive on to the next."""
    return goal & ~situation.survey.around[vehicle.at, _MOVES_AHEAD * vehicle.kind.move] or goal


def _delay(situation: Situation, trooper: Trooper, goal: PlaceSet, kind: WorkKind, square: Place) -> float:
    """How many steps further from its goal it would be after two moves, for going round that square."""
    affected = kind is WorkKind.MINES or trooper.on_foot == (kind is WorkKind.WIRE)
    points, gait = _MOVES_AHEAD * trooper.kind.move, trooper.kind.gait
    if not affected or trooper.place is None or (distance := situation.survey.distance[trooper.at, square]) > points:
        return 0.0
    if not trooper.on_foot:
        goal = _beyond_its_guns(situation, trooper, goal)
    field = situation.survey.field(Travel(gait), goal)
    if not (square in field and trooper.at in field) or field[square] + distance > field[trooper.at] + _OFF_ITS_WAY:
        return 0.0
    others = works_of(situation.world, kind) & ~just(square)

    def nearest(closed: PlaceSet) -> float:
        reach = Reach(Mover(situation.survey.ground, gait, trooper.at, points, barred=others | closed))
        return min(field[place] for place in members(reach.places) if place in field)

    return min(_LONGEST_DELAY[kind], nearest(just(square)) - nearest(NOWHERE))
