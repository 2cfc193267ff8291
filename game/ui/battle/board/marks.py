"""A decision in the making, as stamps: where a unit may go, what it may attack, and what one action would do."""

from collections.abc import Iterator

from game.board.grid import Aim, Direction
from game.board.links import LinkKind
from game.board.places import NOWHERE, Place, PlaceSet, members, set_of, union
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.plans import Preview
from game.rules.views.view import View
from game.text import say
from game.text.names import spaced
from game.ui.battle.board.pictures import Counter, Shape, Sign
from game.ui.battle.board.pieces import COUNTER, Pose, poses, strength_tag
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.stamps import (
    BLOOD,
    REACH,
    ROUTE,
    STEALTH,
    THREAT,
    WATER,
    Scale,
    Stamp,
    arrow,
    dashes,
    outline,
    tag,
    tiles,
)
from game.ui.battle.deciding.commander import Commander
from game.ui.battle.deciding.marches import way_to
from game.ui.battle.deciding.options import Option, at_a_lamp, targets_of
from game.ui.battle.deciding.tools import Tool
from game.ui.battle.geometry import Point, middle, point_named
from game.ui.battle.words import needed, percent
from game.ui.kit import theme

_CROWD = 120
"""So many marked squares are drawn more faintly."""
_GOING = (Verb.MOVE, Verb.DEPLOY, Verb.RETREAT)
_HOSTILE = (Verb.FIRE, Verb.SUPPRESS, Verb.ASSAULT, Verb.GRENADE, Verb.SHELL)


def open_squares(commander: Commander) -> Iterator[Stamp]:
    """Beneath the counters."""
    view, grid = commander.view, commander.view.board.grid
    squares: dict[str, PlaceSet] = {}
    for option in commander.options:
        action = option.action
        if action.verb is Verb.ZONE:
            yield from tiles(grid, option.squares, "stripes", REACH)
            yield from outline(grid, option.squares, REACH)
        elif not at_a_lamp(view, action):
            colour = STEALTH if action.conceal else REACH if action.verb in _GOING else _colour_of(action)
            squares[colour] = squares.get(colour, NOWHERE) | option.squares
    for colour, places in squares.items():
        for tile in tiles(grid, places, "tile", colour, 0.55 if places.bit_count() > _CROWD else 1):
            yield tile._replace(scale=Scale.CLOSE)
            yield tile._replace(picture=Shape("wash", colour), size=0.8, alpha=0.65 * tile.alpha, scale=Scale.FAR)
    for place in (view.units[unit].place for unit in commander.group):
        if place is not None:
            yield Stamp(Shape("block", ROUTE), middle(grid, place), 1.16, scale=Scale.CLOSE)
    if view.phase is Phase.DEPLOY and view.to_act:
        yield from outline(grid, union(set_of(zone.squares) for zone in view.zones(view.to_act)), theme.BRASS)
    if view.phase is Phase.SUPPLY:
        for unit, goal in commander.marches.under_way(view).items():
            yield from march(view, unit, goal, 0.6)


def open_targets(commander: Commander, scene: Scene) -> Iterator[Stamp]:
    """Above the counters."""
    view, placed = commander.view, poses(scene)
    for unit in commander.ready if view.phase is Phase.SUPPLY and not commander.card else ():
        if unit in placed and unit not in commander.group:
            yield Stamp(Sign("play", REACH, theme.INK), placed[unit].at.shifted(0.37, 0.37), 0.32, scale=Scale.CLOSE)
    for unit in placed:
        if unit in (*commander.group, commander.picked or view.active):
            yield from _ring(scene, unit, placed[unit])
    for at in _washed_up(commander):
        yield Stamp("suppressed", at.shifted(0.26, 0.26), 0.36, scale=Scale.CLOSE)
    marked: set[str] = set()
    for option in commander.options:
        yield from _target_marks(view, option, placed, marked)
    yield from _tool_marks(commander, scene)


def _tool_marks(commander: Commander, scene: Scene) -> Iterator[Stamp]:
    view = commander.view
    for number, waypoint in enumerate(commander.waypoints, 1):
        yield tag(say("battle.board.waypoint", number=number), middle(scene.grid, waypoint), ROUTE, theme.INK)
    if commander.tool is Tool.DEMOLISH:
        for building, strength in zip(view.board.buildings, scene.strengths, strict=True):
            if strength == building.strength:
                yield strength_tag(scene, building.squares[0], strength, strength)
    if commander.proposal and commander.tool is Tool.ASSAULT:
        for action in commander.proposal.choices:
            if action.origin and action.origin != commander.proposal.action.origin:
                yield Stamp(Shape("ring", ROUTE), point_named(scene.grid, action.origin), 0.6)


