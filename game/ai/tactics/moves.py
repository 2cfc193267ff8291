"""Where a unit might go, by which way, and how it should face."""

from heapq import nlargest

from game.ai.judgement.appraisal import Stance
from game.ai.tactics.hatches import best_past_hatches
from game.ai.tactics.hazards import risk_on, safest_way
from game.ai.tactics.options import Option, best
from game.board.grid import Direction
from game.board.links import LinkKind
from game.board.places import Place, PlaceSet, has, just, members
from game.board.terrain import Gait
from game.content.kinds import Ability, UnitClass
from game.rules.actions import DONE, Action, Verb
from game.rules.systems.concealment import hideouts
from game.rules.systems.figures import ON_THE_MOVE
from game.rules.systems.movement.mover import Mover
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.setting_out import mover_for
from game.rules.systems.movement.walking import heading

_SQUARES_WEIGHED = 14
_HIDEOUTS_WEIGHED = 5
_ROUTES_WEIGHED = 6
_WORTH_MOVING_FOR = 0.25
_SOAKED = 2.5
_A_POINT_OF_THREAT = 4
"""How many squares nearer an enemy seems for each point of its value against heavy vehicles."""
SEWER_TRICKS = (LinkKind.FLUSH, LinkKind.SWIM, LinkKind.DIVE, LinkKind.DIG, LinkKind.CONDUIT)


def staying(stance: Stance) -> Option:
    why = "holds" if stance.posting and stance.posting.steps <= 1 else "waits"
    return Option(stance.as_it_stands + _WORTH_MOVING_FOR, DONE, why, _details(stance))


def best_move(stance: Stance, *, activated: bool) -> Option | None:
    return best([open_move(stance, activated=activated), creep(stance)])


def open_move(stance: Stance, *, activated: bool) -> Option | None:
    """The best move in plain view. A vehicle that is activated may fire when it gets there."""
    reach = Reach(mover_of(stance))
    fires = activated and stance.friend.can(Ability.MOBILE)
    worths = {
        place: stance.worth[place] + (stance.outlook.best_shot(place, ON_THE_MOVE) if fires else 0)
        for place in _promising(stance, reach.destinations, _SQUARES_WEIGHED)
    }
    found: Option | None = None
    # The way there can only spoil a square, so routes are worked out only while one might still come top.
    for place in nlargest(_ROUTES_WEIGHED, worths, key=worths.__getitem__):
        if found and found.worth >= worths[place]:
            break
        found = best([found, _going(stance, reach, place, worths[place], activated=activated)])
    return found


def move_to(stance: Stance, place: Place, *, activated: bool) -> Option | None:
    """Return the move to that place in plain view, if the unit can get there."""
    reach = Reach(mover_of(stance))
    reachable = place == stance.friend.place or has(reach.destinations, place)
    return _going(stance, reach, place, stance.worth[place], activated=activated) if reachable else None


def creep(stance: Stance) -> Option | None:
    """The best move that ends concealed, if it can make one."""
    friend, world = stance.friend, stance.appraisal.world
    under_water = friend.place is not None and world.grid.is_submerged(friend.place)
    if not friend.can(Ability.AMBUSH) or friend.markers or under_water:
        return None
    reach = Reach(mover_of(stance, creeping=True))
    places = reach.destinations
    if friend.place is not None and not friend.concealed and () in reach.mover.openings:
        places |= just(friend.place)
    places &= (world.ground.hiding_places | stance.appraisal.dark) & ~world.ground.submerged
    worths = {place: stance.worth_concealed(place) for place in _promising(stance, places, _HIDEOUTS_WEIGHED)}
    for place in sorted(worths, key=worths.__getitem__, reverse=True):
        if hideouts(world, friend.entity, just(place)):
            option = _going(stance, reach, place, worths[place], activated=False)
            return option._replace(action=option.action._replace(conceal=True), why="creeps")
    return None


def mover_of(stance: Stance, *, creeping: bool = False) -> Mover:
    appraisal = stance.appraisal
    mover = mover_for(appraisal.world, stance.friend.entity, creeping=creeping)
    if stance.doctrine.sewer_tricks:
        return mover
    gait = Gait.FOOT if mover.gait is Gait.BURROWING else mover.gait
    return mover._replace(gait=gait, barred=mover.barred | appraisal.survey.short_cuts)


def facing(stance: Stance, place: Place) -> Direction | None:
    """A heavy vehicle turns its front to the nearest enemy that could hurt it, or failing that to any."""
    appraisal, grid = stance.appraisal, stance.appraisal.grid
    enemies = [enemy for enemy in appraisal.enemies if grid.level(enemy.at) == grid.level(place)]
    if stance.friend.kind.unit_class is not UnitClass.HEAVY or not enemies:
        return None
    worst = min(
        enemies, key=lambda enemy: grid.distance(place, enemy.at) - _A_POINT_OF_THREAT * (enemy.kind.values.heavy or 0)
    )
    across, down = grid.offset(place, worst.at)
    return heading(across, 0) if abs(across) >= abs(down) else heading(0, down)


def _promising(stance: Stance, places: PlaceSet, count: int) -> list[Place]:
    cover = stance.appraisal.cover
    return nlargest(count, members(places), key=lambda place: stance.progress[place] + cover[place])


def _going(stance: Stance, reach: Reach, place: Place, worth: float, *, activated: bool) -> Option:
    appraisal, friend, name = stance.appraisal, stance.friend, stance.appraisal.grid.name
    usual = () if place == friend.place else reach.route_to(place)
    route = safe = safest_way(stance, reach.mover, usual)
    if stance.doctrine.plans_for_hatches and reach.places & appraisal.survey.by_a_hatch:
        worth, route = best_past_hatches(stance, reach.mover, safe, worth)
    worth -= risk_on(stance, route)
    kinds = {link.kind for link in route}
    if LinkKind.WASH_UP in kinds and not activated:
        worth -= _SOAKED + appraisal.holds.get(place, 0)  # A marker gained in supply lasts through the next turn.
    # Left to themselves the rules take the cheapest route, through any short cut.
    spelt_out = route != usual or not stance.doctrine.sewer_tricks
    via = tuple(name(link.to) for link in route[:-1]) if spelt_out else ()
    action = Action(Verb.MOVE, friend.id, name(place), via=via, face=facing(stance, place))
    why = "skirts_a_hatch" if route != safe else "skirts_a_hazard" if route != usual else _purpose(stance, place, kinds)
    return Option(worth, action, why, _details(stance))


def _purpose(stance: Stance, place: Place, kinds: set[LinkKind]) -> str:
    friend, posting = stance.friend, stance.posting
    if posting and has(posting.goal.squares, place):
        return "takes"
    if posting and (friend.place is None or stance.steps_from(place) < stance.steps_from(friend.place)):
        return next((f"by.{kind}" for kind in (*SEWER_TRICKS, LinkKind.HATCH) if kind in kinds), "advances")
    if friend.place is not None and stance.outlook.danger(place) < stance.outlook.danger(friend.place):
        return "takes_cover"
    return "lines_up"


def _details(stance: Stance) -> dict[str, object]:
    return {"goal": stance.posting.goal.name} if stance.posting else {}
