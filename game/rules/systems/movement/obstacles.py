"""Why a unit cannot get somewhere: the search is run again with one obstacle after another lifted."""

from collections.abc import Callable

from game.board.places import NOWHERE, Place, has
from game.board.terrain import NIMBLE, Gait, Terrain
from game.rules.mover import ANY_WAY, Mover
from game.rules.refusals import Refusal
from game.rules.systems.movement.reach import Reach

_FURTHEST_COUNTED = 12


def why_not_stop(mover: Mover, place: Place) -> Refusal | None:
    ground = mover.ground
    square = ground.grid.name(place)
    if ground.grid.is_submerged(place) and not has(ground.submerged, place):
        return Refusal("W1", "no_passage", square=square)
    if has(ground.submerged, place) and mover.gait is not Gait.AMPHIBIOUS:
        return Refusal("W2", "cannot_dive")
    if not has(ground.footing[mover.gait], place):
        terrain = ground.terrain_at(place)
        too_bulky = mover.gait is Gait.BULKY and has(ground.footing[Gait.FOOT], place)
        rule = "U6" if too_bulky else "M5" if mover.gait is Gait.BURROWING and terrain is Terrain.SOLID else "B2"
        return Refusal(rule, "no_footing", square=square, terrain=terrain)
    if has(mover.costs.closed, place):
        return Refusal("works", "tank_trap")
    return Refusal("M2", "occupied", square=square) if has(mover.occupied, place) else None


def what_hinders(mover: Mover, succeeds: Callable[[Mover], bool]) -> Refusal | None:
    """Return the refusal of the first obstacle whose lifting, with those before it, would let the unit succeed."""
    unbound = mover if mover.start is None else mover._replace(openings=ANY_WAY)
    unguarded = unbound._replace(guards=NOWHERE)
    unhalted = unguarded._replace(halts=NOWHERE)
    rested = unhalted._replace(may_surface=True)
    for lifted, refusal in (
        (unbound, Refusal("D1", "must_go_down")),
        (unguarded, Refusal("M3", "zone_of_control")),
        (unhalted, Refusal("B2", "rubble_ends_move")),
        (rested, Refusal("W3", "cannot_surface")),
        (rested._replace(barred=NOWHERE), Refusal("M2", "way_blocked")),
        (rested._replace(barred=NOWHERE, costs=mover.costs._replace(closed=NOWHERE)), Refusal("works", "tank_trap")),
    ):
        if succeeds(lifted):
            return refusal
    return None


def why_unreachable(mover: Mover, place: Place) -> Refusal:
    ground = mover.ground
    square = ground.grid.name(place)
    if not mover.openings:
        return Refusal("R5", "no_way_in")
    if refusal := what_hinders(mover, lambda lifted: has(Reach(lifted).places, place)):
        return refusal
    further = Reach(mover._replace(points=_FURTHEST_COUNTED))
    if has(further.places, place):
        return Refusal("M1", "too_far", square=square, count=further.cost_to(place), points=mover.points)
    changes_level = mover.start is not None and ground.grid.level(mover.start) != ground.grid.level(place)
    if changes_level and mover.gait not in NIMBLE:
        return Refusal("U6" if mover.gait is Gait.BULKY else "H1", "no_hatches")
    return Refusal("M1", "no_route", square=square)