def consequence(view: View, scene: Scene, action: Action) -> Iterator[Stamp]:
    """What the action would do, drawn where it would do it."""
    grid, preview, placed = scene.grid, view.preview(action), poses(scene)
    start = placed[action.unit].at if action.unit in placed else None
    aims = [placed[name].at if name in placed else point_named(grid, name) for name in _on_board(view, action)]
    if preview.area:
        area = set_of(grid.square(grid.place_named(name)) for name in preview.area)
        yield from tiles(grid, area, "stripes", _colour_of(action))
        yield from outline(grid, area, "#fff3d0", 0.2)
    if action.verb is Verb.ZONE:
        squares = next(zone.squares for zone in view.board.zones if zone.name == action.target)
        yield from tiles(grid, set_of(squares), "tile", ROUTE)
    if action.verb in _GOING and action.unit and aims:
        yield from _arrival(view, action, aims[0])
    yield from _route(view, start, preview)
    if action.verb is Verb.ASSAULT and aims:
        origin = point_named(grid, preview.route[-1].to) if preview.route else start or aims[0]
        yield from arrow([origin, origin.towards(aims[0], 0.62)], THREAT, 0.24)
        if "win" in preview.odds:
            yield tag(say("battle.board.wins", chance=percent(preview.odds["win"])), aims[0].shifted(0, -0.72), BLOOD)
    elif preview.check and aims:
        yield from dashes(start, aims[0], THREAT) if start else ()
        if start and start.distance(aims[0]) > 1.9:
            yield tag(needed(preview.check), start.towards(aims[0], 0.5), BLOOD, size=0.56)
    if action.verb not in _GOING:
        yield from (_pin(view, name, aim) for name, aim in zip(_on_board(view, action), aims, strict=True))
    for check in preview.caught:
        friend = view.units[check.target].side is view.to_act
        words = say("battle.board.friend", needs=needed(check)) if friend else needed(check)
        yield tag(words, placed[check.target].at.shifted(0, -0.55), *(("#ffa733", theme.INK) if friend else (BLOOD,)))


def march(view: View, unit: str, goal: Place, alpha: float = 1) -> Iterator[Stamp]:
    grid = view.board.grid
    yield from arrow([middle(grid, place) for place in way_to(view, unit, goal)], ROUTE, 0.13, alpha)
    yield Stamp(Sign("flag", ROUTE, theme.INK), middle(grid, goal), 0.62)


def field_of_fire(view: View, unit: str) -> Iterator[Stamp]:
    """Whom it could hit from where it stands."""
    grid, firer = view.board.grid, view.units[unit]
    if firer.place is None or firer.kind is None:
        return
    for enemy in view.units.values():
        if enemy.side is not firer.side and enemy.place is not None and not enemy.concealed:
            shot = view.exposure(enemy.id, enemy.place).shots.get(unit)
            if shot and shot.odds["miss"] < 1:
                start, end = middle(grid, firer.place), middle(grid, enemy.place)
                yield from dashes(start, end, theme.SIDE_COLOURS[firer.side], 0.14)
                yield tag(needed(shot), end.shifted(0, -0.6), size=0.4)


def _washed_up(commander: Commander) -> Iterator[Point]:
    """The squares in reach that only an overflow leads to."""
    view, grid = commander.view, commander.view.board.grid
    place = view.units[commander.unit].place if commander.unit else None
    if place is None or not any(mouth.overflow for mouth in view.board.mouths):
        return
    shores = union(
        view.ground.links.of[LinkKind.WASH_UP][water]
        for mouth in view.board.mouths
        for water in members(view.ground.links.of[LinkKind.FLUSH][mouth.square])
    )
    for action, squares, *_ in commander.options:
        if (
            action.verb is Verb.MOVE
            and squares & shores
            and any(leg.kind is LinkKind.WASH_UP for leg in view.preview(action).route)
        ):
            yield point_named(grid, action.target or "")


def _colour_of(action: Action) -> str:
    return THREAT if action.verb in _HOSTILE else ROUTE


def _on_board(view: View, action: Action) -> list[str]:
    return [name for name in targets_of(action) if name not in view.units or view.units[name].place is not None]


