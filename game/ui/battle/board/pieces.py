"""Turns a scene into sprites: the counters with their badges, and the markers beneath and above them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.board.board import Board, Objective
from game.board.grid import Direction, Grid
from game.board.places import Place, has, members, set_of
from game.board.terrain import Terrain
from game.content.sides import Side
from game.painting.cutaway import floor_of
from game.painting.sprites import sprite_path
from game.rules.components.units import BLUFF, UNKNOWN, VehicleFault
from game.text import say
from game.text.names import counter_label
from game.ui.battle.board.figures import Figure
from game.ui.battle.board.graphics import (
    CounterIcon,
    CounterImage,
    CounterLabel,
    FloorPlate,
    Graphic,
    Sign,
    Stars,
    Symbol,
    Tag,
)
from game.ui.battle.board.insets import INSET_COUNTER, floor_mark, inset_point, on_plan, shown_point
from game.ui.battle.board.scene import Piece, Scene
from game.ui.battle.board.sprites import STEALTH, Sprite, ZoomRange, callout, outline, tag
from game.ui.battle.geometry import Point, corner_point, middle, point_named
from game.ui.descriptions import flag_sprite, objective_name
from game.ui.kit import theme

COUNTER = 1.17
"""A counter's picture has a margin for its shadow."""
SUBMERGED, OVER_A_DIVER = 0.68, 0.72
_SMALL_POSES = (SUBMERGED, OVER_A_DIVER, INSET_COUNTER)
FAULT_SPRITES = {
    VehicleFault.SHAKEN: "damage_crew",
    VehicleFault.IMMOBILE: "damage_tracks",
    VehicleFault.GUN_LOST: "damage_gun",
}
_HAZARD, _FLOOR_PLATE = "#ffa733", "#f6efdc"
_SMALL_PRINT = 12
"""The least height of an objective's name or a hatch's letter, in window units."""
_LONGEST_NUMBER = 3
"""A map may give a unit a name for its id, and only so many letters of it fit."""
_TOKEN_AT, _NUMBER_AT = (0.33, -0.31), (-0.33, -0.32)


class CounterSprites(NamedTuple):
    """The sprites of all the counters, by layer."""

    plates: list[Sprite]
    badges: list[Sprite]
    labels: list[Sprite]
    """Numbers, figures and order tokens, which no badge, ring or line may cover."""


class Pose(NamedTuple):
    """Where a counter is drawn, how large and how opaque."""

    at: Point
    scale: float = 1
    alpha: float = 1


def poses(scene: Scene) -> dict[str, Pose]:
    """Return each unit's pose at rest.

    Submerged units lie small at the foot of their square, under any other, and those on hidden floors in its corners.
    """
    grid, cutaway = scene.grid, scene.cutaway
    sharing: dict[Place, list[str]] = defaultdict(list)
    for unit_id, piece in scene.pieces.items():
        if piece.place is not None:
            sharing[piece.place].append(unit_id)
    found: dict[str, Pose] = {}
    for place, ids in sorted(sharing.items()):
        at = middle(grid, place)
        if cutaway.is_hidden(place):
            found |= dict.fromkeys(ids, Pose(inset_point(scene, place), INSET_COUNTER))
            continue
        if not grid.is_submerged(place):
            insets = [inset_point(scene, each) for each in cutaway.column(place) if each != place and each in sharing]
            over_a_diver = Pose(at.shifted(-0.25, -0.24), OVER_A_DIVER)
            found[ids[0]] = over_a_diver if grid.under(place) in sharing else _clear_of(at, insets)
            continue
        step = min(0.42, 0.8 / len(ids))
        if grid.square(place) in sharing:
            at = at.shifted(0.25 / len(ids), 0)
        for index, unit_id in enumerate(ids):
            found[unit_id] = Pose(at.shifted((index - (len(ids) - 1) / 2) * step, 0.26), SUBMERGED)
    return found


def pose_at(scene: Scene, name: str) -> Pose:
    """Return how a counter would lie on a square. A corner is only a point."""
    found = scene.grid.read(name)
    if isinstance(found, int) and scene.cutaway.is_hidden(found):
        return Pose(inset_point(scene, found), INSET_COUNTER)
    return Pose(point_named(scene.grid, name))


