"""The painted, lit picture of each level, made again only when something on that level has changed."""

from collections.abc import Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from PIL import Image

from game.painting import apply_light, make_light_map, paint_level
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
            level: (
                scene.ground.terrain[level * grid.area : (level + 1) * grid.area],
                frozenset(edge for edge in scene.ground.breaches if grid.level(edge[0]) == level),
            )
            for level in levels
        }
        stale = [
            level
            for level in terrain
            if (kept := self._levels.get(level)) is None or kept.terrain != terrain[level] or kept.detail < detail
        ]
        if stale:
            with ThreadPoolExecutor() as painters:
                pictures = painters.map(lambda level: paint_level(scene.ground, self._scenery, level, detail), stale)
                for level, picture in zip(stale, pictures, strict=True):
                    emitters = Emitters.of(plan_level(scene.ground, self._scenery, level), level)
                    self._levels[level] = _Level(terrain[level], detail, picture, emitters)

    def emitters(self, level: int) -> Emitters:
        """Return the water and the fires of a prepared level."""
        return self._levels[level].emitters

    def picture(self, scene: Scene, level: int, square_px: float, brightness: float) -> Image.Image:
        """Return a prepared level, lit and shrunk to that size. An unchanged picture is the same object."""
        grid, kept = scene.grid, self._levels[level]
        lights, flares = (tuple(at for at in each if at.level == level) for each in (scene.lights, scene.flares))
        if kept.lit is None or kept.lighting != (lights, flares, brightness):
            kept.lit = apply_light(kept.unlit, make_light_map(scene.ground, level, lights, flares), brightness)
            kept.lighting, kept.sized = (lights, flares, brightness), {}
        if square_px >= kept.detail:
            return kept.lit
        size = max(1, round(grid.width * square_px)), max(1, round(grid.height * square_px))
        if size not in kept.sized:
            kept.sized = dict(list(kept.sized.items())[-2:])
            kept.sized[size] = kept.lit.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
        return kept.sized[size]
