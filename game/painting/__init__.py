"""Pictures of the board and its pieces, put together from the baked art with Pillow alone."""

from game.painting.level import paint_level
from game.painting.light import light_level, lit
from game.painting.sprites import backdrop, counter, sprite, sprite_path

__all__ = ["backdrop", "counter", "light_level", "lit", "paint_level", "sprite", "sprite_path"]
