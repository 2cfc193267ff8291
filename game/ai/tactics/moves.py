"""Moves: where a unit might go, by which route, and how it should face."""

from heapq import nlargest

from game.ai.evaluation.analysis import Agent
from game.ai.tactics.candidates import Candidate, best
from game.ai.tactics.routes import best_past_hatches, risk_on, safest_way
from game.board.grid import Direction
from game.board.links import CLIMBS, LinkKind
from game.board.places import Place, PlaceSet, has, just, members
from game.board.terrain import Gait
from game.content.units import UnitClass
from game.rules.actions import DONE, Action, Verb
from game.rules.components.units import Ambush
from game.rules.mover import Mover
from game.rules.systems.concealment import concealing_ground, hideouts
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.traffic import mover_for
from game.rules.systems.movement.walking import heading

_SQUARES_WEIGHED = 14
_HIDEOUTS_WEIGHED = 5
_ROUTES_WEIGHED = 6
_WORTH_MOVING_FOR = 0.25
_WASHED_UP = 2.5
_SQUARES_PER_THREAT = 4
"""How many squares nearer an enemy seems for each point of its value against heavy vehicles."""
SEWER_TRICKS = (LinkKind.FLUSH, LinkKind.SWIM, LinkKind.DIVE, LinkKind.DIG, LinkKind.CONDUIT)


def staying(agent: Agent) -> Candidate:
    """Return the candidate of doing nothing."""
    why = "holds" if agent.assignment and agent.assignment.steps <= 1 else "waits"
    return Candidate(agent.current_value + _WORTH_MOVING_FOR, DONE, why, _details(agent))


def best_move(agent: Agent, *, activated: bool) -> Candidate | None:
    """Return the unit's best move, open or concealed, if it has any."""
    return best([open_move(agent, activated=activated), creep(agent)])


def open_move(agent: Agent, *, activated: bool) -> Candidate | None:
    """Return the best move in plain view. A vehicle that is activated may fire when it gets there."""
    reach = Reach(mover_of(agent))
    values = {
        place: agent.value[place] + (agent.shot_after_moving(place) if activated else 0)
        for place in _promising(agent, reach.destinations, _SQUARES_WEIGHED)
    }
    found: Candidate | None = None
    # The way there can only spoil a square, so routes are worked out only while one might still come top.
    for place in nlargest(_ROUTES_WEIGHED, values, key=values.__getitem__):
        if found and found.value >= values[place]:
            break
        found = best([found, _move_candidate(agent, reach, place, values[place], activated=activated)])
    return found


def move_to(agent: Agent, place: Place, *, activated: bool) -> Candidate | None:
    """Return the move to that place in plain view, if the unit can get there."""
    reach = Reach(mover_of(agent))
    reachable = place == agent.friend.place or has(reach.destinations, place)
    return _move_candidate(agent, reach, place, agent.value[place], activated=activated) if reachable else None


def creep(agent: Agent) -> Candidate | None:
    """Return the best move that ends concealed, if the unit can make one."""
    friend, world = agent.friend, agent.analysis.world
    under_water = friend.place is not None and world.grid.is_submerged(friend.place)
    if not friend.can(Ambush) or friend.markers or under_water:
        return None
    reach = Reach(mover_of(agent, creeping=True))
    places = reach.destinations
    if friend.place is not None and not friend.concealed and () in reach.mover.openings:
        places |= just(friend.place)
    places &= concealing_ground(world) & ~world.ground.submerged
    values = {place: agent.value_concealed(place) for place in _promising(agent, places, _HIDEOUTS_WEIGHED)}
    for place in sorted(values, key=values.__getitem__, reverse=True):
        if hideouts(world, friend.entity, just(place)):
            candidate = _move_candidate(agent, reach, place, values[place], activated=False, unseen=friend.concealed)
            return candidate._replace(action=candidate.action._replace(conceal=True), why="creeps")
    return None


