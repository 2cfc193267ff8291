"""The tool that places field works, and their markers and descriptions."""

from collections import Counter
from collections.abc import Iterator

from game.board.places import Place
from game.content.sides import Side
from game.features.scenario.works.rules import BUILD, FEATURE, PLACE, all_works, works_to_place
from game.rules.actions import Action
from game.rules.events.event import FeatureEvent
from game.rules.feature import CORE, Order
from game.rules.views.view import View
from game.scenario.scenario import WorkKind
from game.text import capital, say, sentence
from game.text.names import name_of
from game.ui.battle.board.sprites import PREVIEW_SPRITES, Sprite
from game.ui.battle.geometry import point_named
from game.ui.battle.info.widgets import fact
from game.ui.battle.input.tools import AimsAt, Tool, add_tool
from game.ui.descriptions import counted
from game.ui.hooks import (
    CONFIRM_MOVES,
    FORECAST,
    FURTHER_TERMS,
    LEFT_UNDONE,
    SQUARE_FACTS,
    SQUARE_MARKERS,
    SquareFact,
    SquareMarker,
)
from game.ui.kit.widget import Widget


def work_name(_: View, action: Action) -> str:
    """Return the name of the work that an action makes."""
    return capital(name_of("things", action.variant or ""))


def with_any_work(view: View, action: Action) -> Action:
    """Return the action with the first kind of work that its unit or side could make."""
    return view.actions().where(action.verb, unit=action.unit)[0]._replace(target=action.target)


def _left_to_place(view: View) -> Counter[WorkKind]:
    return Counter(works_to_place(view.world, view.to_act) if view.to_act else {})


def _prompt(view: View) -> str:
    names = (name_of("things", kind) for kind in _left_to_place(view).elements())
    return say("battle.prompts.tools.place", works=counted(names))


def _has_just_placed(view: View) -> bool:
    last = next(reversed(view.history), None)
    return isinstance(last, FeatureEvent) and last.what == "placed"


add_tool(
    Tool(
        "place",
        PLACE,
        AimsAt.SQUARE,
        200,
        needs_unit=False,
        default=True,
        undoable=True,
        clicks_friends=True,
        keep_in_hand=_has_just_placed,
        complete=with_any_work,
        choice_name=work_name,
        prompt=_prompt,
    )
)


@FEATURE.on(LEFT_UNDONE)
def _warn_of_unplaced(view: View) -> Iterator[str]:
    if view.actions().where(PLACE):
        yield say("battle.warning.works", count=_left_to_place(view).total())


@FEATURE.on(FURTHER_TERMS, Order.LAST)
def _list_those_given(view: View) -> Iterator[str]:
    for side in Side:
        if works := [name_of("things", kind) for owner, kind in view.terms.works if owner is side]:
            yield sentence("options.terms.works", side=name_of("armies", side), works=counted(works))


# Other features make works too, so the rest is always in play.


@CORE.on(SQUARE_MARKERS)
def _mark_them(view: View) -> Iterator[SquareMarker]:
    return (SquareMarker(f"work_{work.kind}", work.square) for work in all_works(view.world))


@CORE.on(SQUARE_FACTS)
def _describe_them(view: View, square: Place) -> Iterator[SquareFact]:
    for work in all_works(view.world):
        if work.square == square:
            yield SquareFact(capital(name_of("things", work.kind)), say(f"battle.square.works.{work.kind}"), "works")


@CORE.on(FORECAST)
def _describe_the_new_one(view: View, action: Action) -> Iterator[Widget]:
    if action.verb in (PLACE, BUILD):
        yield fact(f"{work_name(view, action)}.", say(f"battle.square.works.{action.variant}"))


@CORE.on(PREVIEW_SPRITES)
def _show_the_new_one(view: View, action: Action) -> Iterator[Sprite]:
    if action.verb in (PLACE, BUILD):
        yield Sprite(f"work_{action.variant}", point_named(view.board.grid, action.target or ""), alpha=0.8)


@CORE.on(CONFIRM_MOVES)
def _while_there_are_any(view: View) -> Iterator[bool]:
    yield bool(all_works(view.world))
