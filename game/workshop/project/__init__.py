"""A folder that opens in Tiled, ready to draw in. Every path in it is relative, so it can be moved or sent."""

from game.workshop.project.editor import open_in_tiled
from game.workshop.project.folder import generated_project, new_project

__all__ = ["generated_project", "new_project", "open_in_tiled"]
