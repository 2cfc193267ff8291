"""The card that describes a square: its objective, markers, links, terrain and light."""

from collections.abc import Iterator

from game.board.board import Objective
from game.board.places import Place, has, set_of
from game.board.terrain import TERRAIN
from game.painting.cutaway import cutaway_of, floor_of
from game.rules.checks import total
from game.rules.views.insight import cover_at
from game.rules.views.view import View
from game.text import capital, say, signed
from game.text.names import name_of, place_name, spaced
from game.ui.battle.board.insets import floor_name
from game.ui.battle.info.widgets import fact
from game.ui.battle.input.targets import PointerTarget
from game.ui.descriptions import objective_name
from game.ui.hooks import OBJECTIVE_FACTS, SCORE, SQUARE_FACTS, TERRAIN_RULE, SquareFact
from game.ui.kit import Panel, Widget


def square_card(view: View, square: Place) -> Widget:
    facts = (fact(f"{name}.", text) for name, text, _ in square_facts(view, square))
    return Panel(
        *facts, title=place_name(view.board.grid.name(square)), note=say("battle.square.more"), gap=3, pad=(9, 6)
    )


def square_facts(view: View, square: Place) -> list[SquareFact]:
    """Return the facts about a square, the most particular first."""
    return [
        *_goals(view, square),
        *_ways(view, square),
        *_floors(view, square),
        _terrain(view, square),
        *_air(view, square),
    ]


def objective_status(view: View, objective: Objective) -> str:
    """Return what an objective is worth, who controls it, and who would if the turn ended now."""
    now, then = view.objectives[objective.name], view.objectives_if_settled[objective.name]
    rank = say("battle.objective.primary" if objective.primary else "battle.objective.secondary")
    parts = [*([] if SCORE.collect(view) else [rank]), *OBJECTIVE_FACTS.collect(view, objective)]
    parts.append(say(f"battle.objective.now.{now or 'nobody'}"))
    return " ".join([*parts, say(f"battle.objective.then.{then or 'nobody'}")] if then is not now else parts)


def worded_fact(key: str, rule: str, **fields: object) -> SquareFact:
    """Return the fact whose name and text are under `battle.square.KEY`."""
    return SquareFact(say(f"battle.square.{key}.name", **fields), say(f"battle.square.{key}.text", **fields), rule)


def _goals(view: View, square: Place) -> Iterator[SquareFact]:
    for objective in view.board.objectives:
        if has(view.ground.grounded(set_of(objective.squares)), square):
            yield SquareFact(
                objective_name(objective), objective_status(view, objective), "scoring" if SCORE.collect(view) else "V1"
            )
    yield from SQUARE_FACTS.collect(view, square)


def _ways(view: View, square: Place) -> Iterator[SquareFact]:
    board, grid = view.board, view.board.grid
    for hatch in board.hatches:
        if square in (hatch.top, hatch.bottom):
            other = grid.levels[grid.level(hatch.bottom if square == hatch.top else hatch.top)]
            yield worded_fact("hatch", "H1", letter=hatch.letter.upper(), level=spaced(other))
    for mouth in board.mouths:
        if mouth.square == square and mouth.overflow:
            yield worded_fact("overflow", "O1")
        if mouth.square == square and mouth.entry:
            yield worded_fact("entry", "R5", zone=spaced(view.board.labelled(mouth.entry)))
    for passage in board.passages:
        if square in (passage.a, passage.b):
            yield worded_fact(
                "passage", "W2", other=place_name(grid.name(passage.b if square == passage.a else passage.a))
            )


def _floors(view: View, square: Place) -> Iterator[SquareFact]:
    """Yield the stairs on a square, which floor it is on, and what is over it."""
    column = cutaway_of(view.ground, 0).column(square)
    for flight in view.board.stairs:
        if square in (flight.top, flight.bottom) and not has(view.ground.air, flight.top):
            way, other = ("down", flight.bottom) if square == flight.top else ("up", flight.top)
            words = say(f"board.stairs.{way}", floor=floor_name(floor_of(view.board, other), "in_sentence"))
            yield SquareFact(say("board.stairs.name"), words, "E2")
    if len(column) > 1 and square in column:
        floor, above = floor_of(view.board, square), len(column) - 1 - column.index(square)
        parts = [say("board.floors.sees")] * bool(floor) + [say("board.floors.above", count=above)] * bool(above)
        yield SquareFact(floor_name(floor), " ".join(parts), "E3" if floor else "E5")
    if height := max((each.height for each in view.board.contours if square in each.squares), default=0):
        yield SquareFact(say("board.height.name", height=height), say("board.height.text"), "E7")


def _terrain(view: View, square: Place) -> SquareFact:
    terrain = view.ground.terrain_at(square)
    rules = TERRAIN[terrain]
    building = view.ground.building_at.get(square)
    # Works and debris have sentences of their own.
    defence = total([each for each in cover_at(view.world, square) if each.reason in ("terrain", "stronghold")])
    parts = [say("battle.square.defence", amount=signed(defence))] if defence else []
    parts += [say("battle.square.obscures", amount=signed(-rules.sight_penalty))] if rules.sight_penalty else []
    parts += [say("battle.square.hides")] if rules.hides else []
    rule = next(iter(TERRAIN_RULE.collect(view, square)), None)
    parts.append(say(f"options.square.terrain.{rule}" if rule else f"battle.square.terrain.{terrain}"))
    if building is not None:
        strength, full = view.building_strengths[building], view.board.buildings[building].strength
        parts.append(say("battle.square.strength", strength=strength, full=full))
        if holder := view.board.buildings[building].fortress_of:
            parts.append(say("battle.square.fortress", side=name_of("sides", holder)))
        if view.board.buildings[building].never_bombed:
            parts.append(say("battle.square.never_bombed"))
    rule = rule or ("C2" if view.ground.conduit_at(square) else "B2")
    return SquareFact(capital(name_of("terrain", terrain)), " ".join(filter(None, parts)), rule)


def _air(view: View, square: Place) -> Iterator[SquareFact]:
    grid = view.board.grid
    if has(view.ground.unlit & ~view.ground.opaque, square):
        yield worded_fact("dark", "F2") if has(view.dark, square) else worded_fact("lit", "I1")
    if any(has(grid.touching(corner), square) for corner in view.smoke):
        yield worded_fact("smoke", "R3")


def rule_at(view: View, pointer: PointerTarget) -> str | None:
    """Return the code of the rule that says most about what is pointed at."""
    if pointer.square is None:
        return None
    return "U1" if pointer.units else square_facts(view, pointer.square)[0].rule
