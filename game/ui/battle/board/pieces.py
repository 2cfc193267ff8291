"""Turns a scene into sprites: the counters with their badges, and the markers beneath and above them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from game.board.grid import Direction, Grid
from game.board.places import Place, set_of
from game.content.sides import Side
from game.painting.sprites import sprite_path
from game.rules.components.units import BLUFF, UNKNOWN, VehicleFault
from game.text import say
from game.ui.battle.board.graphics import CounterImage, Graphic, Sign, Symbol, Tag
from game.ui.battle.board.scene import Piece, Scene
from game.ui.battle.board.sprites import LEGIBLE, STEALTH, Sprite, ZoomRange, outline, tag
from game.ui.battle.geometry import Point, corner_point, middle
from game.ui.descriptions import flag_sprite
from game.ui.kit import theme

COUNTER = 1.17
"""A counter's picture has a margin for its shadow."""
SUBMERGED, OVER_A_DIVER = 0.68, 0.72
FAULT_SPRITES = {
    VehicleFault.SHAKEN: "damage_crew",
    VehicleFault.IMMOBILE: "damage_tracks",
    VehicleFault.GUN_LOST: "damage_gun",
}
_PIPS = {Side.SOVIET: Symbol("rimmed_disc", "#f0442c"), Side.GERMAN: Symbol("block", "#cfe4fa")}


class Pose(NamedTuple):
    """Where a counter is drawn, how large and how opaque."""

    at: Point
    scale: float = 1
    alpha: float = 1

    @property
    def label_at(self) -> Point:
        """Where its label goes: at its foot, unless a submerged unit lies there."""
        return self.at.shifted(0, -0.52 if self.scale == OVER_A_DIVER else 0.58 * self.scale)


def poses(scene: Scene) -> dict[str, Pose]:
    """Return each unit's pose at rest. Submerged units lie small at the foot of their square, under any other."""
    grid = scene.grid
    sharing: dict[Place, list[str]] = defaultdict(list)
    for unit_id, piece in scene.pieces.items():
        if piece.place is not None:
            sharing[piece.place].append(unit_id)
    found = {}
    for place, ids in sorted(sharing.items()):
        at = middle(grid, place)
        if not grid.is_submerged(place):
            found[ids[0]] = Pose(at.shifted(-0.25, -0.24), OVER_A_DIVER) if grid.under(place) in sharing else Pose(at)
            continue
        step = min(0.42, 0.8 / len(ids))
        if grid.square(place) in sharing:
            at = at.shifted(0.25 / len(ids), 0)
        for index, unit_id in enumerate(ids):
            found[unit_id] = Pose(at.shifted((index - (len(ids) - 1) / 2) * step, 0.26), SUBMERGED)
    return found


def ground_markers(scene: Scene) -> Iterator[Sprite]:
    grid, board = scene.grid, scene.ground.board
    yield from scene.ground_sprites
    yield from (Sprite(each.image, middle(grid, each.square)) for each in scene.markers if not each.prominent)
    for objective in board.objectives:
        side = scene.control[objective.name]
        if len(objective.squares) > 1:
            yield from outline(grid, set_of(objective.squares), theme.BRASS)
        for square in objective.squares:
            yield Sprite(flag_sprite(objective, side), middle(grid, square), 1.1, visible_at=ZoomRange.CLOSE)
            sign = Sign(side or "flag", theme.SIDE_COLOURS[side] if side else theme.BRASS, theme.INK)
            yield Sprite(sign, middle(grid, square), 1.4, visible_at=ZoomRange.FAR)
    yield from (Sprite(each.image, middle(grid, each.square)) for each in scene.markers if each.prominent)
    for corner in board.lights:
        if corner not in scene.lights:
            yield Sprite("lamp_broken", corner_point(corner), 0.7, visible_at=ZoomRange.CLOSE)


def counters(scene: Scene, moving: Mapping[str, Pose]) -> tuple[list[Sprite], list[Sprite]]:
    """Return the counters' sprites, and those of the badges that overhang them and must not be covered."""
    placed = {unit_id: pose for unit_id, pose in poses(scene).items() if unit_id not in moving} | dict(moving)
    plates = [sprite for unit_id, pose in placed.items() for sprite in _plate(scene, scene.pieces[unit_id], pose)]
    badges = [
        Sprite(
            picture,
            at.shifted(across * scale, down * scale),
            size,
            alpha,
            scale=max(scale, 0.8),
            visible_at=ZoomRange.CLOSE,
        )
        for unit_id, (at, scale, alpha) in placed.items()
        for picture, across, down, size in _badges(scene.pieces[unit_id])
    ]
    return plates, badges


