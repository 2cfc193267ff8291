"""The marks that show on the board what happened, for the recap and for a line of the log."""

from collections.abc import Iterable, Iterator

from game.painting.cutaway import share_a_picture
from game.rules.events import cards, combat, flow, movement
from game.rules.events.event import Event, UnitRef
from game.rules.views.view import View
from game.ui.battle.board.graphics import Symbol
from game.ui.battle.board.insets import on_plan
from game.ui.battle.board.sprites import LEGIBLE, THREAT, Sprite, arrow, dashes
from game.ui.battle.geometry import Point, point_named
from game.ui.kit import theme


def place_of_event(event: Event, view: View) -> str | None:
    """Return the square or corner where an event happened or, if it names none, where its unit now is."""
    if isinstance(event, movement.Moved):
        return event.route[-1].to
    if isinstance(event, flow.ControlChanged):
        objective = next(each for each in view.board.objectives if each.name == event.objective)
        return view.board.grid.name(objective.squares[0])
    units: Iterable[object] = [getattr(event, "unit", None)]
    places = [getattr(event, "square", None), getattr(event, "at", None)]
    if isinstance(event, cards.CardPlayed | cards.CardLaid):
        units, places = event.units, [target for target in event.targets if ":" in target]
    places += [view.units[who.id].square for who in units if isinstance(who, UnitRef) and who.id in view.units]
    return next(filter(None, places), None)


def trail(event: Event, view: View, alpha: float = 0.55) -> Iterator[Sprite]:
    """Yield an arrow for a move, dashes for an attack, or a cross for a death."""
    grid = view.board.grid
    if isinstance(event, movement.Moved):
        route = [point_named(grid, name) for name in (event.origin, *(leg.to for leg in event.route)) if name]
        yield from arrow([on_plan(view.board, at) for at in route], theme.SIDE_COLOURS[event.unit.side], 0.13, alpha)
    elif isinstance(event, combat.Destroyed):
        yield Sprite(Symbol("cross", THREAT), point_named(grid, event.square), 0.55, max(0.8, alpha))
    elif (origin := getattr(event, "origin", None)) and (place := place_of_event(event, view)):
        start, end = point_named(grid, origin), point_named(grid, place)
        if share_a_picture(view.board, start.level, end.level):
            yield from (dash._replace(alpha=alpha) for dash in dashes(start, end, THREAT, 0.1))


def spotlight(event: Event, view: View) -> Iterator[Sprite]:
    """Yield the marks for a line of the log that is pointed at."""
    yield from trail(event, view, alpha=1)
    if place := place_of_event(event, view):
        yield ring(point_named(view.board.grid, place))


def ring(at: Point, colour: str = theme.BRASS, size: float = 1.7) -> Sprite:
    """Return a ring round a point, large enough to find on the small level."""
    return Sprite(Symbol("ring", colour), at, size, min_height=LEGIBLE * size)