def _clear_of(at: Point, insets: Sequence[Point]) -> Pose:
    """Return the pose of a counter that shrinks away from the small counters in its square, if there are any."""
    if not insets:
        return Pose(at)
    reach, scale = (0.19, OVER_A_DIVER) if len(insets) == 1 else (0.26, INSET_COUNTER)
    corners = [at.shifted(across, down) for across in (-reach, reach) for down in (-reach, reach)]
    return Pose(max(corners, key=lambda corner: min(map(corner.distance, insets))), scale)


def ground_markers(scene: Scene) -> Iterator[Sprite]:
    grid, board = scene.grid, scene.ground.board
    yield from scene.ground_sprites
    yield from (Sprite(each.image, middle(grid, each.square)) for each in scene.markers if not each.prominent)
    for objective in board.objectives:
        side, squares = scene.control[objective.name], _squares_of(scene, objective)
        yield from outline(grid, set_of(squares), "#ffd35c", 0.2)
        for square in squares:
            flag = Sprite(flag_sprite(objective, side), middle(grid, square), 1.1, visible_at=ZoomRange.CLOSE)
            # What gives the square its cover, such as a fountain, stays in sight.
            is_cover = scene.ground.terrain[square] is Terrain.COVER
            yield flag._replace(at=flag.at.shifted(0.42, -0.36), size=0.6) if is_cover else flag
            sign = Sign(side or "flag", theme.SIDE_COLOURS[side] if side else theme.BRASS, theme.INK)
            yield Sprite(sign, middle(grid, square), 1.4, visible_at=ZoomRange.FAR)
    yield from (Sprite(each.image, middle(grid, each.square)) for each in scene.markers if each.prominent)
    for corner in board.lights:
        if corner not in scene.lights:
            yield Sprite("lamp_broken", corner_point(corner), 0.7, visible_at=ZoomRange.CLOSE)
    yield from (Sprite("lamp", corner_point(corner), 0.85, visible_at=ZoomRange.CLOSE) for corner in scene.lights)
    yield from (Sprite("flare", corner_point(corner), 1.1) for corner in scene.flares)


def _squares_of(scene: Scene, objective: Objective) -> list[Place]:
    """Return an objective's squares, which are on the street once its storey has fallen."""
    return list(members(scene.ground.grounded(set_of(objective.squares))))


def objective_names(scene: Scene) -> list[Sprite]:
    hatches = {middle(scene.grid, end) for hatch in scene.ground.board.hatches for end in (hatch.top, hatch.bottom)}
    taken = _taken(scene) | set(map(corner_point, scene.lights)) | hatches | set(_monuments(scene))
    board = scene.ground.board
    named = (objective for objective in board.objectives if _is_named(scene, objective))
    return [_name(board, objective, {on_plan(board, at) for at in taken}) for objective in named]


def _is_named(scene: Scene, objective: Objective) -> bool:
    """Return whether to show an objective's name. In a house with several, only the floor on show has its own."""
    squares = _squares_of(scene, objective)
    if not all(map(scene.cutaway.is_hidden, squares)):
        return True
    others = set_of(square for each in scene.ground.board.objectives if each != objective for square in each.squares)
    return not any(has(house.squares, squares[0]) and house.squares & others for house in scene.ground.houses)


def _monuments(scene: Scene) -> Iterator[Point]:
    """Yield the solid squares of the street just south of an objective, to which its name would seem to belong."""
    grid, board = scene.grid, scene.ground.board
    for objective in board.objectives:
        south = grid.shifted(max(objective.squares), (0, 1))
        if south is not None and scene.ground.terrain[south] is Terrain.SOLID and not board.is_sewer(south):
            yield middle(grid, south)


def _taken(scene: Scene) -> set[Point]:
    """Return the middles of the squares that hold a counter."""
    return {middle(scene.grid, piece.place) for piece in scene.pieces.values() if piece.place is not None}


