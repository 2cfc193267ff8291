"""The painted, lit picture of each level, made again only when something on that level has changed."""

from collections.abc import Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from PIL import Image

from game.board.ground import Ground
from game.painting import apply_light, make_light_map, paint_level
from game.painting.cutaway import LevelStack, stack_of
from game.painting.level import paint_storey
from game.painting.plan import plan_level
from game.scenario.scenery import Scenery
from game.ui.battle.board.ambient import Emitters
from game.ui.battle.board.scene import Scene

_DETAILS = (8, 16, 32, 48, 64, 96)
"""The pixels to a square at which levels are painted."""
_LONGEST_SIDE, _MOST_PIXELS = 4096, 6_000_000


@dataclass
class _Level:
    terrain: Hashable
    detail: int
    unlit: Image.Image
    emitters: Emitters
    lighting: Hashable = None
    lit: Image.Image | None = None
    sized: dict[tuple[int, int], Image.Image] = field(default_factory=dict)


class LevelImages:
    """A cache of the painted levels of one scenario."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._levels: dict[int, _Level] = {}

    def prepare(self, scene: Scene, levels: Iterable[int], square_px: float) -> None:
        """Paint the levels that are stale, in parallel, each finely enough to be swapped into the large pane."""
        grid = scene.grid
        finest = min(_LONGEST_SIDE / max(grid.width, grid.height), (_MOST_PIXELS / grid.area) ** 0.5)
        possible = [detail for detail in _DETAILS if detail <= finest] or [_DETAILS[0]]
        detail = next((each for each in possible if each >= square_px), possible[-1])
        terrain = {
            stack: (
                scene.ground.terrain[min(stack) * grid.area : (max(stack) + 1) * grid.area],
                frozenset(edge for edge in scene.ground.breaches if grid.level(edge[0]) in stack),
            )
            for stack in (stack_of(scene.ground.board, level) for level in levels)
        }
        stale = [
            stack
            for stack in terrain
            if (kept := self._levels.get(stack[0])) is None or kept.terrain != terrain[stack] or kept.detail < detail
        ]
        if stale:
            with ThreadPoolExecutor() as painters:
                painted = painters.map(lambda stack: self._paint(scene.ground, stack, terrain[stack], detail), stale)
                for stack, floors in zip(stale, painted, strict=True):
                    self._levels.update(zip(stack, floors, strict=True))

    def _paint(self, ground: Ground, stack: LevelStack, terrain: Hashable, detail: int) -> list[_Level]:
        """Paint every floor of a picture, so that changing floor never has to wait."""
        street, *storeys = stack
        pictures = [paint_level(ground, self._scenery, street, detail)]
        for level in storeys:
            pictures.append(paint_storey(pictures[-1], ground, self._scenery, level))
        emitters = Emitters.of(plan_level(ground, self._scenery, street), street)
        return [_Level(terrain, detail, picture, emitters) for picture in pictures]

    def emitters(self, level: int) -> Emitters:
        """Return the water and the fires of a prepared level."""
        return self._levels[level].emitters

    def picture(self, scene: Scene, level: int, square_px: float, brightness: float) -> Image.Image:
        """Return a prepared level, lit and shrunk to that size. An unchanged picture is the same object."""
        grid, kept = scene.grid, self._levels[level]
        stack = scene.ground.board.stacks[level]
        lights, flares = (tuple(at for at in each if at.level in stack) for each in (scene.lights, scene.flares))
        if kept.lit is None or kept.lighting != (lights, flares, scene.floodlit, brightness):
            kept.lit = apply_light(
                kept.unlit,
                make_light_map(scene.ground, level, lights, flares, scene.floodlit, self._scenery),
                brightness,
            )
            kept.lighting, kept.sized = (lights, flares, scene.floodlit, brightness), {}
        if square_px >= kept.detail:
            return kept.lit
        size = max(1, round(grid.width * square_px)), max(1, round(grid.height * square_px))
        if size not in kept.sized:
            kept.sized = dict(list(kept.sized.items())[-2:])
            kept.sized[size] = kept.lit.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
        return kept.sized[size]