def _ring(scene: Scene, unit: str, pose: Pose) -> Iterator[Stamp]:
    yield Stamp(f"selected_ring_{scene.pieces[unit].side}", pose.at, COUNTER * pose.swell, scale=Scale.CLOSE)
    yield Stamp(Shape("brackets", "#fff3d0"), pose.at, 1.34, scale=Scale.CLOSE)
    yield Stamp(Shape("ring", ROUTE), pose.at, 1.9, scale=Scale.FAR)


def _pin(view: View, name: str, at: Point) -> Stamp:
    if isinstance(view.board.grid.read(name), Aim):
        return Stamp(Shape("ring", theme.TEXT), at, 0.5)
    return Stamp(Shape("brackets", theme.TEXT), at, 1.2)


def _target_marks(view: View, option: Option, placed: dict[str, Pose], marked: set[str]) -> Iterator[Stamp]:
    action, grid = option.action, view.board.grid
    if action.verb is Verb.ZONE:
        for level in range(len(grid.levels)):
            if here := option.squares & grid.whole_level(level):
                points = [middle(grid, place) for place in members(here)]
                heart = Point(level, sum(at.x for at in points) / len(points), sum(at.y for at in points) / len(points))
                yield tag(spaced(action.target or "").upper(), heart, size=0.6)
    elif at_a_lamp(view, action) and option.point:
        yield Stamp(Shape("ring", THREAT), option.point, 0.72)
    elif action.verb in _GOING and (action.target or "").endswith("~"):
        yield Stamp(Sign("down", WATER, theme.INK), point_named(grid, action.target or "").shifted(0.28, 0.28), 0.38)
    for unit in set(option.units).intersection(placed) - marked if action.verb not in (Verb.ORDER, Verb.BLUFF) else ():
        marked.add(unit)
        at, swell, _ = placed[unit]
        preview = view.preview(action)
        hopeless = preview.odds.get("miss") == 1
        yield Stamp(Shape("brackets", theme.DIM if hopeless else _colour_of(action)), at, 1.2 * swell)
        if preview.check and not hopeless:
            yield tag(needed(preview.check), at.shifted(0, 0.6), BLOOD, size=0.38)
        elif preview.duel:
            yield Stamp("icon_assault", at.shifted(0, 0.56), 0.55, scale=Scale.CLOSE)


def _route(view: View, start: Point | None, preview: Preview) -> Iterator[Stamp]:
    grid = view.board.grid
    points = [point_named(grid, leg.to) for leg in preview.route]
    trail = [start, *points] if start else points
    if len(trail) > 1 and trail[-2].level == trail[-1].level and trail[-2] != trail[-1]:
        length = trail[-2].distance(trail[-1])
        trail = [trail[0].towards(trail[1], 0.38 if trail[0].level == trail[1].level and start else 0), *trail[1:-1]]
        trail.append(points[-1].towards(points[-2] if len(points) > 1 else start or points[-1], 0.36 / length))
    yield from arrow(trail, ROUTE)
    for cost, (leg, at) in enumerate(zip(preview.route, points, strict=True), 1):
        if leg.kind not in (LinkKind.STEP, LinkKind.CONDUIT):
            yield tag(say(f"battle.board.legs.{leg.kind}"), at.shifted(0, 0.55), ROUTE, theme.INK, 0.38)
        if leg.kind is LinkKind.HATCH and (before := points[cost - 2] if cost > 1 else start):
            yield Stamp(Sign("down" if at.level > before.level else "up", ROUTE, theme.INK), before, 0.55)
        elif cost < len(points):
            yield tag(str(cost), at, ROUTE, theme.INK, 0.38)


def _arrival(view: View, action: Action, at: Point) -> Iterator[Stamp]:
    """A ghost of the unit where it would stand, and the enemies that would see it there."""
    grid, unit = view.board.grid, view.units[action.unit or ""]
    exposure = view.exposure(unit.id, grid.place_named(action.target or ""))
    for enemy in exposure.seen_by:
        origin, shot = point_named(grid, view.units[enemy].square or ""), exposure.shots.get(enemy)
        yield from dashes(origin, at, THREAT if shot else theme.TEXT, 0.12)
        yield Stamp("icon_sight", origin.shifted(0, -0.6), 0.55, scale=Scale.CLOSE)
    yield Stamp(Counter(unit.side, unit.kind.name if unit.kind else None), at, COUNTER, 0.72)
    if action.face:
        yield Stamp("facing", at, COUNTER * 1.12, angle=90 * list(Direction).index(action.face))
