"""The sprites that preview an action: its route, its target and odds, and the threats at its end."""

from collections.abc import Iterator
from itertools import groupby

from game.board.grid import Aim, Direction
from game.board.links import CLIMBS, LinkKind
from game.board.places import Place, set_of
from game.painting.cutaway import share_a_picture
from game.rules.actions import Action, Verb
from game.rules.checks import Check
from game.rules.plans import Preview
from game.rules.views.threats import Threat, worst_threats
from game.rules.views.view import View
from game.text import say
from game.ui.battle.board.graphics import CounterImage, Sign, Symbol
from game.ui.battle.board.insets import on_plan, shown_point
from game.ui.battle.board.pieces import COUNTER, Pose, floor_plate, pose_at, poses
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.sprites import (
    BLOOD,
    PREVIEW_SPRITES,
    ROUTE,
    THREAT,
    Sprite,
    ZoomRange,
    arrow,
    callout,
    dashes,
    outline,
    tag,
    tiles,
)
from game.ui.battle.geometry import Point, middle, point_named
from game.ui.battle.input.marches import way_to
from game.ui.battle.input.targets import places_of
from game.ui.battle.input.tools import tool_of
from game.ui.battle.wording import needed, percent
from game.ui.kit import theme

_SAME_SQUARE = 0.72
"""Counters that share a square are nearer than this, and an arrow between them would hide both."""


def action_preview(view: View, scene: Scene, action: Action) -> Iterator[Sprite]:
    """Yield the sprites that preview an action."""
    grid, preview, placed = scene.grid, view.preview(action), poses(scene)
    start = placed[action.unit].at if action.unit in placed else None
    aims = {name: placed.get(name) or pose_at(scene, name) for name in places_of(view, action)}
    aim = next(iter(aims.values()), None)
    if preview.area:
        area = set_of(scene.cutaway.showing(grid.place_named(name)) for name in preview.area)
        yield from tiles(grid, area, "stripes", colour_of(action))
        yield from outline(grid, area, "#fff3d0", 0.2)
    if action.verb == Verb.ZONE:
        squares = next(zone.squares for zone in view.board.zones if zone.name == action.target)
        yield from outline(grid, set_of(squares), ROUTE, 0.24)
    if tool_of(action).moves and aim and not action.exit:
        yield from _arrival(view, scene, action, aim)
    else:
        yield from (_pin(view, name, pose) for name, pose in aims.items())
    if action.verb in (Verb.ORDER, Verb.BLUFF) and action.unit:
        yield from field_of_fire(view, scene, action.unit)
    yield from PREVIEW_SPRITES.collect(view, action)
    yield from _route(view, start, preview)
    yield from _attack(view, preview, start, aim) if aim else ()
    for check in preview.caught:
        at = placed[check.target].at
        if view.units[check.target].side is view.to_act:
            yield callout(say("battle.board.friend", needs=needed(check)), at, "#ffa733", theme.INK)
        else:
            yield callout(needed(check), at, BLOOD)


def march_arrow(view: View, unit: str, goal: Place, alpha: float = 1) -> Iterator[Sprite]:
    """Yield an arrow from a unit to a far destination."""
    grid = view.board.grid
    way = [on_plan(view.board, middle(grid, place)) for place in way_to(view, unit, goal)]
    for visible_at, width in ((ZoomRange.CLOSE, 0.15), (ZoomRange.FAR, 0.4)):
        yield from (sprite._replace(visible_at=visible_at) for sprite in arrow(way, ROUTE, width, alpha))
    yield Sprite(Sign("flag", ROUTE, theme.INK), middle(grid, goal).shifted(-0.42, 0.42), 0.55)


def field_of_fire(view: View, scene: Scene, unit: str) -> Iterator[Sprite]:
    """Draw whom a unit could hit with an order, and mark the enemies that could hit it."""
    grid, sheet = view.board.grid, view.units[unit]
    if sheet.place is None or sheet.kind is None:
        return
    start, colour = _unit_point(view, scene, unit), theme.SIDE_COLOURS[sheet.side]
    chances = [threat for threat in worst_threats(view.threats_from(unit)) if threat.chance]
    targets = {threat.target for threat in chances}
    for danger in worst_threats(view.exposure(unit).threats):
        if danger.chance:
            # Where each could hit the other, one line serves for both.
            if danger.attacker not in targets or danger.attack != Verb.FIRE:
                yield from _threat_line(view, scene, danger, start, THREAT, 0.19)
            yield _sign("icon_fire", _unit_point(view, scene, danger.attacker), 0.8)
    for threat in chances:
        yield from _threat_line(view, scene, threat, _unit_point(view, scene, threat.target), colour, 0.14)
    if chances:
        yield tag(say("battle.board.could_hit"), start.shifted(0, -0.85), size=0.4)._replace(about=start)
    for threat in chances:
        origin, end = middle(grid, threat.origin), _unit_point(view, scene, threat.target)
        at = origin.towards(end, 0.5) if share_a_picture(view.board, origin.level, end.level) else end
        yield tag(_needs(threat), at, size=0.4)._replace(about=end)


def _threat_line(view: View, scene: Scene, threat: Threat, end: Point, colour: str, width: float) -> Iterator[Sprite]:
    """Draw dashes from an attacker, after a thin arrow to where it would stand if it must move first."""
    start, origin = (
        on_plan(view.board, shown_point(scene, at)) for at in (_place(view, threat.attacker), threat.origin)
    )
    if origin != start:
        yield from arrow([_short_of(start, origin), _short_of(origin, start)], colour, 0.08, 0.8)
        yield Sprite(Symbol("ring", colour), origin, 0.5)
    if share_a_picture(view.board, origin.level, end.level):
        yield from dashes(origin, end, colour, width, 0.42 if origin == start else 0.25)


