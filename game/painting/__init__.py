"""Pictures of the board and its pieces, put together from the baked art with Pillow alone."""

from game.painting.level import paint_level
from game.painting.light import apply_light, make_light_map
from game.painting.sprites import backdrop, counter, sprite, sprite_path

__all__ = ["apply_light", "backdrop", "counter", "make_light_map", "paint_level", "sprite", "sprite_path"]
