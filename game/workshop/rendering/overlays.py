"""Draws the overlays on a painted level: the things that stand on it, its links, and its faults."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from game.board.board import Board, Hatch, Stairs
from game.board.ground import Ground
from game.board.links import LinkKind
from game.board.places import Place, members
from game.board.terrain import Gait
from game.content.library import Library
from game.painting import counter, sprite
from game.painting.cells import bounds, centre
from game.scenario.scenario import Scenario, StartingUnit
from game.text import say
from game.text.names import place_name, spaced
from game.tiled import Fault, Severity
from game.workshop.rendering.annotator import PAPER, Annotator

FAULT_COLOURS = {Severity.ERROR: "#ff5a48", Severity.WARNING: "#ffd23c"}
LINK_COLOURS = {
    LinkKind.STEP: "#ffffff",
    LinkKind.HATCH: "#ffd23c",
    LinkKind.CONDUIT: "#ff9440",
    LinkKind.FLUSH: "#ff7ae0",
    LinkKind.SWIM: "#58f0ff",
}
_ZONE, _OBJECTIVE, _ARRIVAL = "#a5e3f2", "#e8b85a", "#b4f0a8"
_BOLD = 0.08


def mark_features(annotator: Annotator, board: Board, units: Sequence[StartingUnit], library: Library) -> None:
    for zone in board.zones:
        if cells := annotator.cells(zone.squares):
            annotator.area(cells, _ZONE)
            annotator.label(spaced(zone.name), centre(min(cells)), _ZONE)
    _mark_divisions(annotator, board)
    _mark_arrivals(annotator, board)
    for corner in board.lights:
        if corner.level == annotator.level:
            annotator.paste(sprite("lamp"), (corner.column, corner.row), 0.85)
    for cell in annotator.cells(() if board.detonator is None else [board.detonator]):
        annotator.paste(sprite("detonator"), centre(cell), 1)
    for objective in board.objectives:
        if cells := annotator.cells(objective.squares):
            x, y = bounds(cells).centre
            annotator.area(cells, _OBJECTIVE)
            annotator.paste(sprite("flag_neutral_primary" if objective.primary else "flag_neutral"), (x, y), 1)
            annotator.label(spaced(objective.name), (x, y + 0.6), _OBJECTIVE)
    for unit in units:
        for x, y in map(centre, annotator.cells([unit.place])):
            annotator.paste(counter(unit.side, library.kinds[unit.kind]), (x, y), 1.15)
            if board.grid.is_submerged(unit.place):
                annotator.paste(sprite("submerged"), (x, y), 1.15)
            annotator.label(unit.id, (x, y + 0.4), PAPER)


def mark_script(annotator: Annotator, scenario: Scenario) -> None:
    """Mark the works, the exits, and the areas and arrivals of events, secret ones included."""
    for kind, square in scenario.terms.laid_works:
        for cell in annotator.cells([square]):
            annotator.paste(sprite(f"work_{kind}"), centre(cell), 1)
    if (script := scenario.terms.script) is None:
        return
    secret = [area for event in scenario.secret_events for area in event.areas]
    waiting = [arrival for event in scenario.secret_events if event.secret for arrival in event.arrivals]
    places = [(area.squares, spaced(area.name), PAPER) for area in (*script.landmarks(scenario.board), *secret)]
    places += [(arrival.squares, spaced(arrival.name), _ARRIVAL) for arrival in waiting]
    places += [(way_out.squares, say("battle.board.exit"), _OBJECTIVE) for way_out in script.exits]
    for squares, name, colour in dict.fromkeys(places):
        if cells := annotator.cells(squares):
            annotator.area(cells, colour)
            annotator.label(name, bounds(cells).centre, colour)


def _mark_divisions(annotator: Annotator, board: Board) -> None:
    for division in board.divisions:
        if cells := annotator.cells(division.squares):
            annotator.area(cells, _ZONE)
            annotator.label(spaced(division.name), bounds(cells).centre, _ZONE)


def _mark_arrivals(annotator: Annotator, board: Board) -> None:
    for squares in dict.fromkeys(arrival.squares for arrival in board.arrivals):
        if cells := annotator.cells(squares):
            names = (spaced(arrival.name) for arrival in board.arrivals if arrival.squares == squares)
            annotator.area(cells, _ARRIVAL)
            annotator.label(", ".join(names), (bounds(cells).centre[0], min(y for _, y in cells) + 0.5), _ARRIVAL)


def mark_links(annotator: Annotator, ground: Ground) -> None:
    """Draw every step that a man on foot may take, and every other link within the level."""
    grid, links = ground.grid, ground.links.of
    walkable = ground.footing[Gait.FOOT] & grid.whole_level(annotator.level)
    for square in members(walkable):
        for to in members(links[LinkKind.STEP][square] & walkable):
            if square < to:
                annotator.line(
                    (annotator.middle(square), annotator.middle(to)), LINK_COLOURS[LinkKind.STEP] + "78", 0.03
                )
    for square in members(grid.whole_level(annotator.level) & (walkable | ground.links.detour_ends)):
        start = annotator.middle(square)
        for kind, origin in ((LinkKind.CONDUIT, square), (LinkKind.SWIM, grid.under(square))):
            for to in members(links[kind][origin]):
                annotator.line((start, annotator.middle(to)), LINK_COLOURS[kind], _BOLD)
        for to in members(links[LinkKind.FLUSH][square]):
            annotator.arrow(start, annotator.middle(to), LINK_COLOURS[LinkKind.FLUSH], _BOLD * 0.7)


def mark_hatches(annotator: Annotator, board: Board) -> None:
    """Ring each end of each hatch and flight of stairs, and say where it leads."""
    colour = LINK_COLOURS[LinkKind.HATCH]
    for hatch in chain[Hatch | Stairs](board.hatches, board.stairs):
        for end, to, below in ((hatch.top, hatch.bottom, 0.6), (hatch.bottom, hatch.top, -0.6)):
            for x, y in map(centre, annotator.cells([end])):
                annotator.ring((x, y), colour)
                annotator.label(place_name(board.grid.name(to)), (x, y + below), colour)


def mark_faults(annotator: Annotator, board: Board, faults: Sequence[Fault], file: str) -> None:
    """Ring the square of each fault in that file, with the fault's number in the list."""
    numbers: dict[Place, list[int]] = defaultdict(list)
    for number, fault in enumerate(faults, 1):
        if fault.file == file and isinstance(square := board.grid.read(fault.square or ""), int):
            numbers[square].append(number)
    for square, here in numbers.items():
        # Errors come first, so the first is the gravest.
        colour = FAULT_COLOURS[faults[here[0] - 1].severity]
        for x, y in map(centre, annotator.cells([square])):
            annotator.ring((x, y), colour)
            annotator.label(", ".join(map(str, here)), (x, y - 0.55), colour)