def _name(board: Board, objective: Objective, taken: set[Point]) -> Sprite:
    """Return an objective's name, at the nearest spot where fewest counters, lamps and hatches are in the way."""
    grid, words = board.grid, objective_name(objective)
    half_width = 0.2 + 0.08 * len(words)
    foot, head = (on_plan(board, middle(grid, end(objective.squares))) for end in (max, min))
    rows = foot.shifted(0, 0.72), head.shifted(0, -1.1 if head in taken else -0.72), foot.shifted(0, 1.08)
    slide = max(0, half_width - 0.5)
    spots = [row.shifted(across, 0) for across in (0, slide, -slide) for row in rows]
    spots += [foot.shifted(half_width + 0.5, 0), head.shifted(-half_width - 0.5, 0)]
    spots += [row.shifted(way * (half_width + 0.5), 0) for way in (1, -1) for row in rows[:2]]
    spots += [foot.shifted(0, 1.72), head.shifted(0, -1.72)]

    def covered(spot: Point) -> float:
        if not (0 < spot.y < grid.height and 0 < spot.x < grid.width):
            return math.inf
        in_row = (at for at in taken if at.level == spot.level and abs(at.y - spot.y) < 0.5)
        return round(sum(min(1, max(0, half_width + 0.5 - abs(at.x - spot.x))) for at in in_row), 1)

    name = tag(words, min(spots, key=covered), ink=theme.BRASS, size=0.34)
    return name._replace(min_height=_SMALL_PRINT + 2, visible_at=ZoomRange.LABELLED)


def counters(scene: Scene, moving: Mapping[str, Pose]) -> CounterSprites:
    placed = {unit_id: pose for unit_id, pose in poses(scene).items() if unit_id not in moving} | dict(moving)
    sprites = CounterSprites([], [], [])
    for unit_id, pose in placed.items():
        piece = scene.pieces[unit_id]
        sprites.plates.extend(_plate(scene, piece, pose))
        sprites.badges.extend(_badges(piece, pose))
        sprites.labels.extend(_labels(scene, unit_id, pose))
    return sprites


def high_markers(scene: Scene) -> Iterator[Sprite]:
    grid, board = scene.grid, scene.ground.board
    yield from _stood_on(scene)
    yield from _hidden_flags(scene)
    for building, strength in zip(board.buildings, scene.strengths, strict=True):
        if 0 < strength < building.strength:
            yield strength_tag(grid, building.squares[0], strength, building.strength)
    for laid in scene.laid:
        for target in laid.targets:
            place = scene.pieces[target].place if target in scene.pieces else None
            if (place := grid.place_named(target) if ":" in target else place) is not None:
                picture = "overwatch" if target in scene.pieces else "booby_trap"
                yield Sprite(picture, middle(grid, place).shifted(-0.42, 0), 0.5, visible_at=ZoomRange.CLOSE)


def _hidden_flags(scene: Scene) -> Iterator[Sprite]:
    """Yield a small flag for each objective whose floor is hidden."""
    for objective in scene.ground.board.objectives:
        squares = _squares_of(scene, objective)
        if all(map(scene.cutaway.is_hidden, squares)):
            at, flag = inset_point(scene, squares[0]), flag_sprite(objective, scene.control[objective.name])
            if middle(scene.grid, squares[0]) not in _taken(scene):
                yield Sprite(flag, at, INSET_COUNTER, min_height=_SMALL_PRINT)
                yield from floor_plate(scene, squares[0], Pose(at, INSET_COUNTER))


def strength_tag(grid: Grid, square: Place, strength: int, full: int) -> Sprite:
    words = say("battle.board.strength", strength=strength, full=full)
    return tag(words, middle(grid, square).shifted(0.5, -0.55), ink=theme.BRASS, size=0.4)


def _climbs(scene: Scene) -> Iterator[tuple[Place, Graphic]]:
    """Yield the sign for each end of a hatch, and of the stairs that still stand."""
    board = scene.ground.board
    for hatch in board.hatches:
        for square, way in ((hatch.top, "down"), (hatch.bottom, "up")):
            # Without its arrow, hatch B would pass for the bluff.
            yield square, Tag(say(f"battle.board.hatch.{way}", letter=hatch.letter.upper()), theme.INK, theme.BRASS)
    for flight in board.stairs:
        for square, way in ((flight.top, "down"), (flight.bottom, "up")):
            if not has(scene.ground.air, flight.top):
                yield square, Sign(way, theme.INK, theme.BRASS)


