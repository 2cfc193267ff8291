"""The sprites that show what can be clicked: where the selected unit may go, and what it may attack."""

from collections.abc import Iterator

from game.board.grid import Grid
from game.board.links import LinkKind
from game.board.places import NOWHERE, Place, PlaceSet, has, members, set_of, union
from game.painting.cutaway import level_stacks
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.systems.card_targets import TargetKind
from game.rules.views.view import View
from game.text import capital, say
from game.text.names import spaced
from game.ui.battle.board.graphics import Sign, Symbol
from game.ui.battle.board.pieces import COUNTER, Pose, poses
from game.ui.battle.board.previews import colour_of, march_arrow
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.sprites import (
    BLOOD,
    REACH,
    ROUTE,
    STEALTH,
    THREAT,
    TOOL_SPRITES,
    WATER,
    Highlights,
    Sprite,
    ZoomRange,
    callout,
    outline,
    tag,
    tiles,
)
from game.ui.battle.geometry import Point, middle, point_named
from game.ui.battle.input.controller import InputController
from game.ui.battle.input.targets import ClickTarget, aiming_of
from game.ui.battle.input.tools import ASSAULT, AimsAt, actions_of, is_lamp_shot, tool_of
from game.ui.battle.wording import needed, say_or, units_in_question
from game.ui.kit import theme

_CROWD = 120
"""So many marked squares are drawn more faintly, with a line round them all."""


def selection_highlights(controller: InputController, scene: Scene) -> Highlights:
    """Return the highlights for the units, tool or card that the player has in hand."""
    placed = poses(scene)
    aimed_at: dict[str, Action] = {}
    for action, _, units, _ in controller.targets:
        if action.verb not in (Verb.ORDER, Verb.BLUFF):
            aimed_at = {unit: action for unit in units if unit in placed} | aimed_at
    for tool in controller.tools if controller.view.question else ():
        if tool.aims_at is AimsAt.NOTHING:  # There is nothing to click, so show whom the question is about.
            asked_about = [unit for unit in units_in_question(controller.view) if unit in placed]
            aimed_at = dict.fromkeys(asked_about, actions_of(tool, controller.view, controller.unit)[0])
    labels = [*_unit_labels(controller, placed, aimed_at), *_tool_marks(controller, scene)]
    labels += [sprite for target in controller.targets for sprite in _ground_label(controller.view, target)]
    # A proposal that a button made, such as a watch, shows squares of its own, which these would bury.
    is_from_a_button = controller.proposal and tool_of(controller.proposal.action).aims_at is AimsAt.NOTHING
    beneath = [*(() if is_from_a_button else _open_squares(controller, placed)), *_halos(controller, placed)]
    return Highlights(beneath, list(_frames(controller, placed, aimed_at)), labels)


def hidden_targets(controller: InputController, scene: Scene) -> dict[Place, str]:
    """Return the squares on hidden floors that get a small button, each with its colour.

    Any empty one does that a unit could go to. For other actions, the square on show serves where it can.
    None lies on another unit's counter, where it would steal a click that was meant for that unit.
    """
    cutaway, found = scene.cutaway, dict[Place, str]()
    offered = union(target.squares for target in controller.targets)
    if not offered & cutaway.hidden:
        return found
    places = (piece.place for unit, piece in scene.pieces.items() if unit != controller.unit)
    taken = set_of(place for place in places if place is not None)
    covered = taken | scene.ground.board.stacked(taken & ~cutaway.hidden) | scene.ground.air
    for action, squares, *_ in controller.targets:
        for square in members(squares & cutaway.hidden & ~covered) if action.verb != Verb.ZONE else ():
            if tool_of(action).moves or not has(offered, cutaway.showing(square)):
                found[square] = _colour_offered(action)
    return found


def _colour_offered(action: Action) -> str:
    return STEALTH if action.conceal else REACH if tool_of(action).moves else colour_of(action)


def _open_squares(controller: InputController, placed: dict[str, Pose]) -> Iterator[Sprite]:
    view, grid = controller.view, controller.view.board.grid
    squares: dict[str, PlaceSet] = {}
    for target in controller.targets:
        action = target.action
        if action.verb == Verb.ZONE:
            yield from tiles(grid, target.squares, "stripes", REACH)
            yield from outline(grid, target.squares, REACH)
        elif not is_lamp_shot(view, action):
            colour = _colour_offered(action)
            squares[colour] = squares.get(colour, NOWHERE) | target.squares
    for colour, places in squares.items():
        yield from _offered(grid, places, colour)
    for at, scale, _ in (placed[unit] for unit in controller.group if unit in placed):
        yield Sprite(Symbol("block", ROUTE), at, 1.16 * scale, visible_at=ZoomRange.CLOSE)
    if view.phase is Phase.DEPLOY and view.to_act:
        yield from outline(grid, union(set_of(zone.squares) for zone in view.zones(view.to_act)), theme.BRASS)
    if view.phase is Phase.SUPPLY:
        for unit, goal in controller.marches.under_way(view).items():
            yield from march_arrow(view, unit, goal, 0.6)


def _offered(grid: Grid, places: PlaceSet, colour: str) -> Iterator[Sprite]:
    crowded = places.bit_count() > _CROWD
    yield from outline(grid, places, colour, 0.2) if crowded else ()
    for tile in tiles(grid, places, "diamond" if colour == STEALTH else "tile", colour, 0.65 if crowded else 1):
        yield tile._replace(visible_at=ZoomRange.CLOSE)
        # From afar they run together, or each would look like a German counter.
        yield tile._replace(picture=Symbol("wash", colour), alpha=0.5 * tile.alpha, visible_at=ZoomRange.FAR)


