"""A folder that opens in Tiled, ready to draw in. Every path in it is relative, so it can be moved or sent."""

from game.workshop.project.editor import TiledNotFound, open_in_tiled, remember_tiled
from game.workshop.project.folder import generated_project, new_project

__all__ = ["TiledNotFound", "generated_project", "new_project", "open_in_tiled", "remember_tiled"]