def mover_of(agent: Agent, *, creeping: bool = False) -> Mover:
    """Return the rules' mover for the unit, less the short cuts that its level does not take."""
    analysis = agent.analysis
    mover = mover_for(analysis.world, agent.friend.entity, creeping=creeping)
    if agent.weights.sewer_tricks:
        return mover
    gait = Gait.FOOT if mover.gait is Gait.BURROWING else mover.gait
    return mover._replace(gait=gait, barred=mover.barred | analysis.terrain.short_cuts)


def _facing(agent: Agent, place: Place) -> Direction | None:
    """Return a heavy vehicle's facing: towards the nearest enemy that could hurt it, or failing that any."""
    analysis, grid = agent.analysis, agent.analysis.grid
    enemies = [enemy for enemy in analysis.enemies if has(analysis.world.ground.sight.scope(place), enemy.at)]
    if agent.friend.kind.unit_class is not UnitClass.HEAVY or not enemies:
        return None
    worst = min(
        enemies, key=lambda enemy: grid.distance(place, enemy.at) - _SQUARES_PER_THREAT * (enemy.kind.values.heavy or 0)
    )
    across, down = grid.offset(place, worst.at)
    return heading(across, 0) if abs(across) >= abs(down) else heading(0, down)


def _promising(agent: Agent, places: PlaceSet, count: int) -> list[Place]:
    """Return the best few places by a quick measure that ignores the enemy, and any lookouts upstairs."""
    cover = agent.analysis.cover
    found = nlargest(count, members(places), key=lambda place: agent.progress[place] + cover[place])
    return found + [place for place in members(places & agent.lookouts) if place not in found]


def _move_candidate(
    agent: Agent, reach: Reach, place: Place, value: float, *, activated: bool, unseen: bool = False
) -> Candidate:
    analysis, friend, name = agent.analysis, agent.friend, agent.analysis.grid.name
    usual = () if place == friend.place else reach.route_to(place)
    route = safe = safest_way(agent, reach.mover, usual, unseen=unseen)
    if agent.weights.plans_for_hatches and reach.places & analysis.terrain.by_a_hatch:
        value, route = best_past_hatches(agent, reach.mover, safe, value)
    value -= risk_on(agent, route, unseen=unseen)
    kinds = {link.kind for link in route}
    if LinkKind.WASH_UP in kinds and not activated:
        value -= _WASHED_UP + analysis.hold_values.get(
            place, 0
        )  # A marker gained in supply lasts through the next turn.
    # Left to themselves the rules take the cheapest route, through any short cut.
    spelt_out = route != usual or not agent.weights.sewer_tricks
    via = tuple(name(link.to) for link in route[:-1]) if spelt_out else ()
    action = Action(Verb.MOVE, friend.id, name(place), via=via, face=_facing(agent, place))
    why = "skirts_a_hatch" if route != safe else "skirts_a_hazard" if route != usual else _purpose(agent, place, kinds)
    return Candidate(value, action, why, _details(agent))


def _purpose(agent: Agent, place: Place, kinds: set[LinkKind]) -> str:
    """Return the key of the reason for a move."""
    friend, assignment = agent.friend, agent.assignment
    if assignment and has(assignment.goal.squares, place):
        return "takes"
    if LinkKind.STAIRS in kinds and has(agent.lookouts, place) and agent.combat.best_shot(place):
        return "climbs_to_fire"
    if assignment and (friend.place is None or agent.steps_from(place) < agent.steps_from(friend.place)):
        return next((f"by.{kind}" for kind in (*SEWER_TRICKS, *CLIMBS) if kind in kinds), "advances")
    if friend.place is not None and agent.combat.danger(place) < agent.combat.danger(friend.place):
        return "takes_cover"
    return "lines_up"


def _details(agent: Agent) -> dict[str, object]:
    return {"goal": agent.assignment.goal.name} if agent.assignment else {}
