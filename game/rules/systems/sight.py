"""Light and dark (I1), and lines of sight with units and smoke in them (L4, L5, R3)."""

from game.board.places import NOWHERE, Place, PlaceSet, first, has, just, members, set_of, union
from game.board.sight import SightLine
from game.board.terrain import TERRAIN
from game.rules.checks import Modifier
from game.rules.components.board import Flare, Floodlit, Light, Smoke
from game.rules.hooks import LINE
from game.rules.refusals import Refusal
from game.rules.world import World, derived


def floodlit(world: World) -> PlaceSet:
    """Return the squares that events have lit without a lamp."""
    return union(set_of(lit.squares) for _, lit in world.query(Floodlit))


@derived(Light, Flare, Floodlit)
def illuminated(world: World) -> PlaceSet:
    corners = [light.corner for _, light in world.query(Light)] + [flare.corner for _, flare in world.query(Flare)]
    return floodlit(world) | union(map(world.grid.touching, corners))


@derived(Light, Flare, Floodlit)
def dark(world: World) -> PlaceSet:
    return world.ground.unlit & ~illuminated(world)


SMOKE_PENALTY = 3


@derived(Smoke)
def smoke(world: World) -> PlaceSet:
    return union(world.grid.touching(cloud.corner) for _, cloud in world.query(Smoke))


def line_between(
    world: World, origin: Place, to: Place, *, infantry_blocks: bool, vacated: PlaceSet = NOWHERE
) -> SightLine:
    """Return a line of sight with units and smoke counted. The unit on `vacated` is imagined elsewhere."""
    line = world.ground.sight.line(origin, to)
    if line.blocked_at is not None:
        return line
    if in_the_way := line.between & sight_blockers(world, infantry_blocks=infantry_blocks) & ~vacated:
        return line._replace(blocked_at=first(in_the_way))
    if _smoke_on(world, origin, to, line):
        line = line._replace(penalty=line.penalty + SMOKE_PENALTY)
    return LINE.apply(world, line, origin, to)


def sight_blockers(world: World, *, infantry_blocks: bool) -> PlaceSet:
    """Return the places whose units block a line that crosses them (L5)."""
    occupancy = world.occupancy
    return occupancy.vehicles | occupancy.revealed_infantry if infantry_blocks else occupancy.vehicles


def line_to_square(world: World, origin: Place, square: Place) -> SightLine:
    return line_between(world, origin, square, infantry_blocks=False)


def line_to_unit(world: World, origin: Place, to: Place) -> SightLine:
    """Return the line of sight between the units on two places."""
    return line_between(world, origin, to, infantry_blocks=not world.occupancy.vehicles & (just(origin) | just(to)))


def squares_in_sight(world: World, origin: Place, candidates: PlaceSet) -> PlaceSet:
    return world.ground.sight.past(origin, candidates, world.occupancy.vehicles)


def penalties(world: World, origin: Place, to: Place, line: SightLine) -> list[Modifier]:
    """Return a line's penalty, square by square."""
    if not line.penalty:
        return []
    crossed = ((square, world.ground.terrain[square]) for square in members(line.between | line.foot))
    found = [
        Modifier("obscured", -TERRAIN[terrain].sight_penalty, terrain, world.grid.name(square))
        for square, terrain in crossed
        if TERRAIN[terrain].sight_penalty
    ]
    return [*found, Modifier("smoke", -SMOKE_PENALTY)] if _smoke_on(world, origin, to, line) else found


def why_blocked(world: World, origin: Place, to: Place, blocked_at: Place) -> Refusal:
    grid, ground = world.grid, world.ground
    if grid.is_submerged(max(origin, to)):
        return Refusal("W5", "under_water")
    if grid.level(to) not in world.board.stacks[grid.level(origin)]:
        return Refusal("L1", "other_level")
    if ground.conduit_at(origin) or ground.conduit_at(to):
        return Refusal("C3", "conduit_sight")
    if ground.sight.line(origin, to).blocked_at is None:
        return Refusal("L5", "unit_in_the_way", at=grid.name(blocked_at))
    if (skyline := ground.sight.skyline) and skyline.is_on_a_hill(blocked_at) and not has(ground.indoors, blocked_at):
        return Refusal("E7", "hill_in_the_way", at=grid.name(blocked_at))
    if grid.level(origin) != grid.level(to):
        return _why_blocked_between_storeys(world, origin, to, blocked_at)
    return Refusal("L1", "sight_blocked", at=grid.name(blocked_at))


def _why_blocked_between_storeys(world: World, origin: Place, to: Place, blocked_at: Place) -> Refusal:
    ground, at = world.ground, world.grid.name(blocked_at)
    if blocked_at not in (origin, to):
        return Refusal("E3", "sight_blocked", at=at)
    other_end = to if blocked_at == origin else origin
    if blocked_at in ground.building_at and not has(ground.house_at(blocked_at).squares, other_end):
        return Refusal("E3", "not_at_a_window", at=at)
    return Refusal("E3", "floor_in_the_way")


def _smoke_on(world: World, origin: Place, to: Place, line: SightLine) -> bool:
    cloud = smoke(world)
    return bool(cloud and origin != to and cloud & (line.between | line.foot | just(origin) | just(to)))
