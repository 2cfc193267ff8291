"""The Watch buttons, the squares that watchers cover, and the shots that a route would draw."""

from collections.abc import Iterator

from game.board.grid import Direction
from game.board.places import Place, has, size, union
from game.content.sides import Side
from game.features.abilities.watch.rules import (
    FEATURE,
    WATCH,
    Watch,
    Watching,
    WatchSet,
    covered_squares,
    terms_of,
    watch_action,
    watched_steps,
    watches_of,
)
from game.painting.cutaway import share_a_picture
from game.rules.actions import Action
from game.rules.queries import id_of, place_of, roster
from game.rules.refusals import require
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import capital, say
from game.text.names import listed, name_of
from game.ui.battle.animation.clip import AnimationContext, Clip, caption_clip, clips_for
from game.ui.battle.board.graphics import Symbol
from game.ui.battle.board.sprites import (
    BLOOD,
    GROUND_SPRITES,
    PREVIEW_SPRITES,
    ROUTE,
    THREAT,
    UNIT_BADGES,
    Sprite,
    callout,
    dashes,
    outline,
    tiles,
)
from game.ui.battle.geometry import middle
from game.ui.battle.info.widgets import WARNING, note
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.battle.wording import needed
from game.ui.hooks import FORECAST, SQUARE_FACTS, UNIT_CONDITIONS, SquareFact
from game.ui.kit import Label, Widget, theme

_CHOICES = (Watching(), Watching(least=50), Watching(least=83), *(Watching(arc=arc) for arc in Direction))


def _variants(action: Action) -> list[Action]:
    return [watch_action(action.unit or "", terms) for terms in _CHOICES]


def _choice_name(_: View, action: Action) -> str:
    terms = require(terms_of(action))
    if terms.arc:
        return capital(name_of("directions", terms.arc))
    return say("battle.watch.choices.least", percent=terms.least) if terms.least else say("battle.watch.choices.any")


add_tool(Tool("watch", WATCH, AimsAt.NOTHING, 140, plays_at_once=True, choice_name=_choice_name))
add_tool(Tool("set_watch", WATCH, AimsAt.NOTHING, 141, variants=_variants))


def _proposed(view: View, action: Action) -> Watch:
    return Watch(roster(view.world)[action.unit or ""], require(terms_of(action)))


@FEATURE.on(GROUND_SPRITES)
def _watched_ground(view: View) -> Iterator[Sprite]:
    """Hatch what the enemy covers in red, and in gold what the viewer's own units do."""
    world, grid, own = view.world, view.board.grid, view.side or view.to_act
    for side in Side:
        squares = union(covered_squares(world, watch) for watch in watches_of(world, side))
        colour, alpha = (ROUTE, 0.5) if side is own else (THREAT, 0.7)
        yield from tiles(grid, squares, "stripes", colour, alpha)
        yield from outline(grid, squares, colour, 0.09)


@FEATURE.on(PREVIEW_SPRITES)
def _preview(view: View, action: Action) -> Iterator[Sprite]:
    world, grid = view.world, view.board.grid
    if action.verb == WATCH:
        squares = covered_squares(world, _proposed(view, action))
        yield from tiles(grid, squares, "stripes", ROUTE)
        yield from outline(grid, squares, ROUTE)
    elif action.unit and action.unit in view.units:
        unit, route = roster(world)[action.unit], view.preview(action).route
        for place, watcher, check in watched_steps(world, unit, route, creeping=action.conceal):
            start, end = middle(grid, place_of(world, watcher)), middle(grid, place)
            yield from dashes(start, end, THREAT, 0.19) if share_a_picture(view.board, start.level, end.level) else ()
            yield Sprite(Symbol("ring", THREAT), end, 0.9)
            words = say("battle.watch.board.known", roll=needed(check)) if check else say("battle.watch.board.unknown")
            yield callout(words, end, BLOOD)


@FEATURE.on(FORECAST)
def _forecast(view: View, action: Action) -> Iterator[Widget]:
    if action.verb == WATCH:
        watch = _proposed(view, action)
        yield Label(say("battle.watch.forecast.covers", count=size(covered_squares(view.world, watch))), theme.STRONG)
        yield note(say("battle.watch.forecast.terms", terms=watch.terms))
        if all(unit.spent or unit.destroyed for unit in view.units.values() if unit.side is not view.to_act):
            yield note(say("battle.watch.forecast.nobody"), WARNING)


@FEATURE.on(SQUARE_FACTS)
def _who_watches(view: View, square: Place) -> Iterator[SquareFact]:
    world = view.world
    watches = (watch for side in Side for watch in watches_of(world, side))
    if ids := {id_of(world, watch.watcher): None for watch in watches if has(covered_squares(world, watch), square)}:
        names = listed(view.units[unit].name for unit in ids)
        yield SquareFact(say("battle.watch.square.name"), say("battle.watch.square.text", units=names), "F8")


def _terms(view: View, unit: UnitSheet) -> Watching | None:
    return view.world.find(roster(view.world)[unit.id], Watching)


@FEATURE.on(UNIT_CONDITIONS)
def _condition(view: View, unit: UnitSheet) -> Iterator[tuple[str, str]]:
    if terms := _terms(view, unit):
        yield say("battle.watch.state.name"), say("battle.watch.state.text", terms=terms)


@FEATURE.on(UNIT_BADGES)
def _badge(view: View, unit: UnitSheet) -> Iterator[str]:
    if _terms(view, unit):
        yield "overwatch"


@clips_for.register
def _watch_set(event: WatchSet, context: AnimationContext) -> Iterator[Clip]:
    yield caption_clip(context.scene, context.where(event.unit.id), say("battle.watch.state.name"))