def _frames(controller: InputController, placed: dict[str, Pose], aimed_at: dict[str, Action]) -> Iterator[Sprite]:
    view = controller.view
    for unit, action in aimed_at.items():
        hopeless = view.preview(action).odds.get("miss") == 1
        yield Sprite(
            Symbol("brackets", theme.DIM if hopeless else colour_of(action)), placed[unit].at, 1.2 * placed[unit].scale
        )
    sites = {
        square: colour_of(target.action)
        for target in controller.targets
        if tool_of(target.action).frames_counters
        for square in members(target.squares)
    }
    for unit, (at, scale, _) in placed.items():
        if (place := view.units[unit].place) is not None and place in sites:  # Its counter covers the marked square.
            yield Sprite(Symbol("brackets", sites[place]), at, 1.1 * scale)
        if unit in (controller.group or (view.active,)) or unit == controller.picked:
            yield Sprite(f"selected_ring_{view.units[unit].side}", at, COUNTER * scale, visible_at=ZoomRange.CLOSE)
            # In a crowd the neighbours hide its halo, so the counter itself is lit.
            yield Sprite(Symbol("wash", "#ffffff"), at, scale, 0.4, visible_at=ZoomRange.TIGHT)


def _halos(controller: InputController, placed: dict[str, Pose]) -> Iterator[Sprite]:
    """Yield the marks of selection that are wider than a square, and so must lie beneath the neighbours."""
    selected = controller.group or (controller.view.active,)
    for unit, (at, scale, _) in placed.items():
        if unit in selected:
            yield Sprite(Symbol("ring", "#fff3d0"), at, 1.75, visible_at=ZoomRange.TIGHT)
        if unit in selected or unit == controller.picked:
            yield Sprite(Symbol("brackets", "#fff3d0"), at, 1.34 * scale, visible_at=ZoomRange.CLOSE)


def _unit_labels(controller: InputController, placed: dict[str, Pose], aimed_at: dict[str, Action]) -> Iterator[Sprite]:
    view = controller.view
    for unit in controller.ready if view.phase is Phase.SUPPLY and not controller.card else ():
        if unit in placed and unit not in controller.group:
            yield Sprite(
                Sign("play", REACH, theme.INK), placed[unit].at.shifted(0.04, -0.36), 0.3, visible_at=ZoomRange.CLOSE
            )
    for unit, action in aimed_at.items():
        preview = view.preview(action)
        words = say("battle.board.assault") if preview.duel else None
        if preview.check and preview.odds["miss"] < 1:
            words = needed(preview.check)
        if words:
            yield callout(words, placed[unit].at, BLOOD)
        elif (tool := tool_of(action)).aims_at_friends:  # Gold brackets are hard to see on a Soviet counter.
            yield callout(say_or(f"battle.tools.{tool.name}.name", capital(tool.name)), placed[unit].at)


def _tool_marks(controller: InputController, scene: Scene) -> Iterator[Sprite]:
    view = controller.view
    for at in _washed_up(controller):
        yield Sprite("suppressed", at.shifted(0.26, 0.26), 0.36, visible_at=ZoomRange.CLOSE)
    for number, waypoint in enumerate(controller.waypoints, 1):
        yield tag(say("battle.board.waypoint", number=number), middle(scene.grid, waypoint), ROUTE, theme.INK)
    if controller.tool:
        yield from TOOL_SPRITES.collect(view, controller.tool.name)
    if controller.proposal and controller.tool is ASSAULT:
        for action in controller.proposal.choices:
            if action.origin and action.origin != controller.proposal.action.origin:
                yield Sprite(Symbol("ring", ROUTE), point_named(scene.grid, action.origin), 0.6)


def _ground_label(view: View, target: ClickTarget) -> Iterator[Sprite]:
    action, grid = target.action, view.board.grid
    if action.verb == Verb.ZONE:
        for level, *_ in level_stacks(view.board):
            if here := target.squares & grid.whole_level(level):
                points = [middle(grid, place) for place in members(here)]
                centre = Point(
                    level, sum(at.x for at in points) / len(points), sum(at.y for at in points) / len(points)
                )
                yield tag(capital(spaced(view.board.labelled(action.target or ""))), centre, size=0.6)
    elif action.verb == Verb.CARD and aiming_of(view, action.target or "") is TargetKind.ENTRY:
        squares, price = list(members(target.squares)), view.preview(action).price
        words = say("battle.board.price" if price else "battle.board.free", count=price)
        yield tag(words, middle(grid, squares[len(squares) // 2]), ROUTE, theme.INK, 0.6)
    elif is_lamp_shot(view, action) and target.point:
        yield Sprite(Symbol("ring", THREAT), target.point, 0.72)
    elif tool_of(action).moves and (action.target or "").endswith("~"):
        yield Sprite(Sign("down", WATER, theme.INK), point_named(grid, action.target or "").shifted(0.28, 0.28), 0.38)


def _washed_up(controller: InputController) -> Iterator[Point]:
    """Yield the squares in reach that only an overflow leads to."""
    view, grid = controller.view, controller.view.board.grid
    place = view.units[controller.unit].place if controller.unit else None
    if place is None or not any(mouth.overflow for mouth in view.board.mouths):
        return
    shores = union(
        view.ground.links.of[LinkKind.WASH_UP][water]
        for mouth in view.board.mouths
        for water in members(view.ground.links.of[LinkKind.FLUSH][mouth.square])
    )
    for action, squares, *_ in controller.targets:
        if (
            action.verb == Verb.MOVE
            and squares & shores
            and any(leg.kind is LinkKind.WASH_UP for leg in view.preview(action).route)
        ):
            yield point_named(grid, action.target or "")