def _place(view: View, unit: str) -> Place:
    return view.board.grid.place_named(view.units[unit].square or "")


def _unit_point(view: View, scene: Scene, unit: str) -> Point:
    return shown_point(scene, _place(view, unit))


def _sign(name: str, unit_at: Point, size: float) -> Sprite:
    return Sprite(name, unit_at.shifted(0, -0.6), size, visible_at=ZoomRange.CLOSE, keep_inside=True)


def colour_of(action: Action) -> str:
    return THREAT if tool_of(action).hostile else ROUTE


def _attack(view: View, preview: Preview, start: Point | None, target: Pose) -> Iterator[Sprite]:
    aim = target.at
    if preview.duel:
        origin = point_named(view.board.grid, preview.route[-1].to) if preview.route else start or aim
        if origin.distance(aim) > _SAME_SQUARE:
            yield from arrow([origin, origin.towards(aim, 0.62)], THREAT, 0.24)
        if "win" in preview.odds:
            yield callout(say("battle.board.wins", chance=percent(preview.odds["win"])), aim, BLOOD, size=0.44)
    elif preview.check and start and not preview.route:
        yield from dashes(start, aim, THREAT)
        if start.distance(aim) > 1.9:
            yield tag(needed(preview.check), start.towards(aim, 0.5), BLOOD, size=0.56)._replace(about=aim)


def _pin(view: View, name: str, pose: Pose) -> Sprite:
    if isinstance(view.board.grid.read(name), Aim):
        return Sprite(Symbol("ring", theme.TEXT), pose.at, 0.5)
    return Sprite(Symbol("brackets", theme.TEXT), pose.at, 1.2 * pose.scale)


def _route(view: View, start: Point | None, preview: Preview) -> Iterator[Sprite]:
    """Draw a route's arrow, with the cost so far on each square and the name of each unusual link."""
    points = [point_named(view.board.grid, leg.to) for leg in preview.route]
    # The ends of a flight of stairs are one spot of the plan.
    trail = [at for at, _ in groupby(on_plan(view.board, at) for at in ([start, *points] if start else points))]
    if len(trail) > 1:
        yield from arrow([_short_of(trail[0], trail[1]), *trail[1:-1], _short_of(trail[-1], trail[-2])], ROUTE)
    befores = [start, *points]
    for index, (leg, at) in enumerate(zip(preview.route, points, strict=True)):
        if leg.kind not in (LinkKind.STEP, LinkKind.CONDUIT):
            yield tag(say(f"battle.board.legs.{leg.kind}"), at.shifted(0, 0.55), ROUTE, theme.INK, 0.38)
        if leg.kind in CLIMBS and (before := befores[index]):
            yield Sprite(Sign("down" if at.level > before.level else "up", ROUTE, theme.INK), before, 0.55)
        if on_plan(view.board, at) not in [
            on_plan(view.board, later) for later in points[index + 1 : index + 2] or [at]
        ]:
            yield tag(str(index + 1 + sum(preview.tolls[: index + 1])), at, ROUTE, theme.INK, 0.38)


def _short_of(end: Point, neighbour: Point) -> Point:
    """Return where an arrow stops, so as to keep off the counter at its end."""
    length = end.distance(neighbour)
    return end.towards(neighbour, 0.37 / length) if length > 0.8 and end.level == neighbour.level else end


def _targets_from(view: View, scene: Scene, move: Action, at: Point) -> Iterator[Sprite]:
    """Mark the enemies that a unit could hit from a move's end, in the route's colour, with the die needed."""
    for threat in worst_threats(view.threats_after(move)):
        if threat.chance:
            target = _unit_point(view, scene, threat.target)
            has_line = share_a_picture(view.board, target.level, at.level) and at.distance(target) > 1.9
            yield from dashes(at, target, ROUTE, 0.07) if has_line else ()
            yield Sprite(
                Symbol("brackets", ROUTE), target, 1.2 * pose_at(scene, view.units[threat.target].square or "").scale
            )
            roll = callout(_needs(threat), target, ROUTE, theme.INK)
            yield roll._replace(at=at.towards(target, 0.5)) if has_line else roll


def _needs(threat: Threat) -> str:
    return needed(threat.roll) if isinstance(threat.roll, Check) else say("battle.board.assault")


def _arrival(view: View, scene: Scene, action: Action, pose: Pose) -> Iterator[Sprite]:
    """Draw a ghost of the unit where it would stand, who could hit or see it there, and whom it could hit."""
    unit, exposure, at = view.units[action.unit or ""], view.exposure_after(action), pose.at
    dangers = {threat.attacker: threat for threat in worst_threats(exposure.threats) if threat.chance}
    for enemy, threat in dangers.items():
        yield from _threat_line(view, scene, threat, at, THREAT, 0.19)
        yield _sign("icon_fire", _unit_point(view, scene, enemy), 0.8)
    for enemy in exposure.seen_by:
        if enemy not in dangers:
            yield from dashes(_unit_point(view, scene, enemy), at, theme.TEXT, 0.11)
            yield _sign("icon_sight", _unit_point(view, scene, enemy), 0.55)
    yield from _targets_from(view, scene, action, at)
    yield Sprite(CounterImage(unit.side, unit.kind), at, COUNTER * pose.scale, 0.72)
    for place in places_of(view, action).values():
        yield from floor_plate(scene, place, pose)
    if action.face:
        yield Sprite("facing", at, COUNTER * 1.12, angle=90 * list(Direction).index(action.face))