def high_markers(scene: Scene) -> Iterator[Sprite]:
    grid, board = scene.grid, scene.ground.board
    yield from (Sprite("lamp", corner_point(corner), 0.85, visible_at=ZoomRange.CLOSE) for corner in scene.lights)
    yield from (Sprite("flare", corner_point(corner), 1.1) for corner in scene.flares)
    yield from (Sprite("smoke", corner_point(corner), 2.7, 0.72) for corner in scene.smoke)
    yield from _stood_on(scene)
    for building, strength in zip(board.buildings, scene.strengths, strict=True):
        if 0 < strength < building.strength:
            yield strength_tag(grid, building.squares[0], strength, building.strength)
    for laid in scene.laid:
        for target in laid.targets:
            place = scene.pieces[target].place if target in scene.pieces else None
            if (place := grid.place_named(target) if ":" in target else place) is not None:
                picture = "overwatch" if target in scene.pieces else "booby_trap"
                yield Sprite(picture, middle(grid, place).shifted(-0.42, 0), 0.55, visible_at=ZoomRange.CLOSE)


def strength_tag(grid: Grid, square: Place, strength: int, full: int) -> Sprite:
    words = say("battle.board.strength", strength=strength, full=full)
    return tag(words, middle(grid, square).shifted(0.5, -0.55), ink=theme.BRASS, size=0.4)


def _stood_on(scene: Scene) -> Iterator[Sprite]:
    """Repeat the flags, markers and hatch letters that counters cover, small and at their heads."""
    board, covered = scene.ground.board, defaultdict[Place, list[tuple[Graphic, float]]](list)
    for objective in board.objectives:
        for square in objective.squares:
            covered[square].append((flag_sprite(objective, scene.control[objective.name]), 0.56))
    for hatch in board.hatches:
        for square, way in ((hatch.top, "down"), (hatch.bottom, "up")):
            # Without its arrow, hatch B would pass for the bluff.
            words = say(f"battle.board.hatch.{way}", letter=hatch.letter.upper())
            covered[square].append((Tag(words, theme.INK, theme.BRASS), 0.38))
    for image, square, prominent in scene.markers:
        covered[square].insert(0 if prominent else len(covered[square]), (image, 0.56 if prominent else 0.46))
    for place in sorted(covered.keys() & {piece.place for piece in scene.pieces.values()}):
        for index, (picture, size) in enumerate(covered[place]):
            at = middle(scene.grid, place).shifted(-0.12 - 0.5 * index, -0.52)
            yield Sprite(picture, at, size, visible_at=ZoomRange.CLOSE, keep_inside=True, min_height=LEGIBLE)


def _plate(scene: Scene, piece: Piece, pose: Pose) -> Iterator[Sprite]:
    def layer(
        picture: CounterImage | Symbol | str, alpha: float = 1, angle: float = 0, size: float = COUNTER
    ) -> Sprite:
        # A counter at rest is painted at its own size; one in motion is merely stretched.
        steady = pose.scale in (SUBMERGED, OVER_A_DIVER)
        size, scale = (size * pose.scale, 1.0) if steady else (size, pose.scale)
        return Sprite(picture, pose.at, size, pose.alpha * alpha, angle, scale, visible_at=ZoomRange.CLOSE)

    yield Sprite(_PIPS[piece.side], pose.at, 0.95, pose.alpha, scale=pose.scale, visible_at=ZoomRange.FAR)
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


def _badges(piece: Piece) -> Iterator[tuple[str | Tag | Sign, float, float, float]]:
    """Yield each badge of a counter, with its offset from the middle and its size."""
    if piece.order is not None:
        hidden = piece.order in (UNKNOWN, BLUFF)
        yield "token_hidden" if hidden else "token_spent" if piece.spent else "token", 0.35, -0.35, 0.48
        figure = say("battle.board.bluff") if piece.order == BLUFF else str(piece.order)
        yield Tag(figure, None, theme.TEXT if hidden else theme.INK), 0.35, -0.35, 0.44
    if piece.reduced:
        yield "reduced", -0.36, -0.36, 0.4
    for index, fault in enumerate(piece.faults):
        yield FAULT_SPRITES[fault], -0.36 + 0.26 * index, -0.38, 0.4
    if piece.suppressed:
        yield "suppressed", -0.4, 0.24, 0.42
        if piece.suppressed > 1:
            yield Tag(str(piece.suppressed), "#ffa733", theme.INK), -0.46, -0.04, 0.34
    if piece.concealed and piece.kind:
        yield Tag(UNKNOWN, STEALTH, theme.INK), -0.38, 0.02 if piece.reduced else -0.36, 0.38
    if piece.grenades:
        yield "grenade", 0.42, 0.14, 0.3
    for index, mark in enumerate(piece.marks):
        name = f"mark_{mark}"
        badge = name if _has_sprite(name) else Tag(mark[0].upper(), theme.BRASS, theme.INK)
        yield badge, -0.42 + 0.26 * index, 0.5, 0.36
    if piece.boosted:
        yield Sign("up", theme.GOOD, theme.INK), 0, -0.48, 0.34