def _stood_on(scene: Scene) -> Iterator[Sprite]:
    """Repeat the flags, markers, hatches and stairs that counters cover, small and at their heads.

    A prominent marker has its square framed instead, and its name (`battle.square.IMAGE.name`) called out.
    """
    board, covered = scene.ground.board, defaultdict[Place, list[tuple[Graphic, float]]](list)
    taken = _taken(scene)
    for objective in board.objectives:
        for square in _squares_of(scene, objective):
            covered[square].append((flag_sprite(objective, scene.control[objective.name]), 0.56))
    for square, picture in _climbs(scene):
        if not scene.cutaway.is_hidden(square):
            covered[square].append((picture, 0.38))
    for image, square, prominent in scene.markers:
        if not prominent:
            covered[square].append((image, 0.46))
        elif (at := middle(scene.grid, square)) in taken:
            yield Sprite(Symbol("frame", _HAZARD), at, 1.12)
            name = callout(say(f"battle.square.{image}.name"), at, _HAZARD, theme.INK)
            yield name._replace(at=at.shifted(0, -0.85))
    for place in sorted(covered.keys() & {piece.place for piece in scene.pieces.values()}):
        at = shown_point(scene, place)
        # With another counter's figures or the board's edge above, they go on the counter itself.
        has_headroom = at.y > 1 and at.shifted(0, -1) not in taken
        for index, (picture, size) in enumerate(covered[place]):
            across = 0.42 * ((len(covered[place]) - 1) / 2 - index)
            where, size = (at.shifted(across, -0.64), size) if has_headroom else (at.shifted(across, 0), size * 0.7)
            yield Sprite(picture, where, size, visible_at=ZoomRange.CLOSE, keep_inside=True, min_height=_SMALL_PRINT)


def _plate(scene: Scene, piece: Piece, pose: Pose) -> Iterator[Sprite]:
    def layer(
        picture: CounterImage | Symbol | str, alpha: float = 1, angle: float = 0, size: float = COUNTER
    ) -> Sprite:
        # A counter at rest is painted at its own size; one in motion is merely stretched.
        steady = pose.scale in _SMALL_POSES
        size, scale = (size * pose.scale, 1.0) if steady else (size, pose.scale)
        return Sprite(picture, pose.at, size, pose.alpha * alpha, angle, scale, visible_at=ZoomRange.CLOSE)

    icon = CounterIcon(piece.side, piece.kind)
    yield Sprite(icon, pose.at, 1.15, pose.alpha, scale=pose.scale, visible_at=ZoomRange.FAR, min_height=11)
    yield layer(CounterImage(piece.side, piece.kind))
    if piece.spent and piece.side is scene.supplying:
        yield layer(Symbol("disc" if piece.side is Side.SOVIET else "block", "#0b0a09"), 0.25, size=0.94)
    if piece.place is not None and scene.grid.is_submerged(piece.place):
        yield layer("submerged", 0.42)
    if piece.suppressed:
        yield layer(f"suppressed_ring_{piece.side}")
    if piece.face:
        yield layer("facing", angle=90 * list(Direction).index(piece.face), size=COUNTER * 1.12)


@cache
def _has_sprite(name: str) -> bool:
    return sprite_path(name).is_file()


def _on(pose: Pose, picture: Graphic, offset: tuple[float, float], size: float, zoom: ZoomRange) -> Sprite:
    """Return a sprite that goes with a counter. It shrinks less than the counter does, so that it can be read."""
    at, scale = pose.at.shifted(offset[0] * pose.scale, offset[1] * pose.scale), max(pose.scale, 0.85)
    scale = 0.72 if pose.scale == INSET_COUNTER else scale
    size, scale = (size * scale, 1.0) if pose.scale in _SMALL_POSES else (size, scale)
    return Sprite(picture, at, size, pose.alpha, scale=scale, visible_at=zoom)


