"""A map as one picture, with no display."""

from game.workshop.rendering.sheet import Overlays, render_map

__all__ = ["Overlays", "render_map"]
