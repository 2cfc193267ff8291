"""Reading and writing the marks, tallies and works that plug-ins keep their state in."""

from collections.abc import Mapping

from game.board.places import NOWHERE, Place, PlaceSet, just
from game.content.sides import Side
from game.content.works import WorkKind
from game.rules.components.optional import Marks, Tallies, Work
from game.rules.refusals import illegal
from game.rules.world import HEADQUARTERS, Entity, World, derived

SCORE = "score"
COMMAND = "command"


def marks_of(world: World, unit: Entity) -> tuple[str, ...]:
    marks = world.find(unit, Marks)
    return marks.names if marks else ()


def is_marked(world: World, unit: Entity, name: str) -> bool:
    return name in marks_of(world, unit)


def marked_units(world: World, name: str) -> list[Entity]:
    return [unit for unit, marks in world.query(Marks) if name in marks.names]


def mark(world: World, unit: Entity, name: str) -> None:
    if not is_marked(world, unit, name):
        world.set(unit, Marks((*marks_of(world, unit), name)))


def unmark(world: World, unit: Entity, name: str) -> None:
    if is_marked(world, unit, name):
        world.set(unit, Marks(tuple(other for other in marks_of(world, unit) if other != name)))


def tally(world: World, side: Side, name: str) -> int:
    return _tallies(world, side).get(name, 0)


def add_to_tally(world: World, side: Side, name: str, amount: int = 1) -> None:
    counts = _tallies(world, side) | {name: tally(world, side, name) + amount}
    world.set(HEADQUARTERS[side], Tallies(tuple(sorted(counts.items()))))


def require_command(world: World, side: Side, cost: int, rule: str) -> None:
    if tally(world, side, COMMAND) < cost:
        raise illegal(rule, "options.too_few_points", cost=cost, left=tally(world, side, COMMAND))


def works_of(world: World, *kinds: WorkKind) -> PlaceSet:
    """The squares that have one of these kinds of work, or with none named, any."""
    found = NOWHERE
    for kind, squares in _works(world).items():
        found |= squares if kind in kinds or not kinds else NOWHERE
    return found


def remove_work(world: World, kind: WorkKind, square: Place) -> None:
    for entity, work in world.query(Work):
        if (work.kind, work.square) == (kind, square):
            world.drop(entity, Work)


@derived(Work)
def _works(world: World) -> Mapping[WorkKind, PlaceSet]:
    squares: dict[WorkKind, PlaceSet] = {}
    for _, work in world.query(Work):
        squares[work.kind] = squares.get(work.kind, NOWHERE) | just(work.square)
    return squares


def _tallies(world: World, side: Side) -> dict[str, int]:
    tallies = world.find(HEADQUARTERS[side], Tallies)
    return dict(tallies.counts) if tallies else {}
