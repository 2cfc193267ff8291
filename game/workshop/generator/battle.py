"""Generates a whole battle: streets over sewers, the hatches between them, and the map's properties."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count, takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.board.grid import column_letters
from game.board.terrain import Terrain
from game.painting.cells import Cell
from game.text import has_text, say
from game.tiled import limits, preview_map
from game.workshop import WorkshopError
from game.workshop.draft import Draft, Level, as_tmx
from game.workshop.generator.brush import Brush, FailedAttempt, spread_out
from game.workshop.generator.fairness import moves_to_objectives
from game.workshop.generator.streets import lay_streets
from game.workshop.generator.tunnels import dig_sewers
from game.workshop.generator.works import add_works
from game.workshop.tiled_xml import Value, document

USUAL_SIZE = (21, 14)
SMALLEST, LARGEST = (19, 12), (limits.SIDE, limits.SIDE)

Progress = Callable[[int, float], object]
"""Is told which try this is, from 1, and the share of it that is done."""

_TRIES = 3000
"""Most fail early, and cost a millisecond or two."""
_SURFACES = 8
_SQUARES_A_HATCH = 140
_LARGE_AREA = 600
_TURNS_TO_FIGHT = 3


def any_seed() -> int:
    """Return a random seed that is short enough to pass on to a friend."""
    return secrets.randbelow(100_000)


def generate(seed: int, size: tuple[int, int] = USUAL_SIZE, progress: Progress = lambda *_: None) -> Draft:
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, LARGEST, strict=True)):
        least, most, asked = ("x".join(map(str, each)) for each in (SMALLEST, LARGEST, size))
        raise WorkshopError(say("workshop.generate.bad_size", least=least, most=most, size=asked))
    rng = Random(f"map {seed}")
    with TemporaryDirectory() as folder:
        for attempt in range(1, _TRIES + 1):
            try:
                draft = _draw(rng, size, partial(progress, attempt))
                moves = _measure(draft, Path(folder) / "draft.tmx")
            except FailedAttempt:
                continue
            _word(draft, rng, seed, turns=max(6, max(moves) + _TURNS_TO_FIGHT))
            return draft
    raise WorkshopError(say("workshop.generate.failed", seed=seed))


def write_battle(draft: Draft, path: Path) -> Path:
    """Write a map that links to the game's own tileset: for playing at once, not for keeping."""
    path.write_bytes(document(as_tmx(draft)))
    return path


def _draw(rng: Random, size: tuple[int, int], progress: Callable[[float], object]) -> Draft:
    is_large = size[0] * size[1] >= _LARGE_AREA
    objectives_below = 1 + size[1] // 28
    below = Brush(Level("Sewer"), size, rng)
    dig_sewers(below, objectives_below)
    add_works(below, progress)
    terms: dict[str, Value] = {"budget": 450 if is_large else 300, "max_heavy": 1 + is_large}
    # Good sewers are the harder to come by, so they are tried under several surfaces.
    for _ in range(_SURFACES):
        with suppress(FailedAttempt):
            above = Brush(Level("Surface"), size, rng)
            lay_streets(above, objectives_below + 1, zone_rows=5 if is_large else 4)
            _place_hatches(above, below)
            return Draft(*size, [above.level, below.level], terms)
    raise FailedAttempt


def _place_hatches(above: Brush, below: Brush) -> None:
    """Place the hatches: some on the flanks, in pairs, and some down the middle."""

    def suits(cell: Cell) -> bool:
        ends = [(brush, each) for brush in (above, below) for each in (cell, above.twin(cell))]
        return all(brush.level.terrain(each) is Terrain.OPEN and each not in brush.kept_clear for brush, each in ends)

    # Where the middle is a line between two columns, the middle's hatches are a pair on either side of it.
    middle = above.width // 2 - (0 if above.width % 2 else 2)
    sites = [cell for cell in above.shuffled(above.west) if suits(cell)]
    wanted = max(1, above.width * above.height // _SQUARES_A_HATCH // 2)
    flanks = spread_out([cell for cell in sites if 2 < cell[0] < middle - 2], 6)[:wanted]
    central = spread_out([cell for cell in sites if cell[0] == middle], 5)[: 1 + above.height // 12]
    if not (flanks and central):
        raise FailedAttempt
    cells = dict.fromkeys(each for cell in (*flanks, *central) for each in (cell, above.twin(cell)))
    for number, cell in enumerate(cells):
        above.level.mark("hatch", cell, column_letters(number).upper())
        below.level.mark("hatchway", cell, column_letters(number).upper())


def _measure(draft: Draft, scratch: Path) -> list[int]:
    report, scenario = preview_map(write_battle(draft, scratch))
    if report.faults or scenario is None:
        raise FailedAttempt
    return moves_to_objectives(scenario.board)


def _word(draft: Draft, rng: Random, seed: int, turns: int) -> None:
    def any_of(group: str, **fields: str) -> str:
        keys = takewhile(has_text, (f"workshop.generate.{group}.{number}" for number in count()))
        return say(rng.choice(list(keys)), **fields)

    primary, sewer = (
        next(thing.name.lower() for thing in level.things if thing.object_class == "objective")
        for level in draft.levels
    )
    opening, below = any_of("openings", primary=primary), any_of("below", sewer=sewer)
    draft.values |= {
        "turns": turns,
        "title": say("workshop.generate.title", place=f"{any_of('districts')} {any_of('quarters')}", seed=seed),
        "briefing": say("workshop.generate.briefing", opening=opening, below=below, turns=turns, primary=primary),
    }
