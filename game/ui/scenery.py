"""The painted backdrops behind the screens."""

from functools import lru_cache

from game.painting.sprites import backdrop
from game.ui.kit import Drawing

_picture = lru_cache(maxsize=2)(backdrop)


class Backdrop(Drawing):
    """Fills its room. `shade`, from 0 to 1, darkens it so that text can be read."""

    def __init__(self, name: str, shade: float = 0) -> None:
        super().__init__(lambda canvas, box: canvas.image(_picture(name), box, shade=shade))