def _labels(scene: Scene, unit_id: str, pose: Pose) -> Iterator[Sprite]:
    """Yield a counter's number, figures, stars and order token."""
    piece = scene.pieces[unit_id]
    number = CounterLabel(piece.side, (Figure(counter_label(unit_id)[:_LONGEST_NUMBER], 0),))
    yield _on(
        pose, number, _NUMBER_AT, 0.26, ZoomRange.LARGE if pose.scale == INSET_COUNTER else ZoomRange.LABELLED
    )._replace(min_height=10)
    if piece.place is not None:
        yield from floor_plate(scene, piece.place, pose)
    if piece.stars:
        yield _on(pose, Stars(piece.stars), (0, 0.02), 0.21, ZoomRange.LABELLED)._replace(min_height=8)
    if piece.kind and pose.scale not in _SMALL_POSES and (figures := scene.figures[unit_id]):
        compact = CounterLabel(piece.side, figures, compact=True)
        yield _on(pose, compact, (0, 0.33), 0.3, ZoomRange.SMALL)._replace(min_height=8)
        yield _on(pose, CounterLabel(piece.side, figures), (0, 0.335), 0.29, ZoomRange.MEDIUM)._replace(min_height=10)
        yield _on(pose, CounterLabel(piece.side, figures), (0, 0.48), 0.21, ZoomRange.LARGE)
    if piece.order is not None:
        hidden = piece.order in (UNKNOWN, BLUFF)
        token = "token_hidden" if hidden else "token_spent" if piece.spent else "token"
        figure = say("battle.board.bluff") if piece.order == BLUFF else str(piece.order)
        fill, ink = ("#3c3a36", theme.TEXT) if hidden else ("#a8a49a" if piece.spent else "#ffd35c", theme.INK)
        yield _on(pose, token, _TOKEN_AT, 0.44, ZoomRange.CLOSE)._replace(min_height=13)
        yield _on(pose, Tag(figure, None, ink), _TOKEN_AT, 0.48, ZoomRange.CLOSE)._replace(min_height=14)
        yield _on(pose, Tag(figure, fill, ink), (0.5, -0.5), 0.7, ZoomRange.FAR)._replace(min_height=11)


def floor_plate(scene: Scene, place: Place, pose: Pose) -> Iterator[Sprite]:
    """Yield the mark of a counter's floor, if it is above the street or its floor is hidden."""
    board, is_hidden = scene.ground.board, scene.cutaway.is_hidden(place)
    if is_hidden or floor_of(board, place):
        plate = FloorPlate(floor_mark(board, place), _FLOOR_PLATE, theme.INK)
        offset, size = ((0.36, 0.36), 0.36) if pose.scale in _SMALL_POSES else ((0, -0.42), 0.28)
        yield _on(pose, plate, offset, size, ZoomRange.CLOSE)._replace(min_height=10)


def _badges(piece: Piece, pose: Pose) -> Iterator[Sprite]:
    """Yield the badges between a counter's labels: from the left what harms it, and from the right all others."""
    harms: list[Graphic] = [*["reduced"] * piece.reduced, *(FAULT_SPRITES[fault] for fault in piece.faults)]
    if piece.suppressed:
        harms += ["suppressed", *[Tag(str(piece.suppressed), _HAZARD, theme.INK)] * (piece.suppressed > 1)]
    others: list[Graphic] = [
        *piece.badges,
        *[Tag(UNKNOWN, STEALTH, theme.INK)] * bool(piece.concealed and piece.kind),
        *[Sign("up", theme.GOOD, theme.INK)] * piece.boosted,
        *["grenade"] * bool(piece.grenades),
        *map(_mark_badge, piece.marks),
    ]
    step = min(0.26, 0.74 / max(1, len(harms) + len(others) - 1))
    for side, badges in ((-1, harms), (1, others)):
        for index, badge in enumerate(badges):
            size = 0.27 if badge == "grenade" else 0.58 if isinstance(badge, CounterImage) else 0.34
            yield _on(pose, badge, (side * (0.37 - step * index), 0.03 + 0.03 * side), size, ZoomRange.CLOSE)


def _mark_badge(mark: str) -> Graphic:
    return f"mark_{mark}" if _has_sprite(f"mark_{mark}") else Tag(mark[0].upper(), theme.BRASS, theme.INK)
